// Package report describes a run, in the JSON that the commands and the workbench share.
package report

import (
	"slices"
	"strings"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/store"
)

// A Run is an open run file, and its game's genetics.
type Run struct {
	*store.Reader
	Genetics mutate.Genetics
}

// Spread returns first and last, and evenly spread numbers between, so that there are
// at most steps from one end to the other.
func Spread(first, last, steps int) (numbers []int) {
	span := last - first
	for i := range min(span, steps) + 1 {
		numbers = append(numbers, first+i*max(span, steps)/steps)
	}
	return numbers
}

// Thinned returns a [Spread] of generations.
func (r Run) Thinned(first, last, steps int) (history []evolve.Stats, err error) {
	for _, generation := range Spread(first, last, steps) {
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
	ID      uint64  `json:"id"`
	Name    string  `json:"name,omitempty"`
	Score   float64 `json:"score"`
	Fitness float64 `json:"fitness"`
	engine.Tally
	Size       int               `json:"size"`
	Generation int               `json:"generation"`
	Age        int               `json:"age"`
	Niche      map[string]string `json:"niche"`
	Source     string            `json:"source"`
}

// Describe takes a member of the latest population.
func (r Run) Describe(m *evolve.Member) Member {
	report := Member{ID: m.ID, Name: m.Name, Score: m.Tally.Score(), Fitness: r.Latest.Fitness(m), Tally: m.Tally, Size: m.Warrior.Size(),
		Generation: m.Generation, Age: r.Latest.Stats.Generation - m.Generation, Niche: map[string]string{}, Source: m.Warrior.String()}
	for i, trait := range evolve.Traits(r.Genetics) {
		report.Niche[trait.Name] = trait.Levels[m.Niche[i]]
	}
	return report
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

// Operators lists all of the game's.
func (r Run) Operators() (reports []Operator) {
	operators, total := r.Setup.Settings.Operators(r.Genetics, r.Latest), map[bool]int{}
	for _, op := range operators {
		total[op.Crosses] += op.Weight
	}
	for _, op := range operators {
		var s evolve.OperatorStats
		if i := slices.IndexFunc(r.Latest.Operators, func(s evolve.OperatorStats) bool { return s.Name == op.Name }); i >= 0 {
			s = r.Latest.Operators[i]
		}
		reports = append(reports, Operator{Name: op.Name, Weight: float64(op.Weight) / float64(total[op.Crosses]),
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
