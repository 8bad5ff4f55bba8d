package terminal

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"
)

// BashCompletion is a script that completes commands, flags and their choices.
func BashCompletion(app *cli.App) string {
	var names []string
	var cases, choices strings.Builder
	for _, command := range app.VisibleCommands() {
		var flags []string
		for _, flag := range command.VisibleFlags() {
			flags = append(flags, "--"+flag.Names()[0])
			if words := choicesOf(flag); words != nil {
				fmt.Fprintf(&choices, "    '%s --%s') words=%q ;;\n", command.Name, flag.Names()[0], strings.Join(words, " "))
			}
		}
		names = append(names, command.Name)
		fmt.Fprintf(&cases, "    %s) words=%q ;;\n", command.Name, strings.Join(flags, " "))
	}
	return fmt.Sprintf(`_brood() {
  local word=${COMP_WORDS[COMP_CWORD]} words=
  if [ "$COMP_CWORD" -eq 1 ]; then
    words=%q
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
%s    esac
  else
    case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]}" in
%s    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _brood brood`, strings.Join(names, " "), &cases, &choices)
}

// listed finds the choices that end a flag's usage.
var listed = regexp.MustCompile(`: (\w+(?:, \w+)+)$`)

func choicesOf(flag cli.Flag) []string {
	if found := listed.FindStringSubmatch(flag.(cli.DocGenerationFlag).GetUsage()); found != nil {
		return strings.Split(found[1], ", ")
	}
	return nil
}
