// Package evolve breeds warriors for any game.
//
// A [Breeder] turns one [Generation] into the next. It takes in the results of a few jobs, each of which is a
// whole climb, keeps the best warriors, and plans more jobs. A generation holds all that steers the search, and
// each job's randomness comes from the seed and the job's number. So the same settings give the same history on
// any number of cores, stopped and resumed at any point.
package evolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"brood/engine"
	"brood/evolve/climb"
	"brood/mutate"
	"brood/mutate/parts"
	"brood/mutate/template"
)

// A Breeder makes generations. It runs one call at a time. Between calls it goes on with the jobs that are
// pending, until they are done or the last call's context ends.
type Breeder struct {
	problem   Problem
	settings  Settings
	rules     *climb.Rules
	outcomes  climb.Outcomes
	operators []mutate.Operator
	terrain   mutate.Terrain
	// grammar is nil unless warriors are made of parts, and template unless they are tuned.
	grammar  *parts.Grammar
	template *template.Template

	hill Benchmark
	// hillField and holdoutField are at the placements of their scores.
	hillField, holdoutField *climb.Field
	// matchBattles is the number that selection has to draw from against an opponent. If exact is set, members play them all.
	matchBattles int
	exact        bool

	queue *climb.Queue
	// made is the last generation that it returned. The tasks are for its pending jobs, and were queued under madeIn.
	made   *Generation
	madeIn context.Context
	tasks  map[*Order]*climb.Task
	// fields has those of the last two stages.
	fields [2]struct {
		stage *Stage
		field *climb.Field
	}
}

// training is where selection sees its opponents.
var training = engine.Placements{Use: engine.Training}

// mostExact is the most battles that a member plays where it plays whole matches.
const mostExact = 40_000

// New returns a breeder with that many workers, or one per core if workers is 0.
func New(problem Problem, settings Settings, workers int) (*Breeder, error) {
	switch {
	case len(problem.Hill) == 0:
		return nil, errors.New("the hill has no warriors")
	case problem.Weights != nil && len(problem.Weights) != len(problem.Hill):
		return nil, fmt.Errorf("there are %d weights for %d opponents", len(problem.Weights), len(problem.Hill))
	case problem.Weights != nil && (slices.Min(problem.Weights) < 0 || !(slices.Max(problem.Weights) > 0)):
		return nil, errors.New("no opponent may have a weight below 0, and one must have more")
	}
	rules, err := problem.Rules(settings)
	if err != nil {
		return nil, err
	}
	trainingGame, sampled := training.Of(problem.Game)
	b := &Breeder{
		problem: problem, settings: settings, rules: rules, outcomes: climb.OutcomesOf(rules.Fitness),
		operators: rules.Genetics.Operators(), terrain: rules.Genetics.Terrain(), grammar: parts.Of(rules.Genetics),
		hill:         Benchmark{Opponents: problem.Hill, Weights: problem.Weights, Groups: problem.Groups},
		hillField:    &climb.Field{Opponents: problem.Hill},
		holdoutField: &climb.Field{Opponents: problem.Holdout, Placements: engine.Placements{Use: engine.Test}},
		matchBattles: 2 * len(trainingGame.Starts()),
		queue:        climb.NewQueue(rules, cmp.Or(max(workers, 0), runtime.GOMAXPROCS(0))),
	}
	b.exact = !sampled && b.matchBattles*len(problem.Hill) <= mostExact
	if tuned, ok := rules.Genetics.(template.Genetics); ok {
		b.template = tuned.Template
	}
	return b, nil
}

// points turns some of a score into the same share of a fitness, which may have another scale.
func (b *Breeder) points(n float64) float64 { return float64(n * (b.outcomes.Range() / 300)) }

// A Cluster takes jobs to other machines. Package cluster makes one.
type Cluster interface {
	// Serve begins to take jobs from the queue.
	Serve(queue *climb.Queue)
}

// Use shares the breeder's jobs with a cluster, which changes nothing in the history.
func (b *Breeder) Use(cluster Cluster) { cluster.Serve(b.queue) }

// Found makes generation 0, from the founders, the game's good starts and, unless those are [Settings.Children] in all, some new warriors.
// A founder's descendants keep the lines in its Keep. It reports to [engine.Progress].
func (b *Breeder) Found(ctx context.Context, founders []engine.Entrant) (*Generation, error) {
	return b.make(ctx, &Generation{Stats: Stats{Generation: -1}}, func(s *step) error {
		members, err := s.newcomers(s.allowed(slices.Concat(founders, b.goodStarts())))
		if err != nil {
			return err
		} else if s.template != nil {
			members = s.start()
		}
		if err := s.inheritLeague(); err != nil {
			return err
		}
		return s.begin(ctx, members, len(members) < s.settings.Children)
	})
}

func (b *Breeder) goodStarts() (starts []engine.Entrant) {
	for _, w := range b.grammar.Starts() {
		starts = append(starts, engine.Entrant{Warrior: w})
	}
	return starts
}

// Next makes the generation after last. If ctx ends first, it returns ctx's error, and
// nothing has changed. It fails if last was bred for another problem.
func (b *Breeder) Next(ctx context.Context, last *Generation) (*Generation, error) {
	if err := b.Check(ctx, last); err != nil {
		return nil, err
	}
	return b.make(ctx, last, func(s *step) error {
		if last.Schedule.Stage == 0 { // Another search has bred it.
			return s.begin(ctx, forget(last.Population), false)
		}
		return s.advance(ctx)
	})
}

