package inspect

import (
	"fmt"
	"slices"
	"strconv"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
)

// A trialRow names its run only if there are several.
type trialRow struct {
	report.Trial
	Run string `json:"run,omitempty"`
}

// trials is history --trials.
func (c commands) trials(paths []string, several bool) error {
	var rows []trialRow
	for _, path := range paths {
		err := c.load.ReadRun(path, func(r report.Run) error {
			if r.Setup.Template == nil {
				return terminal.Usagef("--trials is for a run that \"brood tune\" made, and %s is not one", path)
			}
			trials, err := r.Trials()
			if err != nil {
				return err
			} else if rows != nil && !slices.EqualFunc(rows[0].Values, trials[0].Values, func(a, b report.Value) bool { return a.Marker == b.Marker }) {
				return fmt.Errorf("%s has other markers than %s, so their trials make no one table", path, paths[0])
			}
			for _, trial := range trials {
				if rows = append(rows, trialRow{Trial: trial}); several {
					rows[len(rows)-1].Run = path
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return c.PrintJSON(rows)
	}
	for i, r := range rows {
		heading, row := []any{"generation", "score", "battles", "exact", "role"}, []any{r.Generation, r.Score, r.Battles, r.Exact, r.Role}
		if several {
			heading, row = append(heading, "run"), append(row, r.Run)
		}
		for _, v := range r.Values {
			if n, err := strconv.Atoi(v.Text); err == nil {
				heading, row = append(heading, v.Marker), append(row, n)
			} else {
				heading, row = append(heading, v.Marker), append(row, v.Text)
			}
		}
		if i == 0 {
			c.PrintCSV(heading...)
		}
		c.PrintCSV(row...)
	}
	return nil
}
