// Package placing checks the settings of a game in a core, and spreads its starts.
package placing

import (
	"cmp"
	"fmt"

	"brood/engine"
)

// Starts checks the settings of a game in which P1 is loaded at 0 and P2 at the start,
// and returns the starts of a match.
func Starts(r engine.Ring) ([]int, error) {
	err := cmp.Or(Within("core", r.Core, 2, 1<<16-1), Within("cycles", r.Cycles, 1, 100_000_000),
		Within("processes", r.Processes, 1, 1<<15-1), Within("length", r.Length, 1, min(1000, r.Core/2)),
		Within("distance", r.Distance, r.Length, r.Core/2), CheckPlacements(r))
	if err != nil {
		return nil, err
	}
	return spread(r, r.Placements/2), nil
}

// All returns every start that keeps two warriors far enough apart, in order.
func All(r engine.Ring) (starts []int) {
	for start := r.Distance; start <= r.Core-r.Distance; start++ {
		starts = append(starts, start)
	}
	return starts
}

// spread takes one start from each of n equal stretches. Its place in the stretch varies, so that
// the starts do not all fall in step with a bomber.
func spread(r engine.Ring, n int) []int {
	all := All(r)
	if n >= len(all) {
		return all
	}
	starts := make([]int, n)
	for i := range starts {
		from, to, k := i*len(all)/n, (i+1)*len(all)/n, i%1000
		starts[i] = all[from+(k*k*382+k*618+500)%1000*(to-from)/1000]
	}
	return starts
}

// Within returns an [*engine.RangeError] if a setting is out of its bounds.
func Within(name string, value, least, most int) error {
	if value < least || value > most {
		return &engine.RangeError{Name: name, Value: value, Least: least, Most: most}
	}
	return nil
}

// CheckPlacements fails unless they make a match.
func CheckPlacements(r engine.Ring) error {
	if r.Placements%2 != 0 && r.Placements > 1 {
		return fmt.Errorf("placements must be even, since each start is played in both seats, and %d is not", r.Placements)
	}
	return Within("placements", r.Placements, 2, 1<<17)
}
