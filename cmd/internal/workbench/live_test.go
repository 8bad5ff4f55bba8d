package workbench

import (
	"context"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClosingServerWaitsForItsPages(t *testing.T) {
	for name, c := range map[string]struct {
		told         bool
		answer, want time.Duration
	}{
		"that have heard":          {true, 0, lastCall},
		"that have not heard":      {false, 0, longestPause},
		"whose answer is slow":     {true, 3 * time.Second, 3*time.Second + lastCall},
		"but not for all too long": {true, time.Minute, longestClose},
	} {
		synctest.Test(t, func(t *testing.T) {
			f := followers{ending: make(chan struct{})}
			began := time.Now()
			f.followed.Store(&began)
			f.told.Store(c.told)
			answer := f.serving(func(*http.Request) (any, error) {
				time.Sleep(c.answer)
				return "an answer", nil
			})
			go func() { _, _ = answer(nil) }()
			f.dismiss()
			if got := time.Since(began); got < c.want || got > c.want+lastCall/5 {
				t.Errorf("%s: it waited %v, not %v", name, got, c.want)
			}
			time.Sleep(c.answer)
		})
	}
}

func TestAClosingServerWaitsForAPageWhoseNewsWasSlow(t *testing.T) {
	const reading = 6 * time.Second
	for name, c := range map[string]struct {
		closesAfter time.Duration
		waits       bool
	}{
		"while it is read":  {liveWait + reading - time.Second, true},
		"while it is shown": {liveWait + reading + liveWait, true},
		"when it has gone":  {time.Minute, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			b := benchWithoutARun(t)
			b.reading <- struct{}{}
			time.AfterFunc(liveWait+reading, func() { <-b.reading })
			go func() { _, _ = b.live(httptest.NewRequest(http.MethodGet, "/api/live?wait", nil)) }()
			time.Sleep(c.closesAfter)
			began := time.Now()
			b.followers.dismiss()
			if waited := time.Since(began); waited > time.Second != c.waits {
				t.Errorf("%s: it waited %v", name, waited)
			}
			time.Sleep(reading)
		})
	}
}

func TestAClosingServerDoesNotWaitForAClosedTab(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := benchWithoutARun(t)
		tab, closeTab := context.WithTimeout(t.Context(), liveWait*3/2)
		defer closeTab()
		for tab.Err() == nil {
			_, _ = b.live(httptest.NewRequestWithContext(tab, http.MethodGet, "/api/live?wait", nil))
		}
		began := time.Now()
		b.followers.dismiss()
		if waited := time.Since(began); waited != 0 {
			t.Errorf("it waited %v", waited)
		}
	})
}

func benchWithoutARun(t *testing.T) *bench {
	return &bench{
		servedRuns: &servedRuns{path: filepath.Join(t.TempDir(), "none.db")},
		reading:    make(slots, 1),
		followers:  followers{ending: make(chan struct{})},
	}
}
