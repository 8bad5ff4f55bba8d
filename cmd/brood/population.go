package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/evolve"
)

func populationCommand() *cli.Command {
	return &cli.Command{
		Name:        "population",
		Usage:       "list the living warriors, the fittest first",
		Description: examples("Age is in generations.", "brood population --top 10", "brood population --json"),
		Flags:       []cli.Flag{dbFlag(), countFlag("top", 0, 1, "list only the first `N`"), jsonFlag()},
		Action:      withRun(showPopulation),
	}
}

type memberReport struct {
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

func (r run) describeMember(m *evolve.Member) memberReport {
	report := memberReport{ID: m.ID, Name: m.Name, Score: m.Tally.Score(), Fitness: r.Latest.Fitness(m), Tally: m.Tally, Size: m.Warrior.Size(),
		Generation: m.Generation, Age: r.Latest.Stats.Generation - m.Generation, Niche: map[string]string{}, Source: m.Warrior.String()}
	for i, trait := range evolve.Traits(r.game.genetics) {
		report.Niche[trait.Name] = trait.Levels[m.Niche[i]]
	}
	return report
}

func showPopulation(c *cli.Context, r run) error {
	members := r.Latest.Population
	if c.IsSet("top") {
		members = members[:min(len(members), c.Int("top"))]
	}
	var reports []memberReport
	rows := []string{"id\tscore\tfitness\tsize\tage\twarrior"}
	for _, m := range members {
		report := r.describeMember(m)
		reports = append(reports, report)
		rows = append(rows, fmt.Sprintf("%d\t%.1f\t%.1f\t%d\t%d\t%s", m.ID, report.Score, report.Fitness, report.Size, report.Age, oneLine(report.Source, 44)))
	}
	if c.Bool("json") {
		return printJSON(c, reports)
	}
	return printTable(c, rows)
}
