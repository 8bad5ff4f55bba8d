package report

import (
	"fmt"
	"slices"

	"brood/cmd/internal/terminal"
)

// Who descends from whom, for status and a run's summary.

// Gave reports whether the user named a founder, with --init or --add.
func (r Run) Gave(f Founder) bool { return slices.Contains(r.Setup.Own(), f.Name) }

// withoutFounder counts the members that descend from no named founder.
func (r Run) withoutFounder() (n int) {
	for _, m := range r.Latest.Population {
		if len(m.Stock) == 0 {
			n++
		}
	}
	return n
}

// DescentRows tell of the user's own founders, and then of those with the best descendants.
func (r Run) DescentRows(descent []Founder) (rows []string) {
	const mostOwn, most = 20, 5
	own := slices.DeleteFunc(slices.Clone(descent), func(f Founder) bool { return !r.Gave(f) })
	others := slices.DeleteFunc(slices.Clone(descent), r.Gave)
	shown := min(len(descent), max(min(len(own), mostOwn), most))
	heading := "descent"
	for _, f := range slices.Concat(own, others)[:shown] {
		text := fmt.Sprintf("none from %s", f.Name)
		if f.Members > 0 {
			text = fmt.Sprintf("%d from %s; the best, #%d, scores %s", f.Members, f.Name, f.Best, terminal.ScoreText(f.Score, f.Estimated))
		}
		rows, heading = append(rows, terminal.Row(heading, text)), ""
	}
	if len(descent) > shown {
		rows = append(rows, fmt.Sprintf("\tand from %d more founders", len(descent)-shown))
	}
	if n := r.withoutFounder(); n > 0 && len(descent) > 0 {
		rows = append(rows, fmt.Sprintf("\t%d from no named founder", n))
	}
	return rows
}
