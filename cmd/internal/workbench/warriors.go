package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/mutate/template"
)

// A question's warriors and opponents, and the routes that only read them.

// mostText bounds a warrior's normal spelling, and so the time that one step takes.
const mostText = 16 << 10

// markers returns a source's, or nil if it has none.
func (a *arena) markers(source string) *template.Template {
	t, _, err := template.Source{Text: []byte(source), Dialect: template.DialectOf(a.game.Genetics)}.Parse()
	if err != nil || len(t.Markers) == 0 {
		return nil
	}
	return t
}

// parse reads a marker as its start, or without one as its middle value.
func (a *arena) parse(source string) (engine.Entrant, error) {
	e, _, err := template.Source{Text: []byte(source), Dialect: template.DialectOf(a.game.Genetics)}.ReadAtStart(a.game.Parse)
	if err == nil && len(e.Warrior.String()) > mostText {
		err = fmt.Errorf("the workbench takes warriors of up to %d KB; the command line takes larger ones", mostText>>10)
	}
	return e, err
}

func (a *arena) hasAtMost(warriors int) error {
	if len(a.Warriors) > warriors {
		return badRequest("warriors may have at most %d sources, not %d", warriors, len(a.Warriors))
	}
	return nil
}

// entrants reads the question's warriors, of which there must be n.
func (a *arena) entrants(n int) ([]engine.Entrant, error) {
	if len(a.Warriors) != n {
		return nil, badRequest("warriors must have %d sources, not %d", n, len(a.Warriors))
	}
	entrants := make([]engine.Entrant, n)
	for i, source := range a.Warriors {
		e, err := a.parse(source)
		if err != nil {
			return nil, badRequest("warrior %d: %v", i+1, err)
		}
		e.Name = cmp.Or(e.Name, fmt.Sprint("warrior ", i+1))
		entrants[i] = e
	}
	return entrants, nil
}

// An opponent has a file that the arena's editors can show.
type opponent struct {
	Name    string  `json:"name"`
	Source  string  `json:"source"`
	Group   string  `json:"group"`
	Weight  float64 `json:"weight"`
	Holdout bool    `json:"holdout,omitempty"`
	warrior engine.Warrior
}

// runsOpponents are the run's hill and then its holdout, or nil if the arena has other rules.
func (a *arena) runsOpponents() (all []opponent) {
	weights := a.setup.Benchmark().Weights
	for i, e := range slices.Concat(a.setup.Hill, a.setup.Holdout) {
		o := opponent{Name: e.Name, Source: a.game.Format(e), Group: e.Group, Holdout: i >= len(weights), warrior: e.Warrior}
		if !o.Holdout {
			o.Weight = weights[i]
		}
		all = append(all, o)
	}
	return all
}

// opponents are the run's, or else the built-in hill. The benchmark leaves out the holdout.
func (a *arena) opponents() (all []opponent, hill evolve.Benchmark, err error) {
	if all = a.runsOpponents(); all != nil {
		return all, a.setup.Benchmark(), nil
	}
	seeds, err := a.game.Seeds()
	if err != nil {
		return nil, hill, refusal{http.StatusBadRequest, err}
	}
	var entrants []engine.Entrant
	for _, seed := range seeds {
		all = append(all, opponent{Name: seed.Name, Source: seed.Source, Group: seed.Group, Weight: 1, warrior: seed.Warrior})
		entrants = append(entrants, seed.Entrant)
	}
	return all, evolve.NewBenchmark(entrants, nil), nil
}

// againstHill returns the question's n warriors, and the hill.
func (a *arena) againstHill(n int) ([]engine.Warrior, evolve.Benchmark, error) {
	entrants, err := a.entrants(n)
	_, hill, hillErr := a.opponents()
	return engine.Warriors(entrants), hill, cmp.Or(err, hillErr)
}

//nolint:unparam // It has the form of a route.
func describeGame(_ context.Context, a *arena) (any, error) {
	opponents, _, _ := a.opponents() // Rules that no built-in warrior fits still allow a battle.
	return map[string]any{"games": a.bench.Games.Names(), "game": a.game.Name, "options": a.game.Options, "starts": a.game.Starts(),
		"opponents": append([]opponent{}, opponents...), "has_run": a.hasRun, "of_run": a.setup.Hill != nil}, nil
}

var notInAName = regexp.MustCompile(`[^a-z0-9]+`)

// commands words what can be done with a warrior, once it is saved as a file. Those that would change a run are "" if there is none.
func commands(_ context.Context, a *arena) (any, error) {
	if _, err := a.entrants(1); err != nil {
		return nil, err
	}
	named, _ := a.parse(a.Warriors[0]) // Its name is its own, or none.
	name := notInAName.ReplaceAllString(strings.ToLower(named.Name), "-")
	name = cmp.Or(strings.Trim(name[:min(len(name), 30)], "-"), "mine")
	file, against := name+a.game.Entry.Suffix, report.RuleFlags(a.game.Game, false)
	var add, addHill string
	if a.path != "" {
		against = "--hill " + terminal.ShellWord(a.path)
		add = "brood resume" + terminal.DBArgument(a.path) + " --add " + file
		addHill = "brood resume" + terminal.DBArgument(a.path) + " --add-hill " + file
	}
	return map[string]any{"file": file, "add": add, "add_hill": addHill, "tunable": true,
		"tune":  fmt.Sprintf("brood tune %s %s --db %s-tuning.db --time 10m -o better-%[1]s", file, against, name),
		"breed": fmt.Sprintf("brood run --init %s --init-only %s --db %s-bred.db --time 10m", file, against, name)}, nil
}

// A verdict is what came of reading one source.
type verdict struct {
	Name   string `json:"name,omitempty"`
	Size   int    `json:"size,omitempty"`
	Source string `json:"source,omitempty"`
	// Markers is set if the game could read it only with values in place of its markers.
	Markers bool   `json:"markers,omitempty"`
	Error   string `json:"error,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
}

func check(ctx context.Context, a *arena) (any, error) {
	if err := a.hasAtMost(8); err != nil {
		return nil, err
	}
	verdicts := make([]verdict, len(a.Warriors))
	for i, source := range a.Warriors {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		e, err := a.parse(source)
		if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
			verdicts[i] = verdict{Error: syntax.Cause + "; " + syntax.Remedy, Line: syntax.Line, Column: syntax.Column}
		} else if err != nil {
			verdicts[i].Error = err.Error()
		} else {
			verdicts[i] = verdict{Name: e.Name, Size: e.Warrior.Size(), Source: e.Warrior.String(), Markers: a.markers(source) != nil}
		}
	}
	return verdicts, nil
}
