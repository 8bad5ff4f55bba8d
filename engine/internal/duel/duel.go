// Package duel holds what the games share in placing two warriors, and in playing their match.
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

// Match tallies a sample of the battles at so many starts. play gets the warrior's seat,
// 0 or 1, and the index of a start, and returns the winner.
func Match(sample engine.Sample, starts int, play func(seat, start int) int) engine.Tally {
	var winners [2][3]int
	for battle := range sample.Battles(2 * starts) {
		winners[battle/starts][play(battle/starts, battle%starts)]++
	}
	return engine.Tally{Wins: winners[0][1] + winners[1][2], Draws: winners[0][0] + winners[1][0], Losses: winners[0][2] + winners[1][1]}
}
