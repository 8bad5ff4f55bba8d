package engine_test

import (
	"context"
	"errors"
	"fmt"

	"brood/engine"
	"brood/engine/redcode"
	"brood/engine/vna"
	"brood/seeds"
)

func Example_parsing() {
	rules, _ := redcode.Hill("nano")
	game, _ := redcode.New(rules)

	imp, _ := game.Parse([]byte(";name imp\nhere mov here, here+1"))
	fmt.Printf("%s: %q\n", imp.Name, imp.Warrior)

	_, err := game.Parse([]byte("mov 0, 1\njmp there"))
	if mistake, ok := errors.AsType[*engine.SyntaxError](err); ok {
		fmt.Println("a mistake in line", mistake.Line, "at column", mistake.Column)
	}
	// Output:
	// imp: "mov.i $0, $1\nend 0"
	// a mistake in line 2 at column 5
}

func Example_fighting() {
	game, _ := vna.New(vna.Rules{})
	bomber, _ := game.Parse([]byte("a sum(a,3)\n1 sum(a,16) -1\nx"))
	hopper, _ := game.Parse([]byte("0 137 137"))

	tally := game.NewMachine().Match(bomber.Warrior, hopper.Warrior, engine.Sample{})
	fmt.Printf("%+v, score %.1f\n", tally, tally.Score())
	outcome, _ := engine.Fight(game, 100, bomber.Warrior, hopper.Warrior)
	fmt.Println(outcome.Winner, outcome.End, outcome.Round)
	// Output:
	// {Wins:21 Draws:213 Losses:0}, score 117.9
	// 0 limit 2000
}

// One warrior is scored against the built-in hill, on every core.
func ExamplePool_Matches() {
	game, _ := vna.New(vna.Rules{})
	hopper, _ := game.Parse([]byte("0 137 137"))
	hill, _ := seeds.Read(game, "vna")
	var opponents []engine.Warrior
	for _, seed := range hill {
		opponents = append(opponents, seed.Warrior)
	}

	tallies, _ := engine.NewPool(game, 0).Matches(context.Background(), []engine.Warrior{hopper.Warrior}, opponents)
	fmt.Println(len(tallies[0]), "matches of", tallies[0][0].Battles(), "battles")
	// Output: 58 matches of 234 battles
}
