package workbench

import (
	"context"
	"crypto/sha256"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"brood/engine"
)

// counting takes a hundred steps of a tenth of a second.
func counting(steps *int) func(context.Context, *task) (any, error) {
	return func(ctx context.Context, _ *task) (any, error) {
		for ; *steps < 100 && ctx.Err() == nil; *steps++ {
			engine.Progress(ctx)(*steps, 100)
			time.Sleep(time.Second / 10)
		}
		return "counted", ctx.Err()
	}
}

func TestATaskWorksOnlyWhileItIsAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var all tasks
		steps := 0
		ask := func() standing {
			s, err := all.find([sha256.Size]byte{}, counting(&steps)).ask(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			return s
		}
		first := ask()
		time.Sleep(time.Hour)
		synctest.Wait()
		if first.Done || first.Progress == 0 || steps > 10 {
			t.Fatalf("after one question it stands at %+v, and an hour later at %d steps", first, steps)
		}
		for range 20 {
			ask()
		}
		if last := ask(); !last.Done || last.Answer != "counted" {
			t.Errorf("in the end it stands at %+v", last)
		}
	})
}

func TestThePausedTaskThatHasWorkedLeastIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var all tasks
		var started []*task
		for i := range byte(mostPaused + 2) {
			started = append(started, all.find([sha256.Size]byte{i}, counting(new(int))))
			if i != 3 {
				_, _ = started[i].ask(t.Context())
			}
			time.Sleep(2 * pausedAfter)
		}
		for i, task := range started {
			if _, err := task.ask(t.Context()); errors.Is(err, context.Canceled) != (i == 3) {
				t.Errorf("task %d gives %v", i, err)
			}
		}
		all.dropAll()
		time.Sleep(time.Second) // Each ends its step.
	})
}
