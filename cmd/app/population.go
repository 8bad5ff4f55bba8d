package app

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
)

func (c *console) populationCommand() command {
	var db string
	var top *int
	return command{
		name:        "population",
		usage:       "list the living warriors, the champion first",
		description: examples("Age is in generations. A warrior that was made of designed parts is shown by their names. "+estimateNote, "brood population --top 10", "brood population --json"),
		flags:       []cli.Flag{dbFlag(&db), optionalCountFlag(&top, "top", 1, "list only the first `N`"), c.jsonFlag()},
		run:         c.withRun(&db, func(r run) error { return c.population(r, top) }),
	}
}

func (c *console) population(r run, top *int) error {
	members := r.Latest.Population
	if top != nil {
		members = members[:min(len(members), *top)]
	}
	var reports []report.Member
	rows := []string{"id\tscore\tfitness\tsize\tage\twarrior"}
	for _, m := range members {
		member := r.Describe(m)
		reports = append(reports, member)
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s\t%d\t%d\t%s", m.ID, scoreText(m.Score, m.Estimated), withMargin(member.Fitness, member.Margin),
			member.Size, member.Age, printable(cmp.Or(report.Parts(m.Genome), report.OneLine(member.Source, 44)))))
	}
	if c.json {
		return c.printJSON(reports)
	}
	return c.printTable(rows)
}
