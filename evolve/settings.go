package evolve

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/mutate"
)

// Settings decide a run's history, together with its game, hill and founders. [Settings.Fields]
// says what each means.
type Settings struct {
	Seed       uint64
	Population int
	Children   int
	Mutations  float64
	Crossover  float64
	Coevolve   bool
	Without    []string
	Design     []string
	Avoid      []string
	AtLeast    []string
	InitOnly   bool
	Points     string
	Fitness    string
}

// A Field is one setting. Its flag, its place in a run's status, and its stored form all come from this.
type Field struct {
	Name string
	// Usage is its help. A word between backquotes names its value.
	Usage string
	// Value points to it: a *uint64, *int, *float64, *bool, *string or *[]string.
	Value any
	// Silent is set while there is nothing to say of it, so that it is neither shown nor stored.
	Silent bool
}

// Fields lists the settings.
func (s *Settings) Fields() []Field {
	return []Field{
		{Name: "seed", Value: &s.Seed, Usage: "`N` where all randomness comes from"},
		{Name: "population", Value: &s.Population, Usage: "keep at most `N` warriors beside the champion"},
		{Name: "children", Value: &s.Children, Usage: "a smaller `N` makes shorter jobs and generations, and a larger one has work for more cores from the start"},
		{Name: "mutations", Value: &s.Mutations, Usage: "make `X` edits in a child, on average"},
		{Name: "crossover", Value: &s.Crossover, Usage: "give two parents to the share `P` of children"},
		{Name: "coevolve", Value: &s.Coevolve, Usage: "let a league of the run's own champions join the opponents, as it does unless there is a --hill"},
		{Name: "without", Value: &s.Without, Silent: len(s.Without) == 0, Usage: "`PART` switch off a part of the search: " + strings.Join(Parts(), ", ")},
		{Name: "design", Value: &s.Design, Silent: len(s.Design) == 0, Usage: "`PART` only designs that have this part, such as paper or oneshot, and any other that is given"},
		{Name: "avoid", Value: &s.Avoid, Silent: len(s.Avoid) == 0, Usage: "`PART` only designs without this part or kind of part"},
		{Name: "at-least", Value: &s.AtLeast, Silent: len(s.AtLeast) == 0, Usage: "`GROUP=SCORE` a warrior under that score against the group ranks below all that reach it"},
		{Name: "init-only", Value: &s.InitOnly, Silent: !s.InitOnly, Usage: "no new warriors: all descend from --init"},
		{Name: "points", Value: &s.Points, Silent: s.hasUsualPoints(), Usage: "`W,D,L` select by these points for a win, a draw and a loss, in place of 3,1,0"},
		{Name: "fitness", Value: &s.Fitness, Silent: s.Fitness == "", Usage: "`NAME` select by a fitness that this program has added"},
	}
}

// MarshalJSON gives each setting under its name.
func (s Settings) MarshalJSON() ([]byte, error) {
	var pairs []string
	for _, f := range s.Fields() {
		value, err := json.Marshal(f.Value)
		if err != nil {
			return nil, err
		}
		if !f.Silent {
			pairs = append(pairs, fmt.Sprintf("%q:%s", f.Name, value))
		}
	}
	return []byte("{" + strings.Join(pairs, ",") + "}"), nil
}

// UnmarshalJSON reads what MarshalJSON wrote. It leaves a setting that is not there as it is.
func (s *Settings) UnmarshalJSON(text []byte) error {
	var values map[string]json.RawMessage
	err := json.Unmarshal(text, &values)
	for _, f := range s.Fields() {
		if value, ok := values[f.Name]; ok && err == nil {
			err = json.Unmarshal(value, f.Value)
		}
	}
	return err
}

const (
	niches     = "niches"
	structure  = "structure"
	adaptation = "adaptation"
	racing     = "racing"
	restarts   = "restarts"
	designs    = "parts"
	goodStarts = "starts"
	league     = "league"
)

// Parts lists what can be switched off, to measure what it adds.
func Parts() []string {
	return []string{niches, structure, adaptation, racing, restarts, designs, goodStarts, league}
}

func (s Settings) uses(part string) bool { return !slices.Contains(s.Without, part) }

// IsSteered reports whether warriors must have or lack some parts.
func (s Settings) IsSteered() bool { return len(s.Design)+len(s.Avoid) > 0 }

// SelectsByScore reports whether a fitness is a score.
func (s Settings) SelectsByScore() bool { return s.Fitness == "" && s.hasUsualPoints() }

func (s Settings) hasUsualPoints() bool { return s.Points == "" || s.Points == "3,1,0" }

const usualChildren = 128

// Defaults returns the settings that suit most runs, with seed 0.
func Defaults() Settings {
	return Settings{Population: 64, Children: usualChildren, Mutations: 1.4, Crossover: 0.15}
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	const most = 1_000_000
	switch {
	case s.Population < 1 || s.Population > most:
		return fmt.Errorf("population must be from 1 to %d, not %d", most, s.Population)
	case s.Children < 1 || s.Children > most:
		return fmt.Errorf("children must be from 1 to %d, not %d", most, s.Children)
	case !(s.Mutations >= 1 && s.Mutations <= mutate.MaxEdits):
		return fmt.Errorf("mutations must be from 1 to %d, not %v", mutate.MaxEdits, s.Mutations)
	case !(s.Crossover >= 0 && s.Crossover <= 1):
		return fmt.Errorf("crossover must be from 0 to 1, not %v", s.Crossover)
	}
	if _, err := s.points(); err != nil {
		return err
	}
	for _, part := range s.Without {
		if !slices.Contains(Parts(), part) {
			return fmt.Errorf("the search has no part %q; name one at a time of %s", part, strings.Join(Parts(), ", "))
		}
	}
	return nil
}

// points returns the fitness that Points spells.
func (s Settings) points() (engine.Fitness, error) {
	if s.Points == "" {
		return engine.ScorePoints, nil
	}
	if s.Fitness != "" {
		return nil, errors.New("points and fitness each say what to select by; give one of them")
	}
	const most = 1000
	var p []float64
	for word := range strings.SplitSeq(s.Points, ",") {
		value, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil || !(math.Abs(value) <= most) {
			p = nil
			break
		}
		p = append(p, value)
	}
	if len(p) != 3 || p[0] == p[1] && p[1] == p[2] {
		return nil, fmt.Errorf("points must be three numbers up to %d, for a win, a draw and a loss, and not all the same, such as 3,1,0; not %q", most, s.Points)
	}
	return engine.Points(p[0], p[1], p[2]), nil
}
