package arena

import (
	"fmt"
	"slices"
	"strings"

	"brood/cmd/internal/explain"
	"brood/cmd/internal/report"
)

// A heat is how tokens whose mutation costs at least drop are shown.
type heat struct {
	drop        float64
	mark, style string
}

var heats = []heat{{40, "#", "1;97;41"}, {10, "=", "1;33"}, {1, "-", "36"}, {-300, ".", "2"}}

// drawDNA shows each line's share of the steps and its tokens, coloured or marked underneath. Only so many lines are code.
func drawDNA(lines []explain.Line, code, width int, colour bool) string {
	const margin = "              "
	paint := func(h heat, text string) string {
		if colour {
			return "\x1b[" + h.style + "m" + text + "\x1b[0m"
		}
		return text
	}
	rows := []string{"line steps    code"}
	for i, line := range lines {
		if n := idleRepeats(lines[:code], i); n > 0 {
			if idleRepeats(lines[:code], i+1) == 0 {
				rows = append(rows, fmt.Sprintf("%sand %d more like it", margin, n))
			}
			continue
		}
		row, marks, from := fmt.Sprintf("%4d %5.1f%%   ", line.Number, 100*line.Share), margin, 0
		if i >= code {
			row = margin
		} else if !line.Runs {
			row = fmt.Sprintf("%4d not seen ", line.Number)
		}
		flush := func() {
			if rows = append(rows, row); !colour && line.Tokens != nil {
				rows = append(rows, strings.TrimRight(marks, " "))
			}
			row, marks = margin, margin
		}
		for _, t := range line.Tokens {
			gap := line.Source[from : t.Column-1]
			if row, marks = row+gap, marks+strings.Repeat(" ", len(gap)); len(marks)+len(t.Text) > width-8 {
				flush()
			}
			h := heats[slices.IndexFunc(heats, func(h heat) bool { return t.Drop >= h.drop && (t.Drop > t.Margin || h.drop < 0) })]
			row, marks, from = row+paint(h, t.Text), marks+strings.Repeat(h.mark, len(t.Text)), t.Column-1+len(t.Text)
		}
		if row += line.Source[from:]; line.Written != line.Source {
			row += strings.Repeat(" ", max(26-len(line.Source), 1)) + "; " + report.OneLine(line.Written, 36)
		}
		flush()
	}
	if lines[0].Tokens == nil {
		return strings.Join(rows, "\n")
	}
	legend := "\nMutating a token costs:"
	for i, h := range heats {
		label := fmt.Sprintf("%g or more", h.drop)
		if i == len(heats)-1 {
			label = "less"
		}
		if !colour {
			label = h.mark + " " + label
		}
		legend += "  " + paint(h, label)
	}
	return strings.Join(append(rows, legend), "\n")
}

// idleRepeats counts the lines up to one that only repeat the one before: they are the same, and never run.
func idleRepeats(lines []explain.Line, last int) (n int) {
	for i := last; 0 < i && i < len(lines) && !lines[i].Runs && !lines[i-1].Runs && lines[i].Source == lines[i-1].Source; i-- {
		n++
	}
	return n
}
