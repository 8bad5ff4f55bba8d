package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// Help fits a terminal of 80 columns.

// examples formats the end of a command's help.
func examples(intro string, lines ...string) string {
	return wrapped(intro, 76, "") + "\n\n  " + strings.Join(lines, "\n  ")
}

// flagGroups are the headings in the help of the commands that breed, with their flags. The settings of games go under
// gameHeading, and any flag that is not listed under the first heading.
var flagGroups = []struct{ heading, flags string }{
	{"THE RUN", ""},
	{"WHEN TO STOP", "time generations battles until-stalled"},
	{"OPPONENTS", "hill add-hill drop-hill weight holdout coevolve skip-bad"},
	{"WHAT TO BREED FROM", "init init-only design add"},
	{gameHeading, "game"},
	{"THE SEARCH", "population children mutations crossover points fitness without"},
	{"THE WORKBENCH", "serve listen"},
	{"A CLUSTER", "nats creds nkey user password token tlsca tlscert tlskey tlsfirst"},
}

const gameHeading = "THE GAME AND ITS RULES"

// groupedHelp returns the template of a command's help, or "" for the usual one with a single list.
func (c *console) groupedHelp(command command) string {
	if !slices.Contains([]string{"run", "tune", "resume"}, command.name) {
		return ""
	}
	headings := map[string]string{}
	for _, o := range c.games.Options() {
		headings[o.Name] = gameHeading
	}
	for _, group := range flagGroups {
		for name := range strings.FieldsSeq(group.flags) {
			headings[name] = group.heading
		}
	}
	lists := map[string]string{}
	for _, flag := range command.flags {
		if flag.(cli.VisibleFlag).IsVisible() {
			lists[cmp.Or(headings[flag.Names()[0]], flagGroups[0].heading)] += "\n" + flagIndent + strings.ReplaceAll(describeFlag(flag), "\n", "\n"+wrapIndent)
		}
	}
	help, _, _ := strings.Cut(cli.CommandHelpTemplate, "{{if .VisibleFlagCategories}}")
	for _, group := range flagGroups {
		if list := lists[group.heading]; list != "" {
			help += fmt.Sprintf("\n\n%s:{{%q}}", group.heading, list)
		}
	}
	return help + "\n"
}

// noDefault is the default text of a flag whose help shows none.
const noDefault = "none"

// describeFlag formats a flag's help. A word between backquotes in its usage
// names its value, and at the start of the usage does only that.
func describeFlag(f cli.Flag) string {
	const column, width = 20, 54
	flag := f.(cli.DocGenerationFlag)
	name, usage := "--"+f.Names()[0], flag.GetUsage()
	if short := f.Names()[len(f.Names())-1]; len(short) == 1 && len(f.Names()) > 1 {
		name = "-" + short + ", " + name
	}
	if before, rest, ok := strings.Cut(usage, "`"); ok {
		value, after, _ := strings.Cut(rest, "`")
		if name, usage = name+" "+value, after; before != "" {
			usage = before + value + after
		}
	}
	if _, repeats := f.(*cli.StringSliceFlag); repeats {
		usage += " (repeatable)"
	} else if standard := flag.GetDefaultText(); flag.TakesValue() && standard != "" && standard != noDefault {
		usage += " (default: " + strings.Trim(standard, `"`) + ")"
	}
	margin, gap := strings.Repeat(" ", column+len(flagIndent)-len(wrapIndent)), strings.Repeat(" ", max(column-len(name), 0))
	if gap == "" {
		gap = "\n" + margin
	}
	return name + gap + wrapped(usage, width, margin)
}

// The parser's help puts these before a flag's first line, and before its others.
const flagIndent, wrapIndent = "   ", "      "

// wrapped breaks text between words, and begins each later line with margin.
func wrapped(text string, width int, margin string) string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if n := len(lines); n > 0 && len(lines[n-1])+len(word) < width {
			lines[n-1] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n"+margin)
}
