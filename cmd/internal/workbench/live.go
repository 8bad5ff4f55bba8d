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
	// longestPause is how long a page may take to show its news, before it asks again.
	longestPause = 4 * time.Second
	// A closing server waits until it has answered all questions, and pages have been silent for lastCall. If none has heard
	// of the end yet, it waits for longestPause. It never waits for longer than longestClose.
	lastCall, longestClose = 700 * time.Millisecond, 5 * time.Second
)

type followers struct {
	// ending is closed when the server is about to be.
	ending chan struct{}
	// followed is when a page that waited for news last got it, and served when one last read the run.
	followed, served atomic.Pointer[time.Time]
	// waiting counts the pages that wait for news, and answering the answers that are being made.
	waiting, answering atomic.Int32
	// told is set once a page has been sent news of the end.
	told atomic.Bool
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
		b.followers.waiting.Add(1)
		defer b.followers.waiting.Add(-1)
		select {
		case <-time.After(liveWait):
		case <-b.followers.ending:
		case <-r.Context().Done():
			b.followers.followed.Store(nil) // Its tab has closed.
			return nil, r.Context().Err()
		}
		defer func() { b.followers.followed.Store(new(time.Now())) }()
	}
	n := news{Closing: b.followers.isEnding(), Runs: append([]string{}, b.names()...)}
	run, err := b.reading.limit(b.followers.serving(b.runRoute(status)))(r)
	if err == nil {
		n.Run = run
	} else if !errors.Is(err, ErrNoRun) {
		n.Error = err.Error()
	}
	if n.Closing {
		b.followers.told.Store(true)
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

// serving notes that an answer is being made, and when it has been given.
func (f *followers) serving(answer route) route {
	return func(r *http.Request) (any, error) {
		f.answering.Add(1)
		defer f.answering.Add(-1)
		defer func() { f.served.Store(new(time.Now())) }()
		return answer(r)
	}
}

// dismiss tells the pages that follow the run that the server is closing, and gives them time for their last questions.
func (f *followers) dismiss() {
	close(f.ending)
	if !f.arePresent() {
		return
	}
	began := time.Now()
	f.served.Store(&began)
	for !f.haveFinished() && time.Since(began) < longestClose {
		time.Sleep(lastCall / 10)
	}
}

func (f *followers) arePresent() bool {
	if f.waiting.Load() > 0 {
		return true
	}
	followed := f.followed.Load()
	return followed != nil && time.Since(*followed) <= longestPause
}

func (f *followers) haveFinished() bool {
	silence := longestPause
	if f.told.Load() {
		silence = lastCall
	}
	return f.waiting.Load() == 0 && f.answering.Load() == 0 && time.Since(*f.served.Load()) >= silence
}
