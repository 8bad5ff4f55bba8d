package tournament

import (
	"math"
	"math/bits"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
)

// A lead can be false in two ways. It may be the luck of the battles that were played, all the more since many
// challengers try theirs. Or it may hold only against this field, which is a sample of the opponents that a
// warrior may meet. A challenger must lead by more than both can explain.

// A Verdict says who holds the title.
type Verdict struct {
	Champion uint64
	// Gain is its lead over the last holder, if it has just taken the title for the first time.
	Gain float64
}

// Decide lets the best contestant challenge the holder, and marks the one that then has the title.
// If the holder is 0, the best contestant simply takes it. The table must be complete.
func (r Referee) Decide(t *Table, holder uint64) (Verdict, error) {
	votes, champion, gain := r.Rate(t), t.Find(holder), 0.0
	for i, row := range t.Rows { // Nor does one that is barred stand in the way of others.
		t.Rows[i].Crowned = row.Crowned && !r.bars(row.ID)
	}
	if r.bars(holder) {
		champion = -1
	}
	if champion >= 0 { // It may have got the title before there was a tournament.
		t.Rows[champion].Crowned = true
	}
	if champion < 0 {
		champion = r.candidates(t)[0]
	} else if challenger := r.challenger(t, champion, votes); challenger >= 0 {
		t.Challenges++
		lead, clear, err := r.titleMatch(t, [2]int{champion, challenger}, votes)
		if err != nil {
			return Verdict{}, err
		}
		if clear {
			champion, t.Challenges = challenger, 0
			if !t.Rows[champion].Crowned {
				gain = lead
			}
		}
	}
	t.Rows[champion].Crowned = true
	return Verdict{t.Rows[champion].ID, gain}, nil
}

func (r Referee) bars(id uint64) bool { return r.Barred != nil && r.Barred(id) }

// candidates lists the rows of those that may hold the title, the best first.
func (r Referee) candidates(t *Table) []int {
	return slices.DeleteFunc(t.byRating(), func(row int) bool { return r.bars(t.Rows[row].ID) })
}

// hillPoints is a difference on the hill that is too large to set aside.
const hillPoints = 3

// challenger returns the row of the best contestant that may challenge the holder, or -1. A run that only answered its
// own warriors would go round in circles, so none may fall far behind a former champion on the hill. One that the
// former champions beat must be far ahead of them all there, and that counts only while the hill is not beaten.
func (r Referee) challenger(t *Table, holder int, votes []float64) int {
	rows := slices.DeleteFunc(r.candidates(t), func(row int) bool { return row == holder })
	kinds, beaten := t.kinds(), r.hillIsBeaten(t)
	for _, row := range rows {
		least, most := r.leadOnHill(t, row, votes)
		farAhead := least > hillPoints && !beaten
		if farAhead || most > -hillPoints && !t.losesToChampions(row, kinds) {
			return row
		}
	}
	return -1
}

// hillIsBeaten reports whether a former champion scores so much there that more tells nothing.
func (r Referee) hillIsBeaten(t *Table) bool {
	const beaten = 275
	return slices.ContainsFunc(t.Rows, func(former Row) bool {
		return former.Crowned && engine.ScorePoints.Of(former.Results[:len(r.Weights)], r.Weights) >= beaten
	})
}

// losesToChampions reports whether the former champions win more than they lose against a contestant, by more than
// luck. Each kind of them counts once.
func (t *Table) losesToChampions(row int, kinds []int) bool {
	members := map[int]float64{}
	for other, kind := range kinds {
		if t.Rows[other].Crowned && other != row {
			members[kind]++
		}
	}
	var lead, variance float64
	for other, kind := range kinds {
		if t.Rows[other].Crowned && other != row {
			tally := t.Between(row, other)
			share := 1 / (members[kind] * float64(tally.Battles()))
			lead += float64(share * float64(tally.Wins-tally.Losses))
			variance += float64(share * share * float64(tally.Wins+tally.Losses))
		}
	}
	return lead < -math.Sqrt(variance)
}

// leadOnHill is the interval of a contestant's lead there over the best former champion. Beaten opponents add almost nothing to it.
func (r Referee) leadOnHill(t *Table, row int, votes []float64) (least, most float64) {
	hill, own := float64(len(r.Weights)), t.Rows[row].Results
	least, most = math.Inf(1), math.Inf(1)
	for other, former := range t.Rows {
		if !former.Crowned || other == row {
			continue
		}
		var lead, variance float64
		for opponent, vote := range votes[:len(r.Weights)] {
			lead += float64(vote * (r.Fitness.Alone(own[opponent]) - r.Fitness.Alone(former.Results[opponent])))
			if !r.Exact {
				variance += float64(vote * vote * (own[opponent].ScoreVariance() + former.Results[opponent].ScoreVariance()))
			}
		}
		margin := float64(2 * math.Sqrt(variance))
		least, most = min(least, (lead-margin)/hill), min(most, (lead+margin)/hill)
	}
	return least, most
}

// lead is the second of two warriors' fitness less the first's.
func (r Referee) lead(results [2][]engine.Tally, votes []float64) float64 {
	return r.Fitness.Of(results[1], votes) - r.Fitness.Of(results[0], votes)
}

