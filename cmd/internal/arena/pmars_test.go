//go:build unix

package arena_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
