package evolve

import (
	"context"
	"slices"
)

// Under Coevolve a league of the tournament's contestants joins the opponents, so that there is still something to
// learn once the hill is beaten.

func (s *step) hasLeague() bool { return s.settings.Coevolve && s.settings.uses(league) }

// inheritLeague gives a new run the league of an earlier one.
func (s *step) inheritLeague() error {
	if !s.hasLeague() {
		return nil
	}
	members, err := s.newcomers(s.problem.League)
	if err != nil {
		return err
	}
	for _, m := range members {
		s.identify(m)
		m.Niche, m.Estimated = s.nicheOf(m), true
	}
	s.setHall(members, slices.Repeat([]float64{1}, len(members)))
	return nil
}

// seatLeague makes some members the league, and measures the population against those that are new to it.
func (s *step) seatLeague(ctx context.Context, league []*Member, weights []float64) error {
	for seat, m := range slices.Backward(s.next.Hall) {
		if withID(league, m.ID) == nil {
			s.dismiss(seat)
		}
	}
	hall, firstNew := slices.Clone(s.next.Hall), len(s.training.Opponents)
	for _, m := range league {
		if withID(hall, m.ID) == nil {
			hall = append(hall, m)
		}
	}
	var bySeat []float64
	for _, m := range hall {
		bySeat = append(bySeat, rounded(weights[slices.Index(league, withID(league, m.ID))]))
	}
	s.setHall(hall, bySeat)
	return s.sampling.measure(ctx, s, s.next.Population, firstNew)
}

// dismiss takes a member out of the league, and out of the tallies of the population, which it changes.
func (s *step) dismiss(seat int) {
	opponent := len(s.hill.Opponents) + seat
	for _, m := range s.next.Population {
		m.Training, m.rounds = without(m.Training, opponent), slices.Clone(m.rounds)
		for i := range m.rounds {
			m.rounds[i] = without(m.rounds[i], opponent)
		}
	}
	s.setHall(without(s.next.Hall, seat), without(s.next.HallWeights, seat))
}

// without returns a copy of a list, less the item at i if it has one.
func without[T any](list []T, i int) []T {
	if i >= len(list) {
		return list
	}
	return slices.Concat(list[:i], list[i+1:])
}
