package tournament

import (
	"cmp"
	"slices"

	"brood/engine"
)

// A plain round robin would mislead in two ways. A run has many near copies of one warrior, which would
// outvote every other kind. And small differences against opponents that everybody beats would add up to a
// title. So near copies share one vote, and a beaten opponent loses nearly all of its own.

const (
	// Two contestants are of one kind if their scores differ by less than this, as a root mean square over the field.
	sameKind = 30.0
	// ownVote is that of a kind of contestant. A run's own warriors are a narrower sample of strangers than the hill is.
	ownVote = 0.25
	// An opponent has its whole vote if one of the leaders scores fullVote or less against it, and leastVote if
	// they all score noVote or more.
	fullVote, noVote, leastVote = 210.0, 285.0, 0.02
	// leaders is the number of kinds whose best counts for that.
	leaders = 4
)

// Rate sets each contestant's rating and vote, and returns the votes of the whole field.
func (r Referee) Rate(t *Table) []float64 {
	votes := r.shares(t)
	r.rateBy(t, votes)
	leading := t.bestOfEachKind()
	leading = leading[:min(leaders, len(leading))]
	for opponent := range votes {
		votes[opponent] *= t.resistance(opponent, leading)
	}
	r.rateBy(t, votes)
	return votes
}

// shares gives the hill's opponents a vote each on average, and each kind of contestant ownVote.
func (r Referee) shares(t *Table) []float64 {
	var votes []float64
	usual := sum(r.Weights) / float64(len(r.Weights))
	for _, weight := range r.Weights {
		votes = append(votes, weight/usual)
	}
	kinds, members := t.kinds(), map[int]float64{}
	for _, kind := range kinds {
		members[kind]++
	}
	for _, kind := range kinds {
		votes = append(votes, ownVote/members[kind])
	}
	return votes
}

// resistance is the share of its vote that an opponent keeps, by the worst that one of some contestants does against it.
func (t *Table) resistance(opponent int, rows []int) float64 {
	worst := noVote
	for _, row := range rows {
		worst = min(worst, t.Rows[row].Results[opponent].Score())
	}
	return min(max((noVote-worst)/(noVote-fullVote), leastVote), 1)
}

func (r Referee) rateBy(t *Table, votes []float64) {
	for i := range t.Rows {
		t.Rows[i].Rating, t.Rows[i].Vote = r.Fitness.Of(t.Rows[i].Results, votes), votes[len(r.Weights)+i]
	}
}

// byRating lists the rows, the best first.
func (t *Table) byRating() []int {
	rows := make([]int, len(t.Rows))
	for i := range rows {
		rows[i] = i
	}
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(t.Rows[b].Rating, t.Rows[a].Rating) })
	return rows
}

// bestOfEachKind lists their rows, the best first.
func (t *Table) bestOfEachKind() (rows []int) {
	kinds, seen := t.kinds(), map[int]bool{}
	for _, row := range t.byRating() {
		if !seen[kinds[row]] {
			rows, seen[kinds[row]] = append(rows, row), true
		}
	}
	return rows
}

// kinds has for each contestant the row of the latest one that it is a near copy of, which may be its own.
func (t *Table) kinds() []int {
	kinds := make([]int, len(t.Rows))
	var distinct []int
	for row := range slices.Backward(t.Rows) {
		like := slices.IndexFunc(distinct, func(other int) bool { return fareAlike(t.Rows[row].Results, t.Rows[other].Results) })
		if like < 0 {
			like, distinct = len(distinct), append(distinct, row)
		}
		kinds[row] = distinct[like]
	}
	return kinds
}

// fareAlike reports whether two contestants' results differ little more than the luck of short matches would make them.
func fareAlike(a, b []engine.Tally) bool {
	squares := 0.0
	for opponent := range a {
		difference := a[opponent].Score() - b[opponent].Score()
		squares += float64(difference*difference) - a[opponent].ScoreVariance() - b[opponent].ScoreVariance()
	}
	return squares < sameKind*sameKind*float64(len(a))
}

// mostInLeague bounds the league, since every child has to play it.
const mostInLeague = 24

// League returns the rows of the contestants that are worth breeding against, with a weight for each beside the hill's.
// They are the best of each kind that is not beaten yet, and together weigh at most as much as the hill.
func (r Referee) League(t *Table) (rows []int, weights []float64) {
	kinds, votes := t.kinds(), map[int]float64{}
	for row, kind := range kinds {
		votes[kind] += t.Rows[row].Vote
	}
	for _, row := range t.bestOfEachKind() {
		if vote := votes[kinds[row]]; vote > 2*leastVote*ownVote && len(rows) < mostInLeague {
			rows, weights = append(rows, row), append(weights, vote)
		}
	}
	scale := sum(r.Weights) / max(float64(len(r.Weights)), sum(weights))
	for i := range weights {
		weights[i] *= scale
	}
	return rows, weights
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
