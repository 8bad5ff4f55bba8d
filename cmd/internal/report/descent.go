package report

import (
	"fmt"
	"slices"

	"brood/cmd/internal/terminal"
)

// Who descends from whom, for status and a run's summary.

// Gave reports whether the user named a founder, with --init or --add.
func (r Run) Gave(f Founder) bool {
	for _, epoch := range r.Setup.Epochs {
		for _, newcomer := range epoch.Newcomers {
			if newcomer.Name == f.Name {
				return true
			}
		}
	}
	return slices.Contains(r.Setup.Founders, f.Name)
}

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

// DyingOut reports whether under a quarter of the members descend from the files of --init,
// in a run that lets new warriors in.
func (r Run) DyingOut(descent []Founder) bool {
	if len(r.Setup.Founders) == 0 || r.Setup.Settings.InitOnly {
		return false
	}
	descendants := 0
	for _, m := range r.Latest.Population {
		isAncestor := func(f Founder) bool { return slices.Contains(m.Stock, f.ID) && r.Gave(f) }
		if slices.ContainsFunc(descent, isAncestor) {
			descendants++
		}
	}
	return 4*descendants < len(r.Latest.Population)
}
