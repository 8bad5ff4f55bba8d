package app

import (
	"fmt"
	"slices"

	"brood/cmd/internal/report"
)

// Who descends from whom, for status and a run's summary.

// gave reports whether the user named a founder, with --init or --add.
func (r run) gave(f report.Founder) bool {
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
func (r run) withoutFounder() (n int) {
	for _, m := range r.Latest.Population {
		if len(m.Stock) == 0 {
			n++
		}
	}
	return n
}

// descentRows tell of the user's own founders, and then of those with the best descendants.
func (r run) descentRows(descent []report.Founder) (rows []string) {
	const mostOwn, most = 20, 5
	own := slices.DeleteFunc(slices.Clone(descent), func(f report.Founder) bool { return !r.gave(f) })
	others := slices.DeleteFunc(slices.Clone(descent), r.gave)
	shown := min(len(descent), max(min(len(own), mostOwn), most))
	heading := "descent"
	for _, f := range slices.Concat(own, others)[:shown] {
		text := fmt.Sprintf("none from %s", f.Name)
		if f.Members > 0 {
			text = fmt.Sprintf("%d from %s; the best, #%d, scores %s", f.Members, f.Name, f.Best, scoreText(f.Score, f.Estimated))
		}
		rows, heading = append(rows, row(heading, text)), ""
	}
	if len(descent) > shown {
		rows = append(rows, fmt.Sprintf("\tand from %d more founders", len(descent)-shown))
	}
	if n := r.withoutFounder(); n > 0 && len(descent) > 0 {
		rows = append(rows, fmt.Sprintf("\t%d from no named founder", n))
	}
	return rows
}

// dyingOut reports whether under a quarter of the members descend from the files of --init,
// in a run that lets new warriors in.
func (r run) dyingOut(descent []report.Founder) bool {
	if len(r.Setup.Founders) == 0 || r.Setup.Settings.InitOnly {
		return false
	}
	descendants := 0
	for _, m := range r.Latest.Population {
		isAncestor := func(f report.Founder) bool { return slices.Contains(m.Stock, f.ID) && r.gave(f) }
		if slices.ContainsFunc(descent, isAncestor) {
			descendants++
		}
	}
	return 4*descendants < len(r.Latest.Population)
}

// summariseDescent says what has become of the user's own founders, if there are any.
func (c *console) summariseDescent(r run) error {
	descent, err := r.Descent()
	if err != nil || !slices.ContainsFunc(descent, r.gave) {
		return err
	}
	_ = printTable(c.unbuffered, append(r.descentRows(descent), "")) // Nobody need read a summary.
	if r.dyingOut(descent) {
		c.note("few members or none descend from your founders; a new run with --init-only breeds from them alone.")
	}
	return nil
}
