package engine

import (
	"slices"
	"testing"
)

// circle is placed at 1 to 999, on a circle of 1000.
type circle struct {
	Game
	starts []int
}

func (c circle) Starts() []int      { return c.starts }
func (circle) Mirror(start int) int { return 1000 - start }
func (circle) At(starts []int) Game { return circle{starts: starts} }

func (circle) AllStarts() (all []int) {
	for start := 1; start < 1000; start++ {
		all = append(all, start)
	}
	return all
}

func startsAt(t *testing.T, p Placements) []int {
	t.Helper()
	game, ok := p.Of(circle{starts: []int{7, 300, 650}})
	if !ok {
		t.Fatalf("there are no starts for %+v", p)
	}
	return game.Starts()
}

func TestEachStartAndItsMirrorHaveOneUse(t *testing.T) {
	uses := map[int]Use{}
	for use, share := range map[Use]int{Training: 800, Test: 200} {
		starts := startsAt(t, Placements{Use: use})
		if len(starts) < share-10 || len(starts) > share+10 {
			t.Errorf("use %d has %d starts, want about %d", use, len(starts), share)
		}
		for _, start := range starts {
			if uses[start] != 0 {
				t.Errorf("start %d has two uses", start)
			}
			uses[start] = use
		}
	}
	for _, start := range startsAt(t, Placements{Use: Anything}) {
		if uses[start] == 0 || uses[start] != uses[1000-start] {
			t.Errorf("start %d has use %d, and its mirror %d", start, uses[start], uses[1000-start])
		}
	}
	if uses[7] != Training || uses[300] != Training || uses[650] != Training {
		t.Error("the game's own starts are not all for training")
	}
}

func TestADrawIsSpreadAndFollowsItsSeed(t *testing.T) {
	drawn := startsAt(t, Placements{Use: Anything, Starts: 9, Seed: 1})
	if len(drawn) != 9 {
		t.Fatalf("got %v", drawn)
	}
	for i, start := range drawn {
		if (start-1)/111 != i {
			t.Errorf("%d is not in stretch %d", start, i)
		}
	}
	if again := startsAt(t, Placements{Use: Anything, Starts: 9, Seed: 1}); !slices.Equal(again, drawn) {
		t.Errorf("one seed draws %v and %v", drawn, again)
	}
	if other := startsAt(t, Placements{Use: Anything, Starts: 9, Seed: 2}); slices.Equal(other, drawn) {
		t.Errorf("two seeds draw %v", drawn)
	}
	if all := startsAt(t, Placements{Use: Anything, Starts: 5000}); len(all) != 999 {
		t.Errorf("a draw of more than there are has %d", len(all))
	}
}

func TestAGameWithoutOtherStartsStaysAsItIs(t *testing.T) {
	few := circle{starts: []int{7}}
	for name, c := range map[string]struct {
		placements Placements
		game       Game
	}{
		"its own":      {Placements{}, few},
		"not placed":   {Placements{Use: Test}, struct{ Game }{few}},
		"plays all":    {Placements{Use: Anything}, circle{starts: few.AllStarts()}},
		"only mirrors": {Placements{Use: Test}, circle{starts: few.AllStarts()[:500]}},
	} {
		if got, ok := c.placements.Of(c.game); ok || !slices.Equal(got.Starts(), c.game.Starts()) {
			t.Errorf("%s: got %v, %v", name, got.Starts(), ok)
		}
	}
}
