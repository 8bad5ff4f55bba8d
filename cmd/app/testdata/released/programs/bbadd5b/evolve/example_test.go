package evolve_test

import (
	"context"
	"fmt"

	"brood/engine"
	"brood/engine/vna"
	"brood/evolve"
	mutatevna "brood/mutate/vna"
)

// Random warriors are bred until one always beats an opponent that only waits.
func Example() {
	game, _ := vna.New(vna.Rules{})
	genetics, _ := mutatevna.New(game, 40)
	opponent, _ := game.Parse([]byte("0"))
	problem := evolve.Problem{Game: game, Genetics: genetics, Hill: []engine.Warrior{opponent.Warrior}}
	breeder, _ := evolve.New(problem, evolve.Defaults(), 0)

	g, _ := breeder.Found(context.Background(), nil)
	for g.Stats.Best < 300 {
		g, _ = breeder.Next(context.Background(), g)
	}
	fmt.Printf("%+v\n", g.Population[0].Tally)
	// Output: {Wins:234 Draws:0 Losses:0}
}
