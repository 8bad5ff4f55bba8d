package report

import (
	"strings"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/mutate/parts"
)

// Parts words the designed parts in a genome, or returns "".
func Parts(genome string) string {
	names, edited := parts.Names(genome)
	if edited {
		return strings.Join(names, ", ") + "; edited since"
	}
	return strings.Join(names, ", ")
}

// StillAStart is said of a champion that is one.
const StillAStart = "It is a good start that comes with brood, and the run has not yet improved on it."

// Models returns the sources that a member may take its labels and comments from: its design's, and its founders' files.
func (r Run) Models(m *evolve.Member, grammar *parts.Grammar) (models []engine.Model, err error) {
	for _, id := range m.Stock {
		founder, err := r.Member(id)
		if err != nil {
			return nil, err
		} else if founder.Text != "" {
			models = append(models, engine.Model{Text: founder.Text})
		}
	}
	if design, ok := grammar.Model(mutate.Join(m.Warrior, m.Genome)); ok {
		models = append(models, design)
	}
	return models, nil
}
