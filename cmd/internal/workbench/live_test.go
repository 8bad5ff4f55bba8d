package workbench

import (
	"net/http"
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
		"that have not heard":      {false, 0, liveWait},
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
