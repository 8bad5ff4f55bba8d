// Package fight plays batches of matches, on this machine's cores or elsewhere.
//
// A batch is plain data, and its tallies are a function of it. So it makes no difference
// who plays which part, and a search has the same history on any evaluator.
package fight

import (
	"context"

	"brood/engine"
)

// A Batch has every one of some warriors play the same matches.
type Batch struct {
	// Opponents and Placements are what decides the battles of a benchmark. Most batches have
	// the same as the last.
	Opponents  []engine.Warrior
	Placements engine.Placements

	Warriors []engine.Warrior
	Matches  []Match
}

// A Match is some battles against one of a batch's opponents. Its sample's Count is above 0.
type Match struct {
	Opponent int
	Sample   engine.Sample
}

// Battles is the number that one warrior plays in the matches.
func Battles(matches []Match) (n int) {
	for _, m := range matches {
		n += m.Sample.Count
	}
	return n
}

// NewTallies makes room for a batch's result.
func (b Batch) NewTallies() [][]engine.Tally {
	tallies := make([][]engine.Tally, len(b.Warriors))
	for i := range tallies {
		tallies[i] = make([]engine.Tally, len(b.Matches))
	}
	return tallies
}

// An Evaluator plays batches, one at a time.
type Evaluator interface {
	// Evaluate returns the tallies by warrior, then by match. It reports to [engine.Progress].
	Evaluate(ctx context.Context, batch Batch) ([][]engine.Tally, error)
}

// A Remote evaluator has tallies from other machines, which may be wrong.
type Remote interface {
	Evaluator
	// Audit plays again, on this machine, matches that others have played for w since the
	// last call. It reports whether they were right, and takes no more work from whoever was
	// wrong. With a nil warrior it only forgets those matches.
	Audit(ctx context.Context, w engine.Warrior) (sound bool, err error)
}
