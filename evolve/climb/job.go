// Package climb does the jobs of a search. A job is a whole climb: it makes children of a warrior, races each
// against its parent on the same battles, and goes on from any that is better.
//
// A [Result] is a function of its [Job] and the [Rules]. So it makes no difference which core or machine does
// which job, or how often.
package climb

import (
	"brood/engine"
	"brood/mutate"
)

// Rules are what all jobs of a run share.
type Rules struct {
	Game     engine.Game
	Genetics mutate.Genetics
	Fitness  engine.Fitness
	// Mutations is the mean number of edits in a child, and Crossover the share of children that have two parents.
	Mutations, Crossover float64
	// Racing drops a child as soon as it is unlikely to be better. Without it each plays the whole sample.
	Racing bool
	// Trials asks for a [Trial] of each child, and for a [Measurement] and a [Skip] where there is one.
	Trials bool
}

// A Field is the opponents of some jobs, and where they are placed. It never changes.
type Field struct {
	Opponents []engine.Warrior `json:"-"`
	Weights   []float64
	// Worth, if not nil, has for each opponent what [Outcomes.Worth] gives. A sample has more battles where that is high.
	Worth      []float64
	Placements engine.Placements
	// Exact is set if whole matches against all opponents are few enough battles to be played.
	Exact bool
	// Floors are scores that no step of a climb falls further below.
	Floors []Floor `json:",omitempty"`
}

// A Match is some battles against one of a field's opponents. Its sample's Count is above 0.
type Match struct {
	Opponent int
	Sample   engine.Sample
}

// Battles is the number in the matches.
func Battles(matches []Match) (n int) {
	for _, m := range matches {
		n += m.Sample.Count
	}
	return n
}

// ByOpponent returns a copy of a tally for each of so many opponents, to which those of some matches are added.
func ByOpponent(before []engine.Tally, opponents int, matches []Match, tallies []engine.Tally) []engine.Tally {
	sums := make([]engine.Tally, opponents)
	copy(sums, before)
	for i, match := range matches {
		sums[match.Opponent] = engine.Sum(sums[match.Opponent], tallies[i])
	}
	return sums
}

// A Job is a climb. One with no Budget only measures its warrior, and one with Matches only plays those.
type Job struct {
	Field *Field `json:"-"`
	// Warrior is where it begins. Without one it begins with the best of some new warriors.
	// Like the Mates, it may be joined to a genome.
	Warrior engine.Warrior   `json:"-"`
	Mates   []engine.Warrior `json:"-"`
	Matches []Match          `json:",omitempty"`

	Seed uint64
	// Sample is about how many battles its warriors are compared on, unless an exact field has fewer.
	Sample int
	// Budget is the effort after which it makes no more children. It ends sooner once the game's patience has run out.
	Budget int
	// Fine makes it look for small gains too, as it always does in whole matches.
	Fine bool `json:",omitempty"`
	// Weights has one for each operator.
	Weights []int `json:",omitempty"`
	// Kick, if above 0, makes it begin with the best of some warriors that are so many edits from its own.
	Kick int
	// Sweep, if it has a Count, takes the place of the operators.
	Sweep Sweep
	// Lacking has the field's floors that it is to climb towards.
	Lacking []int `json:",omitempty"`
}

// A Sweep is so many warriors from the First on, in a list of All that there are.
type Sweep struct{ First, Count, All int }

// A Result is what came of a job.
type Result struct {
	// Tallies are the job's warrior's, if it has played: by match if the job has Matches, and else by opponent.
	Tallies []engine.Tally
	// Steps are the warriors that have played the whole sample and led, in order of birth.
	Steps []Step
	// Operators has a row for each that was used.
	Operators    []OperatorStats
	Trials       []Trial
	Measurements []Measurement
	Skips        []Skip
	// Children counts all that were made, Skipped those of them that the game refuses, and Idle those since the last gain.
	Children, Skipped, Idle int
	Battles                 int
	// Effort stands for the time that it took. It is the [Effort] of its battles, and a little for each child.
	Effort int
}

// None is the index of no step, and of no mate.
const None = -1

// A Step is a warrior that a climb has come to.
type Step struct {
	Warrior engine.Warrior `json:"-"`
	// Parent is an earlier step. With None it is the job's warrior, if that has one. Mate is one of the job's.
	Parent, Mate int
	Operators    []string
	// Tallies has one for each opponent.
	Tallies []engine.Tally
	// Afresh is set if they are of other battles than it was picked by.
	Afresh bool
	// Apart is the variance of its lead over the job's warrior, if that has played the same battles.
	Apart float64
}
