//go:build unix

package arena_test

import (
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"brood/cmd/internal/apptest"
)

func findPMARS(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"pmars", "/usr/games/pmars"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("needs pmars, in PATH or /usr/games")
	return ""
}

func TestPMARSAssemblesWhatBroodWrites(t *testing.T) {
	pmars := findPMARS(t)
	for _, c := range []struct{ brood, pmars string }{
		{"--game nano", "-s 80 -c 800 -p 80 -l 5 -d 5"},
		{"--game tiny", "-s 800 -c 8000 -p 800 -l 20 -d 20"},
		{"--game 94nop", ""},
		{"--game 94", ""},
		{"--game 88", "-8"},
		{"--game lp", "-p 8 -l 200 -d 200"},
		{"--game 94x", "-s 55440 -c 500000 -p 10000 -l 200 -d 200"},
		{"--game tiny --core 900 --cycles 500 --processes 50 --length 30 --distance 40", "-s 900 -c 500 -p 50 -l 30 -d 40"},
	} {
		t.Run(c.brood, func(t *testing.T) {
			t.Parallel()
			f := apptest.NewFolder(t)
			rules := strings.Fields(c.brood)
			f.Brood("seeds", rules[0], rules[1], "-o", "out")
			f.Brood(append(strings.Fields("run --seed 1 --hill pebble --init random --placements 2 --children 4 --generations 0"), rules...)...)
			f.Brood("export", "--raw", "-o", "out/plain.red")
			f.Brood("export", "--raw", "-o", "out/wordy.red", "--name", strings.Repeat("é,", 200), "--author", strings.Repeat(`a, b\ `, 100))

			paths, _ := filepath.Glob(filepath.Join(f.Dir, "out", "*.red"))
			if len(paths) < 10 {
				t.Fatalf("brood wrote only %q", paths)
			}
			if len(rules) > 2 { // Built-in warriors are for the usual rules.
				paths = []string{"out/plain.red", "out/wordy.red"}
			}
			for _, path := range paths {
				args := slices.Concat([]string{"-r", "0"}, strings.Fields(c.pmars), []string{path})
				out, err := f.Command(pmars, args...).CombinedOutput()
				// A warrior that suits any core has no ;assert, and pMARS remarks on that.
				if err != nil || strings.Count(string(out), "Warning") > strings.Count(string(out), "Missing ';assert'") {
					t.Errorf("%s: %v\n%s", filepath.Base(path), err, out)
				}
			}
		})
	}
}

// markedLines have each spelling of a marker, in lines that pMARS or mail could spoil.
var markedLines = []string{
	"mov !:3, 1", "add #10-2*!(1..4):3+gap, top", "![mov,add]:add 1, ![<,>,]:< 2", "dat !%20:5, !:1+5", "spl-!(1..79)?coprime:-27",
	"\u00a0jmp \u2212!(2..9, 2):4 ; C:\\", "mov.![A,B]:a gap, !(1..coresize):7 ; " + strings.Repeat("long ", 20), "dat ROUNDS, !(1..3):2",
}

func TestATunedEntryIsWhatWasFought(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	pmars, _ := exec.LookPath("/usr/games/pmars") // Without it brood's own assembler is the only check.
	listed := regexp.MustCompile(`(?m)^(START| {5}) +([A-Z]{3}\.\w+ +\S +-?\d+, \S +-?\d+)`)
	for i := range 24 {
		text := []string{";redcode-nano\n", ";redcode-94\n", ""}[i%3] + "gap equ 7\ntop mov 2, <gap\n"
		for _, line := range rng.Perm(len(markedLines))[:2] {
			text += markedLines[line] + "\n"
		}
		text += "jmp top\n"
		switch i % 4 {
		case 1:
			text = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
		case 2:
			text = strings.ReplaceAll(text, "\n", "\r")
		case 3:
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		}
		f := apptest.NewFolder(t)
		f.Save("mine.red", text)
		f.Call("tune mine.red --game nano --hill clear --holdout none --children 1 --generations 0 -o entry.red")
		entry, fought := string(apptest.ContentOf(t, filepath.Join(f.Dir, "entry.red"))), f.Call("export --bare")+"\n"
		read, warnings, _ := f.Try("check entry.red", "")
		if read != fought || warnings != "" || !strings.HasPrefix(entry, ";redcode-nano\n") || regexp.MustCompile(`.{73}|[^\n -~]`).MatchString(entry) {
			t.Fatalf("%q gives\n%s\n%s, and brood fought\n%s", text, entry, warnings, fought)
		}
		if pmars != "" {
			out, _ := f.Command(pmars, strings.Fields("-r 0 -s 80 -c 800 -p 80 -l 5 -d 5 entry.red")...).CombinedOutput()
			if read, _, _ = f.Try("check - --game nano", strings.Join(listed.FindAllString(string(out), -1), "\n")); read != fought {
				t.Fatalf("pMARS assembles\n%s\nto\n%s\nand brood fought\n%s", entry, out, fought)
			}
		}
	}
}
