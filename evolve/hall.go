package evolve

import (
	"context"
	"slices"

	"brood/engine"
)

// Under Coevolve, a hall of fame joins the opponents. Two things can go wrong
// with that. Warriors may settle on drawing with each other, so a draw against
// the hall earns nothing. And they may go in circles, forgetting how to beat an
// old kind, so the hall holds one of each kind, and gives up the member that is
// now easiest rather than the oldest.

const (
	hallSize = 16
	// inductEvery is the number of generations from one newcomer to the next.
	inductEvery = 4
)

// induct brings one member of next's population into its hall, by turns the
// champion and the member that the champion does worst against.
func (b *Breeder) induct(ctx context.Context, next *Generation) error {
	outsiders := slices.DeleteFunc(slices.Clone(next.Population), func(m *Member) bool {
		return slices.ContainsFunc(b.opponents(next.Hall), func(w engine.Warrior) bool { return w.String() == m.Warrior.String() })
	})
	if len(outsiders) == 0 {
		return nil
	}
	newcomer := outsiders[0]
	if next.Stats.Generation/inductEvery%2 == 0 {
		tallies, err := b.local.Matches(ctx, []engine.Warrior{next.Population[0].Warrior}, warriors(outsiders))
		if err != nil {
			return err
		}
		next.Stats.Battles += int64(engine.Sum(tallies[0]...).Battles())
		worst := slices.MinFunc(tallies[0], func(x, y engine.Tally) int { return x.Points() - y.Points() })
		newcomer = outsiders[slices.Index(tallies[0], worst)]
	}

	seat := slices.IndexFunc(next.Hall, func(m *Member) bool { return slices.Equal(m.Niche, newcomer.Niche) })
	if seat < 0 && len(next.Hall) == hallSize {
		seat = b.easiest(next)
	}
	inducted := *newcomer
	inducted.Marks = nil
	if next.Hall = slices.Clone(next.Hall); seat < 0 {
		seat, next.Hall = len(next.Hall), append(next.Hall, nil)
	}
	next.Hall[seat] = &inducted
	return b.remark(ctx, next, len(b.problem.Hill)+seat)
}

// easiest returns the seat against which the fitter half of the population scores most.
func (b *Breeder) easiest(g *Generation) int {
	conceded := make([]int, len(g.Hall))
	for _, m := range g.Population[:(len(g.Population)+1)/2] {
		for seat := range conceded {
			conceded[seat] += total(m.Marks[(len(b.problem.Hill)+seat)*legs:][:legs])
		}
	}
	return slices.Index(conceded, slices.Max(conceded))
}

// remark fights the whole population against one new opponent, and ranks it anew.
func (b *Breeder) remark(ctx context.Context, next *Generation, opponent int) error {
	c := b.course(next.Hall)
	members := make([]*Member, len(next.Population))
	err := b.local.Each(ctx, len(members), func(m engine.Machine, i int) {
		again := *next.Population[i]
		again.Marks = slices.Clone(again.Marks)
		again.Marks = append(again.Marks, make([]int, legs*len(c.Opponents)-len(again.Marks))...)
		for leg := range legs {
			again.Marks[opponent*legs+leg] = c.Mark(opponent, c.Play(m, again.Warrior, leg, opponent))
		}
		members[i] = &again
	})
	if err != nil {
		return err
	}
	next.Stats.Battles += int64(len(members) * c.Battles)
	next.Population = ranked(members)
	return nil
}

func warriors(members []*Member) []engine.Warrior {
	all := make([]engine.Warrior, len(members))
	for i, m := range members {
		all[i] = m.Warrior
	}
	return all
}

func (b *Breeder) opponents(hall []*Member) []engine.Warrior {
	return slices.Concat(b.problem.Hill, warriors(hall))
}
