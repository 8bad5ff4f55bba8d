package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"brood/evolve/cluster"
)

// A bulletin is what a run says of itself while it is going, and that is no part of
// its history. It lies in a hidden file beside the run, until the command ends.
// Nothing depends on it, so a failure to write or read it is passed over.
type bulletin struct {
	Ends time.Time `json:"ends,omitzero"`
	// Workers is nil without a cluster.
	Workers []cluster.Worker `json:"workers,omitzero"`
}

func bulletinPath(run string) string {
	if target, err := filepath.EvalSymlinks(run); err == nil {
		run = target
	}
	return filepath.Join(filepath.Dir(run), "."+filepath.Base(run)+".live")
}

func (b bulletin) post(run string) {
	text, _ := json.Marshal(b)
	if path := bulletinPath(run); string(text) == "{}" {
		removeBulletin(run)
	} else if os.WriteFile(path+".new", text, 0o666) == nil {
		_ = os.Rename(path+".new", path)
	}
}

func removeBulletin(run string) {
	path := bulletinPath(run)
	_, _ = os.Remove(path), os.Remove(path+".new")
}

// bulletin is empty for a stopped run, whatever a killed one has left.
func (r run) bulletin() (b bulletin) {
	if text, err := os.ReadFile(bulletinPath(r.path)); err == nil && r.Running() {
		_ = json.Unmarshal(text, &b)
	}
	return b
}

func (b bulletin) left() (time.Duration, bool) { return max(time.Until(b.Ends), 0), !b.Ends.IsZero() }
