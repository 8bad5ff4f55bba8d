package inspect

import (
	"cmp"
	"fmt"
	"strings"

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
		Description: terminal.Examples("Age is in generations. A warrior that was made of designed parts is shown by their names, and one of a tuning by its values. "+terminal.EstimateNote, "brood population --top 10", "brood population --json"),
		Flags:       []cli.Flag{terminal.DBFlag(&db), terminal.OptionalCountFlag(&top, "top", 1, "list only the first `N`"), c.JSONFlag()},
		Run:         c.load.WithRun(&db, func(r report.Run) error { return c.population(r, top) }),
	}
}

func (c commands) population(r report.Run, top *int) error {
	members := r.Latest.Population
	if top != nil {
		members = members[:min(len(members), *top)]
	}
	values, err := r.ValuesOf(members)
	if err != nil {
		return err
	}
	var reports []report.Member
	rows, last := []string{""}, "warrior"
	for i, m := range members {
		member := r.Describe(m)
		shown := terminal.Printable(cmp.Or(report.Parts(m.Genome), report.OneLine(member.Source, 44)))
		if values != nil {
			member.Values = values[i]
			last, shown = valueCells(values[i])
		}
		if m.Shortfall > 0 {
			shown += fmt.Sprintf("\t(%.1f short of --at-least)", m.Shortfall)
		}
		reports = append(reports, member)
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s\t%d\t%d\t%s", m.ID, terminal.ScoreText(m.Score, m.Estimated), terminal.WithMargin(member.Fitness, member.Margin),
			member.Size, member.Age, shown))
	}
	rows[0] = "id\tscore\tfitness\tsize\tage\t" + last
	if c.JSON {
		return c.PrintJSON(reports)
	}
	return c.PrintTable(rows)
}

// valueCells returns the markers' names and their values, each as the cells of a row.
func valueCells(values report.Values) (names, texts string) {
	var heading, row []string
	for _, v := range values {
		heading, row = append(heading, terminal.Printable(v.Marker)), append(row, report.ValueText(v.Text))
	}
	return strings.Join(heading, "\t"), strings.Join(row, "\t")
}
