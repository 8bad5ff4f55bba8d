//go:build unix

package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/terminal"
)

const (
	championsPath = "../../engine/vna/testdata/champions"
	publishedPath = "../../../shared/redcode/"
)

// A workload prepares a folder, and returns the arguments of "brood score".
type workload struct {
	name    string
	prepare func(f apptest.Folder) string
}

var workloads = []workload{
	{"vna-champion-mutants", func(f apptest.Folder) string {
		return mutantsOf(f, championsPath) + " --hill " + found(f, championsPath)
	}},
	{"vna-public", func(f apptest.Folder) string { return found(f, mutantsPath) + " --hill " + found(f, gauntletPath) }},
	{"vna-fill-1", func(f apptest.Folder) string {
		return found(f, championsPath) + " --fill 1 --hill " + found(f, championsPath)
	}},
	{"vna-fill-1-gauntlet", func(f apptest.Folder) string {
		return found(f, championsPath) + " --fill 1 --hill " + found(f, gauntletPath)
	}},
	{"vna-bred", func(f apptest.Folder) string { return bred(f, "vna", 30) + " --hill bred" }},
	{"94nop", func(f apptest.Folder) string { return published(f, "fsh/[ps]*/*") + " --game 94nop --placements 2" }},
	{"tiny", func(f apptest.Folder) string { return published(f, "tiny/*") + " --game tiny --placements 16" }},
	{"nano", func(f apptest.Folder) string { return published(f, "nanobm07/*") + " --game nano" }},
	{"1989", func(f apptest.Folder) string { return bred(f, "1989", 4) + " --game 1989" }},
	{"timecore", func(f apptest.Folder) string { return bred(f, "timecore", 10) + " --game timecore" }},
}

// BenchmarkBesidePeer times "brood score" on one worker, by turns with the brood in $BROOD_PEER.
// Both must give the same scores.
func BenchmarkBesidePeer(b *testing.B) {
	peer := os.Getenv("BROOD_PEER")
	if peer == "" {
		b.Skip("needs the path of another brood in BROOD_PEER")
	}
	built := buildBrood(b)
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			f := apptest.NewFolder(b)
			args, measured := w.prepare(f), figures{}
			for b.Loop() {
				want, peerRate := timeScore(f, peer, args)
				got, rate := timeScore(f, built, args)
				if !slices.Equal(got, want) {
					b.Fatalf("the scores are %v, and the peer's %v", got, want)
				}
				measured.add("battles/s", rate)
				measured.add("x-peer", rate/peerRate)
			}
			measured.report(b)
		})
	}
}

// BenchmarkRunBesideScore compares the battles a second of a run with those of "brood score",
// which plays whole matches of the run's population against the same hill.
func BenchmarkRunBesideScore(b *testing.B) {
	for game, hill := range map[string]string{"vna": championsPath, "nano": publishedPath + "nanobm07",
		"tiny": publishedPath + "tiny", "94nop": publishedPath + "fsh"} {
		b.Run(game, func(b *testing.B) {
			measured := figures{}
			for b.Loop() {
				f := apptest.NewFolder(b)
				f.Brood("run", "--game", game, "--hill", found(f, hill), "--init", "random", "--workers", "1", "--time", "15s")
				status := apptest.JSONOf[struct{ Battles, Seconds float64 }](f, "status")
				f.Brood("export", "--top", "20", "--raw", "-o", "bred")
				placements := map[string]string{"tiny": " --placements 100", "94nop": " --placements 4"}[game]
				_, rate := timeScore(f, "brood", "bred --hill "+terminal.StandardDB+placements)
				measured.add("battles/s", status.Battles/status.Seconds)
				measured.add("%-of-score", 100*status.Battles/status.Seconds/rate)
			}
			measured.report(b)
		})
	}
}

// buildBrood builds the program as users do. The brood of the other tests is the test binary.
func buildBrood(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "brood")
	if out, err := (apptest.Folder{TB: b, Dir: "."}).Command("go", "build", "-o", path, "../brood").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return path
}

// timeScore returns the scores, in order, and the battles a second of the whole process.
func timeScore(f apptest.Folder, binary, args string) (scores []float64, rate float64) {
	var board struct {
		Battles  float64
		Warriors []struct{ Score float64 }
	}
	began := time.Now()
	out, err := f.Command(binary, strings.Fields("score --json --workers 1 "+args)...).Output()
	seconds := time.Since(began).Seconds()
	if err == nil {
		err = json.Unmarshal(out, &board)
	}
	if err != nil || len(board.Warriors) == 0 {
		f.Fatalf("%s score %s: %v", binary, args, err)
	}
	for _, w := range board.Warriors {
		scores = append(scores, w.Score)
	}
	return scores, board.Battles / seconds
}

// found links a folder of warriors into f, and returns its name there. Without it the benchmark is skipped.
func found(f apptest.Folder, path string) string {
	if _, err := os.Stat(path); err != nil {
		f.Skip("needs", path)
	}
	whole, _ := filepath.Abs(path)
	_ = os.Symlink(whole, filepath.Join(f.Dir, filepath.Base(path))) // It may be there already.
	return filepath.Base(path)
}

// published returns the arguments that score about 40 warriors, spread over those that match a pattern, against each other.
func published(f apptest.Folder, pattern string) (args string) {
	files, _ := filepath.Glob(filepath.Join(f.Dir, found(f, publishedPath), pattern))
	for i := 0; i < len(files); i += max(len(files)/40, 1) {
		file, _ := filepath.Rel(f.Dir, files[i])
		args += " " + file + " --hill " + file
	}
	return args
}

// bred breeds for a while, and returns a folder of the strongest.
func bred(f apptest.Folder, game string, warriors int) string {
	f.Brood("run", "--game", game, "--seed", "1", "--time", "10s")
	f.Brood("export", "--top", fmt.Sprint(warriors), "--raw", "-o", "bred")
	return "bred"
}

// mutantsOf returns a folder with 20 mutants of each warrior.
func mutantsOf(f apptest.Folder, path string) string {
	parents, _ := filepath.Glob(filepath.Join(f.Dir, found(f, path), "*"))
	folder := filepath.Join(f.Dir, "mutants")
	_ = os.Mkdir(folder, 0o755)
	for i, parent := range parents {
		var made struct{ Mutants []struct{ Source string } }
		if err := json.Unmarshal([]byte(f.Brood("mutate", parent, "--hill", parent, "-n", "20", "--seed", "1", "--json")), &made); err != nil {
			f.Fatal(err)
		}
		for j, mutant := range made.Mutants {
			if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%d-%d.vna", i, j)), []byte(mutant.Source), 0o644); err != nil {
				f.Fatal(err)
			}
		}
	}
	return "mutants"
}
