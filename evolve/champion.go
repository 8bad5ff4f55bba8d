package evolve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/internal/fight"
)

// Where fitness is exact, the champion is the fittest member, unless its lead may be due to who sits in the league
// just now. Elsewhere the fittest may only have been lucky, so it must first beat the champion in validation:
// battles at starts that no selection sees. A new champion then plays the hill's own matches, which give its score.

const (
	// z95 is the standard errors in half a 95% interval.
	z95 = 1.96
	// validationShare is the battles of a run for each that goes to validating and scoring.
	validationShare = 6
	// A validation has a two-hundredth of the run's battles so far, within these bounds.
	leastValidation, mostValidation = 1000, 30_000
)

// A validator picks champions. It is part of a strategy's state.
type validator struct {
	// Due is the run's battles at which the champion may next be challenged.
	Due int64 `json:"due"`
	// Record is the highest score that a champion has had in this epoch.
	Record float64 `json:"record"`
}

// crown orders the population, with the champion first. A baseline member, if there is one, is
// validated beside every challenger, so that no champion is worse than it.
func (v *validator) crown(ctx context.Context, s *step, baseline uint64) (err error) {
	population := copies(ranked(s.next.Population))
	holder := withID(population, s.last.Stats.Champion)
	champion := holder
	switch {
	case s.exact():
		champion = s.fittest(population, holder)
	case holder == nil || holder.Validation == nil || s.next.Stats.Battles >= v.Due:
		before := s.next.Stats.Battles
		if champion, err = s.contest(ctx, population, holder, withID(population, baseline)); err != nil {
			return err
		}
		v.Due = before + validationShare*(s.next.Stats.Battles-before)
	}
	if s.next.Stats.Epoch != s.last.Stats.Epoch {
		v.Record = 0
	}
	if champion != holder && v.isGain(s, champion, holder) {
		s.next.LastGain = s.number()
	}
	v.Record = max(v.Record, champion.Score)
	s.next.Stats.Validation = new(champion.Fitness)
	if !s.exact() {
		s.next.Stats.Validation, s.next.Stats.ValidationMargin = new(s.estimate(champion.Validation)), s.validationMargin(champion)
	}
	others := slices.DeleteFunc(population, func(m *Member) bool { return m == champion })
	s.next.Population = slices.Insert(others, 0, champion)
	return nil
}

// fittest returns the first of the ranked members. Under a league it must lead the holder, if there is one, by more than luck.
func (s *step) fittest(ranked []*Member, holder *Member) *Member {
	for _, m := range ranked {
		if holder == nil || !s.hasLeague() || m.Fitness-holder.Fitness >= s.leagueLuck(m, holder) {
			return m
		}
	}
	return holder
}

// isGain tells a better champion from one that luck, or a change in the league, has brought. The holder may be nil.
func (v *validator) isGain(s *step, champion, holder *Member) bool {
	switch {
	case s.exact() && !s.hasLeague():
		return champion.Fitness > s.last.Stats.Fitness
	case champion.Score > v.Record:
		return true
	case holder == nil || champion.Generation <= s.last.LastGain:
		return false
	case s.exact():
		return champion.Fitness > holder.Fitness
	}
	return s.estimate(champion.Validation)-s.estimate(holder.Validation) > s.validationMargin(champion)
}

// validationMargin is half the 95% interval of a member's validation. A battle that was played twice counts once.
func (s *step) validationMargin(m *Member) float64 {
	game, _ := engine.Placements{Use: engine.Validation}.Of(s.problem.Game)
	distinct := 0
	for _, tally := range m.Validation {
		distinct += min(tally.Battles(), 2*len(game.Starts()))
	}
	repeats := float64(engine.Sum(m.Validation...).Battles()) / float64(max(distinct, 1))
	return z95 * s.standardError(m.Validation) * math.Sqrt(max(repeats, 1))
}

// contest validates the holder, the baseline member and the best of the others, any of which may be
// missing, and returns the winner with its score.
func (s *step) contest(ctx context.Context, population []*Member, holder, baseline *Member) (*Member, error) {
	var contestants []*Member
	for _, m := range []*Member{holder, baseline} {
		if m != nil && !slices.Contains(contestants, m) {
			contestants = append(contestants, m)
		}
	}
	challenges := func(m *Member) bool {
		return !slices.Contains(contestants, m) && (holder == nil || m.Fitness > holder.Fitness)
	}
	if i := slices.IndexFunc(population, challenges); i >= 0 {
		contestants = append(contestants, population[i])
	}
	if err := s.validate(ctx, contestants); err != nil {
		return nil, err
	}
	winner := slices.MaxFunc(contestants, func(a, b *Member) int { return cmp.Compare(s.estimate(a.Validation), s.estimate(b.Validation)) })
	if !winner.Estimated {
		return winner, nil
	}
	tallies, err := s.play(ctx, s.hill, []*Member{winner}, s.scoringMatches(s.hill))
	if err != nil {
		return nil, err
	}
	winner.Tally, winner.Score, winner.Estimated = engine.Sum(tallies[0]...), s.hill.Score(tallies[0]), false
	return winner, nil
}

// validate gives the same new battles to each member that has not had many times as many.
func (s *step) validate(ctx context.Context, members []*Member) error {
	const plenty = 4
	battles := int(min(max(s.next.Stats.Battles/200, leastValidation), mostValidation))
	members = slices.DeleteFunc(slices.Clone(members), func(m *Member) bool {
		return len(m.Validation) == len(s.training.Opponents) && engine.Sum(m.Validation...).Battles() >= plenty*battles
	})
	validation := s.training.at(engine.Placements{Use: engine.Validation})
	game, _ := validation.Placements.Of(s.problem.Game)
	matches := newDraw(s, 2*len(game.Starts())).matches(battles)
	tallies, err := s.play(ctx, validation, members, matches)
	if err != nil {
		return err
	}
	for i, m := range members {
		m.Validation = withTallies(m.Validation, len(validation.Opponents), matches, tallies[i])
	}
	return nil
}

// scoringMatches are the game's own, against every opponent. Where those would take many seconds,
// they are cut to a part that is always the same.
func (s *step) scoringMatches(b Benchmark) []fight.Match {
	most := mostExact
	if s.terrain.Steps > 0 {
		most = min(max(1_000_000_000/s.terrain.Steps, 2000), mostExact)
	}
	whole := 2 * len(s.problem.Game.Starts())
	return b.equalMatches(min(max(most/len(b.Opponents), 2), whole), whole)
}

func withID(members []*Member, id uint64) *Member {
	if i := slices.IndexFunc(members, func(m *Member) bool { return m.ID == id }); i >= 0 {
		return members[i]
	}
	return nil
}

// ranked orders members by merit, then the shorter first, then as they came.
func ranked(members []*Member) []*Member {
	return slices.SortedStableFunc(slices.Values(members), func(a, b *Member) int {
		return cmp.Or(cmp.Compare(b.merit(), a.merit()), a.Warrior.Size()-b.Warrior.Size())
	})
}

// forget returns members as if they had never fought, for a hill that they have not met.
func forget(members []*Member) []*Member {
	members = copies(members)
	for _, m := range members {
		m.Tally, m.Training, m.Validation, m.Marks, m.rounds = engine.Tally{}, nil, nil, nil, nil
	}
	return members
}
