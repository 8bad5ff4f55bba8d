package vna

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"brood/engine"
)

// row draws the usual kind, and all that edits can make of it: probes of close or equal weights, of either sign,
// that are not 0 at an empty line, or whose sum overflows.
func (g generator) row() string {
	base, variable := pick(g, "10", "10", "0.1", "0.1", "2", "1.0001", "1", "0", "-3"), pick(g, "%d", "%d", "sum(a,%d)")
	exponent, step := pick(g, 20, -40, 0, 290, -320), pick(g, 1, 1, 2, 3, -2, 0)
	terms := []string{pick(g, "1.5e-60", "1e5", "1", "0", "-2")}
	for i := range 2 + g.IntN(14) {
		probe := "num(" + fmt.Sprintf(variable, 30+g.IntN(140)) + ")"
		if g.IntN(12) == 0 {
			probe = fmt.Sprintf(pick(g, "dec(%s)", "inc(%s)", "neg(%s)", "pow(0,%s)", "num(%s)", "mul(a,%s)"), probe)
		}
		terms = append(terms, fmt.Sprintf("mul(%se%d,%s)", pick(g, "1.5", "1.5", "1", "2", "9.9"), min(exponent+i*step, 307), probe))
	}
	g.Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
	return fmt.Sprintf("int(log(%s,sum(%s)))", base, strings.Join(terms, ","))
}

func TestRowsAgreeWithThePlainEngine(t *testing.T) {
	g, decided := newGenerator(t, 25), 0
	m := mustGame(t, Rules{}).NewMachine().(*machine)
	for range *fastBattles / 100 {
		m.switchTo(mustGame(t, Rules{Fill: pick(g, "x", "x", "1"), Rounds: 60, Emulator: g.IntN(4) == 0}))
		w := mustParse(t, "a sum(a,7)\n-1 "+g.row()+" -1")
		if n := compileTerm(&w.lines[1][1], true); n.row != nil && !math.IsNaN(n.row.values[0][Copy]) {
			decided++
		}
		other := pick(g, g.warrior(), mustParse(t, "1\n0 0 1\nb 1\n1 1 1 1 1\n-1 "+g.row()+" 0"))
		sample := engine.Sample{First: g.IntN(starts), Count: 12}
		agree(t, m, w, other, sample)
		agree(t, m, other, w, sample)
	}
	if decided < *fastBattles/1000 {
		t.Errorf("only %d rows are decided by their first probe", decided)
	}
}
