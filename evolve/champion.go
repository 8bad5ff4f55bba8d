package evolve

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"brood/engine"
	"brood/evolve/internal/fight"
	"brood/evolve/tournament"
)

// Where fitness is exact and the hill alone is the aim, the champion is the fittest member. Elsewhere the fittest may
// have been lucky, or may only suit its present opponents. So now and then there is a contest: the best members enter
// the tournament, which decides who holds the title.

const (
	// contestShare is the battles of a run for each that goes to the tournament's matches, at most.
	contestShare = 8
	// From one contest to the next a run grows by at least one part in contestGrowth, so that they take ever less of it.
	contestGrowth = 64
	// A warrior's title match may have one in titleShare of the run's battles so far, within these bounds.
	titleShare, leastForTitle, mostForTitle = 50, 1000, 100_000
)

// crown orders the population, with the champion first. The start of a tuning holds the title until it is beaten on this hill.
func (s *step) crown(ctx context.Context, start uint64) (err error) {
	s.next.Population = copies(ranked(s.next.Population))
	holder := s.last.Stats.Champion
	if start != 0 && (s.beginsEpoch() || !s.exact() && len(s.next.Tournament.Rows) == 0) {
		holder = start
	}
	var verdict tournament.Verdict
	switch {
	case s.exact() && !s.hasLeague():
		verdict = s.fittest(holder)
		s.next.Tournament, s.next.Contestants = tournament.Table{}, nil // An earlier hill may have needed them.
	case s.beginsEpoch() || s.next.Finished || s.next.Stats.Battles >= s.next.NextContest:
		verdict, err = s.contest(ctx, holder)
	default:
		verdict.Champion = holder
	}
	if err != nil {
		return err
	}
	if verdict.Gain > 0 && !s.beginsEpoch() {
		s.next.LastGain = s.number()
		s.next.Stats.Progress += verdict.Gain
	}
	return s.enthrone(ctx, verdict.Champion)
}

func (s *step) beginsEpoch() bool {
	return s.number() == 0 || s.last.Unmeasured || s.next.Stats.Epoch != s.last.Stats.Epoch
}

// fittest gives the title to the first member. In a tuning, one that is only as fit as the holder does not get it.
func (s *step) fittest(holderID uint64) tournament.Verdict {
	first, holder := s.next.Population[0], withID(s.next.Population, holderID)
	if s.template != nil && holder != nil && holder.Fitness == first.Fitness {
		first = holder
	}
	return tournament.Verdict{Champion: first.ID, Gain: first.Fitness - s.last.Stats.Fitness}
}

// contest enters the best members in the tournament, lets it decide the title, and renews the league.
func (s *step) contest(ctx context.Context, holder uint64) (tournament.Verdict, error) {
	began, table := s.next.Stats.Battles, s.next.Tournament.Clone()
	contestants := slices.Clone(s.next.Contestants)
	for _, m := range s.entrants(holder) {
		family := s.family(m)
		if s.number() == 0 && withID(s.next.Hall, m.ID) != nil { // Those of an inherited league are of different kinds.
			family = fmt.Sprint("inherited ", m.ID)
		}
		if table.Find(m.ID) < 0 {
			table.Enter(m.ID, family, len(s.hill.Opponents))
			contestants = append(contestants, asOpponent(m))
		}
	}
	referee := s.referee(ctx, contestants)
	if err := referee.Complete(&table); err != nil {
		return tournament.Verdict{}, err
	}
	verdict, err := referee.Decide(&table, holder)
	if err != nil {
		return verdict, err
	}
	referee.Prune(&table, verdict.Champion)
	votes := referee.Rate(&table)
	s.next.Tournament = table
	s.next.Contestants = slices.DeleteFunc(contestants, func(m *Member) bool { return table.Find(m.ID) < 0 })

	row := table.Rows[table.Find(verdict.Champion)]
	s.next.Stats.Validation = new(row.Rating)
	s.next.Stats.ValidationMargin = Benchmark{Weights: votes}.margin(row.Results, referee.Battles)
	cost := s.next.Stats.Battles - began
	s.next.NextContest = began + max(contestShare*cost, began/contestGrowth)

	rows, weights := referee.League(&table)
	var league []*Member
	for _, row := range rows {
		league = append(league, s.next.Contestants[row])
	}
	return verdict, s.seatLeague(ctx, league, weights)
}

