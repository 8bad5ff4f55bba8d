package workbench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"brood/cmd/internal/report"
	"brood/engine"
	"brood/store"
)

// What the routes that take warriors as text share.

// A question is the body of such a request.
type question struct {
	Game     string             `json:"game"`
	Options  map[string]setting `json:"options"`
	Warriors []string           `json:"warriors"`
	Start    *setting           `json:"start"`
	// InMatch is the player, 1 or 2, in whose match against the other a battle is played.
	InMatch int  `json:"in_match"`
	Whole   bool `json:"whole"`
	Unseen  bool `json:"unseen"`
	Gradual bool `json:"gradual"`
}

// A setting is given as text or as a number.
type setting string

func (s *setting) UnmarshalJSON(raw []byte) error {
	if json.Unmarshal(raw, (*string)(s)) != nil {
		*s = setting(raw) // Its game will refuse anything but a number.
	}
	return nil
}

// An arena is a question, with the game and the opponents that it means.
type arena struct {
	question
	bench  *bench
	game   Game
	hasRun bool
	// setup and path are the run's, if the game and its rules are.
	setup store.Setup
	path  string
	// estimated takes the answer so far to a gradual question.
	estimated func(any)
}

func (b *bench) arenaRoute(answer func(context.Context, *arena) (any, error)) route {
	return func(r *http.Request) (any, error) {
		a := &arena{bench: b}
		body := json.NewDecoder(r.Body)
		body.DisallowUnknownFields()
		if err := body.Decode(&a.question); err != nil {
			return nil, badRequest(`the body must be JSON such as {"game": "vna", "options": {"rounds": 100}, "warriors": ["0"], "start": 50}: %v`, err)
		}
		if err := a.open(r.URL.Query().Get("run")); err != nil {
			return nil, err
		}
		return answer(r.Context(), a)
	}
}

// open finds the game. Where the question is silent, it follows the command line, then the run.
func (a *arena) open(runName string) error {
	var ofRun Game
	var setup store.Setup
	var path string
	// The arena works without a run, and the run's own routes report a bad one.
	a.hasRun = !errors.Is(a.bench.read(runName, func(run report.Run) error {
		ofRun, setup, path = gameOf(run.Known), run.Setup, run.Path
		return nil
	}), ErrNoRun)
	first := a.bench.first
	name, options := cmp.Or(a.Game, first.Name, ofRun.Name, a.bench.Games.Games[0].Name), map[string]string{}
	for _, known := range []Game{ofRun, first} {
		for _, o := range known.Options {
			if known.Name == name {
				options[o.Name] = o.Value
			}
		}
	}
	granted := maps.Clone(options)
	for name, value := range a.Options {
		options[name] = string(value)
	}
	opened, err := a.bench.Games.Open(name, options)
	if err != nil {
		return refusal{http.StatusBadRequest, err}
	}
	a.game = gameOf(opened)
	if err := withinBounds(a.game.Options, granted); err != nil {
		return err
	}
	if name == ofRun.Name && slices.EqualFunc(a.game.Options, ofRun.Options, func(x, y Option) bool { return x.Value == y.Value }) {
		a.setup, a.path = setup, path
	}
	return nil
}

// withinBounds limits the size of a match, which cannot be interrupted. What the run or
// the command line has granted is always allowed.
func withinBounds(options []Option, granted map[string]string) error {
	const mostFactor, mostProduct, mostLength = 10, 16, 1000
	largest := 1.0
	for _, o := range options {
		standard, _ := strconv.Atoi(o.Standard)
		allowed, _ := strconv.Atoi(granted[o.Name])
		value, _ := strconv.Atoi(o.Value)
		factor := float64(value) / float64(max(standard, 1))
		switch {
		case len(o.Value) > mostLength && o.Value != granted[o.Name]:
			return badRequest("%s may have at most %d characters here", o.Name, mostLength)
		case standard == 0 || value <= allowed:
		case factor > mostFactor || factor*largest > mostProduct:
			most := max(allowed, int(min(mostFactor, mostProduct/largest)*float64(standard)))
			return badRequest(`%s may be at most %d here; start "brood serve" with --%[1]s for more`, o.Name, most)
		default:
			largest = max(largest, factor)
		}
	}
	return nil
}

// plays returns the game itself, with any optional methods that it has.
func (a *arena) plays() engine.Game { return a.game.Game.Game }
