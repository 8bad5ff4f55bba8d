package evolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"brood/engine"
	"brood/mutate"
)

// A Problem is what a run breeds for.
type Problem struct {
	Game     engine.Game
	Genetics mutate.Genetics
	// Hill is the opponents that members are selected against.
	Hill []engine.Warrior
	// Holdout is opponents that are only reported on.
	Holdout []engine.Warrior
}

// A Breeder makes generations. It runs one call at a time.
type Breeder struct {
	problem  Problem
	settings Settings
	pool     *engine.Pool
}

// New returns a breeder with that many workers, or one per core if workers is 0.
func New(problem Problem, settings Settings, workers int) (*Breeder, error) {
	if len(problem.Hill) == 0 {
		return nil, errors.New("the hill has no warriors")
	}
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	return &Breeder{problem: problem, settings: settings, pool: engine.NewPool(problem.Game, workers)}, nil
}

// childRand returns the stream of one child.
func (b *Breeder) childRand(generation, index int) *rand.Rand {
	return rand.New(rand.NewPCG(scramble(b.settings.Seed), scramble(uint64(generation)<<24^uint64(index))))
}

// scramble sends neighbouring numbers far apart, one to one.
func scramble(x uint64) uint64 {
	x = (x ^ x>>31 + 1) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}

// Found makes generation 0, from the founders and as many random warriors as
// bring them up to the number of children.
func (b *Breeder) Found(ctx context.Context, founders []engine.Entrant) (*Generation, error) {
	began := time.Now()
	var children []*Member
	for _, founder := range founders {
		if !b.problem.Genetics.Fits(founder.Warrior) {
			return nil, fmt.Errorf("the founder %s, of size %d, is over this run's limit", founder.Name, founder.Warrior.Size())
		}
		children = append(children, &Member{Entrant: founder})
	}
	for i := len(children); i < b.settings.Children; i++ {
		children = append(children, &Member{Entrant: engine.Entrant{Warrior: b.problem.Genetics.Random(b.childRand(0, i))}})
	}
	return b.advance(ctx, &Generation{Stats: Stats{Generation: -1}}, children, began)
}

// Next makes the generation after last. If ctx ends first, it returns ctx's
// error, and nothing has changed.
func (b *Breeder) Next(ctx context.Context, last *Generation) (*Generation, error) {
	began := time.Now()
	operators := b.problem.Genetics.Operators()
	children := make([]*Member, b.settings.Children)
	err := b.pool.Each(ctx, len(children), func(_ engine.Machine, i int) {
		children[i] = b.propose(b.childRand(last.Stats.Generation+1, i), operators, last)
	})
	if err != nil {
		return nil, err
	}
	return b.advance(ctx, last, children, began)
}

func (b *Breeder) propose(rng *rand.Rand, operators []mutate.Operator, last *Generation) *Member {
	n := len(last.Population)
	parent, mate := last.Population[min(rng.IntN(n), rng.IntN(n))], last.Population[rng.IntN(n)]
	var genes engine.Warrior
	if rng.Float64() < b.settings.Crossover && mate != parent {
		genes = mate.Warrior
	}
	child := mutate.Breed(rng, operators, parent.Warrior, genes, b.settings.Mutations)
	m := &Member{Generation: last.Stats.Generation + 1, Parents: []uint64{parent.ID}, Operators: child.Operators, Stock: parent.Stock}
	m.Warrior = child.Warrior
	if child.Crossed {
		m.Parents = append(m.Parents, mate.ID)
		m.Stock = slices.Compact(slices.Sorted(slices.Values(slices.Concat(parent.Stock, mate.Stock))))
	}
	return m
}

// advance fights the children that are new, and keeps the best of all.
func (b *Breeder) advance(ctx context.Context, last *Generation, children []*Member, began time.Time) (*Generation, error) {
	seen := map[string]bool{}
	for _, m := range last.Population {
		seen[m.Warrior.String()] = true
	}
	children = slices.DeleteFunc(children, func(m *Member) bool {
		duplicate := seen[m.Warrior.String()]
		seen[m.Warrior.String()] = true
		return duplicate
	})
	warriors := make([]engine.Warrior, len(children))
	for i, m := range children {
		warriors[i] = m.Warrior
	}
	tallies, err := b.pool.Matches(ctx, warriors, b.problem.Hill)
	if err != nil {
		return nil, err
	}
	next := &Generation{LastID: last.LastID, Stats: Stats{Generation: last.Stats.Generation + 1, Battles: last.Stats.Battles}}
	for i, m := range children {
		m.Tally = engine.Sum(tallies[i]...)
		next.Stats.Battles += int64(m.Tally.Battles())
	}
	b.keep(next, slices.Concat(last.Population, children))
	next.Stats.describe(next.Population)

	next.Stats.Holdout = last.Stats.Holdout
	if len(b.problem.Holdout) > 0 && next.Stats.Champion != last.Stats.Champion {
		tallies, err := b.pool.Matches(ctx, []engine.Warrior{next.Population[0].Warrior}, b.problem.Holdout)
		if err != nil {
			return nil, err
		}
		next.Stats.Holdout = new(engine.Sum(tallies[0]...).Score())
	}
	next.Stats.Seconds = last.Stats.Seconds + time.Since(began).Seconds()
	return next, nil
}

// keep takes the best candidates, but only the shortest of those with one tally.
func (b *Breeder) keep(next *Generation, candidates []*Member) {
	slices.SortStableFunc(candidates, func(x, y *Member) int {
		return cmp.Or(y.Tally.Points()-x.Tally.Points(), y.Tally.Wins-x.Tally.Wins, x.Warrior.Size()-y.Warrior.Size())
	})
	candidates = slices.CompactFunc(candidates, func(x, y *Member) bool { return x.Tally == y.Tally })
	next.Population = candidates[:min(len(candidates), b.settings.Population)]
	for _, m := range next.Population {
		if m.ID == 0 {
			next.LastID++
			m.ID = next.LastID
			if m.Name != "" {
				m.Stock = []uint64{m.ID}
			}
		}
	}
}
