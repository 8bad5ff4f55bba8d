package entry

import (
	"context"
	"fmt"
	"slices"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/evolve/climb"
	"brood/mutate/parts"
)

// Steering narrows the members that may be exported, as the settings with these names narrow a run.
type Steering struct{ Design, Avoid, AtLeast []string }

// IsSet reports whether it narrows them at all.
func (s Steering) IsSet() bool { return len(s.Design)+len(s.Avoid)+len(s.AtLeast) > 0 }

// Suiting returns up to n members of the population that the steering allows, the best first. It fails if there is none.
func (x Exporter) Suiting(n int) ([]*evolve.Member, error) {
	members, hill := x.Run.Latest.Population, x.Run.Setup.Benchmark()
	floors, err := evolve.Floors(x.AtLeast, x.Run.Setup.Hill, hill.Weights)
	if err != nil {
		return nil, terminal.Usage(err)
	}
	if len(x.Design)+len(x.Avoid) > 0 {
		if x.Run.Setup.Template != nil {
			return nil, terminal.Usagef("%s is a tuning, whose warriors are not made of parts", x.Run.Path)
		}
		grammar, err := x.Run.Grammar().Steered(x.Design, x.Avoid)
		if err != nil {
			return nil, terminal.Usage(err)
		}
		members = slices.DeleteFunc(slices.Clone(members), func(m *evolve.Member) bool {
			if names := parts.All(m.Genome); names != nil {
				return !grammar.Allows(names)
			}
			// The run has let it in, if it asks as much.
			return !includes(x.Run.Setup.Settings.Design, x.Design) || !includes(x.Run.Setup.Settings.Avoid, x.Avoid)
		})
	}
	if len(members) == 0 {
		return nil, fmt.Errorf("no warrior of %s has such parts; \"brood resume\" with the same flags breeds some", x.Run.Path)
	} else if floors == nil {
		return members[:min(n, len(members))], nil
	}
	return terminal.Showing(x.Console, "Scoring them against those groups", func(ctx context.Context) ([]*evolve.Member, error) {
		return x.reaching(ctx, members, floors, n)
	})
}

// reaching plays the members in their order, until n have reached every floor.
func (x Exporter) reaching(ctx context.Context, members []*evolve.Member, floors []climb.Floor, n int) (reaching []*evolve.Member, err error) {
	hill, report := x.Run.Setup.Benchmark(), engine.Progress(ctx)
	nearest := 300.0 * float64(len(floors))
	for i := 0; i < len(members) && len(reaching) < n; i++ {
		shortfall := 0.0
		for _, floor := range floors {
			var group evolve.Benchmark
			for _, opponent := range floor.Opponents {
				group.Opponents, group.Weights = append(group.Opponents, hill.Opponents[opponent]), append(group.Weights, hill.Weights[opponent])
			}
			results, err := measure.Play(engine.WithProgress(ctx, nil), x.Run.Game, x.Cores(), group, []engine.Warrior{members[i].Warrior})
			if err != nil {
				return nil, err
			}
			shortfall += max(floor.Score-results[0].Score("").Value, 0)
		}
		if nearest = min(nearest, shortfall); shortfall == 0 {
			reaching = append(reaching, members[i])
		}
		report(i+1, len(members))
	}
	if reaching == nil {
		return nil, fmt.Errorf("no warrior of %s scores so much, and the nearest is %.1f short; \"brood resume\" with the same flags breeds for it", x.Run.Path, nearest)
	}
	return reaching, nil
}

func includes(all, some []string) bool {
	return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
}
