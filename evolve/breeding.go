package evolve

import (
	"context"
	"errors"
	"maps"
	"slices"
)

// breeding is the strategy that edits warriors freely. Its population lives on islands of all ages
// (islands.go), each with the best of a few niches (niches.go).
type breeding struct {
	// Lifetimes has each island's by its number, and Numbered is how many numbers have been used.
	Lifetimes map[int]lifetime `json:"lifetimes"`
	Numbered  int              `json:"numbered"`
}

func (b *breeding) found(ctx context.Context, s *step, founders []*Member) error {
	if s.settings.InitOnly && len(founders) == 0 {
		return errors.New("with init-only every warrior descends from a founder, and there is none")
	}
	n := max(len(founders), s.settings.Children)
	if s.settings.InitOnly {
		n = len(founders)
	}
	candidates, err := b.propose(ctx, newEmitter(s, nil), n, founders)
	if err != nil {
		return err
	}
	// A few founders are the user's choice, and each gets its whole race. Of a large hill only the best do.
	const fewFounders = 8
	var exempt []*Member
	for _, c := range candidates {
		if c.exempt = c.Name != "" && len(founders) <= fewFounders; c.exempt {
			exempt = append(exempt, c.Member)
		}
	}
	rounds := s.sampling.rounds(s, len(candidates))
	s.expected = battlesIn(rounds[:min(s.sampling.roundsAt(0), len(rounds))], len(exempt)) + s.crowning()
	finishers, err := s.race(ctx, candidates, rounds)
	if err != nil {
		return err
	}
	b.keep(s, finishers, exempt)
	return s.crown(ctx, 0)
}

func (b *breeding) advance(ctx context.Context, s *step) error {
	emitter := newEmitter(s, b.Lifetimes)
	candidates, err := b.propose(ctx, emitter, s.settings.Children, nil)
	if err != nil {
		return err
	}
	finishers, err := s.race(ctx, candidates, s.sampling.rounds(s, len(candidates)))
	if err != nil {
		return err
	}
	var leaders []*Member
	for _, peers := range emitter.byLayer {
		leaders = append(leaders, peers[0].leader())
	}
	population, err := s.sampling.remeasure(ctx, s, leaders...)
	if err != nil {
		return err
	}
	b.keep(s, slices.Concat(population, finishers), nil)
	s.next.Operators = credit(s.next.Operators, candidates)
	return s.crown(ctx, 0)
}

// adopt gives each member an island of its own, and no age, since what was learnt on it may no longer hold.
func (b *breeding) adopt(ctx context.Context, s *step, newcomers []*Member) error {
	members := forget(s.last.Population)
	newcomers = slices.DeleteFunc(newcomers, func(n *Member) bool {
		return slices.ContainsFunc(members, func(m *Member) bool { return m.Warrior.String() == n.Warrior.String() })
	})
	members = slices.Concat(members, newcomers)
	b.Lifetimes = map[int]lifetime{}
	for i, m := range members {
		m.Niche, m.Island = s.nicheOf(m), 0
		if s.settings.uses(restarts) {
			m.Island = b.Numbered + i
		}
	}
	b.Numbered += len(members)
	s.expected = s.measuring(len(members))
	if err := s.sampling.measure(ctx, s, members, 0); err != nil {
		return err
	}
	b.keep(s, members, newcomers)
	return s.crown(ctx, 0)
}

// propose returns the new candidates among n, the first of which are the founders. It ages their islands.
func (b *breeding) propose(ctx context.Context, e *emitter, n int, founders []*Member) ([]*candidate, error) {
	candidates := make([]*candidate, n)
	err := e.each(ctx, n, func(i int) {
		if i < len(founders) {
			candidates[i] = e.founder(founders[i], b.Numbered+i, 0)
		} else {
			candidates[i] = e.emit(e.childRand(i), b.Numbered+i)
		}
	})
	if err != nil {
		return nil, err
	}
	for _, c := range candidates {
		c.heat = layerOf(c.age) // Young islands gain more than old ones, so each layer is a heat.
		c.lastRound = e.sampling.roundsAt(c.heat)
		if before, ok := b.Lifetimes[c.Island]; ok {
			b.Lifetimes[c.Island] = lifetime{Age: before.Age + 1, Idle: before.Idle + 1}
		} else {
			b.Lifetimes[c.Island] = lifetime{Age: c.age}
		}
	}
	b.Numbered += n
	return distinct(candidates, e.next.Population), nil
}

// keep makes the population of the members that there is room for, the champion, and those that are welcome.
func (b *breeding) keep(s *step, members, welcome []*Member) {
	for _, m := range members {
		if m.ID == 0 {
			m.Niche[len(m.Niche)-1] = drawLevel(m.Tally)
		}
	}
	islands := s.islands(members, b.Lifetimes)
	for _, i := range islands {
		if leader := i.leader(); leader.ID == 0 {
			b.Lifetimes[leader.Island] = lifetime{Age: i.Age}
		}
	}
	kept := s.survivors(islands)
	if !s.exact() || s.hasLeague() {
		welcome = append(welcome, withID(members, s.last.Stats.Champion))
	}
	for _, m := range welcome {
		if m != nil && !slices.Contains(kept, m) {
			kept = append(kept, m)
		}
	}
	s.keep(ranked(kept))
	maps.DeleteFunc(b.Lifetimes, func(number int, _ lifetime) bool {
		return !slices.ContainsFunc(kept, func(m *Member) bool { return m.Island == number })
	})
}
