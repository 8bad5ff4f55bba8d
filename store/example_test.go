package store_test

import (
	"fmt"

	"brood/engine"
	"brood/engine/vna"
	"brood/store"
)

func ExampleOpen() {
	// Reading needs only the game's language; fighting would need its options too.
	run, err := store.Open("testdata/format-1.db", func(string, map[string]string) (engine.Game, error) {
		return vna.New(vna.Rules{})
	})
	if err != nil {
		panic(err)
	}
	defer func() { _ = run.Close() }()

	champion := run.Latest.Population[0]
	lineage, _ := run.Lineage(champion.ID, false)
	fmt.Printf("generation %d: %.1f, after %d steps\n", run.Latest.Stats.Generation, champion.Tally.Score(), len(lineage)-1)
	// Output: generation 20: 266.7, after 12 steps
}
