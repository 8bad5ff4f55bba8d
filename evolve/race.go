package evolve

import (
	"context"
	"slices"

	"brood/engine"
	"brood/evolve/internal/race"
)

const (
	legs = race.Legs
	// finalists is the most runners of one island that go on from the heats, on rugged
	// terrain, where most gains are overtaken within a generation or two.
	finalists = ruggedRoom + 3
	// litter is how many children are proposed at a time. A cluster races one litter
	// while the next is proposed.
	litter = 1024
)

func (b *Breeder) course(hall []*Member) *race.Course {
	battles := 2 * len(b.problem.Game.Starts())
	return &race.Course{Opponents: b.opponents(hall), Hill: len(b.problem.Hill), Battles: battles,
		Offset: int(scramble(b.settings.Seed) % uint64(battles))}
}

// A child is a member that may be kept, and its race.
type child struct {
	*Member
	race race.Runner
}

// A brood is the children of one generation, before any is proposed.
type brood struct {
	last   *Generation
	island Island
	size   int
	// propose returns a child, and the parent to race it against, if it has one.
	propose func(i int) (child, parent *Member)
}

// race proposes the brood, and runs each new child until it finishes or is dropped.
func (b *Breeder) race(ctx context.Context, track race.Track, c *race.Course, of brood) (children []*child, err error) {
	entry, seen, proposed := b.entry(of), make(map[string]struct{}, len(of.last.Population)+of.size), 0
	for _, m := range of.last.Population {
		seen[m.Warrior.String()] = struct{}{}
	}
	err = track.Heats(ctx, c, of.size, func() (runners []*race.Runner, err error) {
		for len(runners) == 0 && proposed < of.size {
			born := make([]*child, min(litter, of.size-proposed))
			if err := b.local.Each(ctx, len(born), func(_ engine.Machine, i int) { born[i] = entry(proposed + i) }); err != nil {
				return nil, err
			}
			proposed += len(born)
			for _, ch := range born {
				known := len(seen)
				if seen[ch.Warrior.String()] = struct{}{}; len(seen) > known {
					children, runners = append(children, ch), append(runners, &ch.race)
				}
			}
		}
		return runners, nil
	})
	if err != nil {
		return nil, err
	}

	running := slices.DeleteFunc(slices.Clone(children), func(ch *child) bool { return ch.race.Dropped })
	if b.terrain.Rugged && b.settings.uses(racing) && (of.last.Stats.Generation >= 0 || b.terrain.Slow) {
		cut(c, running)
	}
	var runners []*race.Runner
	for _, ch := range running {
		runners = append(runners, &ch.race)
	}
	if err := track.Finals(ctx, c, race.Running(runners)); err != nil {
		return nil, err
	}
	for _, ch := range running {
		ch.Marks, ch.Tally, ch.Niche[len(ch.Niche)-1] = ch.race.Marks, ch.race.Tally, race.DrawLevel(ch.race.Tally)
	}
	return children, nil
}

// entry returns a function that proposes one child, with its niche and its bars.
func (b *Breeder) entry(of brood) func(i int) *child {
	elders, islanders := b.groups(of.island, of.last.Population)
	paces := make(map[*Member]*race.Pace, len(of.last.Population))
	for _, m := range of.last.Population {
		paces[m] = &race.Pace{Source: m.Warrior.String(), Marks: m.Marks, Points: m.points()}
	}
	return func(i int) *child {
		m, parent := of.propose(i)
		ch, g := &child{m, race.Runner{Warrior: m.Warrior, Pace: paces[parent]}}, islanders
		if m.Island < of.island.Number {
			g = elders
		}
		m.Niche = append(b.problem.Genetics.Kind(m.Warrior), 0)
		for level := range ch.race.Bars {
			m.Niche[len(m.Niche)-1] = level
			ch.race.Bars[level] = b.bar(g, m, parent)
		}
		return ch
	}
}

// cut drops all but the finalists, and the founders that were given.
func cut(c *race.Course, children []*child) {
	ahead := map[int]int{} // by island
	for _, ch := range slices.SortedStableFunc(slices.Values(children), func(x, y *child) int { return c.Forecast(&y.race, 0) - c.Forecast(&x.race, 0) }) {
		if ch.Name == "" {
			ch.race.Dropped = ahead[ch.Island] >= finalists
			ahead[ch.Island]++
		}
	}
}
