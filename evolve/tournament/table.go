// Package tournament decides which warrior of a run holds the title, and which join its opponents.
//
// The contestants are the run's former champions, and the leaders of its other families. A [Table] keeps
// their results against the field: the hill, and then each other. Each member of the field has a vote,
// and a contestant's rating is its fitness under those votes. The best-rated contestant may then take
// the title, but only by clear evidence in a title match.
//
// The package knows warriors only by their places in the field, and nothing of the search that bred them.
package tournament

import (
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
)

// A Table is the state of a tournament. The zero value is an empty one.
type Table struct {
	// Rows has one for each contestant, in order of entry.
	Rows []Row
	// Challenges counts the title matches that the holder has played since it took the title.
	Challenges int
}

// A Row is one contestant's.
type Row struct {
	ID uint64
	// Family is the same for contestants that were bred from one idea.
	Family string
	// Crowned is set once it has held the title.
	Crowned bool
	// Results has its tally against each member of the field.
	Results []engine.Tally
	// Rating is its fitness under the field's votes, and Vote is its own as a member of the field.
	Rating, Vote float64
}

// A Referee has the rules of a tournament, and plays its battles.
type Referee struct {
	// Weights and Groups have an entry for each opponent of the hill.
	Weights []float64
	Groups  []string
	Fitness engine.Fitness

	// Battles is the number of different ones that there are against an opponent.
	Battles int
	// Exact is set if every match plays all of those.
	Exact bool
	// Budget is about the most battles that a warrior plays in a title match.
	Budget int
	// Barred, if not nil, reports whether the contestant with an id may not hold the title. Not all may be.
	Barred func(id uint64) bool

	Rand *rand.Rand
	// Play has some contestants, by their rows, play matches against the field. It returns the tallies
	// by player, then by match.
	Play func(rows []int, matches []climb.Match) ([][]engine.Tally, error)
}

// Clone returns a table that can be changed.
func (t Table) Clone() Table {
	t.Rows = slices.Clone(t.Rows)
	for i := range t.Rows {
		t.Rows[i].Results = slices.Clone(t.Rows[i].Results)
	}
	return t
}

// Find returns the row of a contestant, or -1.
func (t Table) Find(id uint64) int {
	return slices.IndexFunc(t.Rows, func(r Row) bool { return r.ID == id })
}

// Between returns the tally of one contestant against another, by their rows.
func (t Table) Between(a, b int) engine.Tally {
	results := t.Rows[a].Results
	return results[len(results)-len(t.Rows)+b]
}

// Enter adds a contestant that has not played yet. The hill has so many opponents.
func (t *Table) Enter(id uint64, family string, hill int) {
	for i := range t.Rows {
		t.Rows[i].Results = append(t.Rows[i].Results, engine.Tally{})
	}
	t.Rows = append(t.Rows, Row{ID: id, Family: family, Results: make([]engine.Tally, hill+len(t.Rows)+1)})
}

// ChangeHill forgets the results against the hill, which now has so many opponents.
func (t *Table) ChangeHill(hill int) {
	t.Challenges = 0
	for i := range t.Rows {
		results := t.Rows[i].Results
		t.Rows[i].Results = slices.Concat(make([]engine.Tally, hill), results[len(results)-len(t.Rows):])
	}
}

func (t *Table) remove(row int) {
	column := len(t.Rows[row].Results) - len(t.Rows) + row
	t.Rows = slices.Delete(t.Rows, row, row+1)
	for i := range t.Rows {
		t.Rows[i].Results = slices.Delete(t.Rows[i].Results, column, column+1)
	}
}

// The battles of a first meeting, where matches are sampled.
const shortestMeeting, longestMeeting = 8, 200

// Complete plays the matches that the table lacks.
func (r Referee) Complete(t *Table) error {
	battles := r.Battles
	if !r.Exact {
		lacking := 0
		for row := range t.Rows {
			lacking += len(r.unmet(t, row))
		}
		battles = min(max(r.Budget/2/max(lacking, 1), shortestMeeting), longestMeeting, r.Battles)
	}
	for row := range t.Rows {
		var matches []climb.Match
		for _, opponent := range r.unmet(t, row) {
			sample := engine.Sample{First: r.Rand.IntN(r.Battles), Count: battles, Short: !r.Exact}
			matches = append(matches, climb.Match{Opponent: opponent, Sample: sample})
		}
		tallies, err := r.Play([]int{row}, matches)
		if err != nil {
			return err
		}
		for i, match := range matches {
			r.record(t, row, match.Opponent, tallies[0][i])
		}
	}
	return nil
}

// unmet lists the members of the field that a contestant has yet to meet. It leaves out the later contestants,
// whose own matches will tell.
func (r Referee) unmet(t *Table, row int) (opponents []int) {
	for opponent, tally := range t.Rows[row].Results[:len(r.Weights)+row+1] {
		if tally.Battles() == 0 {
			opponents = append(opponents, opponent)
		}
	}
	return opponents
}

// record adds battles to a contestant's results, and to its opponent's if that is another contestant.
func (r Referee) record(t *Table, row, opponent int, tally engine.Tally) {
	hill := len(r.Weights)
	sum := engine.Sum(t.Rows[row].Results[opponent], tally)
	t.Rows[row].Results[opponent] = sum
	if other := opponent - hill; other >= 0 && other != row {
		t.Rows[other].Results[hill+row] = engine.Tally{Wins: sum.Losses, Draws: sum.Draws, Losses: sum.Wins}
	}
}

// Of the contestants that have never held the title, so many stay of one family, and so many in all.
const mostOfAFamily, mostUncrowned = 2, 24

// Prune removes the worst of the contestants that have never held the title.
func (r Referee) Prune(t *Table, holder uint64) {
	var leaving []uint64
	staying, ofFamily := 0, map[string]int{}
	for _, row := range t.byRating() {
		switch c := t.Rows[row]; {
		case c.ID == holder || c.Crowned:
		case staying == mostUncrowned || ofFamily[c.Family] == mostOfAFamily:
			leaving = append(leaving, c.ID)
		default:
			staying++
			ofFamily[c.Family]++
		}
	}
	for _, id := range leaving {
		t.remove(t.Find(id))
	}
}
