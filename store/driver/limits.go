package driver

import (
	"time"

	"brood/evolve"
)

// Limits say where to stop: at the first that is reached. The zero value has none.
type Limits struct {
	Deadline time.Time
	// Generation, if not nil, is the last to store.
	Generation *int
	// Battles, if above 0, is how many the run is to have in all.
	Battles int64
	// Stalled, if above 0, is how long the run may breed since its last gain, or since its epoch began.
	Stalled time.Duration
}

// reached takes the run's seconds at its last gain.
func (l Limits) reached(s evolve.Stats, gained float64) bool {
	return l.Generation != nil && s.Generation >= *l.Generation ||
		l.Battles > 0 && s.Battles >= l.Battles ||
		l.Stalled > 0 && s.Seconds-gained >= l.Stalled.Seconds()
}

// Left estimates the time to the first limit, for a run that has gone from first to now.
// It reports false if none can be foreseen.
func (l Limits) Left(first, now evolve.Stats) (left time.Duration, known bool) {
	consider := func(d time.Duration) {
		if !known || d < left {
			left, known = max(d, 0), true
		}
	}
	atRate := func(done, toDo float64) {
		const longest = 1e9 // seconds, which a Duration can hold
		if done > 0 {
			consider(time.Duration(min((now.Seconds-first.Seconds)*toDo/done, longest) * float64(time.Second)))
		}
	}
	if !l.Deadline.IsZero() {
		consider(time.Until(l.Deadline))
	}
	if l.Generation != nil {
		atRate(float64(now.Generation-first.Generation), float64(*l.Generation-now.Generation))
	}
	if l.Battles > 0 {
		atRate(float64(now.Battles-first.Battles), float64(l.Battles-now.Battles))
	}
	return left, known
}
