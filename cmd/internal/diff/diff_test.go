package diff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"brood/mutate/align"
)

func TestShow(t *testing.T) {
	long := strings.Repeat("num(1),", 20)
	for _, c := range []struct{ before, after, want string }{
		{"0 137 137", "0 136 137", "0 [-137-]{+136+} 137"},
		{"a 3", "a inc(3)", "a {+inc(+}3{+)+}"},
		{"1\nx", "1", "1[- / x-]"},
		{long + "5", long + "6", "…),num(1),num(1),[-5-]{+6+}"},
	} {
		if got := Show(c.before, c.after, false); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestHunksSpellBothTexts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	text := func() (all []string) {
		for range rng.IntN(1 << rng.IntN(9)) {
			all = append(all, string(rune('a'+rng.IntN(3))))
		}
		return all
	}
	for range 2000 {
		a, b := text(), text()
		var before, after []string
		for _, h := range align.Hunks(a, b) {
			before, after = slices.Concat(before, h.Same, h.Removed), slices.Concat(after, h.Same, h.Added)
		}
		if !slices.Equal(before, a) || !slices.Equal(after, b) {
			t.Fatalf("%q and %q came back as %q and %q", a, b, before, after)
		}
	}
}

func TestManyChangesMarkOnlyWhatChanged(t *testing.T) {
	var before, after []string
	for i := range 300 {
		before = append(before, fmt.Sprintf("num(%d)", i))
		after = append(after, fmt.Sprintf("num(%d)", i+1000*(i%2)))
	}
	removed := 0
	for _, h := range align.Hunks(pieces(strings.Join(before, ",")), pieces(strings.Join(after, ","))) {
		removed += len(h.Removed)
	}
	if removed != 150 {
		t.Errorf("%d pieces are marked as removed, where 150 were", removed)
	}
}

func TestLikeness(t *testing.T) {
	const warrior = "spl.b #-26, >8\nmov.i >29, >-1"
	for other, want := range map[string]float64{
		"jmp.b {-30, #17\nspl.b #-26, >7\nmov.i >33, >-1": 1,
		"spl.b #-26, <8\nmov.i >-5, >-1":                  0.5,
		"a sum(a,8)":                                      0,
	} {
		if got := Likeness(warrior, other); got != want {
			t.Errorf("%q: got %v, want %v", other, got, want)
		}
	}
}
