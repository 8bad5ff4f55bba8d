package template

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// A Move is a way of changing a choice.
type Move struct {
	// Operator has no Apply.
	mutate.Operator
	// Change edits c, which is the child's own. Only one that crosses gets a mate. It may leave c as it was.
	Change func(t *Template, rng *rand.Rand, c, mate Choice)
}

// Moves returns the table of them.
func Moves() []Move {
	return []Move{
		{mutate.Operator{Name: "nudge-marker", Weight: 40}, (*Template).nudge},
		{mutate.Operator{Name: "redraw-marker", Weight: 40}, (*Template).redraw},
		{mutate.Operator{Name: "covering-step", Weight: 12}, (*Template).coveringStep},
		{mutate.Operator{Name: "imp-step", Weight: 3}, (*Template).impStep},
		{mutate.Operator{Name: "move-markers", Weight: 8}, (*Template).moveTwo},
		{mutate.Operator{Name: "cross-markers", Weight: 50, Crosses: true}, (*Template).cross},
	}
}

// Random draws a value for each marker.
func (t *Template) Random(rng *rand.Rand) (c Choice) {
	for i := range t.Markers {
		c = append(c, rng.IntN(t.Markers[i].Len()))
	}
	return c
}

// pick draws one of the markers that suit, the more often the more values it has. It returns -1 if none does.
func (t *Template) pick(rng *rand.Rand, suits func(*Marker) bool) int {
	picked, total := -1, 0
	for i := range t.Markers {
		if m := &t.Markers[i]; m.Len() > 1 && suits(m) {
			weight := 3 + bits.Len(uint(m.Len()))
			if total += weight; rng.IntN(total) < weight {
				picked = i
			}
		}
	}
	return picked
}

func anyMarker(*Marker) bool   { return true }
func isNumeric(m *Marker) bool { return m.Numbers != nil }

// isWide reports whether a marker covers enough of the core to be a step through it.
func (t *Template) isWide(m *Marker) bool {
	return t.core > 0 && isNumeric(m) && 8*(m.Numbers[len(m.Numbers)-1]-m.Numbers[0]) >= t.core
}

// distance draws one up to a quarter of n, each doubling as likely as another, in either direction.
func distance(rng *rand.Rand, n int) int {
	limit := 1 << rng.IntN(max(bits.Len(uint(n/4)), 1))
	return (limit/2 + 1 + rng.IntN(limit-limit/2)) * (1 - 2*rng.IntN(2))
}

func (t *Template) nudge(rng *rand.Rand, c, _ Choice) {
	i := t.pick(rng, isNumeric)
	if i < 0 {
		return
	}
	m := &t.Markers[i]
	by := distance(rng, m.Len())
	if next := c[i] + by; m.wraps || 0 <= next && next < m.Len() {
		c[i] = (next + m.Len()) % m.Len()
	} else {
		c[i] -= by
	}
}

func (t *Template) redraw(rng *rand.Rand, c, _ Choice) {
	if i := t.pick(rng, anyMarker); i >= 0 {
		n := t.Markers[i].Len()
		c[i] = (c[i] + 1 + rng.IntN(n-1)) % n
	}
}

// set chooses the marker's number that leads to the same cell as n, if it has one.
func (t *Template) set(c Choice, i, n int) {
	for _, same := range []int{n, n + t.core, n - t.core} {
		if index, found := slices.BinarySearch(t.Markers[i].Numbers, same); found {
			c[i] = index
			return
		}
	}
}

// coveringStep takes the best of a few values by how quickly they cover the core. Half of the time they
// reach the same cells as the present one, since a bomber's own lines must stay between them.
func (t *Template) coveringStep(rng *rand.Rand, c, _ Choice) {
	const tries, contestants = 400, 6
	i := t.pick(rng, t.isWide)
	if i < 0 {
		return
	}
	numbers := t.Markers[i].Numbers
	gap := gcd(numbers[c[i]], t.core)
	anyGap := gap > widestGap || rng.IntN(2) == 0
	least := t.core
	for try, seen := 0, 0; try < tries && seen < contestants; try++ {
		index := rng.IntN(len(numbers))
		if own := gcd(numbers[index], t.core); own == gap || anyGap && own <= widestGap {
			seen++
			if u := unevenness(numbers[index], t.core); u < least {
				c[i], least = index, u
			}
		}
	}
}

// widestGap is the most cells that a step through the core may leave between those that it reaches.
const widestGap = 10

// covers reports whether a step is among the few in a hundred that are the most even.
func covers(step, core int) bool {
	gap := gcd(step, core)
	return gap <= min(widestGap, core/4) && 4*unevenness(step, core) <= 7*bits.Len(uint(core/gap))
}

// unevenness is small for a step that always lands in the largest gaps that it has left. It is the sum of
// the terms of the continued fraction of core/step; the golden section has only ones.
func unevenness(step, core int) (sum int) {
	step = engine.Ring{Core: core}.Nearest(step)
	for a, b := core, max(step, -step); b > 0; a, b = b, a%b {
		sum += a / b
	}
	return sum
}

// impStep takes a step of which a few make one more than a whole number of cores, as an imp ring needs.
func (t *Template) impStep(rng *rand.Rand, c, _ Choice) {
	const mostPoints = 19
	i := t.pick(rng, t.isWide)
	if i < 0 {
		return
	}
	var steps []int
	for points := 2; points <= mostPoints; points++ {
		for laps := 1; laps < points; laps++ {
			if (laps*t.core+1)%points == 0 {
				steps = append(steps, (laps*t.core+1)/points)
			}
		}
	}
	if steps != nil { // Rings of few points are the likelier.
		t.set(c, i, steps[rng.IntN(1+rng.IntN(len(steps)))])
	}
}

// moveTwo moves two numbers by the same amount, or by opposite ones, since it is often their difference
// or their sum that matters.
func (t *Template) moveTwo(rng *rand.Rand, c, _ Choice) {
	i, j := t.pick(rng, isNumeric), t.pick(rng, isNumeric)
	if i < 0 || i == j {
		return
	}
	by := distance(rng, min(t.Markers[i].Len(), t.Markers[j].Len()))
	t.set(c, i, t.Markers[i].Numbers[c[i]]+by)
	t.set(c, j, t.Markers[j].Numbers[c[j]]+by*(1-2*rng.IntN(2)))
}

func (*Template) cross(rng *rand.Rand, c, mate Choice) {
	for i := range c {
		if rng.IntN(2) == 0 {
			c[i] = mate[i]
		}
	}
}
