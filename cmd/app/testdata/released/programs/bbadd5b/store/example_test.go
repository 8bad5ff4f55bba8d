package store_test

import (
	"fmt"

	"brood/seeds/catalog"
	"brood/store"
)

func ExampleOpen() {
	run, err := store.Open("testdata/format-1.db", catalog.BuiltIn().Lookup)
	if err != nil {
		panic(err)
	}
	defer func() { _ = run.Close() }()

	champion := run.Latest.Champion()
	lineage, _ := run.Lineage(champion.ID, false)
	fmt.Printf("generation %d: %.1f, after %d steps\n", run.Latest.Stats.Generation, champion.Score, len(lineage)-1)
	// Output: generation 20: 266.7, after 12 steps
}
