package redcode

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brood/engine"
)

// loadFile writes a warrior in the listing format that every peer reads.
func loadFile(b *testing.B, r Rules, w *Warrior) string {
	text := "       ORG      START\n"
	for i, in := range w.code {
		text += strings.ToUpper(fmt.Sprintf("%-6s %s.%-2s %c %5d, %c %5d\n", map[bool]string{true: "start"}[i == w.entry],
			opcodes[in.Op], modifiers[in.Modifier], modes[in.Modes[0]], r.Nearest(in.Fields[0]), modes[in.Modes[1]], r.Nearest(in.Fields[1])))
	}
	path := filepath.Join(b.TempDir(), "warrior.rc")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkPeers plays random pairs of published warriors, each pair in every
// simulator in turn, so that a noisy machine slows them alike. It takes the peers'
// paths from PMARS, EXHAUST and QMARS. qmars has its rules compiled in, so a
// build for nano is named by QMARS_NANO.
func BenchmarkPeers(b *testing.B) {
	for _, c := range []struct {
		hill, pattern, qmars string
		matches              int
	}{{"94", "[cw]*/*", "QMARS", 1}, {"nano", "nano*/*", "QMARS_NANO", 142}} {
		b.Run(c.hill, func(b *testing.B) {
			g, rng := gameOf(c.hill), rand.New(rand.NewPCG(1, 2))
			r, m, warriors := g.rules, g.NewMachine(), published(b, g, c.pattern)
			maps.DeleteFunc(warriors, func(_ string, w *Warrior) bool { // qmars has no P-space.
				return slices.ContainsFunc(w.code, func(in Instruction) bool { return in.Op >= LDP })
			})
			names, rounds := slices.Sorted(maps.Keys(warriors)), fmt.Sprint(c.matches*r.Placements)
			settings := fmt.Sprint("-b -k -r ", rounds, " -s ", r.Core, " -c ", r.Cycles, " -p ", r.Processes, " -d ", r.Distance)
			peers := map[string]string{"PMARS": fmt.Sprint(settings, " -l ", r.Length), "EXHAUST": settings, c.qmars: rounds}
			spent := map[string]time.Duration{}
			for b.Loop() {
				p1, p2 := warriors[names[rng.IntN(len(names))]], warriors[names[rng.IntN(len(names))]]
				began := time.Now()
				for range c.matches {
					m.Match(p1, p2, engine.Sample{})
				}
				spent["brood"] += time.Since(began)
				for peer, args := range peers {
					if os.Getenv(peer) == "" {
						continue
					}
					command := exec.CommandContext(b.Context(), os.Getenv(peer), append(strings.Fields(args), loadFile(b, r, p1), loadFile(b, r, p2))...)
					began = time.Now()
					if out, err := command.CombinedOutput(); err != nil {
						b.Fatalf("%s: %v\n%s", peer, err, out)
					}
					spent[peer] += time.Since(began)
				}
			}
			for name, d := range spent {
				b.ReportMetric(float64(b.N*c.matches*r.Placements)/d.Seconds(), strings.ToLower(name)+"-battles/s")
			}
		})
	}
}
