package inspect

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
)

func (c commands) populationCommand() terminal.Command {
	var db string
	var top *int
	return terminal.Command{
		Name:        "population",
		Usage:       "list the living warriors, the champion first",
		Description: terminal.Examples("Age is in generations. A warrior that was made of designed parts is shown by their names. "+terminal.EstimateNote, "brood population --top 10", "brood population --json"),
		Flags:       []cli.Flag{terminal.DBFlag(&db), terminal.OptionalCountFlag(&top, "top", 1, "list only the first `N`"), c.JSONFlag()},
		Run:         c.load.WithRun(&db, func(r report.Run) error { return c.population(r, top) }),
	}
}

func (c commands) population(r report.Run, top *int) error {
	members := r.Latest.Population
	if top != nil {
		members = members[:min(len(members), *top)]
	}
	var reports []report.Member
	rows := []string{"id\tscore\tfitness\tsize\tage\twarrior"}
	for _, m := range members {
		member := r.Describe(m)
		reports = append(reports, member)
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s\t%d\t%d\t%s", m.ID, terminal.ScoreText(m.Score, m.Estimated), terminal.WithMargin(member.Fitness, member.Margin),
			member.Size, member.Age, terminal.Printable(cmp.Or(report.Parts(m.Genome), report.OneLine(member.Source, 44)))))
	}
	if c.JSON {
		return c.PrintJSON(reports)
	}
	return c.PrintTable(rows)
}
