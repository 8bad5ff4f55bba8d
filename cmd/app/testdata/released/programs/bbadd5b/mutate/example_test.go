package mutate_test

import (
	"fmt"
	"math/rand/v2"

	"brood/engine/vna"
	"brood/mutate"
	mutatevna "brood/mutate/vna"
)

func ExampleBreed() {
	game, _ := vna.New(vna.Rules{})
	genetics, _ := mutatevna.New(game, 200)
	hopper, _ := game.Parse([]byte("0 137 137"))

	child := mutate.Breed(rand.New(rand.NewPCG(1, 3)), genetics.Operators(), hopper.Warrior, nil, 1)
	fmt.Println(child.Operators, child.Warrior)
	// Output: [move-together] 0 145 145
}
