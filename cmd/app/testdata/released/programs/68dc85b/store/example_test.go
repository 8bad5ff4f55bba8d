package store_test

import (
	"fmt"
	"strconv"

	"brood/engine"
	"brood/engine/vna"
	"brood/store"
)

func ExampleOpen() {
	// A run's warriors are read by its game, under its own rules.
	run, err := store.Open("testdata/format-1.db", func(name string, options map[string]string) (engine.Game, error) {
		if name != "vna" {
			return nil, fmt.Errorf("this program does not play %s", name)
		}
		rounds, _ := strconv.Atoi(options["rounds"])
		return vna.New(vna.Rules{Emulator: options["rules"] == "emulator", Fill: options["fill"], Rounds: rounds})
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
