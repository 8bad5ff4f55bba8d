package evolve

import (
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
	terrain  mutate.Terrain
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
	return &Breeder{problem: problem, settings: settings, terrain: problem.Genetics.Terrain(), pool: engine.NewPool(problem.Game, workers)}, nil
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
	for _, founder := range founders {
		if err := b.problem.Genetics.Misfit(founder.Warrior); err != nil {
			return nil, fmt.Errorf("%s cannot give genes: %w", founder.Name, err)
		}
	}
	before := &Generation{Stats: Stats{Generation: -1}}
	n := b.newNursery(before, Island{})
	return b.advance(ctx, before, Island{}, max(len(founders), b.settings.Children), func(i int) (child, rival *Member) {
		if i < len(founders) {
			return &Member{Entrant: engine.Entrant{Name: founders[i].Name, Author: founders[i].Author, Warrior: founders[i].Warrior}}, nil
		}
		return n.propose(b.childRand(0, i))
	})
}

// Next makes the generation after last. If ctx ends first, it returns ctx's
// error, and nothing has changed.
func (b *Breeder) Next(ctx context.Context, last *Generation) (*Generation, error) {
	island := b.nextIsland(last)
	n := b.newNursery(last, island)
	return b.advance(ctx, last, island, b.settings.Children, func(i int) (child, rival *Member) {
		return n.propose(b.childRand(last.Stats.Generation+1, i))
	})
}

// advance proposes n children, races those that are new, and keeps the best of all.
func (b *Breeder) advance(ctx context.Context, last *Generation, island Island, n int, propose func(i int) (child, rival *Member)) (*Generation, error) {
	began := time.Now()
	c, runners := b.course(last.Hall), make([]*runner, n)
	elders, islanders := b.groups(island, last.Population)
	err := b.pool.Each(ctx, n, func(_ engine.Machine, i int) {
		r, g := c.enter(propose(i)), islanders
		if r.Island < island.Number {
			g = elders
		}
		r.Niche = append(b.problem.Genetics.Kind(r.Warrior), 0)
		for level := range r.bars {
			r.Niche[len(r.Niche)-1] = level
			r.bars[level] = b.bar(g, r, r.Niche)
		}
		runners[i] = r
	})
	if err != nil {
		return nil, err
	}
	runners = withoutDuplicates(runners, last.Population)
	if err := b.race(ctx, c, runners); err != nil {
		return nil, err
	}

	next := b.keep(last, island, runners)
	next.Operators = credit(last.Operators, runners, c)
	if b.settings.Coevolve && next.Stats.Generation > 0 && next.Stats.Generation%inductEvery == 0 {
		if err := b.induct(ctx, next); err != nil {
			return nil, err
		}
	}
	next.describe(c.hill)

	next.Stats.Holdout = last.Stats.Holdout
	if len(b.problem.Holdout) > 0 && next.Stats.Champion != last.Stats.Champion {
		tallies, err := b.pool.Matches(ctx, warriors(next.Population[:1]), b.problem.Holdout)
		if err != nil {
			return nil, err
		}
		next.Stats.Holdout = new(engine.Sum(tallies[0]...).Score())
	}
	next.Stats.Seconds = last.Stats.Seconds + time.Since(began).Seconds()
	return next, nil
}

func withoutDuplicates(runners []*runner, population []*Member) []*runner {
	seen := make(map[string]bool, len(population)+len(runners))
	for _, m := range population {
		seen[m.Warrior.String()] = true
	}
	return slices.DeleteFunc(runners, func(r *runner) bool {
		duplicate := seen[r.Warrior.String()]
		seen[r.Warrior.String()] = true
		return duplicate
	})
}

// keep begins the next generation, with the survivors of a race.
func (b *Breeder) keep(last *Generation, island Island, runners []*runner) *Generation {
	next := &Generation{Hall: last.Hall, LastID: last.LastID, Stats: Stats{Generation: last.Stats.Generation + 1, Battles: last.Stats.Battles}}
	candidates := slices.Clone(last.Population)
	for _, r := range runners {
		next.Stats.Battles += int64(engine.Sum(r.tallies...).Battles())
		if !r.dropped {
			candidates = append(candidates, r.Member)
		}
	}
	elders, islanders := b.groups(island, candidates)
	next.Population = ranked(slices.Concat(elders.members, islanders.members))
	next.Island = island.after(b.settings.Children, elders.members, islanders.members)
	for _, m := range next.Population {
		if m.ID == 0 {
			next.LastID++
			if m.ID = next.LastID; m.Name != "" {
				m.Stock = []uint64{m.ID}
			}
		}
	}
	return next
}
