package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/report"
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

func showPopulation(c *cli.Context, r run) error {
	members := r.Latest.Population
	if c.IsSet("top") {
		members = members[:min(len(members), c.Int("top"))]
	}
	var reports []report.Member
	rows := []string{"id\tscore\tfitness\tsize\tage\twarrior"}
	for _, m := range members {
		member := r.Describe(m)
		reports = append(reports, member)
		rows = append(rows, fmt.Sprintf("%d\t%.1f\t%.1f\t%d\t%d\t%s", m.ID, member.Score, member.Fitness, member.Size, member.Age, report.OneLine(member.Source, 44)))
	}
	if c.Bool("json") {
		return printJSON(c, reports)
	}
	return printTable(c, rows)
}
