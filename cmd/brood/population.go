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
	ID    uint64  `json:"id"`
	Name  string  `json:"name,omitempty"`
	Score float64 `json:"score"`
	engine.Tally
	Size       int    `json:"size"`
	Generation int    `json:"generation"`
	Age        int    `json:"age"`
	Source     string `json:"source"`
}

func describeMember(m *evolve.Member, now *evolve.Generation) memberReport {
	return memberReport{ID: m.ID, Name: m.Name, Score: m.Tally.Score(), Tally: m.Tally, Size: m.Warrior.Size(),
		Generation: m.Generation, Age: now.Stats.Generation - m.Generation, Source: m.Warrior.String()}
}

func showPopulation(c *cli.Context, r run) error {
	members := r.Latest.Population
	if c.IsSet("top") {
		members = members[:min(len(members), c.Int("top"))]
	}
	var reports []memberReport
	rows := []string{"id\tscore\tsize\tage\twarrior"}
	for _, m := range members {
		report := describeMember(m, r.Latest)
		reports = append(reports, report)
		rows = append(rows, fmt.Sprintf("%d\t%.1f\t%d\t%d\t%s", m.ID, report.Score, report.Size, report.Age, oneLine(report.Source, 52)))
	}
	if c.Bool("json") {
		return printJSON(c, reports)
	}
	return printTable(c, rows)
}
