package climb

import (
	"math"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// Most children are worse than their parent, and a few battles show it. So a child plays the sample a few matches at
// a time, and is dropped once it is unlikely to gain what the whole sample could confirm. That is Wald's sequential test.

// A runner is a warrior that has played the whole sample.
type runner struct {
	warrior engine.Warrior
	// step is its index among the steps, or None.
	step                int
	byMatch, byOpponent []engine.Tally
	// spread is the variance of its matches.
	fitness, spread, shortfall float64
}

func (c *climb) measure(w engine.Warrior) *runner {
	return c.runner(w, c.playAll(w, c.sample.matches))
}

func (c *climb) runner(w engine.Warrior, byMatch []engine.Tally) *runner {
	r := &runner{warrior: w, step: None, byMatch: byMatch, byOpponent: ByOpponent(nil, len(c.weights), c.sample.matches, byMatch)}
	r.fitness, r.shortfall = c.Fitness.Of(r.byOpponent, c.weights), c.Field.Shortfall(r.byOpponent, 0)
	c.noteMeasurement(w, r.byOpponent, c.sample.whole)
	squares := c.sample.doubt
	for i, tally := range byMatch {
		squares += square(c.sample.shares[i] * (c.sample.mean(tally) - r.fitness))
	}
	r.spread = squares / float64(len(byMatch))
	return r
}

// difference is the square of that between two tallies of one of the sample's matches.
func (s *sample) difference(match int, a, b engine.Tally) float64 {
	if a == b {
		return 0
	}
	return square(s.shares[match] * (s.mean(a) - s.mean(b)))
}

// apart is the variance of one runner's lead over another.
func (c *climb) apart(a, b *runner) (squares float64) {
	for i := range a.byMatch {
		squares += c.sample.difference(i, a.byMatch[i], b.byMatch[i])
	}
	return squares / square(float64(len(a.byMatch)))
}

// A race is how a child stands against its parent.
type race struct {
	// lead is what it is heading for, and doubt that figure's standard error.
	lead, doubt float64
	// firstFitness is what it was heading for at first.
	firstFitness float64
	// finisher is the child, if it has played the whole sample.
	finisher *runner
}

// beats reports whether the finisher is clearly better. Of two that are equal, the shorter is.
func (r race) beats(parent *runner) bool {
	if r.lead == 0 && r.doubt == 0 {
		return r.finisher.warrior.Size() < parent.warrior.Size()
	}
	return r.lead > sureErrors*r.doubt
}

const (
	// sureErrors is the standard errors by which a child must lead, to take its parent's place.
	sureErrors = 1.2
	// soughtErrors is the gain that the test looks for, in standard errors of the whole sample. A child that seldom differs from
	// its parent must be heading for as much as any other. Most such edits change next to nothing, and would take most of the battles.
	soughtErrors = 2.0
	// dropOdds is the logarithm of the odds against that gain at which a child is dropped. Most good children are dropped
	// too, but others cost less than making sure would.
	dropOdds = 0.17
	// A fine job looks for so many errors of the child's own, which are less if it seldom differs. It adds a share of the parent's.
	fineErrors, fineShare = 2.5, 0.15
)

// A test says when a child is dropped.
type test struct {
	// firstLook is the number of matches that it plays in any case.
	firstLook int
	// leastLead is what it must be heading for after so many matches, whose leads have that variance.
	leastLead func(played, variance, parentsSpread float64) float64
	// reportsAll asks for a measurement even of one that is dropped.
	reportsAll bool
}

// race has a child play until it is dropped or has played the whole sample. Each begins at another place in that,
// since its parent was picked for its luck where it began itself.
func (c *climb) race(child engine.Warrior, parent *runner) (r race) {
	if parent == nil {
		r.finisher = c.measure(child)
		r.firstFitness = r.finisher.fitness
		return r
	}
	s, w, all := c.sample, mutate.Plain(child), len(c.sample.matches)
	firstLook := c.test.firstLook
	byMatch, from := make([]engine.Tally, 0, 2*firstLook), c.rng.IntN(all)
	met := c.meetings.reset(len(c.Field.Opponents))
	squares := 0.0
	for goal, looks := firstLook, 0; len(byMatch) < all && !c.stopped(); goal, looks = min(goal+1+goal/4, all), looks+1 {
		for len(byMatch) < goal && !c.stopped() {
			i := (from + len(byMatch)) % all
			tally, opponent := c.play(w, s.matches[i]), s.matches[i].Opponent
			met.add(opponent, s.shares[i], tally, parent.byMatch[i])
			squares += s.difference(i, tally, parent.byMatch[i])
			byMatch = append(byMatch, tally)
		}
		// The child shares its parent's luck in these matches as far as the two are alike.
		played := float64(goal)
		unlike := min((squares+s.doubt)/played/(2*parent.spread), 1)
		variance := (squares+s.doubt)/played - float64(square(unlike)*parent.spread)
		own, parents := met.fitness(c.Fitness)
		r.lead = own - parents + float64(unlike*(parents-parent.fitness))
		r.doubt = math.Sqrt(squares) / played
		if looks == 0 {
			r.firstFitness = parent.fitness + r.lead
		}
		mayTie := squares == 0 && child.Size() < parent.warrior.Size()
		if goal < all && !mayTie && r.lead < c.test.leastLead(played, variance, parent.spread) {
			if c.test.reportsAll {
				c.noteMeasurement(child, ByOpponent(nil, len(c.weights), slices.Concat(s.matches[from:], s.matches[:from])[:goal], byMatch), false)
			}
			return r
		}
	}
	if len(byMatch) == all {
		r.finisher = c.runner(child, append(byMatch[all-from:all:all], byMatch[:all-from]...))
		r.lead = r.finisher.fitness - parent.fitness
	}
	if s.whole {
		r.doubt = 0
	}
	return r
}

// firstLook takes a few times the effort of making a child.
func (c *climb) firstLook() int {
	const times = 4
	return c.matchesFor(times * c.childEffort)
}

// matchesFor returns how many of the sample's have about so many battles. Without racing, it is all of them.
func (c *climb) matchesFor(battles int) int {
	const fewest = 6
	if !c.Racing {
		return len(c.sample.matches)
	}
	return min(max(battles/c.sample.matches[0].Sample.Count, fewest), len(c.sample.matches))
}

func (c *climb) leastLead(played, variance, parentsSpread float64) float64 {
	all := float64(len(c.sample.matches))
	sought := soughtErrors * math.Sqrt(max(variance, parentsSpread)/all)
	if c.Fine || c.sample.whole {
		sought = fineErrors * (math.Sqrt(variance) + float64(fineShare*math.Sqrt(parentsSpread))) / math.Sqrt(all)
	}
	least := sought/2 - dropOdds*variance/(played*sought)
	if c.sample.whole { // Once the sample has run out, any gain is sure.
		least *= 1 - played/all
	}
	return least
}

// meetings has a child's tallies and its parent's in the same battles, against the opponents that the child has met.
type meetings struct {
	// places has for each opponent its place in the other lists, counted from 1.
	places      []int
	own, theirs []engine.Tally
	// weights adds up the shares of the matches, so that an opponent counts no more for having more of them.
	weights []float64
}

// reset keeps its memory, since most races are short.
func (m *meetings) reset(opponents int) *meetings {
	*m = meetings{append(m.places[:0], make([]int, opponents)...), m.own[:0], m.theirs[:0], m.weights[:0]}
	return m
}

func (m *meetings) add(opponent int, weight float64, own, theirs engine.Tally) {
	if i := m.places[opponent] - 1; i >= 0 {
		m.own[i], m.theirs[i], m.weights[i] = engine.Sum(m.own[i], own), engine.Sum(m.theirs[i], theirs), m.weights[i]+weight
	} else if weight > 0 {
		m.own, m.theirs, m.weights = append(m.own, own), append(m.theirs, theirs), append(m.weights, weight)
		m.places[opponent] = len(m.own)
	}
}

func (m *meetings) fitness(f engine.Fitness) (own, theirs float64) {
	if len(m.weights) == 0 {
		return 0, 0
	}
	return f(m.own, m.weights), f(m.theirs, m.weights)
}
