// Command blotto is brood with one more game, and one more fitness.
package main

import (
	"embed"

	"brood/cmd/app"
	"brood/engine"
	"brood/engine/duel"
	"brood/mutate"
	"brood/seeds"
	"brood/seeds/catalog"
)

func main() { app.Main(catalog.BuiltIn().With(blotto).WithFitness("worst", worst)) }

//go:embed hill
var hill embed.FS

var blotto = catalog.Entry{Name: "blotto", Suffix: ".blotto", Open: open, Hill: seeds.From(hill)}

func open(catalog.Options) (engine.Game, mutate.Genetics, error) {
	return duel.Simple(fields, parse, winner), genetics{}, nil
}

// worst is the score against the hardest opponent.
func worst(tallies []engine.Tally, _ []float64) float64 {
	lowest := 300.0
	for _, t := range tallies {
		lowest = min(lowest, t.Score())
	}
	return lowest
}
