package cluster

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
	"brood/mutate"
	"brood/mutate/template"
)

// A job or an answer is magic, a byte for the version, and JSON. The version goes up with any change to them or to
// what a job does. Both stay in this place, so that any two versions can tell that they differ.
const (
	magic   = "brood"
	version = 3
)

var (
	errMalformed = errors.New("it is malformed")
	errVersion   = errors.New("it is of another version of brood")
)

func encode(message any) []byte {
	text, _ := json.Marshal(message) // One with a number that JSON lacks is empty, and so malformed.
	return append(append([]byte(magic), version), text...)
}

func decode(data []byte, message any) error {
	switch rest, ours := bytes.CutPrefix(data, []byte(magic)); {
	case ours && len(rest) > 0 && rest[0] != version:
		return fmt.Errorf("%w, whose messages are of version %d, not %d", errVersion, rest[0], version)
	case !ours || len(rest) == 0 || json.Unmarshal(rest[1:], message) != nil:
		return errMalformed
	}
	return nil
}

// A text is a warrior, with any genome. The zero value stands for none.
type text struct {
	Source, Genome string `json:",omitempty"`
}

func texts(warriors ...engine.Warrior) []text {
	all := make([]text, len(warriors))
	for i, w := range warriors {
		if w != nil {
			w, all[i].Genome = mutate.Split(w)
			all[i].Source = w.String()
		}
	}
	return all
}

func parse(game engine.Game, texts []text) ([]engine.Warrior, error) {
	warriors := make([]engine.Warrior, len(texts))
	for i, t := range texts {
		if t.Source == "" {
			continue
		}
		e, err := game.Parse([]byte(t.Source))
		if err != nil {
			return nil, fmt.Errorf("a warrior does not read here: %w", err)
		}
		warriors[i] = mutate.Join(e.Warrior, t.Genome)
	}
	return warriors, nil
}

type jobMessage struct {
	ID int
	// SetupHash and FieldHash name content.
	SetupHash, FieldHash string
	// Banned are the workers that have given this run a wrong answer.
	Banned []string `json:",omitempty"`
	Job    climb.Job
	// Warriors has the job's, and then its mates.
	Warriors []text
}

type answer struct {
	ID     int
	Worker string
	// Failure says why there is no result.
	Failure string `json:",omitempty"`
	Result  climb.Result
	// Warriors has those of the result's steps.
	Warriors []text
}

func answerOf(result climb.Result) answer {
	a := answer{Result: result}
	for _, step := range result.Steps {
		a.Warriors = append(a.Warriors, texts(step.Warrior)...)
	}
	return a
}

// digest is the same for the same result.
func (a answer) digest() string {
	return hashOf(encode(answer{Result: a.Result, Warriors: a.Warriors}))
}

// resultFor returns the answer's result, unless that cannot be the job's.
func (a answer) resultFor(job climb.Job, rules *climb.Rules) (climb.Result, error) {
	r := a.Result
	warriors, err := parse(rules.Game, a.Warriors)
	if err != nil {
		return r, err
	}
	fit := func(tallies []engine.Tally, n int) bool {
		return len(tallies) == n && engine.Sum(tallies...).Battles() > 0 &&
			!slices.ContainsFunc(tallies, func(t engine.Tally) bool { return min(t.Wins, t.Draws, t.Losses) < 0 })
	}
	opponents := len(job.Field.Opponents)
	sound := len(warriors) == len(r.Steps) && !slices.Contains(warriors, nil) && min(r.Battles, r.Effort, r.Children, r.Skipped, r.Idle) >= 0
	if job.Matches != nil {
		sound = sound && slices.EqualFunc(r.Tallies, job.Matches, func(t engine.Tally, m climb.Match) bool {
			return fit([]engine.Tally{t}, 1) && t.Battles() == m.Sample.Count
		})
	} else if r.Tallies != nil {
		sound = sound && fit(r.Tallies, opponents)
	}
	for i := 0; sound && i < len(r.Steps); i++ {
		step := &r.Steps[i]
		step.Warrior = warriors[i]
		sound = fit(step.Tallies, opponents) && plausible(step.Apart) && step.Apart >= 0 && mayBreed(step.Warrior, rules.Genetics) &&
			climb.None <= min(step.Parent, step.Mate) && step.Parent < i && step.Mate < len(job.Mates)
	}
	for _, trial := range r.Trials {
		sound = sound && plausible(trial.Fitness) && plausible(trial.Lead)
	}
	for _, m := range r.Measurements {
		sound = sound && plausible(m.Score) && m.Battles > 0
	}
	for _, o := range r.Operators {
		sound = sound && plausible(o.Effort+o.Gains) && min(o.Effort, o.Gains, float64(min(o.Tried, o.Kept, o.Alone, slices.Min(o.Moves[:])))) >= 0
	}
	if !sound {
		return r, errors.New("it does not fit its job")
	}
	return r, nil
}

// plausible reports whether a number can be squared and added up without overflowing.
func plausible(x float64) bool { return math.Abs(x) < 1e50 }

func mayBreed(w engine.Warrior, genetics mutate.Genetics) bool {
	own, genome := mutate.Split(w)
	if tuned, ok := genetics.(template.Genetics); ok {
		choice, err := tuned.Template.Choice(genome)
		return err == nil && tuned.Build(choice).String() == own.String()
	}
	return genetics.Misfit(own) == nil
}

// A report is a worker's word that it is there, or that it will not serve a run. It is JSON, and stays the same in every version.
type report struct {
	Worker string `json:"worker"`
	Cores  int    `json:"cores"`
	// Reason says why it takes no jobs.
	Reason string `json:"reason"`
}
