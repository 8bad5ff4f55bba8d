//go:build unix

package app_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brood/cmd/internal/apptest"
)

// A vocabulary is the words that a release accepts.
type vocabulary struct {
	// Flags has each command's flags and their short forms. One that takes a value has an example of it.
	Flags map[string][]string `json:"flags"`
	// Choices has the words that may follow a command and its flag.
	Choices map[string][]string `json:"choices"`
	// Warriors has the built-in names of each game.
	Warriors map[string][]string `json:"warriors"`
	// HistoryHeader is the first line of history's CSV.
	HistoryHeader string `json:"history_header"`
}

func TestReleasedCommandLinesStillWork(t *testing.T) {
	if recording(t) {
		t.Run("record", recordCommandLine)
	}
	for _, path := range recorded(t, "testdata/released/*.commands.json") {
		release := apptest.DecodeJSON[vocabulary](t, string(apptest.ContentOf(t, path)))
		for name, check := range map[string]func(apptest.Folder){
			"flags": release.checkFlags, "choices": release.checkChoices, "warriors": release.checkWarriors, "csv": release.checkHeader,
		} {
			t.Run(filepath.Base(path)+"/"+name, func(t *testing.T) {
				t.Parallel()
				check(newReleasedFolder(t))
			})
		}
	}
}

// accepts reports whether flags parse. If they do, the command refuses the flag after them, and does not run.
func accepts(f apptest.Folder, command, flags string) bool {
	f.Helper()
	_, stderr, status := f.Try(command+" "+flags+" --first-unknown --second-unknown", "")
	return status == 2 && strings.Contains(stderr, "first-unknown") && !strings.Contains(stderr, "second-unknown")
}

func (release vocabulary) checkFlags(f apptest.Folder) {
	for _, line := range []string{"help", "h", "help run", "--help", "-h", "--version", "-v"} {
		if f.Call(line) == "" {
			f.Errorf("brood %s prints nothing", line)
		}
	}
	for _, wrong := range []string{"--no-such-flag", "--db", "--children text"} {
		if accepts(f, "run", wrong) {
			f.Fatalf("run seems to take %s, so this test can tell nothing", wrong)
		}
	}
	for command, flags := range release.Flags {
		// A switch goes alone, where it would swallow the next flag if it took a value.
		// A short form does too, as it cannot stand beside its long one.
		var tries, together []string
		for _, flag := range flags {
			if strings.HasPrefix(flag, "--") && strings.Contains(flag, " ") {
				together = append(together, flag)
			} else {
				tries = append(tries, flag)
			}
		}
		for _, flags := range append(tries, strings.Join(together, " ")) {
			if !accepts(f, command, flags) {
				f.Errorf("brood %s no longer takes %s", command, flags)
			}
		}
		if help, _, status := f.Try(command+" -h", ""); status != 0 || !strings.Contains(help, "brood "+command) {
			f.Errorf("brood %s -h ends with status %d, after %q", command, status, help)
		}
	}
}

func (release vocabulary) checkChoices(f apptest.Folder) {
	breedGroups(f)
	otherArguments := map[string]string{
		"run":     "--db new.db --hill dwarf.vna --rounds 20 --population 4 --children 4 --generations 1",
		"compare": "a1.db a2.db vs b1.db b2.db",
		"score":   "dwarf.vna --hill sitter.vna --rounds 20",
		"hill":    "dwarf.vna sitter.vna --rounds 20",
		"plot":    "--db tuning.db",
	}
	for start, choices := range release.Choices {
		command := strings.Fields(start)[0]
		for _, choice := range choices {
			apptest.Must(f, os.RemoveAll(filepath.Join(f.Dir, "new.db")))
			line := start + " " + choice + " " + otherArguments[command]
			refused := choice == "polishing" // as the changelog says
			if _, stderr, status := f.Try(line, ""); (status != 0) != refused {
				f.Errorf("brood %s: %s", line, stderr)
			}
		}
	}
}

// retired matches the built-in warriors that the changelog says are gone, with their game.
var retired = regexp.MustCompile(`^(vna|nano) bred-|^94(nop)? (bred-[134]|paper-[123]|paper-stone-4|stone-imp-[45]|stone-1|oneshot-[24])$`)

