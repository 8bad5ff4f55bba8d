package diff

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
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
		for _, h := range hunks(a, b) {
			before, after = slices.Concat(before, h.same, h.removed), slices.Concat(after, h.same, h.added)
		}
		if !slices.Equal(before, a) || !slices.Equal(after, b) {
			t.Fatalf("%q and %q came back as %q and %q", a, b, before, after)
		}
	}
}

func TestLikeness(t *testing.T) {
	if twin, stranger := Likeness("a sum(a,3)\n1 a -1", "a sum(a,3)\n1 a -2"), Likeness("a sum(a,3)", "0 137 137"); twin != 6.0/7 || stranger != 0 {
		t.Errorf("twins: %v; strangers: %v", twin, stranger)
	}
}
