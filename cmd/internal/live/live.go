// Package live tells other processes how a run is going.
package live

import (
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"time"

	"brood/evolve/cluster"
)

// A Status is what a run says of itself while it is going, and that is no part of
// its history. It lies in a hidden file beside the run, until the command ends.
// Nothing depends on it, so a failure to write or read it is passed over.
type Status struct {
	// Starting is the progress of generation 0, before which there is no run file.
	Starting string    `json:"starting,omitempty"`
	Ends     time.Time `json:"ends,omitzero"`
	// Workers is nil without a cluster.
	Workers []cluster.Worker `json:"workers,omitzero"`
	// Silent is set if it has not been written lately, so that its process is suspended or was killed.
	Silent bool
}

// every is how often it is written.
const every = time.Second

func pathFor(run string) string {
	if target, err := filepath.EvalSymlinks(run); err == nil {
		run = target
	}
	return filepath.Join(filepath.Dir(run), "."+filepath.Base(run)+".live")
}

// Post writes it beside a run.
func (s Status) Post(run string) {
	text, _ := json.Marshal(s)
	if path := pathFor(run); os.WriteFile(path+".new", text, 0o666) == nil {
		_ = os.Rename(path+".new", path)
	}
}

// Remove deletes a run's.
func Remove(run string) {
	path := pathFor(run)
	_, _ = os.Remove(path), os.Remove(path+".new")
}

// Read returns a run's, which is empty if it has none.
func Read(run string) (s Status) {
	if text, err := os.ReadFile(pathFor(run)); err == nil {
		_ = json.Unmarshal(text, &s)
	}
	info, err := os.Stat(pathFor(run))
	s.Silent = err == nil && time.Since(info.ModTime()) > 5*every
	return s
}

// StartingAt returns the progress of a run that has no file yet, or "". One that has fallen silent was killed.
func StartingAt(run string) string {
	if s := Read(run); !s.Silent {
		return s.Starting
	}
	return ""
}

// Repeatedly calls tick at once, and then after each second, until stop is called.
func Repeatedly(tick func()) (stop func()) {
	done, ticking := make(chan struct{}), sync.WaitGroup{}
	ticking.Go(func() {
		for {
			tick()
			select {
			case <-done:
				return
			case <-time.After(every):
			}
		}
	})
	return sync.OnceFunc(func() {
		close(done)
		ticking.Wait()
	})
}

// Left is the time until a limit is reached, if that is known.
func (s Status) Left() (time.Duration, bool) { return max(time.Until(s.Ends), 0), !s.Ends.IsZero() }
