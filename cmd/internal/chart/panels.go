package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Panels are small plots of points, side by side, with one scale for their heights.
type Panels struct {
	Title  string
	Panels []Panel
	// ChosenY is the height of a point at each panel's chosen place.
	ChosenY float64
}

// A Panel has one place along it that is marked as chosen.
type Panel struct {
	Title  string
	Points []Point
	Chosen float64
}

// A Point has an error bar of Margin either way. Its Label, if it has one, stands in for X.
type Point struct {
	X, Y, Margin float64
	Label        string
}

func (p Panels) heights() scale {
	low, high := p.ChosenY, p.ChosenY
	for _, panel := range p.Panels {
		for _, point := range panel.Points {
			low, high = min(low, point.Y), max(high, point.Y)
		}
	}
	return newScale(low, high, 4)
}

func (p Point) name() string {
	if p.Label != "" {
		return p.Label
	}
	return strconv.FormatFloat(math.Round(p.X), 'f', -1, 64)
}

// Text draws each panel as a row of bars, from its lowest value to its highest.
func (p Panels) Text(_ int, colour bool) string {
	bars, y := []rune("▁▂▃▄▅▆▇█"), p.heights()
	text := []string{p.Title}
	if slices.ContainsFunc(p.Panels, func(panel Panel) bool { return panel.Points != nil }) {
		text = append(text, fmt.Sprintf("The bars go from %s to %s.", y.label(y.low), y.label(y.high)))
	}
	width := 0
	for _, panel := range p.Panels {
		width = max(width, len(panel.Title))
	}
	for _, panel := range p.Panels {
		row := fmt.Sprintf("%-*s  ", width, panel.Title)
		for i, point := range panel.Points {
			bar := paint(string(bars[y.place(point.Y, len(bars))]), styles[0], colour)
			switch {
			case point.Label != "":
				row += point.Label + " " + bar + "  "
			case i == 0:
				row += fmt.Sprintf("%6s %s", point.name(), bar)
			default:
				row += bar
			}
			if i > 0 && i == len(panel.Points)-1 && point.Label == "" {
				row += " " + point.name()
			}
		}
		text = append(text, strings.TrimRight(row, " "))
	}
	return strings.Join(text, "\n")
}

// Picture draws the panels as "png", "svg" or "pdf".
func (p Panels) Picture(format string) ([]byte, error) {
	const heading, margin = 30, 12
	columns := min(len(p.Panels), 3)
	rows := (len(p.Panels) + columns - 1) / columns
	return onPage(format, heading+vg.Length(max(rows, 2))*2*vg.Inch, func(page draw.Canvas) {
		title := newPlot("", "", "").Title.TextStyle
		page.FillText(title, vg.Point{X: page.Center().X, Y: page.Max.Y - margin}, p.Title)
		tiles := draw.Tiles{Rows: rows, Cols: columns, PadTop: heading + margin, PadBottom: margin, PadLeft: margin, PadRight: margin, PadX: 2 * margin, PadY: margin}
		for i, panel := range p.Panels {
			panel.plot(p.heights(), p.ChosenY).Draw(tiles.At(page, i%columns, i/columns))
		}
	})
}

func (panel Panel) plot(y scale, chosenY float64) *plot.Plot {
	p := newPlot(panel.Title, "", "")
	p.Title.TextStyle.Font.Size, p.Title.Padding = 10, 3
	low, high := panel.Chosen, panel.Chosen
	var labels plot.ConstantTicks
	dots := &plotter.Scatter{GlyphStyle: draw.GlyphStyle{Color: palette[0], Radius: 2.2, Shape: draw.CircleGlyph{}}}
	upright := func(x, from, to float64, c color.Color) {
		p.Add(&plotter.Line{XYs: plotter.XYs{{X: x, Y: from}, {X: x, Y: to}}, LineStyle: draw.LineStyle{Color: c, Width: 1}})
	}
	upright(panel.Chosen, y.low, y.high, palette[1])
	p.Add(&plotter.Scatter{XYs: plotter.XYs{{X: panel.Chosen, Y: chosenY}}, GlyphStyle: draw.GlyphStyle{Color: palette[1], Radius: 3.5, Shape: draw.CircleGlyph{}}})
	for _, point := range panel.Points {
		upright(point.X, point.Y-point.Margin, point.Y+point.Margin, palette[5])
		dots.XYs = append(dots.XYs, plotter.XY{X: point.X, Y: point.Y})
		low, high = min(low, point.X), max(high, point.X)
		if point.Label != "" {
			labels = append(labels, plot.Tick{Value: point.X, Label: point.Label})
		}
	}
	p.Add(dots)
	y.apply(&p.Y)
	room := max((high-low)/20, 0.5)
	p.X.Min, p.X.Max, p.X.Tick.Marker = low-room, high+room, labels
	if labels == nil {
		p.X.Tick.Marker = newScale(low, max(high, low+3), 4).marker()
	}
	return p
}
