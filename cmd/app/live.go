package app

import (
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"time"

	"brood/evolve/cluster"
)

// A liveStatus is what a run says of itself while it is going, and that is no part of
// its history. It lies in a hidden file beside the run, until the command ends.
// Nothing depends on it, so a failure to write or read it is passed over.
type liveStatus struct {
	// Starting is the progress of generation 0, before which there is no run file.
	Starting string    `json:"starting,omitempty"`
	Ends     time.Time `json:"ends,omitzero"`
	// Workers is nil without a cluster.
	Workers []cluster.Worker `json:"workers,omitzero"`
	// silent is set if it has not been written lately, so that its process is suspended or was killed.
	silent bool
}

// liveEvery is how often it is written.
const liveEvery = time.Second

func livePath(run string) string {
	if target, err := filepath.EvalSymlinks(run); err == nil {
		run = target
	}
	return filepath.Join(filepath.Dir(run), "."+filepath.Base(run)+".live")
}

func (s liveStatus) post(run string) {
	text, _ := json.Marshal(s)
	if path := livePath(run); os.WriteFile(path+".new", text, 0o666) == nil {
		_ = os.Rename(path+".new", path)
	}
}

func removeLiveStatus(run string) {
	path := livePath(run)
	_, _ = os.Remove(path), os.Remove(path+".new")
}

func readLiveStatus(run string) (s liveStatus) {
	if text, err := os.ReadFile(livePath(run)); err == nil {
		_ = json.Unmarshal(text, &s)
	}
	info, err := os.Stat(livePath(run))
	s.silent = err == nil && time.Since(info.ModTime()) > 5*liveEvery
	return s
}

// live is empty for a stopped run, whatever a killed one has left.
func (r run) live() liveStatus {
	if !r.Running() {
		return liveStatus{}
	}
	return readLiveStatus(r.path)
}

// startingAt returns the progress of a run that has no file yet, or "". One that has fallen silent was killed.
func startingAt(run string) string {
	if s := readLiveStatus(run); !s.silent {
		return s.Starting
	}
	return ""
}

// repeatedly calls tick at once, and then after each liveEvery, until stop is called.
func repeatedly(tick func()) (stop func()) {
	done, ticking := make(chan struct{}), sync.WaitGroup{}
	ticking.Go(func() {
		for {
			tick()
			select {
			case <-done:
				return
			case <-time.After(liveEvery):
			}
		}
	})
	return sync.OnceFunc(func() {
		close(done)
		ticking.Wait()
	})
}

func (s liveStatus) left() (time.Duration, bool) { return max(time.Until(s.Ends), 0), !s.Ends.IsZero() }