// entrants lists who should be in the tournament: the league, the holder, the last champion, the best member that is not in it yet, and
// under a league the leader of another family.
func (s *step) entrants(holderID uint64) (entrants []*Member) {
	entrants = slices.Clone(s.next.Hall)
	for _, id := range []uint64{holderID, s.last.Stats.Champion} {
		if m := cmp.Or(withID(s.next.Population, id), withID(s.last.Population, id)); m != nil {
			entrants = append(entrants, m)
		}
	}
	isNew := func(m *Member) bool { return m.ID != holderID && s.next.Tournament.Find(m.ID) < 0 }
	best := slices.IndexFunc(s.next.Population, isNew)
	if best < 0 {
		return entrants
	}
	entrants = append(entrants, s.next.Population[best])

	var leaders []*Member
	led := map[string]bool{s.family(s.next.Population[best]): true}
	for _, m := range s.next.Population {
		if !led[s.family(m)] && isNew(m) {
			leaders = append(leaders, m)
		}
		led[s.family(m)] = true
	}
	if s.hasLeague() && leaders != nil {
		entrants = append(entrants, early(s.rng, leaders, 2))
	}
	return entrants
}

// asOpponent returns a member without what it has only in the population.
func asOpponent(m *Member) *Member {
	opponent := forget([]*Member{m})[0]
	opponent.Tally = m.Tally
	return opponent
}

func (s *step) referee(ctx context.Context, contestants []*Member) tournament.Referee {
	field := Benchmark{Opponents: slices.Concat(s.hill.Opponents, warriors(contestants)), Placements: s.training.Placements}
	game, _ := field.Placements.Of(s.problem.Game)
	hill := len(s.hill.Opponents)
	r := tournament.Referee{
		Weights: s.training.Weights[:hill], Groups: make([]string, hill), HillOnly: !s.hasLeague(), Fitness: s.problem.Fitness,
		Battles: 2 * len(game.Starts()), Exact: s.exact(), Budget: s.titleBudget(), Rand: s.rng,
		Play: func(rows []int, matches []fight.Match) ([][]engine.Tally, error) {
			var players []*Member
			for _, row := range rows {
				players = append(players, contestants[row])
			}
			return s.play(ctx, field, players, matches)
		},
	}
	copy(r.Groups, s.hill.Groups)
	return r
}

func (s *step) titleBudget() int {
	if s.next.Finished { // There is no later chance.
		return mostForTitle
	}
	return int(min(max(s.next.Stats.Battles/titleShare, leastForTitle), mostForTitle))
}

// crowning is about how many battles it takes to pick a first champion.
func (s *step) crowning() int { return s.titleBudget()/2 + fight.Battles(s.scoringMatches()) }

// enthrone puts the champion first in the population, with its score. A contestant that has left the population returns.
func (s *step) enthrone(ctx context.Context, id uint64) error {
	champion := withID(s.next.Population, id)
	if last := withID(s.last.Population, id); champion == nil && last != nil && !s.beginsEpoch() && slices.Equal(s.next.Hall, s.last.Hall) {
		champion = new(*last)
		s.sampling.assess(s, champion)
	} else if champion == nil {
		champion = forget([]*Member{withID(s.next.Contestants, id)})[0]
		champion.Niche = s.nicheOf(champion)
		if err := s.sampling.measure(ctx, s, []*Member{champion}, 0); err != nil {
			return err
		}
	}
	if champion.Estimated {
		tallies, err := s.play(ctx, s.hill, []*Member{champion}, s.scoringMatches())
		if err != nil {
			return err
		}
		champion.Tally, champion.Score, champion.Estimated = engine.Sum(tallies[0]...), s.hill.Score(tallies[0]), false
	}
	others := slices.DeleteFunc(ranked(s.next.Population), func(m *Member) bool { return m == champion })
	s.next.Population = slices.Insert(others, 0, champion)

	if len(s.next.Tournament.Rows) == 0 {
		s.next.Stats.Validation = new(champion.Fitness)
	} else if s.next.Stats.Validation == nil {
		s.next.Stats.Validation, s.next.Stats.ValidationMargin = s.last.Stats.Validation, s.last.Stats.ValidationMargin
	}
	return nil
}

// scoringMatches are the game's own, against every opponent of the hill. Where those would take many seconds,
// they are cut to a part that is always the same.
func (s *step) scoringMatches() []fight.Match {
	most := mostExact
	if s.terrain.Steps > 0 {
		most = min(max(1_000_000_000/s.terrain.Steps, 2000), mostExact)
	}
	whole := 2 * len(s.problem.Game.Starts())
	return s.hill.equalMatches(min(max(most/len(s.hill.Opponents), 2), whole), whole)
}
