// Package evolve breeds warriors for any game.
//
// A [Breeder] turns one [Generation] into the next in three stages: it proposes
// children, races them against the hill, and keeps the best. A generation holds all that
// steers the search, and each child's randomness comes from the seed, the generation and
// the child's index, so the same settings give the same history on any number of cores,
// stopped and resumed at any point.
package evolve

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"brood/engine"
	"brood/evolve/internal/fight"
	"brood/mutate"
	"brood/mutate/parts"
	"brood/mutate/template"
)

// A Problem is what a run breeds for.
type Problem struct {
	Game     engine.Game
	Genetics mutate.Genetics
	// Hill is the opponents that members are selected against.
	Hill []engine.Warrior
	// Weights says how many times each of them counts. Without it each counts once.
	Weights []float64
	// Groups, if not nil, names the kind of each of them.
	Groups []string
	// League is an earlier run's, whose members enter the tournament of a new one.
	League []engine.Entrant
	// Holdout is opponents that are only reported on.
	Holdout []engine.Warrior
	// Fitness is what members are selected by. Without it that is the settings' points, or their score.
	Fitness engine.Fitness
	// Template, if not nil, makes the run a tuning: every member is that source, with values for its markers.
	Template *Template
}

// A Catalog finds what a stored run has only the names of. Package catalog has one.
type Catalog interface {
	// Breeding returns a game as an [engine.Lookup] does, and its genetics.
	Breeding(game string, options map[string]string) (engine.Game, mutate.Genetics, error)
	Fitness(name string) (engine.Fitness, error)
}

// A strategy is a way of searching. Its exported fields are its state, which is stored with each
// generation. Each method ends by having the step crown a champion.
type strategy interface {
	// found makes a population from nothing but the founders.
	found(ctx context.Context, s *step, founders []*Member) error
	// advance breeds the population on.
	advance(ctx context.Context, s *step) error
	// adopt takes over a population that has not been measured against this hill, and adds the newcomers.
	adopt(ctx context.Context, s *step, newcomers []*Member) error
}

// A Breeder makes generations. It runs one call at a time.
type Breeder struct {
	problem  Problem
	settings Settings
	terrain  mutate.Terrain
	hill     Benchmark
	sampling sampling
	// outcomes has the fitness of a win, a draw and a loss.
	outcomes [3]float64
	// grammar is nil unless warriors are made of parts, and template unless they are tuned.
	grammar  *parts.Grammar
	template *template.Template
	local    *fight.Local
	cluster  fight.Remote
	// made is the last generation that it returned, which needs no check.
	made *Generation
}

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
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	if problem.Fitness == nil && settings.Fitness != "" {
		return nil, fmt.Errorf("the settings name the fitness %q, and the problem has none", settings.Fitness)
	} else if problem.Fitness == nil {
		problem.Fitness, _ = settings.points() // They are valid.
	}
	var grammar *parts.Grammar
	if settings.uses(designs) && problem.Template == nil {
		grammar = parts.Of(problem.Genetics)
	}
	grammar, err := grammar.Requiring(settings.Design)
	if err != nil {
		return nil, err
	}
	problem.Genetics = parts.With(mutate.Keeping(problem.Genetics), grammar)
	b := &Breeder{problem: problem, grammar: grammar, settings: settings, terrain: problem.Genetics.Terrain(),
		hill:     Benchmark{Opponents: problem.Hill, Weights: problem.Weights, Groups: problem.Groups},
		sampling: samplingFor(problem), local: fight.NewLocal(problem.Game, workers)}
	for i, outcome := range []engine.Tally{{Wins: 1}, {Draws: 1}, {Losses: 1}} {
		b.outcomes[i] = problem.Fitness.Alone(outcome)
	}
	if problem.Template == nil {
		return b, nil
	}
	b.template, _, err = problem.Template.Parse()
	b.problem.Genetics = markerGenetics{problem.Genetics, b.template}
	return b, err
}

// A Cluster fights on other machines. Package cluster makes one.
type Cluster = fight.Remote

// Use makes the breeder fight on a cluster, which changes nothing in the history.
func (b *Breeder) Use(cluster Cluster) { b.cluster = cluster }

func (b *Breeder) newStrategy() strategy {
	if b.template != nil {
		return &tuning{template: b.template}
	}
	if b.terrain.Rugged && b.exact() && b.settings.uses(restarts) && b.settings.Population > 1 {
		return &climbing{}
	}
	return &breeding{Lifetimes: map[int]lifetime{}}
}

// Found makes generation 0, from the founders and as many new warriors as bring them up to
// the number of children. A founder's descendants keep the lines in its Keep. It reports to [engine.Progress].
func (b *Breeder) Found(ctx context.Context, founders []engine.Entrant) (*Generation, error) {
	before := &Generation{Stats: Stats{Generation: -1}}
	return b.make(ctx, before, func(s *step, search strategy) error {
		members, err := s.newcomers(founders)
		if err != nil {
			return err
		}
		if err := s.inheritLeague(); err != nil {
			return err
		}
		return search.found(ctx, s, members)
	})
}

