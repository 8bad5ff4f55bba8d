package evolve

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
	"brood/evolve/tournament"
)

// Where fitness is exact and the hill alone is the aim, the champion is the fittest member. Where fitness is estimated the
// fittest may have been lucky, so it must challenge the holder. Under a league it may only suit its present opponents, so
// the best members enter the tournament, which decides who holds the title.

const (
	// contestShare is the battles of a run for each that goes to deciding the title, at most.
	contestShare = 8
	// From one contest to the next a run grows by at least one part in contestGrowth, so that many cores seldom wait for one.
	contestGrowth = 16
)

// crown orders the population, with the champion first. The start of a tuning holds the title until it is beaten on this hill.
func (s *step) crown(ctx context.Context) (err error) {
	holder := s.last.Stats.Champion
	if start := s.next.Tuning.Start; start != 0 && s.beginsEpoch() {
		holder = start
	} else if slices.Contains(s.next.Schedule.Barred, holder) {
		holder = 0
	}
	if !s.hasLeague() { // An earlier hill may have needed them.
		s.next.Tournament.Rows, s.next.Contestants = nil, nil
	}
	verdict, began := tournament.Verdict{Champion: holder}, s.next.Stats.Battles
	switch {
	case s.exact && !s.hasLeague():
		verdict = s.fittest(holder)
	case began < s.next.NextContest && !s.beginsEpoch() && !s.next.Finished:
	case s.hasLeague():
		verdict, err = s.contest(ctx, holder)
	default:
		verdict, err = s.challenge(ctx, holder)
	}
	if cost := s.next.Stats.Battles - began; cost > 0 {
		s.next.NextContest = began + max(contestShare*cost, began/contestGrowth)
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
	return s.last.Schedule.Stage == 0 || s.next.Stats.Epoch != s.last.Stats.Epoch
}

// fittest gives the title to the first member. In a tuning, one that is only as fit as the holder does not get it.
func (s *step) fittest(holderID uint64) tournament.Verdict {
	first, holder := s.next.Population[0], withID(s.next.Population, holderID)
	if s.template != nil && holder != nil && holder.merit() == first.merit() {
		first = holder
	}
	return tournament.Verdict{Champion: first.ID, Gain: gain(first, holder, first.Fitness-s.last.Stats.Fitness)}
}

// gain is a new champion's lead in fitness, unless it is nearer to the floors than the holder.
func gain(champion, holder *Member, lead float64) float64 {
	if holder != nil && champion.Shortfall < holder.Shortfall {
		return holder.Shortfall - champion.Shortfall
	}
	return lead
}

// challenge lets the best member and the holder play the same new battles, if it seems to be better. It takes the title
// if it wins those, and if its lead in all that the two have played is clear.
func (s *step) challenge(ctx context.Context, holderID uint64) (tournament.Verdict, error) {
	best, holder := s.next.Population[0], withID(s.next.Population, holderID)
	if holder == nil {
		return tournament.Verdict{Champion: best.ID}, nil
	}
	leadsBy := func(deviations float64) bool {
		return best.Fitness-holder.Fitness > deviations*math.Sqrt(best.variance()+holder.variance())
	}
	if !leadsBy(1) && best.Shortfall >= holder.Shortfall {
		return tournament.Verdict{Champion: holderID}, nil
	}
	pair, field := []*Member{holder, best}, s.field()
	matches := s.spreadMatches(s.titleBudget())
	tallies, err := s.play(ctx, field, pair, same(matches), false)
	if err != nil {
		return tournament.Verdict{}, err
	}
	var fitness [2]float64
	for i, m := range pair {
		r := s.reading(climb.ByOpponent(nil, len(field.Opponents), matches, tallies[i]), field.Weights)
		s.learn(m, r)
		fitness[i] = r.fitness
	}
	// The more challenges there are, the likelier one is to be lucky. A user's own values give way only to a sure gain.
	const forTheStart = 1.5
	s.next.Tournament.Challenges++
	deviations := math.Sqrt(float64(1+bits.Len(uint(s.next.Tournament.Challenges))) * 3 / 4)
	if holderID == s.next.Tuning.Start {
		deviations += forTheStart
	}
	if wins := fitness[1] > fitness[0] && leadsBy(deviations); best.Shortfall > holder.Shortfall || best.Shortfall == holder.Shortfall && !wins {
		return tournament.Verdict{Champion: holderID}, nil
	}
	s.next.Tournament.Challenges = 0
	return tournament.Verdict{Champion: best.ID, Gain: gain(best, holder, best.Fitness-holder.Fitness)}, nil
}

// contest enters the best members in the tournament, and lets it decide the title.
func (s *step) contest(ctx context.Context, holder uint64) (tournament.Verdict, error) {
	table := s.next.Tournament.Clone()
	contestants := slices.Clone(s.next.Contestants)
	for _, m := range s.entrants(holder) {
		family := s.family(m)
		if s.number() == 0 && withID(s.next.League, m.ID) != nil { // Those of an inherited league are of different kinds.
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
	shortfalls := s.shortfalls(&table, holder)
	least := slices.Min(slices.Collect(maps.Values(shortfalls)))
	referee.Barred = func(id uint64) bool { return shortfalls[id] > least }
	verdict, err := referee.Decide(&table, holder)
	if err != nil {
		return verdict, err
	}
	verdict.Gain = max(verdict.Gain, shortfalls[holder]-least)
	referee.Prune(&table, verdict.Champion)
	votes := referee.Rate(&table)
	s.next.Tournament = table
	s.next.Contestants = slices.DeleteFunc(contestants, func(m *Member) bool { return table.Find(m.ID) < 0 })

	row := table.Rows[table.Find(verdict.Champion)]
	s.next.Stats.Validation = new(row.Rating)
	s.next.Stats.ValidationMargin = Benchmark{Weights: votes}.margin(row.Results, referee.Battles)
	return verdict, nil
}

// entrants lists who should be in the tournament: the league, the holder, the last champion, the best member that is not in it yet, and
// the leader of another family.
func (s *step) entrants(holderID uint64) (entrants []*Member) {
	entrants = slices.Clone(s.next.League)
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
	if leaders != nil {
		entrants = append(entrants, leaders[s.rng.IntN(1+s.rng.IntN(len(leaders)))])
	}
	return entrants
}

// family is the same for members that have the same parts, or, if they have none, are of one line.
func (s *step) family(m *Member) string {
	return cmp.Or(s.grammar.Family(m.Genome), fmt.Sprint("line ", m.Line))
}

// asOpponent returns a member without what it has only in the population.
func asOpponent(m *Member) *Member {
	opponent := new(*m)
	opponent.Training = nil
	return opponent
}

func (s *step) referee(ctx context.Context, contestants []*Member) tournament.Referee {
	field := &climb.Field{Opponents: slices.Concat(s.hill.Opponents, warriors(contestants)), Placements: training}
	hill := len(s.hill.Opponents)
	r := tournament.Referee{
		Weights: s.field().Weights[:hill], Groups: make([]string, hill), Fitness: s.rules.Fitness,
		Battles: s.matchBattles, Exact: s.exact, Budget: s.titleBudget(), Rand: s.rng,
		Play: func(rows []int, matches []climb.Match) ([][]engine.Tally, error) {
			var players []*Member
			for _, row := range rows {
				players = append(players, contestants[row])
			}
			return s.play(ctx, field, players, same(matches), false)
		},
	}
	copy(r.Groups, s.hill.Groups)
	return r
}

// titleBudget is the battles of each warrior in a title match. They are not many more than a job's, since a crash loses them all.
func (s *step) titleBudget() int {
	const share, least, last = 64, 200, 100_000
	if s.next.Finished { // There is no later chance.
		return last
	} else if s.hasLeague() { // A contestant plays no others.
		return int(min(max(s.next.Stats.Battles/share, least), int64(2*s.mostBudget())))
	}
	return int(min(max(s.next.Stats.Battles/share/2, least), int64(s.mostBudget()/2)))
}

// enthrone puts the champion first in the population, with its score. A contestant that has left the population returns.
func (s *step) enthrone(ctx context.Context, id uint64) error {
	if withID(s.next.Population, id) == nil {
		if err := s.admit(ctx, forget([]*Member{withID(s.next.Contestants, id)})); err != nil {
			return err
		}
	}
	champion := withID(s.next.Population, id)
	if champion.Estimated || id != s.last.Stats.Champion || s.beginsEpoch() {
		if err := s.score(ctx, champion); err != nil {
			return err
		}
	}
	s.next.Population = championFirst(s.next.Population, champion)

	if len(s.next.Tournament.Rows) == 0 {
		s.next.Stats.Validation, s.next.Stats.ValidationMargin = new(champion.Fitness), champion.Margin
	} else if s.next.Stats.Validation == nil {
		s.next.Stats.Validation, s.next.Stats.ValidationMargin = s.last.Stats.Validation, s.last.Stats.ValidationMargin
	}
	return nil
}

// score is played on this machine, since a run whose champion has a wrong one cannot be resumed.
func (s *step) score(ctx context.Context, champion *Member) error {
	before := s.next.Stats.Battles
	tallies, err := s.play(ctx, s.hillField, []*Member{champion}, same(s.scoringMatches()), true)
	if err != nil {
		return err
	}
	if !champion.Estimated { // These battles only check what another machine may have played, and are no part of the history.
		s.next.Stats.Battles = before
	}
	if s.exact && !slices.Equal(tallies[0], champion.Training[:len(tallies[0])]) {
		right := slices.Concat(tallies[0], champion.Training[len(tallies[0]):])
		champion.Training = nil
		s.learn(champion, s.reading(right, s.field().Weights))
	}
	champion.Tally, champion.Score, champion.Estimated = engine.Sum(tallies[0]...), s.hill.Score(tallies[0]), false
	return nil
}

// scoringMatches are the game's own, against every opponent of the hill. Where those would take many seconds,
// they are cut to a part that is always the same.
func (s *step) scoringMatches() []climb.Match {
	most := mostExact
	if s.terrain.Steps > 0 && !s.exact {
		most = min(600_000_000/s.terrain.Steps, mostExact)
	}
	whole := 2 * len(s.problem.Game.Starts())
	return s.hill.equalMatches(min(max(most/len(s.hill.Opponents), 2), whole), whole)
}