// NextEpoch makes the generation after last, which was bred against another hill. It has no
// children: the population is scored again, and the newcomers join it.
func (b *Breeder) NextEpoch(ctx context.Context, last *Generation, newcomers []engine.Entrant) (*Generation, error) {
	if b.template != nil && len(newcomers) > 0 {
		return nil, errors.New("a tuning holds only choices of its template's values, so no warrior can be added to it")
	}
	return b.make(ctx, last, func(s *step) error {
		members, err := s.newcomers(s.allowed(newcomers))
		if err != nil {
			return err
		}
		members = slices.DeleteFunc(members, func(m *Member) bool { return hasCode(last.Population, m) })
		s.next.Stats.Epoch++
		s.next.Tournament = s.next.Tournament.Clone()
		s.next.Tournament.ChangeHill(len(s.hill.Opponents))
		s.restartTuning()
		return s.begin(ctx, slices.Concat(s.survivors(), members), false)
	})
}

// begin starts the search afresh from some members. If draw is set, it also takes in some jobs, until it has a warrior.
func (s *step) begin(ctx context.Context, members []*Member, draw bool) error {
	if s.settings.InitOnly && s.template == nil && len(members) == 0 {
		return errors.New("with init-only every warrior descends from a founder, and there is none, or none that is known to suit design and avoid")
	}
	s.next.Population = nil
	s.next.Schedule = Schedule{Planned: s.last.Schedule.Planned, Lines: map[int]Line{}, Design: s.design(), Barred: s.next.Schedule.Barred}
	s.beginStage(s.next.League, s.next.LeagueWeights)
	s.expected = s.admissionBattles(len(members)) + generationJobs*s.budget() + climb.Battles(s.scoringMatches())
	if err := s.admit(ctx, members); err != nil {
		return err
	}
	if s.number() == 0 && s.template != nil && len(members) > 0 {
		s.identify(members[0])
		s.next.Tuning.Start = members[0].ID
	}
	for draw = draw && !s.settings.InitOnly; draw || len(s.next.Population) == 0; draw = false {
		if err := s.checkTried(); err != nil {
			return err
		}
		s.plan(generationJobs, s.drawingOrder)
		if err := s.advance(ctx); err != nil {
			return err
		}
	}
	return nil
}

// make does the work of one generation, and all that follows from it.
func (b *Breeder) make(ctx context.Context, last *Generation, work func(*step) error) (*Generation, error) {
	elapsed := sync.OnceValue(startStopwatch())
	defer elapsed()
	if last != b.made || ctx != b.madeIn || b.tasks == nil {
		for _, task := range b.tasks {
			task.Finish(climb.Result{}, context.Canceled)
		}
		b.tasks, b.madeIn = map[*Order]*climb.Task{}, ctx
	}
	s := b.newStep(last)
	if err := work(s); err != nil {
		return nil, err
	}
	defer b.queue.Hold()()
	s.prune()
	s.next.Finished = s.sweepIsOver()
	if err := s.crown(ctx); err != nil {
		return nil, err
	}
	if s.beginsEpoch() || s.stageIsOver() {
		if err := s.nextStage(ctx); err != nil {
			return nil, err
		}
	}
	s.next.describe(len(s.hill.Opponents))
	if err := s.scoreOnHoldout(ctx); err != nil {
		return nil, err
	}
	s.plan(s.width(), s.nextOrder)
	s.next.Waiting = s.waiting()
	s.next.Stats.Seconds = last.Stats.Seconds + elapsed().Seconds()
	b.made = s.next
	return s.next, nil
}

// Check fails unless a stored generation's champion gets its score when it fights again. Next does this
// itself. Call it first to show its progress, which it reports to [engine.Progress].
func (b *Breeder) Check(ctx context.Context, g *Generation) error {
	if g == b.made {
		return nil
	}
	champion := g.Champion()
	tallies, err := b.Refight(ctx, champion)
	if err != nil {
		return err
	}
	if score := b.hill.Score(tallies); engine.Sum(tallies...) != champion.Tally || math.Abs(score-champion.Score) > 1e-6 {
		return fmt.Errorf("the champion of generation %d, #%d, has the score %.1f, but %.1f when it fights again; "+
			"it was bred with other opponents, rules or settings, or by an engine that differs",
			g.Stats.Generation, champion.ID, champion.Score, score)
	}
	b.made, b.madeIn = g, nil
	return nil
}

// Refight plays again the battles of a member's Tally, which must not be Estimated, and returns
// a tally for each opponent of the hill.
func (b *Breeder) Refight(ctx context.Context, m *Member) ([]engine.Tally, error) {
	whole := 2 * len(b.problem.Game.Starts())
	matches := b.hill.equalMatches(min(max(m.Tally.Battles()/len(b.problem.Hill), 1), whole), whole)
	s := b.newStep(&Generation{})
	s.expected = climb.Battles(matches)
	tallies, err := s.play(ctx, b.hillField, []*Member{m}, same(matches), true)
	if err != nil {
		return nil, err
	}
	return tallies[0], nil
}
