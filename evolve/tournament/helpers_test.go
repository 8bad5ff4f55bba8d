package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"

	"brood/engine"
	"brood/evolve/climb"
)

// A world is a game without draws, in which each warrior has a known chance against each other.
// Contestants have ids from 1, and the hill's opponents are -1, -2 and so on.
type world struct {
	t       *testing.T
	table   Table
	referee Referee
	holder  uint64
	battles int
}

// newWorld returns one with so many opponents on its hill. chance is that of a against b, where a > b.
func newWorld(t *testing.T, seed uint64, hill int, exact bool, chance func(a, b int) float64) *world {
	w := &world{t: t, referee: Referee{
		Weights: slices.Repeat([]float64{1}, hill), Groups: make([]string, hill), Fitness: engine.Points(3, 1, 0),
		Battles: 100_000, Exact: exact, Budget: 4000, Rand: rand.New(rand.NewPCG(seed, 0)),
	}}
	if exact {
		w.referee.Battles = 200
	}
	luck := rand.New(rand.NewPCG(seed, 1))
	match := func(a, b, battles int) engine.Tally {
		p := 0.5
		if a > b {
			p = chance(a, b)
		} else if a < b {
			p = 1 - chance(b, a)
		}
		wins := 0
		for i := range battles {
			if exact && (float64(i)+0.5)/float64(battles) < p || !exact && luck.Float64() < p {
				wins++
			}
		}
		w.battles += battles
		return engine.Tally{Wins: wins, Losses: battles - wins}
	}
	w.referee.Play = func(rows []int, matches []climb.Match) ([][]engine.Tally, error) {
		tallies := make([][]engine.Tally, len(rows))
		for i, row := range rows {
			for _, m := range matches {
				opponent := -1 - m.Opponent
				if m.Opponent >= hill {
					opponent = int(w.table.Rows[m.Opponent-hill].ID)
				}
				tallies[i] = append(tallies[i], match(int(w.table.Rows[row].ID), opponent, m.Sample.Count))
			}
		}
		return tallies, nil
	}
	return w
}

// enter adds contestants of one family, and plays their matches.
func (w *world) enter(family string, ids ...uint64) {
	w.t.Helper()
	for _, id := range ids {
		w.table.Enter(id, family, len(w.referee.Weights))
	}
	if err := w.referee.Complete(&w.table); err != nil {
		w.t.Fatal(err)
	}
}

// contest enters a contestant, and has the title decided.
func (w *world) contest(id uint64) Verdict {
	w.t.Helper()
	w.enter("", id)
	verdict, err := w.referee.Decide(&w.table, w.holder)
	if err != nil {
		w.t.Fatal(err)
	}
	w.holder = verdict.Champion
	w.referee.Prune(&w.table, w.holder)
	w.referee.Rate(&w.table)
	return verdict
}
