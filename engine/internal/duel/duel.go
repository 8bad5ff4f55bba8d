// Package duel holds what the games for two players share.
package duel

import (
	"fmt"

	"brood/engine"
)

// Players checks that there are two, and that start is from first to last.
func Players[W engine.Warrior](players []engine.Warrior, start, first, last int) (pair [2]W, err error) {
	if len(players) != 2 {
		return pair, fmt.Errorf("this game is for two warriors, not %d", len(players))
	}
	if start < first || start > last {
		return pair, fmt.Errorf("start must be from %d to %d, not %d", first, last, start)
	}
	return [2]W{players[0].(W), players[1].(W)}, nil
}
