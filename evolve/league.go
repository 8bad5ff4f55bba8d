package evolve

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"brood/engine"
)

// Under Coevolve a league of the run's own leaders joins the opponents, so that there is still something to learn once
// the hill is beaten. Its members are of many families and keep changing, like strangers: a league of the few
// hardest is learnt by heart, at the cost of strength against all others. Those that still trouble the best members
// count most, and the hill always counts at least as much, so that old kinds are not forgotten.

const (
	leagueSize = 32
	// seatsPerFamily keeps one kind of warrior from filling the league.
	seatsPerFamily = 2
	// joinEvery is the number of generations from one newcomer to the next.
	joinEvery = 2
	// judges is the number of islands whose leaders' results decide the weights.
	judges = 4
	// exactLeagueShare lowers the league's weight where fitness is exact, since the search then finds the flaws of each seat.
	exactLeagueShare = 0.4
)

func (s *step) hasLeague() bool { return s.settings.Coevolve && s.settings.uses(league) }

// A seating is the league's part of a strategy's state.
type seating struct {
	// Veterans has the ids of the former champions that keep their seats for good. Without them a run
	// whose fitness is exact follows its latest rivals round in a circle.
	Veterans []uint64 `json:"veterans,omitempty"`
}

// growLeague lets one of the islands' leaders, the best of which come first, become an opponent. It weighs the league anew.
func (l *seating) growLeague(ctx context.Context, s *step, leaders []*Member) error {
	if s.number()%joinEvery != 0 {
		return nil
	}
	chosen := l.newVeteran(s)
	if chosen == nil {
		chosen = s.outsider(leaders)
	}
	if chosen == nil || withID(s.next.Hall, chosen.ID) != nil {
		return nil
	}
	newcomer := forget([]*Member{chosen})[0]
	newcomer.Tally = chosen.Tally

	s.next.Population = copies(s.next.Population)
	l.makeSeatFor(s, newcomer)
	first := len(s.training.Opponents)
	s.setHall(append(slices.Clip(s.next.Hall), newcomer), append(slices.Clip(s.next.HallWeights), 1))
	if err := s.sampling.measure(ctx, s, s.next.Population, first); err != nil {
		return err
	}
	var judgeIDs []uint64
	for _, leader := range leaders[:min(judges, len(leaders))] {
		judgeIDs = append(judgeIDs, leader.ID)
	}
	s.setHall(s.next.Hall, s.leagueWeights(judgeIDs))
	for _, m := range s.next.Population {
		s.sampling.assess(s, m)
	}
	return nil
}

// newVeteran makes the champion one in generations 4, 6, 8, 12, 16, 24 and so on, and returns it. Else it returns nil.
func (l *seating) newVeteran(s *step) *Member {
	oddFactor := s.number() >> bits.TrailingZeros(uint(s.number()))
	champion := withID(s.next.Population, s.last.Stats.Champion)
	if !s.exact() || s.number() < 4 || oddFactor > 3 || champion == nil || slices.Contains(l.Veterans, champion.ID) {
		return nil
	}
	l.Veterans = append(l.Veterans, champion.ID)
	return champion
}

// outsider draws one of the better leaders that are no opponents yet, or returns nil.
func (s *step) outsider(leaders []*Member) *Member {
	var outsiders []*Member
	for _, leader := range leaders {
		isIt := func(w engine.Warrior) bool { return w.String() == leader.Warrior.String() }
		isKin := func(m *Member) bool { return s.kin(m, leader) }
		if !slices.ContainsFunc(s.training.Opponents, isIt) && !slices.ContainsFunc(outsiders, isKin) {
			outsiders = append(outsiders, leader)
		}
	}
	if len(outsiders) == 0 {
		return nil
	}
	return early(s.rng, outsiders, 2)
}

// makeSeatFor dismisses the oldest of the newcomer's kin, or of all, if there are too many. Veterans are not counted.
func (l *seating) makeSeatFor(s *step, newcomer *Member) {
	if slices.Contains(l.Veterans, newcomer.ID) {
		return
	}
	var own, all []int
	for seat, m := range s.next.Hall {
		if slices.Contains(l.Veterans, m.ID) {
			continue
		}
		all = append(all, seat)
		if s.kin(newcomer, m) {
			own = append(own, seat)
		}
	}
	if len(own) >= seatsPerFamily {
		s.dismiss(own[0])
	} else if len(all) >= leagueSize {
		s.dismiss(all[0])
	}
}

// leagueLuck is the standard error of the difference between two members' fitness, if the league is taken as a
// sample of the opponents that could have had its seats.
func (s *step) leagueLuck(a, b *Member) float64 {
	var differences []float64
	var mean, ofLeague, ofAll, squares float64
	for opponent := range s.training.Opponents {
		ofAll += s.training.weight(opponent)
	}
	for seat, weight := range s.next.HallWeights {
		opponent := len(s.hill.Opponents) + seat
		differences = append(differences, s.fitnessOf(a.Training[opponent])-s.fitnessOf(b.Training[opponent]))
		mean, ofLeague = mean+float64(weight*differences[seat]), ofLeague+weight
	}
	for seat, weight := range s.next.HallWeights {
		deviation := weight * (differences[seat] - mean/ofLeague)
		squares += float64(deviation * deviation)
	}
	return math.Sqrt(squares) / ofAll
}

// leagueWeights go by the points that the judges drop against each seat. A league that is
// half full has its whole weight, which is at most the hill's, and a smaller one less.
func (s *step) leagueWeights(judgeIDs []uint64) (weights []float64) {
	const most, least = 300, 30
	var ofHill, ofLeague float64
	for opponent := range s.hill.Opponents {
		ofHill += s.hill.weight(opponent)
	}
	for seat := range s.next.Hall {
		dropped := 0.0
		for _, id := range judgeIDs {
			dropped += max(most-withID(s.next.Population, id).Training[len(s.hill.Opponents)+seat].Score(), least)
		}
		weights = append(weights, dropped)
		ofLeague += weights[seat]
	}
	total := ofHill * min(2*float64(len(weights))/leagueSize, 1)
	if s.exact() {
		total *= exactLeagueShare
	}
	for seat := range weights {
		weights[seat] = rounded(weights[seat] / ofLeague * total)
	}
	return weights
}

// dismiss takes a member out of the league, and out of the tallies of the population, which it changes.
func (s *step) dismiss(seat int) {
	opponent := len(s.hill.Opponents) + seat
	for _, m := range s.next.Population {
		m.Training, m.Validation, m.rounds = without(m.Training, opponent), without(m.Validation, opponent), slices.Clone(m.rounds)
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
