// Package duel holds what the games share in placing two warriors, and in playing their match.
package duel

import (
	"fmt"
	"slices"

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

// Spread takes one start from each of n equal stretches of those from first to last
// that are not among seen, which is in order. Its place in the stretch varies, so that
// the starts do not all fall in step with a bomber.
func Spread(first, last, n int, seen []int) []int {
	var all []int
	for start := first; start <= last; start++ {
		if _, found := slices.BinarySearch(seen, start); !found {
			all = append(all, start)
		}
	}
	if n >= len(all) {
		return all
	}
	starts := make([]int, n)
	for i := range starts {
		from, to := i*len(all)/n, (i+1)*len(all)/n
		starts[i] = all[from+(i*i*382+i*618+500)%1000*(to-from)/1000]
	}
	return starts
}

// Unseen is how many times as many starts confirm a champion as it was bred on.
const Unseen = 5

// A Limit is a setting, and its bounds.
type Limit struct {
	Name               string
	Value, Least, Most int
}

// Check returns an error for the first setting that is out of bounds, or for bad placements.
func Check(placements int, limits ...Limit) error {
	for _, l := range append(limits, Limit{"placements", placements, 2, 1 << 17}) {
		if l.Value < l.Least || l.Value > l.Most {
			return fmt.Errorf("%s must be from %d to %d, not %d", l.Name, l.Least, l.Most, l.Value)
		}
	}
	if placements%2 != 0 {
		return fmt.Errorf("placements must be even, since each start is played in both seats, and %d is not", placements)
	}
	return nil
}

// Within makes a [Limit].
func Within(name string, value, least, most int) Limit { return Limit{name, value, least, most} }

// Wrap reduces a number to an address in a ring of that size.
func Wrap(n, size int) int { return (n%size + size) % size }

// Signed returns the number nearest to 0 that is the same in that ring.
func Signed(n, size int) int {
	if n = Wrap(n, size); n > size/2 {
		return n - size
	}
	return n
}
