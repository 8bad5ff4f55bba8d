package arena

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/diff"
	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/mutate"
)

type mutateFlags struct {
	load.WarriorFlags
	children  int
	mutations float64
	seed      *uint64
}

func (c commands) mutateCommand() terminal.Command {
	f := mutateFlags{children: 10, mutations: 1}
	return terminal.Command{
		Name:  "mutate",
		Usage: "show mutants of a warrior, with their operators and scores",
		Args:  "FILE",
		Description: terminal.Examples("Each mutant is shown as the tokens that were [-removed-] and {+added+}.",
			"brood mutate bomber", "brood mutate mine.vna -n 100 --mutations 3 --seed 1 --json"),
		Flags: slices.Concat([]cli.Flag{
			&cli.IntFlag{Name: "children", Aliases: []string{"n"}, Value: f.children, Usage: "show `N` mutants", Action: terminal.Into(&f.children)},
			&cli.Float64Flag{Name: "mutations", Value: f.mutations, Usage: "make `X` edits in a mutant, on average", Action: terminal.Into(&f.mutations)},
			terminal.SeedFlag(&f.seed, "`N` where all randomness comes from", "drawn and shown"), c.WorkersFlag(1), c.JSONFlag(),
		}, f.OpponentFlags(), c.load.WarriorFlags(&f.WarriorFlags, true)),
		Run: c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, args []string) error { return c.mutate(l, f, args) }),
	}
}

type mutantReport struct {
	Operators []string `json:"operators"`
	Score     float64  `json:"score"`
	Source    string   `json:"source"`
}

func (c commands) mutate(l load.Warriors, f mutateFlags, args []string) error {
	settings := evolve.Defaults()
	settings.Seed, settings.Children, settings.Mutations = *cmp.Or(f.seed, new(terminal.DrawSeed())), f.children, f.mutations
	if err := settings.Validate(); err != nil {
		return terminal.Usage(err)
	}
	parents, err := l.Exactly(1, args, "mutate needs one warrior: brood mutate FILE")
	if err != nil {
		return err
	}
	parent := parents[0]
	if err := l.Game.Genetics.Misfit(parent.Warrior); err != nil {
		return fmt.Errorf("%s cannot be mutated: %w", parent.Name, err)
	}
	genes, err := mutate.Keep(parent)
	if err != nil {
		return err
	}
	hill, err := l.Hill(f.HillFlags, "with --hill")
	if err != nil {
		return err
	}

	entrants, reports := []load.Reading{{Entrant: parent}}, []mutantReport{{Operators: []string{}}}
	rng, operators := rand.New(rand.NewPCG(settings.Seed, 0)), mutate.Keeping(l.Game.Genetics).Operators()
	for range settings.Children {
		child := mutate.Breed(rng, operators, genes, nil, settings.Mutations)
		mutant, _ := mutate.Split(child.Warrior)
		entrants, reports = append(entrants, load.Reading{Entrant: engine.Entrant{Warrior: mutant}}), append(reports, mutantReport{Operators: child.Operators})
	}
	board, err := c.scoreAll(l, entrants, hill, engine.Placements{})
	if err != nil {
		return err
	}
	for i := range reports {
		reports[i].Score, reports[i].Source = board.Warriors[i].Score, entrants[i].Warrior.String()
	}

	original, mutants := reports[0], reports[1:]
	if c.JSON {
		return c.PrintJSON(map[string]any{"seed": settings.Seed, "parent": original, "mutants": mutants})
	}
	terminal.Say(c.Out, "%.1f  %s, mutated with seed %d\n%s", original.Score, parent.Name, settings.Seed, terminal.Indent(original.Source))
	for _, m := range mutants {
		terminal.Say(c.Out, "%.1f (%+.1f)  %s\n%s", m.Score, m.Score-original.Score, strings.Join(m.Operators, ", "),
			terminal.Indent(diff.Show(original.Source, m.Source, c.Colourful())))
	}
	return nil
}
