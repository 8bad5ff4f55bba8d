package app

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
)

func TestHelpFitsAndTheManualHasEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range newParser(terminal.New(nil, io.Discard, io.Discard), catalog.BuiltIn()).Commands {
		var help strings.Builder
		if status := exitStatus(catalog.BuiltIn(), []string{"brood", command.Name, "--help"}, nil, &help, &help); status != 0 || !strings.Contains(help.String(), "brood "+command.Name) {
			t.Errorf("%s: status %d\n%s", command.Name, status, &help)
		}
		for line := range strings.Lines(help.String()) {
			if len(line) > 81 {
				t.Errorf("%s: too wide: %s", command.Name, line)
			}
		}
		for _, flag := range command.VisibleFlags() {
			if name := "--" + flag.Names()[0]; !regexp.MustCompile(name + `[^\w-]`).Match(manual) {
				t.Errorf("docs/commands.md lacks %s's %s", command.Name, name)
			}
		}
	}
}

func TestTunesHelpHasEachFlagThatTheManualGivesIt(t *testing.T) {
	manual, _ := os.ReadFile("../../docs/commands.md")
	excepted := regexp.MustCompile("It takes `run`'s flags but for .*").Find(manual)
	var help strings.Builder
	exitStatus(catalog.BuiltIn(), []string{"brood", "tune", "--help"}, nil, &help, &help)
	for _, flag := range newParser(terminal.New(nil, io.Discard, io.Discard), catalog.BuiltIn()).Command("run").VisibleFlags() {
		name := "--" + flag.Names()[0]
		isListed := regexp.MustCompile(`(?m)^ +(-\w, )?` + name + `[ ,\n]`).MatchString(help.String())
		if isExcepted := strings.Contains(string(excepted), "`"+name+"`"); isListed == isExcepted {
			t.Errorf("%s: in the help is %v, and excepted by the manual is %v", name, isListed, isExcepted)
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		text, _ := os.ReadFile(page)
		for _, link := range regexp.MustCompile(`\]\(([^:)#]*)#?([^:)]*)\)`).FindAllStringSubmatch(string(text), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))))
			heading := regexp.MustCompile(`(?im)^#+ ` + strings.ReplaceAll(link[2], "-", "[ -]") + `\r?$`)
			if err != nil || link[2] != "" && !heading.Match(target) {
				t.Errorf("%s: %s leads nowhere", page, link[0])
			}
		}
	}
}

func TestAGameCannotTakeTheNameOfAFlag(t *testing.T) {
	games := catalog.BuiltIn()
	games.Games = append(games.Games, catalog.Entry{Name: "clash", Options: []catalog.Option{{Name: "seed", Default: "1"}}})
	var out strings.Builder
	if status := exitStatus(games, []string{"brood", "run"}, nil, &out, &out); status != 1 || !strings.Contains(out.String(), `the option "seed"`) {
		t.Errorf("it ends with %d, and says %q", status, &out)
	}
}
