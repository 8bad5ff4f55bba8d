package cluster

import "time"

// Timing decides how large a job is, and when it is late. It changes who plays a
// battle, and never its result.

// An average favours what was added last.
type average struct{ sum, count float64 }

func (a *average) add(d time.Duration, count int) {
	const fade = 0.97
	a.sum, a.count = fade*a.sum+float64(d), fade*a.count+float64(count)
}

func (a *average) of(count int) time.Duration { return time.Duration(a.sum / a.count * float64(count)) }

// brief is about ten times what a job costs in messages.
const brief = 10 * time.Millisecond

type timing struct {
	// each is the time for a runner against one opponent, by a stage's legs.
	each map[[2]int]*average
	// delay is the time that a job spends queued and on its way.
	delay average
	// battle is the time for one on a worker.
	battle average
}

// cost begins with a guess, which counts for little.
func (t *timing) cost(h *header) *average {
	legs := [2]int{h.from, h.until}
	if t.each[legs] == nil {
		t.each[legs] = &average{float64(5 * time.Millisecond), 1}
	}
	return t.each[legs]
}

// learn takes the time that a job was played for, and that from its first handing out to
// its result. The bounds keep a frozen process or a wait for workers from counting for much.
func (t *timing) learn(h *header, work int, took, waited time.Duration, sent bool) {
	cost, usual := t.cost(h), t.patience(h, work, 1)
	if cost.add(min(took, waited, 10*usual), work); sent {
		t.delay.add(min(max(waited-took, 0), usual, 5*time.Second), 1)
	}
}

// isBrief reports whether so many battles are known not to be worth sharing out.
func (t *timing) isBrief(battles int) bool {
	return t.battle.count > 0 && t.battle.of(battles) < 2*brief
}

// share returns the work for the next job, in runners times opponents. Jobs shrink as a
// stage goes on, so that all cores end together, but not so far that messages are a burden.
func (t *timing) share(h *header, left, all, cores int) int {
	const longest = time.Second
	shortest := max(brief, time.Duration(cores)*100*time.Microsecond) // Under 10,000 jobs a second in all.
	each := max(t.cost(h).of(1), 1)
	return min(max(left/(2*cores), min(int(shortest/each), (all+cores-1)/cores)), int(longest/each))
}

// patience is how long a job may take before another gets it. It doubles with each copy.
func (t *timing) patience(h *header, work, copies int) time.Duration {
	expected := t.cost(h).of(work)
	if t.delay.count > 0 {
		expected += t.delay.of(1)
	}
	first := 2*expected + brief/2
	return min(first<<min(copies-1, 12), max(first, 5*time.Second))
}
