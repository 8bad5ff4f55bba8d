package climb

import (
	"math"

	"brood/engine"
)

// A lister is genetics with so few warriors that each can be tried.
type lister interface {
	Nth(n, all int) engine.Warrior
}

// sweep tries the job's stretch of the list. Each warrior has only this one chance, so it is dropped only when it is clearly behind.
func (c *climb) sweep() {
	const battles, errorsBehind = 128, 2
	c.test = test{firstLook: c.matchesFor(battles), reportsAll: true}
	c.test.leastLead = func(played, variance, _ float64) float64 { return -errorsBehind * math.Sqrt(variance/played) }
	if c.sample.whole {
		c.test.firstLook = len(c.sample.matches)
	}
	for i := 0; i < c.Sweep.Count && !c.stopped(); i++ {
		clear(c.seen) // Other values may give the same code, and each is to be reported.
		c.try(Step{Warrior: c.Genetics.(lister).Nth(c.Sweep.First+i, c.Sweep.All), Parent: None, Mate: None}, false)
	}
}
