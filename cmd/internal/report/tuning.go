package report

import (
	"math"

	"brood/evolve"
	"brood/mutate/template"
)

// A Tuning is how a run over a template stands.
type Tuning struct {
	File string `json:"file"`
	// Start is the id of the member with the markers' own values, or 0.
	Start   uint64   `json:"start"`
	Tried   int64    `json:"tried"`
	Skipped int64    `json:"skipped"`
	Swept   bool     `json:"swept"`
	Markers []Marker `json:"markers"`
	// BestScore is the champion's against the hill, and StartScore that of any start. Like the points, they are of fitness if that is no score.
	BestScore  float64  `json:"best_score"`
	StartScore *float64 `json:"start_score,omitempty"`
	// Choices is how many a sweep has to try, or 0.
	Choices int64 `json:"choices"`
	// Skips has the causes of the first skipped choices.
	Skips []Skip `json:"skips"`
}

// A Skip counts the choices that the game has refused at one line. Cause and Example are of the first.
type Skip struct {
	Line    int    `json:"line"`
	Cause   string `json:"cause"`
	Count   int64  `json:"count"`
	Example Values `json:"example"`
}

// A Marker has its values as text. Effect is what a value drawn at random costs against the best.
type Marker struct {
	Name     string  `json:"name"`
	Line     int     `json:"line"`
	Column   int     `json:"column"`
	Spelling string  `json:"spelling"`
	Start    *string `json:"start"`
	Best     string  `json:"best"`
	Effect   float64 `json:"effect"`
	Margin   float64 `json:"margin"`
	// BestAt is the best value's place along the points' X, and StartAt that of any start.
	BestAt  float64  `json:"best_at"`
	StartAt *float64 `json:"start_at"`
	Points  []Point  `json:"points"`
}

// A Point is the score over some of a marker's values.
type Point struct {
	// X is their middle number, or a token's index. Label is that token, or "".
	X      float64 `json:"x"`
	Label  string  `json:"label,omitempty"`
	Score  float64 `json:"score"`
	Margin float64 `json:"margin"`
}

// Template returns that of a tuning, and a member's choice of its values. A marker that makes no difference to its code has its start.
func (r Run) Template(m *evolve.Member) (*template.Template, template.Choice, error) {
	t, _, err := r.Setup.Template.Parse()
	if err != nil {
		return nil, nil, err
	}
	choice, err := r.choiceOf(t, m)
	return t, choice, err
}

func (r Run) choiceOf(t *template.Template, m *evolve.Member) (template.Choice, error) {
	choice, err := t.Choice(m.Genome)
	if err != nil || r.Known == nil {
		return choice, err
	}
	return t.Settled(choice, template.Admitting(r.Game)), nil
}

// Tuning is nil for a run that has no template.
func (r Run) Tuning() (*Tuning, error) {
	if r.Setup.Template == nil {
		return nil, nil
	}
	t, best, err := r.Template(r.Latest.Champion())
	if err != nil {
		return nil, err
	}
	state, err := r.Latest.DescribeTuning(t)
	if err != nil {
		return nil, err
	}
	report := &Tuning{File: r.Setup.Template.Path, Start: state.Start, Tried: state.Tried, Skipped: state.Skipped, Swept: state.Swept}
	scoreOf := func(m *evolve.Member) float64 {
		if r.Setup.Settings.SelectsByScore() {
			return m.Score
		}
		return m.Fitness
	}
	report.BestScore = scoreOf(r.Latest.Champion())
	if start, err := r.Member(state.Start); err == nil {
		report.StartScore = new(scoreOf(start))
	}
	if state.Swept {
		report.Choices = int64(t.Choices(math.MaxInt32))
	}
	for i, m := range t.Markers {
		report.Markers = append(report.Markers, describeMarker(m, best[i], state.Effects[i], r.Setup.Settings.SelectsByScore()))
	}
	report.Skips = []Skip{}
	for _, skip := range r.Latest.Tuning.Skips {
		choice, _ := t.Choice(skip.Genome) // One that cannot be read has no values.
		report.Skips = append(report.Skips, Skip{skip.Line, skip.Cause, skip.Count, valuesOf(t, choice)})
	}
	return report, nil
}

func describeMarker(m template.Marker, best int, effect evolve.Effect, areScores bool) Marker {
	place := func(index int) float64 {
		if m.Tokens != nil {
			return float64(index)
		}
		return float64(m.Numbers[index])
	}
	marker := Marker{Name: m.Name, Line: m.Line, Column: m.Column, Spelling: m.Spelling, Best: m.Value(best), BestAt: place(best),
		Effect: effect.Cost, Margin: effect.Margin, Points: []Point{}}
	if m.Start >= 0 {
		marker.Start, marker.StartAt = new(m.Value(m.Start)), new(place(m.Start))
	}
	for _, p := range effect.Points {
		point := Point{X: (place(p.First) + place(p.Last)) / 2, Score: p.Fitness, Margin: p.Margin}
		if areScores { // An estimate from a difference may lie beyond any score.
			point.Score = min(max(point.Score, 0), 300)
		}
		if m.Tokens != nil {
			point.Label = m.Tokens[p.First]
		}
		marker.Points = append(marker.Points, point)
	}
	return marker
}