func (release vocabulary) checkWarriors(f apptest.Folder) {
	for game, names := range release.Warriors {
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return retired.MatchString(game + " " + name) })
		checked := apptest.DecodeJSON[[]any](f, f.Call("check --json --game "+game+" "+strings.Join(names, " ")))
		if len(checked) != len(names) {
			f.Errorf("%s has %d warriors for the names %q", game, len(checked), names)
		}
	}
}

// checkHeader allows new columns only at the end, as a script may count them.
func (release vocabulary) checkHeader(f apptest.Folder) {
	if header := historyHeader(f); !strings.HasPrefix(header+",", release.HistoryHeader+",") {
		f.Errorf("history's header is %s, and was %s", header, release.HistoryHeader)
	}
}

func historyHeader(f apptest.Folder) string {
	header, _, _ := strings.Cut(f.Call("history"), "\n")
	return header
}

// What follows reads a release's help, to record it.

var (
	commandInHelp = regexp.MustCompile(`(?m)^   ([a-z]+)  +[a-z]`)
	// flagInHelp finds a flag's short form, its long form, the name of its value, and its usage.
	flagInHelp    = regexp.MustCompile(`(?m)^   (?:(-\w))?(--[\w-]+)(?: ([A-Z:]+))?(.*(?:\n {4,}.*)*)`)
	choicesInHelp = regexp.MustCompile(`: (\w+(?:, \w+)+)(?: \(|$)`)
)

// exampleOf returns a value for a flag, which only the flag's type or a wider one accepts.
func exampleOf(valueName string) string {
	switch valueName {
	case "":
		return ""
	case "N", "ID":
		return " 2"
	case "X", "P":
		return " 0.5"
	case "DURATION":
		return " 2s"
	}
	return " text"
}

func recordCommandLine(t *testing.T) {
	useRelease(t)
	f := newReleasedFolder(t)
	release := vocabulary{
		Flags:         map[string][]string{},
		Choices:       map[string][]string{"completion": {"bash", "zsh", "fish"}},
		Warriors:      map[string][]string{},
		HistoryHeader: historyHeader(f),
	}
	for _, found := range commandInHelp.FindAllStringSubmatch(f.Call("--help"), -1) {
		release.readHelp(found[1], f.Call(found[1]+" --help"))
	}
	for _, flag := range release.Flags["run"] { // Resume's help hides most of these.
		if !slices.Contains(release.Flags["resume"], flag) && accepts(f, "resume", flag) {
			release.Flags["resume"] = append(release.Flags["resume"], flag)
		}
	}
	// Many commands share these two flags. One command tries each.
	maps.DeleteFunc(release.Choices, func(start string, _ []string) bool {
		shared := strings.HasSuffix(start, " --game") || strings.HasSuffix(start, " --rules")
		return shared && start != "seeds --game" && start != "run --rules"
	})
	for _, game := range release.Choices["seeds --game"] {
		for _, warrior := range apptest.DecodeJSON[[]struct{ Name string }](t, f.Call("seeds --json --game "+game)) {
			release.Warriors[game] = append(release.Warriors[game], warrior.Name)
		}
	}
	content, err := json.MarshalIndent(release, "", " ")
	apptest.Must(t, err)
	writeRecord(t, "testdata/released/"+*releaseName+".commands.json", append(content, '\n'))
}

func (release vocabulary) readHelp(command, help string) {
	release.Flags[command] = []string{}
	for _, found := range flagInHelp.FindAllStringSubmatch(help, -1) {
		short, long, example := found[1], found[2], exampleOf(found[3])
		if long == "--help" {
			continue
		}
		release.Flags[command] = append(release.Flags[command], long+example)
		if short != "" {
			release.Flags[command] = append(release.Flags[command], short+example)
		}
		usage := strings.Join(strings.Fields(found[4]), " ")
		if choices := choicesInHelp.FindStringSubmatch(usage); choices != nil {
			release.Choices[command+" "+long] = strings.Split(choices[1], ", ")
		}
	}
}
