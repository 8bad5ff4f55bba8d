package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/diff"
	"brood/engine"
	"brood/evolve"
	"brood/mutate"
)

func mutateCommand() *cli.Command {
	return &cli.Command{
		Name:      "mutate",
		Usage:     "show mutants of a warrior, with their operators and scores",
		ArgsUsage: "FILE",
		Description: examples("Each mutant is shown as the tokens that were [-removed-] and {+added+}.",
			"brood mutate bomber", "brood mutate mine.vna -n 100 --mutations 3 --seed 1 --json"),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "children", Aliases: []string{"n"}, Value: 10, Usage: "show `N` mutants"},
			&cli.Float64Flag{Name: "mutations", Value: 1, Usage: "make `X` edits in a mutant, on average"},
			seedFlag(), hillFlag(), workersFlag(1),
		}, warriorFlags(true)...),
		Action: withGame(showMutants),
	}
}

type mutantReport struct {
	Operators []string `json:"operators"`
	Score     float64  `json:"score"`
	Source    string   `json:"source"`
}

func showMutants(c *cli.Context, g *game) error {
	settings := evolve.Defaults()
	settings.Seed, settings.Children, settings.Mutations = seed(c), c.Int("children"), c.Float64("mutations")
	if err := settings.Validate(); err != nil {
		return usageError{err}
	}
	parents, err := g.loadArguments(c, 1)
	if err != nil {
		return err
	}
	parent := parents[0]
	if err := g.genetics.Misfit(parent.Warrior); err != nil {
		return fmt.Errorf("%s cannot be mutated: %w", parent.Name, err)
	}
	hill, err := g.chosenHill(c, c.StringSlice("hill"))
	if err != nil {
		return err
	}

	warriors, reports := []engine.Warrior{parent.Warrior}, []mutantReport{{Operators: []string{}}}
	rng, operators := rand.New(rand.NewPCG(settings.Seed, 0)), g.genetics.Operators()
	for range settings.Children {
		child := mutate.Breed(rng, operators, parent.Warrior, nil, settings.Mutations)
		warriors, reports = append(warriors, child.Warrior), append(reports, mutantReport{Operators: child.Operators})
	}
	tallies, err := engine.NewPool(g, c.Int("workers")).Matches(c.Context, warriors, engine.Warriors(hill))
	if err != nil {
		return err
	}
	for i := range reports {
		reports[i].Score, reports[i].Source = engine.Sum(tallies[i]...).Score(), warriors[i].String()
	}

	original, mutants := reports[0], reports[1:]
	if c.Bool("json") {
		return printJSON(c, map[string]any{"seed": settings.Seed, "parent": original, "mutants": mutants})
	}
	say(c.App.Writer, "%.1f  %s, mutated with seed %d\n%s", original.Score, parent.Name, settings.Seed, indent(original.Source))
	for _, m := range mutants {
		say(c.App.Writer, "%.1f (%+.1f)  %s\n%s", m.Score, m.Score-original.Score, strings.Join(m.Operators, ", "),
			indent(diff.Show(original.Source, m.Source, colourful(c))))
	}
	return nil
}
