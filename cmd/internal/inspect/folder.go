package inspect

import (
	"fmt"

	"brood/cmd/internal/series"
	"brood/cmd/internal/terminal"
)

func (c commands) statusOfFolder(folder string) error {
	s, err := series.Read(c.load, folder)
	if err == nil {
		err = s.Rank(c.Console)
	}
	if err != nil {
		return err
	} else if c.JSON {
		return c.PrintJSON(s)
	}
	rows := []string{"run\tstate\tgeneration\tbattles\tscore\tholdout\tchampion"}
	for _, r := range s.Runs {
		state, holdout := "stopped", "-"
		if r.Running {
			state = "running"
		}
		if r.Holdout != nil {
			holdout = fmt.Sprintf("%.1f", *r.Holdout)
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%s\t%s\t%s\t#%d %s", terminal.Printable(r.Path), state, r.Generation, terminal.Commas(r.Battles),
			terminal.WithMargin(r.Score, r.Margin), holdout, r.Champion, terminal.Printable(r.Parts)))
	}
	err = c.PrintTable(rows)
	terminal.Say(c.Out, "\nThe best is first. The scores are of the same new battles, against %s.", s.Against)
	if len(s.Unstarted) > 0 {
		terminal.Say(c.Out, "The seeds %v have no run yet; \"brood resume%s\" starts them.", s.Unstarted, terminal.DBArgument(folder))
	}
	return err
}
