package evolve

import (
	"slices"
	"testing"

	"brood/engine"
)

func TestEveryFormerChampionStaysInTheTournament(t *testing.T) {
	p, s := problem(bomber, hopper), small(3)
	s.Coevolve = true
	all := history(t, p, s, 2, 40)
	last, machine, champions := all[len(all)-1], p.Game.NewMachine(), map[uint64]bool{}
	for _, g := range all {
		champions[g.Stats.Champion] = true
		if row := last.Tournament.Find(g.Stats.Champion); row < 0 || !last.Tournament.Rows[row].Crowned {
			t.Errorf("the champion of generation %d is in row %d", g.Stats.Generation, row)
		}
	}
	if len(champions) < 2 {
		t.Error("the title never changed hands")
	}
	for a, one := range last.Contestants {
		for b, other := range last.Contestants[:a] {
			if want := machine.Match(one.Warrior, other.Warrior, engine.Sample{}); last.Tournament.Between(a, b) != want {
				t.Errorf("#%d has %+v against #%d, want %+v", one.ID, last.Tournament.Between(a, b), other.ID, want)
			}
		}
	}
	if i := slices.IndexFunc(last.League, func(m *Member) bool { return last.Tournament.Find(m.ID) < 0 }); i >= 0 {
		t.Errorf("#%d is in the league, and no contestant", last.League[i].ID)
	}
}

func TestAnInheritedLeagueEntersTheTournament(t *testing.T) {
	p, s := problem(sitter), small(1)
	s.Coevolve = true
	for _, w := range problem(hopper, "0 1 1 !", "0 7 7", "0 -3 -3 !", bomber).Hill {
		p.League = append(p.League, engine.Entrant{Warrior: w})
	}
	g := history(t, p, s, 2, 0)[0]
	for _, e := range p.League {
		if !slices.Contains(warriors(g.Contestants), e.Warrior) {
			t.Errorf("%q is no contestant", e.Warrior)
		}
	}
	if len(g.League) < 2 {
		t.Errorf("the league is %v", warriors(g.League))
	}
}