// Next makes the generation after last. If ctx ends first, it returns ctx's error, and
// nothing has changed. It fails if last was bred for another problem.
func (b *Breeder) Next(ctx context.Context, last *Generation) (*Generation, error) {
	last, err := b.Restore(ctx, last)
	if err != nil {
		return nil, err
	}
	return b.make(ctx, last, func(s *step, search strategy) error {
		if last.Unmeasured {
			return search.adopt(ctx, s, nil)
		}
		return search.advance(ctx, s)
	})
}

// NextEpoch makes the generation after last, which was bred against another hill. It has no
// children: the population is scored again, and the newcomers join it.
func (b *Breeder) NextEpoch(ctx context.Context, last *Generation, newcomers []engine.Entrant) (*Generation, error) {
	return b.make(ctx, last, func(s *step, search strategy) error {
		members, err := s.newcomers(newcomers)
		if err != nil {
			return err
		}
		clear(s.pooled) // They are of the old hill.
		s.next.Stats.Epoch++
		s.next.Tournament = s.next.Tournament.Clone()
		s.next.Tournament.ChangeHill(len(s.hill.Opponents))
		return search.adopt(ctx, s, members)
	})
}

// make does the work of one generation, and times it. If a cluster gave its champion a wrong
// tally, none of the cluster's results is trusted, and the work is done again here.
func (b *Breeder) make(ctx context.Context, last *Generation, work func(*step, strategy) error) (next *Generation, err error) {
	began := time.Now()
	sound := false
	if b.cluster != nil {
		if next, err = b.makeOn(ctx, b.cluster, last, work); err != nil {
			return nil, err
		}
		var newlyScored engine.Warrior
		if next.Stats.Champion != last.Stats.Champion || next.Stats.Epoch != last.Stats.Epoch || last.Unmeasured {
			newlyScored = next.Champion().Warrior
		}
		if sound, err = b.cluster.Audit(ctx, newlyScored); err != nil {
			return nil, err
		}
	}
	if !sound {
		if next, err = b.makeOn(ctx, b.local, last, work); err != nil {
			return nil, err
		}
	}
	next.Stats.Seconds = last.Stats.Seconds + time.Since(began).Seconds()
	b.made = next
	return next, nil
}

func (b *Breeder) makeOn(ctx context.Context, evaluator fight.Evaluator, last *Generation, work func(*step, strategy) error) (_ *Generation, err error) {
	s, search := b.newStep(evaluator, last), b.newStrategy()
	if last.State != nil {
		if err := json.Unmarshal(last.State, search); err != nil {
			return nil, fmt.Errorf("the state of the search cannot be read: %w", err)
		}
	}
	if err := work(s, search); err != nil {
		return nil, err
	}
	if s.next.State, err = json.Marshal(search); err != nil {
		return nil, err
	}
	return s.next, s.finish(ctx)
}

// Restore returns a stored generation with what storing it has left out, once its champion has
// fought again and got its score. Next does this itself. Call it first to show its progress, which
// it reports to [engine.Progress].
func (b *Breeder) Restore(ctx context.Context, g *Generation) (*Generation, error) {
	if g == b.made {
		return g, nil
	}
	s, champion := b.newStep(b.local, g), g.Champion()
	tallies, err := b.Refight(ctx, champion)
	if err != nil {
		return nil, err
	}
	sameOpponents := g.Unmeasured || len(champion.Training) == len(s.training.Opponents)
	if !sameOpponents || engine.Sum(tallies...) != champion.Tally || !g.Unmeasured && b.hill.Score(tallies) != champion.Score {
		return nil, fmt.Errorf("the champion of generation %d, #%d, has the score %.1f, but %.1f when it fights again; "+
			"it was bred with other opponents, rules or settings, or by an engine that differs",
			g.Stats.Generation, champion.ID, champion.Score, b.hill.Score(tallies))
	}
	restored := *g
	if !g.Unmeasured {
		restored.Population = copies(g.Population)
		if err := b.sampling.restore(ctx, s, restored.Population); err != nil {
			return nil, err
		}
	}
	b.made = &restored
	return b.made, nil
}

// Refight plays again the battles of a member's Tally, which must not be Estimated, and returns
// a tally for each opponent of the hill.
func (b *Breeder) Refight(ctx context.Context, m *Member) ([]engine.Tally, error) {
	whole := 2 * len(b.problem.Game.Starts())
	battles := min(max(m.Tally.Battles()/len(b.problem.Hill), 1), whole)
	tallies, err := b.local.Evaluate(ctx, fight.Batch{Opponents: b.problem.Hill, Warriors: []engine.Warrior{m.Warrior},
		Matches: b.hill.equalMatches(battles, whole)})
	if err != nil {
		return nil, err
	}
	return tallies[0], nil
}
