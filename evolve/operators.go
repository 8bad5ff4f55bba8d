package evolve

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/stat"

	"brood/evolve/internal/race"
	"brood/mutate"
)

// OperatorStats count what came of one operator in a run.
type OperatorStats struct {
	Name string `json:"name"`
	// Tried counts the new children that it helped to make, and Kept those that
	// took a niche.
	Tried int64 `json:"tried"`
	Kept  int64 `json:"kept"`
	// Alone counts the children that it made alone. Of those, Neutral scored just
	// as their parent did, Fatal lost over half its points, and Better beat it.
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
	operators := genetics.Operators()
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

// credit returns the statistics after a generation's children.
func credit(stats []OperatorStats, children []*child, c *race.Course) []OperatorStats {
	stats = slices.Clone(stats)
	row := map[string]int{}
	for i := range stats {
		s := &stats[i]
		row[s.Name] = i
		s.RecentTried = s.RecentTried * memory / int64(memory+len(children))
		s.RecentGains = s.RecentGains * memory / int64(memory+len(children))
	}
	for _, ch := range children {
		if ch.race.Pace == nil {
			continue
		}
		for _, name := range ch.Operators {
			if _, ok := row[name]; !ok {
				row[name], stats = len(stats), append(stats, OperatorStats{Name: name})
			}
			stats[row[name]].count(ch, c)
		}
	}
	return stats
}

func (s *OperatorStats) count(ch *child, c *race.Course) {
	r := &ch.race
	better := r.LegsRun == legs && r.Lead > 0
	s.Tried++
	s.RecentTried += oneChild
	if ch.ID != 0 {
		s.Kept++
		if better {
			s.RecentGains += oneChild
		}
	}
	if len(ch.Operators) > 1 {
		return
	}
	s.Alone++
	switch {
	case better:
		s.Better++
	case r.Squares == 0:
		s.Neutral++
	case r.Points < -r.Lead:
		s.Fatal++
	}
	hundredths := 10_000 * max(r.Lead, -r.Lead) / (c.Played(r.LegsRun) * len(c.Opponents))
	s.Moves[bits.Len(uint(hundredths))]++
}
