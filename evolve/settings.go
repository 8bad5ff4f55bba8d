// Package evolve breeds warriors for any game.
//
// A [Breeder] turns one [Generation] into the next in three stages: it proposes
// children, fights them against the hill, and keeps the best. It has no state
// of its own. A generation holds all that steers the search, and each child's
// randomness comes from the seed, the generation and the child's index, so the
// same settings give the same history on any number of cores, stopped and
// resumed at any point.
package evolve

import (
	"fmt"
	"slices"
	"strings"

	"brood/mutate"
)

// Settings decide a run's history, together with its game, hill and founders.
type Settings struct {
	Seed uint64 `json:"seed"`
	// Population is the most warriors kept.
	Population int `json:"population"`
	// Children is the number bred in a generation.
	Children int `json:"children"`
	// Mutations is the mean number of edits in a child.
	Mutations float64 `json:"mutations"`
	// Crossover is the share of children that have two parents.
	Crossover float64 `json:"crossover"`
	// Coevolve makes a hall of fame join the opponents.
	Coevolve bool `json:"coevolve"`
	// Without names the [Parts] of the search that are switched off.
	Without []string `json:"without,omitempty"`
}

const (
	niches     = "niches"
	structure  = "structure"
	adaptation = "adaptation"
	racing     = "racing"
	polishing  = "polishing"
	restarts   = "restarts"
)

// Parts lists what can be switched off, to measure what it adds.
func Parts() []string { return []string{niches, structure, adaptation, racing, polishing, restarts} }

func (s Settings) uses(part string) bool { return !slices.Contains(s.Without, part) }

// Defaults returns the settings that suit most runs, with seed 0.
func Defaults() Settings {
	return Settings{Population: 64, Children: 128, Mutations: 1.4, Crossover: 0.15}
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	const most = 1_000_000
	switch {
	case s.Population < 1 || s.Population > most:
		return fmt.Errorf("population must be from 1 to %d, not %d", most, s.Population)
	case s.Children < 1 || s.Children > most:
		return fmt.Errorf("children must be from 1 to %d, not %d", most, s.Children)
	case !(s.Mutations >= 1 && s.Mutations <= mutate.MaxEdits):
		return fmt.Errorf("mutations must be from 1 to %d, not %v", mutate.MaxEdits, s.Mutations)
	case !(s.Crossover >= 0 && s.Crossover <= 1):
		return fmt.Errorf("crossover must be from 0 to 1, not %v", s.Crossover)
	}
	for _, part := range s.Without {
		if !slices.Contains(Parts(), part) {
			return fmt.Errorf("the search has no part %q; name one at a time of %s", part, strings.Join(Parts(), ", "))
		}
	}
	return nil
}
