package evolve

import "time"

// startStopwatch returns a function, to be called once, that gives the time since then in which the process was not suspended.
func startStopwatch() (stop func() time.Duration) {
	const tick, longestWait = time.Second / 4, time.Second // A process that misses ticks for longer was suspended.
	stopped, total := make(chan struct{}), make(chan time.Duration)
	last := time.Now()
	go func() {
		var sum time.Duration
		ticks := time.Tick(tick)
		for going := true; going; {
			select {
			case <-ticks:
			case <-stopped:
				going = false
			}
			now := time.Now()
			sum, last = sum+min(now.Sub(last), longestWait), now
		}
		total <- sum
	}()
	return func() time.Duration {
		close(stopped)
		return <-total
	}
}
