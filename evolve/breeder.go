package evolve

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"brood/engine"
	"brood/evolve/internal/race"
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
	local    race.Local
	cluster  race.Remote
}

// New returns a breeder with that many workers, or one per core if workers is 0.
func New(problem Problem, settings Settings, workers int) (*Breeder, error) {
	if len(problem.Hill) == 0 {
		return nil, errors.New("the hill has no warriors")
	}
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	return &Breeder{problem: problem, settings: settings, terrain: problem.Genetics.Terrain(), local: race.Local{Pool: engine.NewPool(problem.Game, workers)}}, nil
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
	var misfits []error
	for _, founder := range founders {
		if err := b.problem.Genetics.Misfit(founder.Warrior); err != nil {
			misfits = append(misfits, fmt.Errorf("%s cannot give genes: %w", founder.Name, err))
		}
	}
	if misfits != nil {
		return nil, errors.Join(misfits...)
	}
	before := &Generation{Stats: Stats{Generation: -1}}
	n := b.newNursery(before, Island{})
	return b.advance(ctx, brood{before, Island{}, max(len(founders), b.settings.Children), func(i int) (child, rival *Member) {
		if i < len(founders) {
			return &Member{Entrant: engine.Entrant{Name: founders[i].Name, Author: founders[i].Author, Warrior: founders[i].Warrior}}, nil
		}
		return n.propose(b.childRand(0, i))
	}})
}

// Next makes the generation after last. If ctx ends first, it returns ctx's
// error, and nothing has changed.
func (b *Breeder) Next(ctx context.Context, last *Generation) (*Generation, error) {
	island := b.nextIsland(last)
	n := b.newNursery(last, island)
	return b.advance(ctx, brood{last, island, b.settings.Children, func(i int) (child, rival *Member) {
		return n.propose(b.childRand(last.Stats.Generation+1, i))
	}})
}

// advance breeds a generation, and times it.
func (b *Breeder) advance(ctx context.Context, of brood) (next *Generation, err error) {
	began := time.Now()
	if b.cluster == nil {
		next, err = b.breed(ctx, b.local, of)
	} else {
		next, err = b.breedOnCluster(ctx, of)
	}
	if err != nil {
		return nil, err
	}
	next.Stats.Seconds = of.last.Stats.Seconds + time.Since(began).Seconds()
	return next, nil
}

// breed races a brood, and keeps the best of all.
func (b *Breeder) breed(ctx context.Context, track race.Track, of brood) (*Generation, error) {
	last, c := of.last, b.course(of.last.Hall)
	children, err := b.race(ctx, track, c, of)
	if err != nil {
		return nil, err
	}
	next := b.keep(last, of.island, c, children)
	next.Operators = credit(last.Operators, children, c)
	if b.settings.Coevolve && next.Stats.Generation > 0 && next.Stats.Generation%inductEvery == 0 {
		if err := b.induct(ctx, next); err != nil {
			return nil, err
		}
	}
	next.describe(c.Hill)

	next.Stats.Holdout = last.Stats.Holdout
	if len(b.problem.Holdout) > 0 && next.Stats.Champion != last.Stats.Champion {
		tallies, err := b.local.Matches(ctx, warriors(next.Population[:1]), b.problem.Holdout)
		if err != nil {
			return nil, err
		}
		next.Stats.Holdout = new(engine.Sum(tallies[0]...).Score())
	}
	return next, nil
}

// keep begins the next generation, with the survivors of a race.
func (b *Breeder) keep(last *Generation, island Island, c *race.Course, children []*child) *Generation {
	next := &Generation{Hall: last.Hall, LastID: last.LastID, Stats: Stats{Generation: last.Stats.Generation + 1, Battles: last.Stats.Battles}}
	candidates := slices.Clone(last.Population)
	for _, ch := range children {
		next.Stats.Battles += int64(c.Played(ch.race.LegsRun) * len(c.Opponents))
		if !ch.race.Dropped {
			candidates = append(candidates, ch.Member)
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