// fieldError is the standard error of a lead, if each group of the field is taken as a sample of its kind.
func (r Referee) fieldError(results [2][]engine.Tally, votes []float64) float64 {
	type stratum struct{ members, votes, leads float64 }
	groups := slices.Concat(r.Groups, slices.Repeat([]string{"\ncontestants"}, len(votes)-len(r.Groups)))
	leads, byGroup, all := make([]float64, len(votes)), map[string]stratum{}, stratum{}
	for opponent, vote := range votes {
		if vote == 0 {
			continue
		}
		leads[opponent] = r.Fitness.Alone(results[1][opponent]) - r.Fitness.Alone(results[0][opponent])
		add := func(s stratum) stratum {
			return stratum{s.members + 1, s.votes + vote, s.leads + float64(vote*leads[opponent])}
		}
		all, byGroup[groups[opponent]] = add(all), add(byGroup[groups[opponent]])
	}
	const fewest = 3 // The members of a smaller group would lie too near their own mean.
	squares := 0.0
	for opponent, vote := range votes {
		own := byGroup[groups[opponent]]
		if own.members < fewest {
			own = all
		}
		deviation := vote * (leads[opponent] - own.leads/own.votes)
		squares += float64(deviation * deviation)
	}
	return math.Sqrt(squares) / all.votes
}

// leastLead is what a challenger must lead by, so that the lead does not rest on a few members of the field. Between
// warriors of different kinds that is never sure, so a few points are enough.
func (r Referee) leastLead(results [2][]engine.Tally, votes []float64) float64 {
	const errors, enough = 1.5, 4
	return min(errors*r.fieldError(results, votes), enough)
}

// luckErrors is the standard errors of luck by which a holder's nth challenger must lead. It grows with the logarithm of
// n, so that all the challengers together have only a few chances in a hundred of taking the title by luck.
func luckErrors(n int) float64 { return math.Sqrt(float64(10+3*bits.Len(uint(n))) / 2) }

// A duel is a title match so far: the holder and the challenger have played the same battles against the field.
type duel struct {
	results [2][]engine.Tally
	// next has for each opponent the place of its next battle, and squares the sum of the squares of
	// the differences between the two, match by match.
	next    []int
	squares []float64
}

// titleMatch plays ever more new battles, until the challenger's lead is clear or can hardly become so.
func (r Referee) titleMatch(t *Table, rows [2]int, votes []float64) (lead float64, clear bool, err error) {
	if r.Exact {
		results := t.resultsOf(rows)
		lead = r.lead(results, votes)
		return lead, lead > r.leastLead(results, votes), nil
	}
	d := duel{results: [2][]engine.Tally{make([]engine.Tally, len(votes)), make([]engine.Tally, len(votes))}, squares: make([]float64, len(votes))}
	for range votes {
		d.next = append(d.next, r.Rand.IntN(r.Battles))
	}
	for _, part := range []int{8, 4, 2, 1} {
		if err := r.playUpTo(t, &d, rows, votes, r.Budget/part); err != nil {
			return 0, false, err
		}
		luck, errors := r.luck(&d, votes), luckErrors(t.Challenges)
		atTheEnd := errors * luck / math.Sqrt(float64(part))
		if part > 1 { // Each early look is one more chance for luck.
			errors += 0.5
		}
		lead = r.lead(d.results, votes)
		if lead > max(float64(errors*luck), r.leastLead(d.results, votes)) {
			return lead, true, nil
		}
		// One match cannot show a lead of a few points where battles are long. All that the two have played may.
		all := t.resultsOf(rows)
		leadInAll, luckInAll := r.lead(all, votes), r.luckApart(all, votes)
		if lead > 0 && leadInAll > max(float64(errors*luckInAll), r.leastLead(all, votes)) {
			return leadInAll, true, nil
		}
		if lead+luck <= atTheEnd && leadInAll <= luckInAll {
			break
		}
	}
	return lead, false, nil
}

func (t *Table) resultsOf(rows [2]int) [2][]engine.Tally {
	return [2][]engine.Tally{t.Rows[rows[0]].Results, t.Rows[rows[1]].Results}
}

// luckApart is the standard error of a lead, if the two have played different battles.
func (r Referee) luckApart(results [2][]engine.Tally, votes []float64) float64 {
	outcomes := climb.OutcomesOf(r.Fitness)
	return math.Sqrt(outcomes.Variance(results[0], votes) + outcomes.Variance(results[1], votes))
}

// playUpTo brings a duel to about so many battles each, shared among the field by its votes.
func (r Referee) playUpTo(t *Table, d *duel, rows [2]int, votes []float64, battles int) error {
	// Short matches show luck best, and long ones suit a warrior that remembers earlier battles.
	const longest = 10
	var matches []climb.Match
	total := sum(votes)
	for opponent, vote := range votes {
		due := min(int(math.Ceil(float64(battles)*vote/total)), r.Battles) - d.results[0][opponent].Battles()
		for ; due > 0; due -= longest {
			sample := engine.Sample{First: d.next[opponent], Count: min(due, longest), Short: true}
			matches = append(matches, climb.Match{Opponent: opponent, Sample: sample})
			d.next[opponent] += sample.Count
		}
	}
	tallies, err := r.Play(rows[:], matches)
	if err != nil {
		return err
	}
	for i, match := range matches {
		difference := (r.Fitness.Alone(tallies[1][i]) - r.Fitness.Alone(tallies[0][i])) * float64(match.Sample.Count)
		d.squares[match.Opponent] += float64(difference * difference)
		for side, row := range rows {
			d.results[side][match.Opponent] = engine.Sum(d.results[side][match.Opponent], tallies[side][i])
			r.record(t, row, match.Opponent, tallies[side][i])
		}
	}
	return nil
}

// luck is the standard error of a duel's lead, if neither is better. It falls to 0 as the battles run out.
func (r Referee) luck(d *duel, votes []float64) float64 {
	variance := 0.0
	for opponent, vote := range votes {
		if played := float64(d.results[0][opponent].Battles()); played > 0 {
			unplayed := 1 - played/float64(r.Battles)
			variance += float64(vote * vote * d.squares[opponent] / (played * played) * unplayed)
		}
	}
	return math.Sqrt(variance) / sum(votes)
}
