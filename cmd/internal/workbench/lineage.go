package workbench

import (
	"cmp"
	"math"
	"net/http"
	"slices"

	"brood/cmd/internal/diff"
	"brood/cmd/internal/report"
	"brood/store"
)

// An ancestor has a place in a line of descent, counted from its founder.
type ancestor struct {
	Place      int     `json:"place"`
	ID         uint64  `json:"id"`
	Generation int     `json:"generation"`
	Score      float64 `json:"score"`
	Estimated  bool    `json:"estimated"`
	Epoch      int     `json:"epoch"`
}

// A step is an ancestor, and how it came from the one before.
type step struct {
	ancestor
	Name      string        `json:"name,omitempty"`
	Operators []string      `json:"operators"`
	Mate      uint64        `json:"mate,omitempty"`
	Gain      float64       `json:"gain"`
	Changes   []diff.Change `json:"changes"`
	// NewHill is set if its parent's score is against another hill, so that it has no gain.
	NewHill bool `json:"new_hill"`
}

// lineage gives the whole line thinned, and of a stretch the ends and the largest steps.
func lineage(run report.Run, r *http.Request) (any, error) {
	m, err := member(run, r)
	if err != nil {
		return nil, err
	}
	line, err := run.Lineage(m.ID, false)
	if err != nil {
		return nil, err
	}
	slices.Reverse(line)
	last := len(line) - 1
	from, to, err := stretch(r, last)
	most, badMost := number(r, "steps", 24, 2, 200)
	if err := cmp.Or(err, badMost); err != nil {
		return nil, err
	}

	var curve []ancestor
	for _, place := range report.Spread(0, last, 600) {
		curve = append(curve, ancestorAt(line, place))
	}
	weight := func(place int) float64 {
		if place == from || place == to {
			return math.Inf(1)
		} else if line[place-1].Epoch != line[place].Epoch {
			return math.MaxFloat64
		}
		return math.Abs(report.Gain(line[place-1], line[place]))
	}
	var places []int
	for place := from; place <= to; place++ {
		places = append(places, place)
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	var steps []step
	for _, place := range slices.Sorted(slices.Values(places[:min(most, len(places))])) {
		steps = append(steps, stepAt(line, place))
	}
	return map[string]any{"id": m.ID, "length": len(line), "curve": curve, "steps": steps}, nil
}

func ancestorAt(line []store.Record, place int) ancestor {
	return ancestor{place, line[place].ID, line[place].Generation, line[place].Score, line[place].Estimated, line[place].Epoch}
}

func stepAt(line []store.Record, place int) step {
	record := line[place]
	s := step{ancestor: ancestorAt(line, place), Name: record.Name, Operators: append([]string{}, record.Operators...), Changes: []diff.Change{{Same: record.Source}}}
	if place > 0 {
		s.NewHill = line[place-1].Epoch != record.Epoch
		s.Gain, s.Changes = report.Gain(line[place-1], record), diff.Changes(line[place-1].Source, record.Source)
	}
	if len(record.Parents) > 1 {
		s.Mate = record.Parents[1]
	}
	return s
}
