package report

import (
	"encoding/json"
	"slices"
	"strings"

	"brood/cmd/internal/terminal"
	"brood/evolve"
	"brood/mutate/template"
)

// Values are those of a tuning's markers, in order. In JSON they are an object.
type Values []Value

// A Value is one marker's.
type Value struct{ Marker, Text string }

func valuesOf(t *template.Template, c template.Choice) (values Values) {
	for i, index := range c {
		values = append(values, Value{t.Markers[i].Name, t.Markers[i].Value(index)})
	}
	return values
}

// MarshalJSON gives each text under its marker's name.
func (v Values) MarshalJSON() ([]byte, error) {
	byName := map[string]string{}
	for _, value := range v {
		byName[value.Marker] = value.Text
	}
	return json.Marshal(byName)
}

func (v Values) String() string {
	var pairs []string
	for _, value := range v {
		pairs = append(pairs, terminal.Printable(value.Marker)+" = "+ValueText(value.Text))
	}
	return strings.Join(pairs, ", ")
}

// ValuesOf returns those of each member, or nil if the run is no tuning.
func (r Run) ValuesOf(members []*evolve.Member) (all []Values, err error) {
	if r.Setup.Template == nil {
		return nil, nil
	}
	t, _, err := r.Setup.Template.Parse()
	for i := 0; i < len(members) && err == nil; i++ {
		var choice template.Choice
		choice, err = r.choiceOf(t, members[i])
		all = append(all, valuesOf(t, choice))
	}
	return all, err
}

// A Trial is a choice of a tuning's values that has been measured against its present hill.
type Trial struct {
	// Generation is the first in which it was.
	Generation int     `json:"generation"`
	Score      float64 `json:"score"`
	Battles    int     `json:"battles"`
	Exact      bool    `json:"exact"`
	// Role is "champion", "start" or "".
	Role   string `json:"role"`
	Values Values `json:"values"`
}

// Trials lists a tuning's in order, each with all of its battles.
func (r Run) Trials() (trials []Trial, err error) {
	t, _, err := r.Setup.Template.Parse()
	if err != nil {
		return nil, err
	}
	places := map[string]int{}
	add := func(generation int, m evolve.Measurement) {
		if _, known := places[m.Genome]; !known {
			choice, _ := t.Choice(m.Genome) // One that cannot be read has no values.
			places[m.Genome], trials = len(trials), append(trials, Trial{Generation: generation, Values: valuesOf(t, choice)})
		}
		switch trial := &trials[places[m.Genome]]; {
		case m.Exact:
			trial.Score, trial.Battles, trial.Exact = m.Score, m.Battles, true
		case !trial.Exact:
			trial.Battles += m.Battles
			trial.Score += (m.Score - trial.Score) * float64(m.Battles) / float64(trial.Battles)
		}
	}
	err = r.Reader.Trials(add)
	for _, m := range r.Latest.Population { // The start may have had no job yet, and an older run has only these.
		if _, known := places[m.Genome]; !known {
			add(m.Generation, evolve.Measurement{Genome: m.Genome, Score: m.Score, Battles: m.Tally.Battles(), Exact: m.Margin == 0})
		}
		if m == r.Latest.Champion() {
			trials[places[m.Genome]].Role = "champion"
		} else if m.ID == r.Latest.Tuning.Start {
			trials[places[m.Genome]].Role = "start"
		}
	}
	slices.SortStableFunc(trials, func(a, b Trial) int { return a.Generation - b.Generation })
	return trials, err
}
