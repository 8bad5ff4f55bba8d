package app

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
)

// BenchmarkUsualWork breeds each kind of game for a while, in this process, and scores the public workload.
// Its CPU profile is cmd/brood/default.pgo; docs/performance.md has the command.
func BenchmarkUsualWork(b *testing.B) {
	brood := func(args ...string) {
		var stderr strings.Builder
		if exitStatus(catalog.BuiltIn(), append([]string{"brood"}, args...), nil, io.Discard, &stderr) != 0 {
			b.Fatal(stderr.String())
		}
	}
	for b.Loop() {
		for _, game := range []string{"vna", "nano", "tiny", "1989", "timecore"} {
			brood("run", "--game", game, "--seed", "1", "--time", "5s", "--db", filepath.Join(b.TempDir(), terminal.StandardDB))
		}
		brood("score", "../../engine/vna/testdata/mutants", "--hill", "../../engine/vna/testdata/gauntlet")
	}
}
