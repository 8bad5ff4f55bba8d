package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"brood/cmd/internal/terminal"
)

// The rows of tables that several commands print.

// ByEffect sorts by the least that each is known to matter, and puts those of which nothing is known last.
func ByEffect(markers []Marker) []Marker {
	least := func(m Marker) float64 {
		if len(m.Points) < 2 {
			return math.Inf(-1)
		}
		return m.Effect - m.Margin
	}
	return slices.SortedStableFunc(slices.Values(markers), func(a, b Marker) int { return cmp.Compare(least(b), least(a)) })
}

// MarkerRows have a heading, and a row for each marker.
func MarkerRows(t *Tuning) []string {
	rows := []string{"marker\tvalues\tstart\tbest\ta random value costs"}
	for _, m := range ByEffect(t.Markers) {
		effect := terminal.WithMargin(m.Effect, m.Margin)
		if len(m.Points) < 2 {
			effect = UnknownEffect(t)
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s\t%s", terminal.Printable(m.Name), terminal.Printable(OneLine(m.Spelling, 24)),
			ValueText(*cmp.Or(m.Start, new("-"))), ValueText(m.Best), effect))
	}
	return rows
}

// SkipLines say why choices were skipped, with an example of each cause.
func SkipLines(t *Tuning) (lines []string) {
	for _, s := range t.Skips {
		text := fmt.Sprintf("%s skipped at line %d: %s. For example with %s.", terminal.Commas(s.Count), s.Line, s.Cause, OneLine(s.Example.String(), 200))
		lines = append(lines, terminal.Printable(text))
	}
	return lines
}

// ValueText shows a marker's value, which may be an empty token.
func ValueText(value string) string { return cmp.Or(terminal.Printable(value), "(empty)") }

// UnknownEffect stands for that of a marker with fewer than two points.
func UnknownEffect(t *Tuning) string {
	if t.Swept && t.Tried >= t.Choices {
		return "no other value"
	}
	return "not known yet"
}

// DescribeSearch says how many choices a tuning has tried.
func DescribeSearch(t *Tuning, finished bool) string {
	text := terminal.Commas(t.Tried) + " choices tried"
	if t.Swept && t.Tried < t.Choices {
		text = fmt.Sprintf("%s of the %s choices tried", terminal.Commas(t.Tried), terminal.Commas(t.Choices))
	} else if t.Tried == 1 {
		text = "1 choice tried"
	}
	if t.Skipped > 0 {
		text += fmt.Sprintf(", with %s skipped", terminal.Commas(t.Skipped))
	}
	if finished {
		text += ". That is all of them, so the search is over"
	} else if t.Swept && t.Tried >= t.Choices {
		text += ". That is all of them; what remains is to measure the best more closely"
	}
	return text + "."
}

// DifferenceRows have a heading, and a difference in all and by group.
func DifferenceRows(d Difference, old, new string) []string {
	rows := []string{"\t" + old + "\t" + new + "\tdifference\t95% interval", DifferenceRow("all", d.GroupDifference)}
	for _, g := range d.Groups {
		if g.Old != d.Old || g.New != d.New || len(d.Groups) > 1 {
			rows = append(rows, DifferenceRow("  "+g.Name, g))
		}
	}
	return rows
}

// DifferenceRow is one of [DifferenceRows].
func DifferenceRow(name string, g GroupDifference) string {
	interval := fmt.Sprintf("%+.1f to %+.1f", g.Low, g.High)
	if g.Low == g.High {
		interval = "exact"
	}
	return fmt.Sprintf("%s\t%.1f\t%.1f\t%+.1f\t%s", name, g.Old, g.New, g.Difference, interval)
}
