package app_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/arena"
	"brood/engine"
)

const (
	mutantsPath  = "../../engine/vna/testdata/mutants"
	gauntletPath = "../../engine/vna/testdata/gauntlet"
)

// BenchmarkWorkload times whole processes in turn, so that a noisy machine slows
// them alike: the oracle on a fresh sample of the workload, then brood on all of
// it with one worker and with two. It reports medians.
func BenchmarkWorkload(b *testing.B) {
	oracle := cmp.Or(os.Getenv("ORACLE"), "../../../shared/vna4/oracle.js")
	if _, err := os.Stat(oracle); err != nil {
		b.Skip("needs Node, and the path of oracle.js in ORACLE")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	measured := figures{}
	for b.Loop() {
		base, one, two := oracleRate(b, oracle, rng), broodRate(b, "1"), broodRate(b, "2")
		measured.add("oracle-battles/s", base)
		measured.add("battles/s", one)
		measured.add("x-oracle", one/base)
		measured.add("x-two-workers", two/one)
	}
	measured.report(b)
}

// figures has the values that a benchmark has measured, by unit.
type figures map[string][]float64

func (f figures) add(unit string, value float64) { f[unit] = append(f[unit], value) }

// report gives their medians.
func (f figures) report(b *testing.B) {
	for unit, values := range f {
		b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
	}
}

// output runs a command for at most apptest.LongestProcess, and reads the JSON that it prints.
func output[T any](b *testing.B, stdin io.Reader, name string, args ...string) (v T) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.Context(), apptest.LongestProcess)
	defer cancel()
	command := exec.CommandContext(ctx, name, args...)
	command.Stdin = stdin
	text, err := command.Output()
	if err == nil {
		err = json.Unmarshal(text, &v)
	}
	if err != nil {
		b.Fatal(err)
	}
	return v
}

func broodRate(b *testing.B, workers string) float64 {
	began := time.Now()
	board := output[arena.Scoreboard](b, nil, "brood", "score", mutantsPath, "--hill", gauntletPath, "--json", "--workers", workers)
	return float64(board.Battles) / time.Since(began).Seconds()
}

func oracleRate(b *testing.B, oracle string, rng *rand.Rand) float64 {
	g, _ := apptest.BuiltIn.Games.Open("vna", nil)
	draw := func(folder string) engine.Warrior {
		paths, _ := filepath.Glob(folder + "/*")
		return apptest.BuiltIn.ForGame(g, false).ReadPath(paths[rng.IntN(len(paths))])[0].Warrior
	}
	var sample bytes.Buffer
	for range 1500 {
		players, seat := [2]engine.Warrior{draw(mutantsPath), draw(gauntletPath)}, rng.IntN(2)
		_ = json.NewEncoder(&sample).Encode(map[string]any{
			"p1": players[seat].String(), "p2": players[1-seat].String(), "start": g.Starts()[rng.IntN(len(g.Starts()))]})
	}
	return output[map[string]float64](b, &sample, "node", oracle, "--bench")["battles_per_second"]
}
