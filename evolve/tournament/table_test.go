package tournament

import (
	"reflect"
	"slices"
	"testing"

	"brood/engine"
)

func byID(a, b int) float64 { return 0.5 + 0.01*float64(a-b) }

func TestFormerChampionsStayAndOnlyTheBestOfAnotherFamily(t *testing.T) {
	w := newWorld(t, 1, 3, true, byID)
	w.enter("stone", 1, 2, 3, 4, 5)
	w.enter("paper", 6)
	w.table.Rows[0].Crowned = true
	w.referee.Rate(&w.table)
	w.referee.Prune(&w.table, 2)
	var ids []uint64
	for a, row := range w.table.Rows {
		ids = append(ids, row.ID)
		for b, other := range w.table.Rows {
			if want := 100 + 2*(int(row.ID)-int(other.ID)); w.table.Between(a, b) != (engine.Tally{Wins: want, Losses: 200 - want}) {
				t.Errorf("#%d has %+v against #%d", row.ID, w.table.Between(a, b), other.ID)
			}
		}
	}
	if !slices.Equal(ids, []uint64{1, 2, 4, 5, 6}) {
		t.Errorf("%v stay", ids)
	}
}

func TestOnlyNewPairsAreFought(t *testing.T) {
	w := newWorld(t, 1, 3, true, byID)
	w.enter("", 1, 2, 3)
	before := w.table.Clone()
	w.battles = 0
	w.table.ChangeHill(3)
	w.enter("")
	if w.battles != 3*3*200 || !reflect.DeepEqual(w.table, before) {
		t.Errorf("a change of hill took %d battles, and gave %+v", w.battles, w.table)
	}
	w.battles = 0
	if w.enter("", 4); w.battles != (3+4)*200 {
		t.Errorf("a fourth contestant took %d battles", w.battles)
	}
}
