package evolve

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/stat"

	"brood/mutate"
)

// OperatorStats count what came of one operator in a run.
type OperatorStats struct {
	Name string `json:"name"`
	// Share is its part of the next generation's edits, or of its crossovers.
	Share float64 `json:"share,omitempty"`
	// Tried counts the new children that it helped to make, and Kept those that
	// took a niche.
	Tried int64 `json:"tried"`
	Kept  int64 `json:"kept"`
	// Alone counts the children that it made alone. Of those, Neutral could not be told
	// from their parent, Fatal lost over half its fitness, and Better beat it.
	// A child that was dropped from its race is judged by the battles that it had,
	// and is never Better.
	Alone   int64 `json:"alone"`
	Neutral int64 `json:"neutral"`
	Fatal   int64 `json:"fatal"`
	Better  int64 `json:"better"`
	// Moves counts them by how far their score moved either way: at i, by a number
	// of hundredths that has i bits.
	Moves [16]int64 `json:"moves"`
	// RecentTried and RecentGains are fading counts, which set its weight. Like Moves,
	// they are exported only so that a run can be stored.
	RecentTried int64 `json:"recent_tried"`
	RecentGains int64 `json:"recent_gains"`
}

// Move returns the size of move in score that the share p of the operator's
// children stayed within. It is right to within a factor of 1.5.
func (s OperatorStats) Move(p float64) float64 {
	if s.Alone == 0 {
		return 0
	}
	sizes, counts := make([]float64, len(s.Moves)), make([]float64, len(s.Moves))
	for i, n := range s.Moves {
		if counts[i] = float64(n); i > 0 {
			sizes[i] = math.Ldexp(math.Sqrt2, i-1) / 100
		}
	}
	return stat.Quantile(p, stat.Empirical, sizes, counts)
}

const (
	// oneChild is the unit of the fading counts.
	oneChild = 1 << 10
	// memory is about how many children the fading counts remember.
	memory = 10_000
	// boostScale is a boost that changes nothing.
	boostScale = 64
	// maxBoost bounds the factor by which a weight adapts, up or down.
	maxBoost = 4
)

// boosts returns, for each operator, how its recent children have fared against
// those of all operators.
func boosts(stats []OperatorStats) []int {
	var tried, gains int64 = oneChild, 0
	for _, s := range stats {
		tried, gains = tried+s.RecentTried, gains+s.RecentGains
	}
	all := make([]int, len(stats))
	for i, s := range stats {
		const doubt = 2 * oneChild // keeps a little-tried operator near its own weight
		expected := s.RecentTried / oneChild * gains / (tried / oneChild)
		all[i] = int(min(max(boostScale*(s.RecentGains+doubt)/(expected+doubt), boostScale/maxBoost), boostScale*maxBoost))
	}
	return all
}

// Operators returns the game's operators as the generation after g will use
// them: with their weights adapted, and 0 for those that are switched off.
func (s Settings) Operators(genetics mutate.Genetics, g *Generation) []mutate.Operator {
	operators := slices.Clone(genetics.Operators())
	boost := map[string]int{}
	for i, b := range boosts(g.Operators) {
		boost[g.Operators[i].Name] = b
	}
	for i := range operators {
		op := &operators[i]
		if b, ok := boost[op.Name]; ok && s.uses(adaptation) {
			op.Weight *= b
		} else {
			op.Weight *= boostScale
		}
		if op.Structural && !s.uses(structure) {
			op.Weight = 0
		}
	}
	return operators
}

// Shares returns g's statistics, with a row for each of the game's operators, and its share.
func (s Settings) Shares(genetics mutate.Genetics, g *Generation) (stats []OperatorStats) {
	operators, total := s.Operators(genetics, g), map[bool]int{}
	for _, op := range operators {
		total[op.Crosses] += op.Weight
	}
	for _, op := range operators {
		row := OperatorStats{Name: op.Name}
		if i := slices.IndexFunc(g.Operators, func(s OperatorStats) bool { return s.Name == op.Name }); i >= 0 {
			row = g.Operators[i]
		}
		row.Share = float64(op.Weight) / float64(max(total[op.Crosses], 1))
		stats = append(stats, row)
	}
	return stats
}

// credit returns the statistics after a generation's children.
func credit(stats []OperatorStats, children []*candidate) []OperatorStats {
	stats = slices.Clone(stats)
	rows := map[string]*OperatorStats{}
	for i := range stats {
		s := &stats[i]
		rows[s.Name] = s
		s.RecentTried = s.RecentTried * memory / int64(memory+len(children))
		s.RecentGains = s.RecentGains * memory / int64(memory+len(children))
	}
	for _, c := range children {
		for _, name := range c.Operators {
			if row := rows[name]; row != nil && c.parent != nil {
				row.count(c)
			}
		}
	}
	return stats
}

func (s *OperatorStats) count(c *candidate) {
	move := c.estimate - c.parent.Fitness
	better := c.finished && c.merit() > c.parent.merit()
	s.Tried++
	s.RecentTried += oneChild
	if c.ID != 0 {
		s.Kept++
		if better {
			s.RecentGains += oneChild
		}
	}
	if len(c.Operators) > 1 {
		return
	}
	s.Alone++
	switch {
	case better:
		s.Better++
	case c.likeParent:
		s.Neutral++
	case -move > math.Abs(c.parent.Fitness)/2:
		s.Fatal++
	}
	s.Moves[min(bits.Len(uint(100*math.Abs(move))), len(s.Moves)-1)]++
}
