package evolve

import (
	"fmt"

	"brood/engine"
	"brood/evolve/climb"
	"brood/mutate"
	"brood/mutate/parts"
	"brood/mutate/template"
)

// A Problem is what a run breeds for.
type Problem struct {
	Game     engine.Game
	Genetics mutate.Genetics
	// Hill is the opponents that members are selected against.
	Hill []engine.Warrior
	// Weights says how many times each of them counts. Without it each counts once.
	Weights []float64
	// Groups, if not nil, names the kind of each of them.
	Groups []string
	// League is an earlier run's, whose members enter the tournament of a new one.
	League []engine.Entrant
	// Holdout is opponents that are only reported on.
	Holdout []engine.Warrior
	// Fitness is what members are selected by. Without it that is the settings' points, or their score.
	Fitness engine.Fitness
	// Template, if not nil, makes the run a tuning: every member is that source, with values for its markers.
	Template *Template
	// Parts has the texts of the player's own, by their paths.
	Parts map[string]string
	// Floors are what [Floors] makes of the settings.
	Floors []climb.Floor
}

// A Template is a marked source, as a run stores it.
type Template = template.Source

// A Catalog finds what a stored run has only the names of. Package catalog has one.
type Catalog interface {
	// Breeding returns a game as an [engine.Lookup] does, and its genetics.
	Breeding(game string, options map[string]string) (engine.Game, mutate.Genetics, error)
	Fitness(name string) (engine.Fitness, error)
}

// Rules returns what the jobs of a run share. They do not depend on its opponents.
func (p Problem) Rules(settings Settings) (*climb.Rules, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	rules := &climb.Rules{Game: p.Game, Fitness: p.Fitness, Mutations: settings.Mutations, Crossover: settings.Crossover,
		Racing: settings.uses(racing), Trials: p.Template != nil}
	if p.Fitness == nil && settings.Fitness != "" {
		return nil, fmt.Errorf("the settings name the fitness %q, and the problem has none", settings.Fitness)
	} else if p.Fitness == nil {
		rules.Fitness, _ = settings.points() // They are valid.
	}
	var grammar *parts.Grammar
	if settings.uses(designs) && p.Template == nil {
		grammar = parts.Of(p.Genetics)
	}
	if !settings.uses(goodStarts) || settings.InitOnly {
		grammar = grammar.WithStarts("")
	}
	grammar, err := grammar.Adding(p.Parts)
	if err == nil {
		grammar, err = grammar.Steered(settings.Design, settings.Avoid)
	}
	if err != nil {
		return nil, err
	}
	rules.Genetics = parts.With(mutate.Keeping(p.Genetics), grammar)
	if p.Template == nil {
		return rules, nil
	}
	marked, _, err := p.Template.Parse()
	rules.Genetics = template.Genetics{Genetics: p.Genetics, Game: p.Game, Template: marked}
	return rules, err
}
