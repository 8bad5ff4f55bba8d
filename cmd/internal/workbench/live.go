package workbench

import (
	"errors"
	"net/http"
	"sync/atomic"
	"time"
)

// A page follows the run by asking again and again. The wait between its questions is on this side, since a
// browser slows the timers of a hidden tab, and since the server can then say at once that it is about to close.

const (
	liveWait = 2 * time.Second
	// A closing server waits until pages have been silent for lastCall, but for no longer than longestClose.
	lastCall, longestClose = 700 * time.Millisecond, 5 * time.Second
)

type followers struct {
	// ending is closed when the server is about to be.
	ending chan struct{}
	// followed is when a page last waited for news, and served when one last read the run.
	followed, served atomic.Pointer[time.Time]
}

// news is how things stand. It has no run if there is none, or if there is an error.
type news struct {
	Run     any      `json:"run"`
	Error   string   `json:"error,omitempty"`
	Runs    []string `json:"runs"`
	Closing bool     `json:"closing"`
}

func (b *bench) live(r *http.Request) (any, error) {
	if r.URL.Query().Has("wait") {
		b.followers.followed.Store(new(time.Now()))
		select {
		case <-time.After(liveWait):
		case <-b.followers.ending:
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
	n := news{Closing: b.followers.isEnding(), Runs: append([]string{}, b.names()...)}
	run, err := b.reading.limit(b.followers.serving(b.runRoute(status)))(r)
	if err == nil {
		n.Run = run
	} else if !errors.Is(err, ErrNoRun) {
		n.Error = err.Error()
	}
	return n, nil
}

func (f *followers) isEnding() bool {
	select {
	case <-f.ending:
		return true
	default:
		return false
	}
}

// serving notes when an answer has been given.
func (f *followers) serving(answer route) route {
	return func(r *http.Request) (any, error) {
		defer func() { f.served.Store(new(time.Now())) }()
		return answer(r)
	}
}

// dismiss tells the pages that follow the run that the server is closing, and gives them time for their last questions.
func (f *followers) dismiss() {
	close(f.ending)
	if followed := f.followed.Load(); followed == nil || time.Since(*followed) > 2*liveWait {
		return
	}
	began := time.Now()
	f.served.Store(&began)
	for time.Since(*f.served.Load()) < lastCall && time.Since(began) < longestClose {
		time.Sleep(lastCall / 10)
	}
}
