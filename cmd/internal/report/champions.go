package report

import (
	"slices"

	"brood/evolve"
)

// Champions returns the generation in which each first had the title, and how many they are. Of more than most, it takes
// an even spread, with the present one.
func (r Run) Champions(most int) (shown []evolve.Stats, of int, err error) {
	var all []evolve.Stats
	crowned := map[uint64]bool{}
	err = r.History(func(s evolve.Stats) {
		if !crowned[s.Champion] {
			all, crowned[s.Champion] = append(all, s), true
		}
	})
	if err != nil {
		return nil, 0, err
	}
	places := Spread(0, len(all)-1, most-1)
	present := slices.IndexFunc(all, func(s evolve.Stats) bool { return s.Champion == r.Latest.Stats.Champion })
	if !slices.Contains(places, present) { // A former one has the title again.
		places[len(places)-1] = present
	}
	for _, place := range slices.Sorted(slices.Values(places)) {
		shown = append(shown, all[place])
	}
	return shown, len(all), nil
}
