package gametest

import (
	"errors"
	"fmt"
	"slices"

	"brood/engine"
	"brood/seeds/catalog"
)

// checkPlacements wants an [engine.Placed] game to keep training, validation and test apart.
func checkPlacements(g *catalog.Game, warriors []engine.Warrior) error {
	game, ok := g.Game.(engine.Placed)
	if !ok {
		return nil
	}
	if err := checkAllStarts(game); err != nil {
		return err
	}
	uses := map[int]engine.Use{}
	for _, use := range []engine.Use{engine.Training, engine.Test} {
		whole, ok := engine.Placements{Use: use}.Of(game)
		if !ok {
			continue
		}
		for _, start := range whole.Starts() {
			if other, taken := uses[start]; taken && other != use {
				return fmt.Errorf("start %d, or its mirror, has two uses; At must return a new game with just the Starts that it is given", start)
			}
			uses[start] = use
			uses[game.Mirror(start)] = use
		}
		few, _ := engine.Placements{Use: use, Starts: 3}.Of(game)
		if err := playMatches(few, warriors, 10); err != nil {
			return fmt.Errorf("the game that At gives for starts %v: %w", few.Starts(), err)
		}
	}
	return nil
}

func checkAllStarts(game engine.Placed) error {
	all := slices.Clone(game.AllStarts())
	if !slices.IsSorted(all) {
		return errors.New("the game's AllStarts must be in rising order")
	}
	clear(game.AllStarts())
	if !slices.Equal(game.AllStarts(), all) {
		return errors.New("the game's AllStarts must return a new slice each time, since callers change it")
	}
	for _, start := range game.Starts() {
		if _, found := slices.BinarySearch(all, start); !found {
			return fmt.Errorf("the game's AllStarts must have each of its Starts, and lacks %d", start)
		}
	}
	for _, start := range all {
		if back := game.Mirror(game.Mirror(start)); back != start {
			return fmt.Errorf("the Mirror of the Mirror of %d must be that start, not %d", start, back)
		}
	}
	return nil
}
