// Package gametest holds a game to what the breeder, the run file, the workbench and the
// cluster rely on.
package gametest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"brood/engine"
	"brood/mutate"
	"brood/seeds/catalog"
)

// Check fails the test, saying what to mend, if the game breaks the contract.
//
// It tries the game's hill, random warriors and their descendants, always the same ones. It plays
// some hundred matches, so open a slow game with options that make them brief.
func Check(t *testing.T, game *catalog.Game) {
	t.Helper()
	var warriors []engine.Warrior
	err := engine.Guarded(func() (err error) {
		warriors, err = family(game)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range checks {
		t.Run(c.name, func(t *testing.T) {
			if err := engine.Guarded(func() error { return c.check(game, warriors) }); err != nil {
				t.Error(err)
			}
		})
	}
}

// checks each return the first breach that they find. The warriors may carry genomes.
var checks = []struct {
	name  string
	check func(*catalog.Game, []engine.Warrior) error
}{
	{"text", checkText},
	{"mistakes", checkMistakes},
	{"breeding", checkBreeding},
	{"operators", checkOperators},
	{"kinds", checkKinds},
	{"simpler", checkSimpler},
	{"tokens", checkTokens},
	{"load", checkLoad},
	{"steps", checkSteps},
	{"matches", checkMatches},
	{"workers", checkWorkers},
	{"placements", checkPlacements},
}

// family returns those of the hill that may breed, random warriors, and their descendants.
func family(g *catalog.Game) ([]engine.Warrior, error) {
	if g.Game == nil || g.Genetics == nil {
		return nil, errors.New("the entry's Open must return both a game and its genetics")
	}
	if len(g.Starts()) == 0 {
		return nil, errors.New("the game's Starts is empty; list one start if all battles are alike")
	}
	rng := newRand(1)
	all := []engine.Warrior{g.Genetics.Random(rng)}
	if g.Entry.Hill != nil {
		hill, err := g.Hill()
		if err != nil {
			return nil, fmt.Errorf("every file of the entry's Hill must parse: %w", err)
		}
		if len(hill) == 0 {
			return nil, errors.New("the entry's Hill is empty; give it a warrior, or leave it nil")
		}
		for _, e := range hill {
			if g.Genetics.Misfit(e.Warrior) == nil {
				all = append(all, e.Warrior)
			}
		}
	}
	operators := g.Genetics.Operators()
	for i := range 600 {
		switch {
		case i%7 == 0:
			all = append(all, g.Genetics.Random(rng))
		case i%5 == 0:
			all = append(all, mutate.Breed(rng, operators, pick(rng, all), pick(rng, all), 2).Warrior)
		default:
			all = append(all, mutate.Breed(rng, operators, pick(rng, all), nil, 2).Warrior)
		}
	}
	return all, nil
}

func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// youngest returns the few warriors that slow checks try.
func youngest(warriors []engine.Warrior) []engine.Warrior { return warriors[len(warriors)-30:] }

// bare returns a warrior without its genome, as a game takes it.
func bare(w engine.Warrior) engine.Warrior {
	w, _ = mutate.Split(w)
	return w
}
