package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// palette is Okabe and Ito's, which colour-blind people can tell apart.
var palette = []color.NRGBA{
	{0, 114, 178, 255}, {230, 159, 0, 255}, {0, 158, 115, 255}, {213, 94, 0, 255},
	{204, 121, 167, 255}, {86, 180, 233, 255}, {0, 0, 0, 255},
}

func newPlot(title, xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, xLabel, yLabel
	for _, f := range []*font.Font{&p.Title.TextStyle.Font, &p.X.Label.TextStyle.Font, &p.Y.Label.TextStyle.Font,
		&p.X.Tick.Label.Font, &p.Y.Tick.Label.Font, &p.Legend.TextStyle.Font} {
		f.Variant = "Sans"
	}
	p.Title.Padding, p.Legend.Padding, p.Legend.YOffs, p.Legend.Top = 8, 3, -24, true
	return p
}

const pictureHeight = 5.25 * vg.Inch

// render draws a plot, and any legend beside it, as "png", "svg" or "pdf".
func render(p *plot.Plot, legend *plot.Legend, format string, height vg.Length) ([]byte, error) {
	const margin = 12
	return onPage(format, height, func(page draw.Canvas) {
		page = draw.Crop(page, margin, -margin, margin, -margin)
		if legend != nil {
			legend.Draw(page)
			page = draw.Crop(page, 0, -min(legend.Rectangle(page).Size().X+margin, page.Size().X/2), 0, 0)
		}
		p.Draw(page)
	})
}

func (s scale) marker() (ticks plot.ConstantTicks) {
	for _, v := range s.ticks() {
		ticks = append(ticks, plot.Tick{Value: v, Label: s.label(v)})
	}
	return ticks
}

func (s scale) apply(axis *plot.Axis) {
	axis.Min, axis.Max, axis.Tick.Marker = s.low, s.high, s.marker()
}

func points(x, y []float64) plotter.XYs {
	all := make(plotter.XYs, len(x))
	for i := range all {
		all[i] = plotter.XY{X: x[i], Y: y[i]}
	}
	return all
}

// Picture draws the figure as "png", "svg" or "pdf".
func (f Figure) Picture(format string) ([]byte, error) {
	p := newPlot(f.Title, f.XLabel, f.YLabel)
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = color.Gray{225}, color.Gray{225}
	p.Add(grid)
	legend := p.Legend // A copy, so that the plot does not draw it over the data.
	var lines []plot.Plotter
	colours := 0
	for _, s := range f.Series {
		if s.Low != nil { // A band is a pale shade of the line before it.
			back := points(s.X, s.Low)
			slices.Reverse(back)
			band := &plotter.Polygon{XYs: []plotter.XYs{append(points(s.X, s.Y), back...)}}
			shade := palette[max(colours-1, 0)%len(palette)]
			shade.A, band.Color = 60, &shade
			p.Add(band)
			legend.Add(s.Name, band)
			continue
		}
		line := &plotter.Line{XYs: points(s.X, s.Y), LineStyle: draw.LineStyle{Width: 1.6}}
		if s.Dashed { // It goes with the line before it too.
			line.Dashes = []vg.Length{5, 3}
		} else {
			colours++
		}
		if colours > len(palette) { // The colours have run out.
			line.Width = 0.7
		}
		line.Color = palette[max(colours-1, 0)%len(palette)]
		if len(s.X) == 1 {
			lines = append(lines, &plotter.Scatter{XYs: line.XYs, GlyphStyle: draw.GlyphStyle{Color: line.Color, Radius: 3, Shape: draw.CircleGlyph{}}})
		}
		lines = append(lines, line)
		legend.Add(s.Name, line)
	}
	p.Add(lines...)
	x, y := f.scales(10, 8)
	for _, e := range f.Events {
		p.Add(&plotter.Line{XYs: plotter.XYs{{X: e.X, Y: y.low}, {X: e.X, Y: y.high}},
			LineStyle: draw.LineStyle{Color: color.Gray{90}, Width: 1, Dashes: []vg.Length{2, 2}}})
		label, err := plotter.NewLabels(plotter.XYLabels{XYs: plotter.XYs{{X: e.X, Y: y.low}}, Labels: []string{e.Name}})
		if err != nil {
			return nil, err
		}
		label.TextStyle[0].Font.Variant, label.Offset = "Sans", vg.Point{X: 3, Y: 3}
		p.Add(label)
	}
	x.apply(&p.X)
	y.apply(&p.Y)
	return render(p, &legend, format, pictureHeight)
}
