package evolve

import (
	"slices"

	"brood/evolve/climb"
	"brood/mutate"
)

// OperatorStats count what came of one operator in a run.
type OperatorStats = climb.OperatorStats

// Adapted returns a row for each of the operators, with its counts and its share, and each one's weight by its name.
// That goes up or down by how many of its children have lately been kept for their effort, beside those of all operators.
func (s Settings) Adapted(operators []mutate.Operator, counts []OperatorStats) (rows []OperatorStats, weights map[string]int) {
	// doubt keeps a little-tried operator near its own weight, and mostBoost bounds the factor either way.
	const doubt, mostBoost, scale = 2, 4.0, 64
	all := OperatorStats{Effort: 1}
	for _, row := range counts {
		all.Add(row)
	}
	weights = map[string]int{}
	totals := map[bool]int{}
	for _, op := range operators {
		row := OperatorStats{Name: op.Name}
		if i := slices.IndexFunc(counts, func(row OperatorStats) bool { return row.Name == op.Name }); i >= 0 {
			row = counts[i]
		}
		boost := 1.0
		if s.uses(adaptation) {
			boost = min(max((row.Gains+doubt)/(row.Effort*all.Gains/all.Effort+doubt), 1/mostBoost), mostBoost)
		}
		if !op.Structural || s.uses(structure) {
			weights[op.Name] = op.Weight * int(scale*boost)
		}
		rows = append(rows, row)
		totals[op.Crosses] += weights[op.Name]
	}
	for i, op := range operators {
		rows[i].Share = float64(weights[op.Name]) / float64(max(totals[op.Crosses], 1))
	}
	return rows, weights
}

// adaptOperators returns their weights for a new stage, and lets the counts behind those fade.
func (s *step) adaptOperators() (weights map[string]int) {
	const fading = 0.75
	s.next.Operators, weights = s.settings.Adapted(s.operators, s.next.Operators)
	for i := range s.next.Operators {
		s.next.Operators[i].Effort *= fading
		s.next.Operators[i].Gains *= fading
	}
	return weights
}
