package climb

import (
	"cmp"
	"slices"

	"brood/engine"
)

// A sample is the matches on which a climb compares its warriors. Any stretch of them is spread evenly over the opponents.
type sample struct {
	matches []Match
	// shares has how much each match counts towards a fitness. Their mean is 1.
	shares []float64
	// whole is set if it has every battle that there is.
	whole bool
	Outcomes
	// doubt is the square of what one battle that ends otherwise does to a match.
	doubt float64
}

// drawSample returns one of about so many battles, shared among the opponents by their weights.
func (c *climb) drawSample(battles int) *sample {
	const mostMatches = 2048
	weights := c.weights
	s := &sample{whole: c.Field.Exact && battles >= c.machine.battles*len(weights)}
	s.Outcomes = OutcomesOf(c.Fitness)
	var counts []int
	if s.whole {
		counts = slices.Repeat([]int{c.machine.battles}, len(weights))
		battles = c.machine.battles * len(weights)
	} else {
		counts = c.deal(battles)
	}
	length := max(min(c.Genetics.Terrain().Together, battles/len(weights)), battles/mostMatches, 1)
	s.doubt = square(s.Range()/float64(length)) / 2

	type placed struct {
		Match
		place float64
	}
	var all []placed
	met := 0.0
	for opponent, count := range counts {
		first, phase, parts := c.rng.IntN(c.machine.battles), c.rng.Float64(), (count+length/2)/length
		if count > 0 {
			met, parts = met+weights[opponent], max(parts, 1)
		}
		for part := range parts {
			from, to := part*count/parts, (part+1)*count/parts
			match := Match{opponent, engine.Sample{First: first + from, Count: to - from, Short: !c.Field.Exact}}
			all = append(all, placed{match, (float64(part) + phase) / float64(parts)})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.place, b.place) })
	for _, m := range all {
		share := weights[m.Opponent] / met * float64(m.Sample.Count*len(all)) / float64(counts[m.Opponent])
		s.matches, s.shares = append(s.matches, m.Match), append(s.shares, share)
	}
	return s
}

// deal returns each opponent's share of the battles, rounded up or down at random. Some go by weight alone, so that
// each opponent is met, and since a child may differ just where others do not.
func (c *climb) deal(battles int) []int {
	const evenShare = 6
	weights, worth := c.weights, c.Field.Worth
	byWeight := max(battles/evenShare, min(battles, len(weights)))
	if worth == nil {
		worth = slices.Repeat([]float64{1}, len(weights))
	}
	var allWeights, allWorth float64
	for opponent, weight := range weights {
		allWeights, allWorth = allWeights+weight, allWorth+float64(weight*worth[opponent])
	}
	counts, due := make([]int, len(weights)), c.rng.Float64()
	for _, opponent := range c.rng.Perm(len(weights)) {
		due += float64(weights[opponent] * (float64(byWeight)/allWeights + float64(battles-byWeight)*worth[opponent]/allWorth))
		counts[opponent] = min(int(due), c.machine.battles)
		due -= float64(int(due))
	}
	return counts
}
