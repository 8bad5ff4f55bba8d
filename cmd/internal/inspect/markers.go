package inspect

import (
	"fmt"
	"slices"

	"brood/cmd/internal/chart"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
)

func markersFigure(r report.Run) (chart.Drawing, error) {
	t, err := r.Tuning()
	if err != nil {
		return nil, err
	} else if t == nil {
		return nil, fmt.Errorf("%s has no markers; they are for a run that \"brood tune\" made", r.Path)
	}
	const most = 24
	panels := chart.Panels{Title: r.Title() + ": score against each marker's value", ChosenY: t.BestScore}
	if len(t.Markers) > most {
		panels.Title += fmt.Sprintf(" (the %d of %d that matter most)", most, len(t.Markers))
	}
	for _, m := range report.ByEffect(t.Markers)[:min(len(t.Markers), most)] {
		panel := chart.Panel{Title: terminal.Printable(m.Name) + ", best " + report.ValueText(m.Best), Chosen: m.BestAt}
		if len(m.Points) < 2 {
			panel.Title, m.Points = panel.Title+": "+report.UnknownEffect(t), nil
		}
		isList := slices.ContainsFunc(m.Points, func(p report.Point) bool { return p.Label != "" })
		for _, p := range m.Points {
			point := chart.Point{X: p.X, Y: p.Score, Margin: p.Margin}
			if isList {
				point.Label = report.ValueText(p.Label)
			}
			panel.Points = append(panel.Points, point)
		}
		panels.Panels = append(panels.Panels, panel)
	}
	return panels, nil
}
