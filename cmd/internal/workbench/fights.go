package workbench

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"brood/cmd/internal/measure"
	"brood/cmd/internal/replay"
	"brood/cmd/internal/report"
	"brood/engine"
	"brood/evolve"
	"brood/mutate/mark"
)

// The routes that fight.

func battle(ctx context.Context, a *arena) (any, error) {
	players, err := a.entrants(2)
	if err != nil {
		return nil, err
	}
	loaded, remembers, err := a.load(engine.Warriors(players))
	if err != nil {
		return nil, refusal{http.StatusBadRequest, err}
	}
	tape, err := replay.RecordBattle(ctx, loaded, players)
	if err != nil && !errors.Is(err, ctx.Err()) {
		return nil, refusal{http.StatusBadRequest, err}
	}
	return struct {
		*replay.Tape
		Remembers bool `json:"remembers"`
	}{tape, remembers}, err
}

// load sets up the question's battle, and reports whether its players remember earlier ones.
func (a *arena) load(players []engine.Warrior) (loaded engine.Battle, remembers bool, err error) {
	if a.Start == nil {
		return nil, false, errors.New("start is missing")
	}
	start, err := strconv.Atoi(string(*a.Start))
	if err != nil {
		return nil, false, badRequest("start must be a whole number such as %d, not %.40q", a.game.Starts()[0], *a.Start)
	}
	if a.InMatch < 0 || a.InMatch > 2 {
		return nil, false, errors.New("in_match must be 1 or 2")
	}
	if game, ok := a.plays().(engine.Remembering); ok && a.InMatch != 0 {
		seat := a.InMatch - 1
		if loaded, remembers = game.LoadInMatch(players[seat], players[1-seat], seat, start); remembers {
			return loaded, true, nil
		}
	}
	loaded, err = a.game.Load(start, players...)
	return loaded, false, err
}

// A result is one match.
type result struct {
	report.Result
	// Letters has one for each battle, w, d or l: at every start as P1, then as P2.
	Letters string  `json:"letters"`
	Source  string  `json:"source,omitempty"`
	Group   string  `json:"group,omitempty"`
	Weight  float64 `json:"weight"`
	Holdout bool    `json:"holdout,omitempty"`
}

// resultsOf describes a warrior's matches against those opponents.
func resultsOf(played measure.Result, opponents []opponent) (results []result) {
	for i, o := range opponents {
		results = append(results, result{report.Named(o.Name, played.Tallies[i]), string(played.Letters[i]), o.Source, o.Group, o.Weight, o.Holdout})
	}
	return results
}

// against plays w's matches against opponents that count for no score.
func (a *arena) against(ctx context.Context, w engine.Warrior, opponents []opponent) ([]result, error) {
	var b evolve.Benchmark
	for _, o := range opponents {
		b.Opponents = append(b.Opponents, o.warrior)
	}
	played, err := measure.PlaySingly(ctx, a.plays(), a.bench.workers, b, w)
	if err != nil {
		return nil, err
	}
	return resultsOf(played, opponents), nil
}

func match(ctx context.Context, a *arena) (any, error) {
	players, err := a.entrants(2)
	if err != nil {
		return nil, err
	}
	other := opponent{Name: players[1].Name, Weight: 1, warrior: players[1].Warrior}
	results, err := a.against(ctx, players[0].Warrior, []opponent{other})
	if err != nil {
		return nil, err
	}
	return results[0], nil
}

func score(ctx context.Context, a *arena) (any, error) {
	subject, err := a.entrants(1)
	if err != nil {
		return nil, err
	}
	opponents, hill, err := a.opponents()
	if err != nil {
		return nil, err
	}
	onHill, err := measure.PlaySingly(ctx, a.plays(), a.bench.workers, hill, subject[0].Warrior)
	if err != nil {
		return nil, err
	}
	heldOut, err := a.against(ctx, subject[0].Warrior, opponents[len(hill.Opponents):])
	if err != nil {
		return nil, err
	}
	results := append(resultsOf(onHill, opponents[:len(hill.Opponents)]), heldOut...)
	all := onHill.Score("")
	return struct {
		report.Result
		Margin    float64             `json:"margin"`
		Groups    []report.GroupScore `json:"groups"`
		Starts    []int               `json:"starts"`
		Opponents []result            `json:"opponents"`
	}{report.Result{Name: subject[0].Name, Score: all.Value, Tally: engine.Sum(onHill.Tallies...)},
		all.Margin, report.GroupScores(onHill, hill), a.game.Starts(), results}, nil
}

// roundRobin scores each of the hill's warriors against the hill, as "brood hill" does.
func roundRobin(ctx context.Context, a *arena) (any, error) {
	opponents, hill, err := a.opponents()
	if err != nil {
		return nil, err
	}
	played, err := measure.Play(ctx, a.plays(), a.bench.workers, hill, hill.Opponents)
	results := make([]report.Result, len(played))
	for i, r := range played {
		results[i] = report.Result{Name: opponents[i].Name, Score: r.Score("").Value, Tally: engine.Sum(r.Tallies...)}
	}
	return results, err
}

// compare does what "brood compare" does, or for "unseen" what "brood tune" ends with.
func compare(ctx context.Context, a *arena) (any, error) {
	pair, hill, err := a.againstHill(2)
	if err != nil {
		return nil, err
	}
	if a.Unseen {
		return report.MeasureTuning(ctx, a.plays(), a.bench.workers, hill, a.setup.Holdout, [2]engine.Warrior(pair), time.Time{})
	}
	played, err := measure.Compare(ctx, a.plays(), a.bench.workers, hill, [2]engine.Warrior(pair), measure.UsualBattles, 0)
	if err != nil {
		return nil, err
	}
	return report.DifferenceOf(played, hill), nil
}

// matches plays each warrior against each.
func matches(ctx context.Context, a *arena) (any, error) {
	if err := a.hasAtMost(16); err != nil {
		return nil, err
	}
	players, err := a.entrants(len(a.Warriors))
	if err != nil {
		return nil, err
	}
	tallies, err := engine.NewPool(a.plays(), a.bench.workers).Matches(ctx, engine.Warriors(players), engine.Warriors(players))
	results := make([][]report.Result, len(tallies))
	for i, row := range tallies {
		for j, tally := range row {
			results[i] = append(results[i], report.Named(players[j].Name, tally))
		}
	}
	return results, err
}

// proposeMarkers does what "brood mark" does.
func proposeMarkers(ctx context.Context, a *arena) (any, error) {
	_, hill, err := a.againstHill(1)
	if err != nil {
		return nil, err
	} else if a.markers(a.Warriors[0]) != nil {
		return nil, badRequest("it has markers already")
	}
	proposer := mark.Proposer{Game: a.plays(), Genetics: a.game.Genetics, Opponents: hill.Opponents, Workers: a.bench.workers}
	text, markers, err := proposer.Propose(ctx, []byte(a.Warriors[0]))
	return map[string]any{"text": string(text), "markers": markers}, err
}
