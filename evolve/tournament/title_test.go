package tournament

import (
	"math/rand/v2"
	"testing"
)

// Champions 1 to 4 each beat those before them. Then comes one that may even beat the holder, and that is better than
// all against the hill's beaten opponents and the leaders of other families, and no worse against the rest of the hill.
// But the other former champions beat it.
func TestAWarriorThatFormerChampionsBeatTakesNoTitle(t *testing.T) {
	const holder, pretender, firstLeader, leaders = 4, 5, 10, 12
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 2))
		hill, unbeaten := 30+rng.IntN(30), rng.IntN(2)
		againstHolder, againstOthers := 0.3+0.35*rng.Float64(), 0.25*rng.Float64()
		w := newWorld(t, seed, hill, seed%2 == 0, func(a, b int) float64 {
			switch {
			case a >= firstLeader && b < 0: // Each is weak there, in a way of its own.
				return 0.6 * float64(rand.New(rand.NewPCG(uint64(a), uint64(-b))).IntN(2))
			case a >= firstLeader && b == pretender:
				return 0
			case a >= firstLeader:
				return 0.5
			case b < -unbeaten && a == pretender:
				return 1
			case b < -unbeaten:
				return 0.96
			case b < 0 && a == pretender:
				return 0.62
			case b < 0:
				return 0.15 * float64(a)
			case a == pretender && b == holder:
				return againstHolder
			case a == pretender:
				return againstOthers
			}
			return 0.85
		})
		w.referee.Budget = 40_000
		for id := uint64(1); id <= holder; id++ {
			if verdict := w.contest(id); verdict.Champion != id || (verdict.Gain > 0) != (id > 1) {
				t.Fatalf("seed %d: #%d, which beats all before it, got the verdict %+v", seed, id, verdict)
			}
		}
		for id := range uint64(leaders) {
			w.enter("", firstLeader+id)
		}
		if verdict := w.contest(pretender); verdict != (Verdict{Champion: holder}) {
			t.Errorf("seed %d: the verdict is %+v", seed, verdict)
		}
	}
}

// Against a hill that is not beaten, the second warrior has some chance, where the first has an even one.
func TestTheHillAndTheFormerChampionsBothHaveASay(t *testing.T) {
	for name, c := range map[string]struct {
		onHill, againstChampion float64
		champion                uint64
	}{
		"it answers the champion, and gives up the hill":  {0.48, 1, 1},
		"it answers the champion, and keeps the hill":     {0.5, 1, 2},
		"it loses to the champion, and is a little ahead": {0.505, 0.45, 1},
		"it loses to the champion, and is far ahead":      {0.6, 0.2, 2},
	} {
		w := newWorld(t, 1, 12, true, func(a, b int) float64 {
			switch {
			case a == 2 && b == 1:
				return c.againstChampion
			case a == 2:
				return c.onHill
			}
			return 0.5
		})
		w.enter("", 1, 2)
		if verdict, err := w.referee.Decide(&w.table, 1); err != nil || verdict.Champion != c.champion {
			t.Errorf("%s: got %+v, %v", name, verdict, err)
		}
		if row := w.referee.challenger(&w.table, 0, w.referee.Rate(&w.table)); (row == 1) != (c.champion == 2) {
			t.Errorf("%s: the challenger is in row %d", name, row)
		}
	}
}

func TestManyEqualChallengersSeldomTakeTheTitle(t *testing.T) {
	const runs, challengers = 60, 30
	lost := 0
	for seed := range uint64(runs) {
		w := newWorld(t, seed, 10, false, func(int, int) float64 { return 0.5 })
		w.referee.Budget = 1000
		for id := range uint64(challengers) {
			w.contest(id + 1)
		}
		if w.holder != 1 {
			lost++
		}
	}
	if lost > runs/10 {
		t.Errorf("luck took the title in %d runs of %d", lost, runs)
	}
}

func TestAClearLeadOnTheHillTakesTheTitleInFewBattles(t *testing.T) {
	w := newWorld(t, 1, 10, false, func(a, _ int) float64 { return 0.2 * float64(a) })
	w.contest(1)
	w.battles = 0
	verdict := w.contest(2)
	if verdict.Champion != 2 || verdict.Gain < 30 || verdict.Gain > 75 || w.battles > w.referee.Budget {
		t.Errorf("a lead of 60 gave %+v, after %d battles", verdict, w.battles)
	}
}

func TestALeadThatRestsOnOneOpponentTakesNoTitle(t *testing.T) {
	for _, c := range []struct {
		againstFirst, againstOthers float64
		champion                    uint64
	}{{0.7, 0.49, 1}, {0.51, 0.51, 2}} {
		w := newWorld(t, 1, 12, true, func(a, b int) float64 {
			switch {
			case a == 2 && b == -1:
				return c.againstFirst
			case a == 2 && b < 0:
				return c.againstOthers
			}
			return 0.5
		})
		w.contest(1)
		w.contest(2)
		if ahead := w.table.Rows[1].Rating > w.table.Rows[0].Rating; w.holder != c.champion || !ahead {
			t.Errorf("%+v: #%d holds the title, and the rows are %+v", c, w.holder, w.table.Rows)
		}
	}
}

func TestAChampionThatComesBackIsNoGain(t *testing.T) {
	w := newWorld(t, 1, 12, true, func(a, b int) float64 {
		if b < 0 {
			return 0.8 - 0.2*float64(a)
		}
		return 0.5
	})
	w.enter("", 1, 2)
	w.table.Rows[0].Crowned = true
	if verdict, err := w.referee.Decide(&w.table, 2); err != nil || verdict != (Verdict{Champion: 1}) {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestALeadTooSmallForOneMatchAddsUpOverSeveral(t *testing.T) {
	crowned := 0
	for seed := range uint64(10) {
		// On the hill the second is 3 points better, and one match tells them apart only to within 3.4. The later ones are much worse.
		w := newWorld(t, seed, 20, false, func(a, b int) float64 {
			switch {
			case a == 1:
				return 0.5
			case a == 2 && b < 0:
				return 0.51
			case a == 2:
				return 0.58
			}
			return 0.4
		})
		for id := uint64(1); id <= 100 && w.holder != 2; id++ {
			w.contest(id)
		}
		if w.holder == 2 {
			crowned++
		}
	}
	if crowned < 9 {
		t.Errorf("it took the title in %d runs of 10", crowned)
	}
}
