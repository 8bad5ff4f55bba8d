// Package progress shows how a run is going: one live line on a terminal, and a
// plain line now and then anywhere else.
package progress

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"brood/evolve"
)

// A Limit is where a command will stop.
type Limit struct {
	Deadline   time.Time // zero for none
	Generation int       // negative for none
}

// A Meter shows the progress of one command. Writing happens in a goroutine of
// its own, so that an output that nobody reads cannot hold up the run.
type Meter struct {
	latest     chan evolve.Stats
	stop, done chan struct{}
}

// New returns a meter for a command that begins after first.
func New(out io.Writer, first evolve.Stats, limit Limit) *Meter {
	m := &Meter{latest: make(chan evolve.Stats, 1), stop: make(chan struct{}), done: make(chan struct{})}
	go m.write(out, first, limit)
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
	select {
	case <-m.done:
	case <-time.After(time.Second / 4):
	}
}

// Interrupt writes a line of its own, over any live line.
func Interrupt(out io.Writer, message string) {
	if width(out) > 0 {
		message = "\r\x1b[K" + message
	}
	_, _ = io.WriteString(out, message+"\n")
}

func (m *Meter) write(out io.Writer, first evolve.Stats, limit Limit) {
	defer close(m.done)
	began, next, live := time.Now(), time.Now(), false
	for {
		var s evolve.Stats
		select {
		case s = <-m.latest:
		case <-m.stop:
			if live {
				_, _ = io.WriteString(out, "\r\x1b[K")
			}
			return
		}
		now := time.Now()
		if now.Before(next) {
			continue
		}
		text := line(first, s, now.Sub(began), limit.Left(first, s, began, now))
		if width := width(out); width > 0 {
			live, next = true, now.Add(time.Second/5)
			text = "\r" + text[:min(len(text), width-1)] + "\x1b[K"
		} else {
			// A night's log stays short: the gap grows from 5 seconds to a minute.
			next = now.Add(min(max(now.Sub(began)/4, 5*time.Second), time.Minute))
			text += "\n"
		}
		_, _ = io.WriteString(out, text)
	}
}

func width(out io.Writer) int {
	if file, ok := out.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil {
			return width
		}
	}
	return 0
}

// Left estimates the time to the first limit, and is negative if there is none.
func (l Limit) Left(first, s evolve.Stats, began, now time.Time) time.Duration {
	left := time.Duration(-1)
	if l.Generation >= 0 && s.Generation > first.Generation {
		each := now.Sub(began).Seconds() / float64(s.Generation-first.Generation)
		left = time.Duration(min(each*float64(l.Generation-s.Generation), 1e9) * float64(time.Second))
	}
	if until := max(l.Deadline.Sub(now), 0); !l.Deadline.IsZero() && (left < 0 || until < left) {
		left = until
	}
	return left
}

func line(first, s evolve.Stats, elapsed, left time.Duration) string {
	text := fmt.Sprintf("generation %d  best %.1f  mean %.1f", s.Generation, s.Best, s.Mean)
	if rate := float64(s.Battles-first.Battles) / max(elapsed.Seconds(), 1e-3); rate >= 1e6 {
		text += fmt.Sprintf("  %.1fM battles/s", rate/1e6)
	} else {
		text += fmt.Sprintf("  %.1fk battles/s", rate/1e3)
	}
	if left >= 0 {
		text += fmt.Sprintf("  %s left", left.Round(time.Second))
	}
	if s.Holdout != nil {
		text += fmt.Sprintf("  holdout %.1f", *s.Holdout)
	}
	return text
}
