// Package report describes a run, in the JSON that the commands and the workbench share.
package report

import (
	"slices"
	"strings"

	"brood/engine"
	"brood/evolve"
	"brood/mutate/parts"
	"brood/store"
)

// Spread returns first and last, and evenly spread numbers between, so that there are
// at most steps from one end to the other.
func Spread(first, last, steps int) (numbers []int) {
	span := last - first
	for i := range min(span, steps) + 1 {
		numbers = append(numbers, first+i*max(span, steps)/steps)
	}
	return numbers
}

// Thinned returns a [Spread] of generations, and those on both sides of each change of epoch or of holdout.
func (r Run) Thinned(first, last, steps int) (history []evolve.Stats, err error) {
	generations := Spread(first, last, steps)
	changes := slices.Clone(r.Setup.HoldoutChanges)
	for _, epoch := range r.Setup.Epochs {
		changes = append(changes, epoch.Generation)
	}
	for _, change := range changes {
		if first < change && change <= last {
			generations = append(generations, change-1, change)
		}
	}
	slices.Sort(generations)
	for _, generation := range slices.Compact(generations) {
		stats, err := r.Stats(generation)
		if err != nil {
			return nil, err
		}
		history = append(history, stats)
	}
	return history, nil
}

// A Result is a tally, its score, and whose it is, or against whom.
type Result struct {
	Name  string  `json:"name"`
	Score float64 `json:"score"`
	engine.Tally
}

// Named scores a tally.
func Named(name string, t engine.Tally) Result { return Result{name, t.Score(), t} }

// A Member is a living warrior.
type Member struct {
	ID    uint64  `json:"id"`
	Name  string  `json:"name,omitempty"`
	Score float64 `json:"score"`
	// Estimated is set if the score is from its training, and Margin is half the 95% interval of its fitness.
	Estimated bool    `json:"estimated"`
	Fitness   float64 `json:"fitness"`
	Margin    float64 `json:"margin"`
	engine.Tally
	Size       int               `json:"size"`
	Generation int               `json:"generation"`
	Age        int               `json:"age"`
	Niche      map[string]string `json:"niche"`
	Source     string            `json:"source"`
	// Parts are the designed ones that it, or an ancestor, was made of.
	Parts []string `json:"parts,omitempty"`
	// Design has them with their values.
	Design string `json:"design,omitempty"`
	// Shortfall is the points by which it is below what --at-least asks.
	Shortfall float64 `json:"shortfall,omitempty"`
	// Values are a tuning's, where they have been asked for.
	Values Values `json:"values,omitempty"`
}

// Describe takes a member of the latest population.
func (r Run) Describe(m *evolve.Member) Member {
	report := Member{ID: m.ID, Name: m.Name, Score: m.Score, Estimated: m.Estimated, Fitness: m.Fitness, Margin: m.Margin, Tally: m.Tally, Size: m.Warrior.Size(),
		Generation: m.Generation, Age: r.Latest.Stats.Generation - m.Generation, Niche: map[string]string{}, Source: m.Warrior.String(), Shortfall: m.Shortfall}
	report.Parts, _ = parts.Names(m.Genome)
	report.Design = parts.Design(m.Genome)
	for i, trait := range r.Latest.Traits {
		report.Niche[trait.Name] = trait.Levels[m.Niche[i]]
	}
	return report
}

// Gain is what a child scored above its parent. It is 0 if the hill changed between their births.
func Gain(parent, child store.Record) float64 {
	if parent.Epoch != child.Epoch {
		return 0
	}
	return child.Score - parent.Score
}

// An Operator is what came of one in a run.
type Operator struct {
	Name string `json:"name"`
	// Weight is its present share among the operators with as many parents.
	Weight     float64 `json:"weight"`
	Tried      int64   `json:"tried"`
	Kept       int64   `json:"kept"`
	Alone      int64   `json:"alone"`
	Neutral    int64   `json:"neutral"`
	Fatal      int64   `json:"fatal"`
	Better     int64   `json:"better"`
	MedianMove float64 `json:"median_move"`
	LargeMove  float64 `json:"move_90"`
}

// Percent is NaN for an operator that has made no child alone.
func (o Operator) Percent(n int64) float64 { return 100 * float64(n) / float64(o.Alone) }

// Operators lists all of the run's.
func (r Run) Operators() []Operator {
	reports := []Operator{}
	for _, s := range r.Latest.Operators {
		reports = append(reports, Operator{Name: s.Name, Weight: s.Share,
			Tried: s.Tried, Kept: s.Kept, Alone: s.Alone, Neutral: s.Neutral, Fatal: s.Fatal, Better: s.Better,
			MedianMove: s.Move(0.5), LargeMove: s.Move(0.9)})
	}
	return reports
}

// OneLine shows a warrior in at most width characters.
func OneLine(source string, width int) string {
	source = strings.ReplaceAll(source, "\n", " / ")
	if len(source) > width {
		return source[:width-1] + "…"
	}
	return source
}
