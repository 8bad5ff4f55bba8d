package progress

import (
	"fmt"
	"io"
	"time"

	"brood/evolve"
	"brood/store/driver"
)

// A Meter shows the generations of a run.
type Meter struct {
	latest     chan evolve.Stats
	stop, done chan struct{}
}

// New returns a meter for a command that begins after first.
func New(out io.Writer, first evolve.Stats, limits driver.Limits) *Meter {
	m := &Meter{latest: make(chan evolve.Stats, 1), stop: make(chan struct{}), done: make(chan struct{})}
	go m.write(out, first, limits)
	return m
}

// Show offers a generation to be shown. It never waits, and serves one goroutine.
func (m *Meter) Show(s evolve.Stats) {
	select {
	case <-m.latest:
	default:
	}
	m.latest <- s
}

// Close ends the live line.
func (m *Meter) Close() {
	close(m.stop)
	awaitBriefly(m.done)
}

func (m *Meter) write(out io.Writer, first evolve.Stats, limits driver.Limits) {
	defer close(m.done)
	l := &line{out: out, began: time.Now()}
	defer l.erase()
	now, due := first, time.After(quiet)
	for {
		select {
		case now = <-m.latest:
		case <-due: // A slow generation still shows the time going by.
		case <-m.stop:
			return
		}
		left, known := limits.Left(first, now)
		if !known {
			left = -1
		}
		l.write(describeGeneration(first, now, left))
		due = time.After(quiet)
	}
}

func describeGeneration(first, s evolve.Stats, left time.Duration) string {
	text := fmt.Sprintf("generation %d", s.Generation)
	if s.Holdout != nil {
		text += fmt.Sprintf("  holdout %.1f", *s.Holdout)
	}
	text += fmt.Sprintf("  hill %.1f", s.ChampionScore())
	if rate := float64(s.Battles-first.Battles) / max(s.Seconds-first.Seconds, 1e-3); rate >= 1e6 {
		text += fmt.Sprintf("  %.1fM battles/s", rate/1e6)
	} else if rate > 0 {
		text += fmt.Sprintf("  %.1fk battles/s", rate/1e3)
	}
	if left >= 0 {
		text += fmt.Sprintf("  %s left", left.Round(time.Second))
	}
	return text
}
