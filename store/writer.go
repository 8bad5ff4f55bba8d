package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"brood/engine"
	"brood/evolve"
	"brood/store/draft"
	"brood/store/internal/boltfile"
	"brood/store/internal/filelock"
)

// A Writer adds generations to a run. It serves one goroutine.
type Writer struct {
	Setup Setup
	Game  engine.Game
	// Latest is the last generation stored.
	Latest *evolve.Generation

	path  string
	games engine.Lookup
	db    *bolt.DB
	// file is bbolt's own descriptor, and left is the file as this writer last left it.
	file *os.File
	left fingerprint
	// setupStored is set while the file has Setup as it is, in today's format.
	setupStored bool
	// dirty is set after a commit, until the other header has caught up with it.
	dirty bool
	// failed, once set, keeps this writer from ever writing again.
	failed error
	// panicked is set if bbolt was stopped halfway, and may still hold its mutexes.
	panicked bool
}

// openBolt opens a file that exists. Its list of free pages is rebuilt on
// opening rather than stored, so that commits do not slow as it grows.
func openBolt(path string) (*bolt.DB, *os.File, error) {
	var file *os.File
	db, err := bolt.Open(path, 0, &bolt.Options{
		Timeout:        200 * time.Millisecond, // Reader.Running takes the lock for an instant.
		PageSize:       boltfile.PageSize,
		NoFreelistSync: true,
		FreelistType:   bolt.FreelistMapType,
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
			return file, err
		},
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, nil, fmt.Errorf("%s: %w", path, ErrBusy)
	}
	if err != nil {
		return nil, nil, err
	}
	db.AllocSize = 1 << 20
	return db, file, nil
}

// inPlace reports whether the path still leads to the file that is open.
func (w *Writer) inPlace() bool {
	named, _ := os.Stat(w.path)
	return w.hasOpen(named)
}

// hasOpen reports whether info is of the file that is open.
func (w *Writer) hasOpen(info os.FileInfo) bool {
	held, _ := w.file.Stat() // Without it, no file is the same as this one.
	return os.SameFile(info, held)
}

// Create writes a new run file that holds generation 0. The file appears whole
// or not at all. If the path is taken, the error is [os.ErrExist].
func Create(path string, setup Setup, first *evolve.Generation) error {
	return build(path, nil, publishNew, func(db *bolt.DB) error {
		return db.Update(func(tx *bolt.Tx) error {
			if err := putSetup(tx, setup); err != nil {
				return err
			}
			return appendGenerations(tx, &evolve.Generation{}, []*evolve.Generation{first})
		})
	})
}

// Resume opens a run to add to it, after checking the whole file.
func Resume(path string, games engine.Lookup) (*Writer, error) {
	r, err := Open(path, games)
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }() // It was only read.
	if r.Running() {
		return nil, fmt.Errorf("%s: %w", path, ErrBusy)
	}
	if err := r.read(func() error { _, err := r.check(); return err }); err != nil {
		return nil, err
	}
	draft.Sweep(path)
	w := &Writer{path: path, games: games}
	if w.db, w.file, err = openBolt(path); err != nil {
		return nil, err
	}
	checked, _ := r.file.Stat()
	if !w.hasOpen(checked) || !w.inPlace() { // It was replaced meanwhile.
		return nil, errors.Join(fmt.Errorf("%s: %w", path, ErrBusy), w.Close())
	}
	err = w.loadLatest()
	if err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// loadLatest reads the file once it is locked, since another writer may have come and
// gone. It reads through the descriptor that has the lock: SMB shuts out any other.
func (w *Writer) loadLatest() error {
	r := &Reader{path: w.path, games: w.games, file: w.file}
	err := r.read(r.load)
	if err != nil {
		return err
	}
	w.Setup, w.Game, w.Latest, w.setupStored = r.Setup, r.Game, r.Latest, r.format == formatVersion
	w.left, err = fingerprintOf(w.file)
	if err != nil {
		return fmt.Errorf("%s: %w", w.path, err)
	}
	return nil
}

// Commit stores the generations that follow Latest, in one transaction. If it
// fails, the file has all of them or none, and the writer should be closed.
// If the error is [ErrMoved], the path may no longer hold the run at all.
func (w *Writer) Commit(generations ...*evolve.Generation) error {
	for i, g := range generations {
		if want := w.Latest.Stats.Generation + 1 + i; g.Stats.Generation != want {
			return fmt.Errorf("%s: generation %d comes next, not %d", w.path, want, g.Stats.Generation)
		}
		if g.Stats.Epoch != len(w.Setup.Epochs) {
			return fmt.Errorf("%s: the run is in epoch %d, not %d", w.path, len(w.Setup.Epochs), g.Stats.Epoch)
		}
	}
	err := w.append(generations)
	if errors.Is(err, ErrMoved) {
		return fmt.Errorf("%s: %w", w.path, err)
	}
	if w.failed == nil && !w.inPlace() {
		return fmt.Errorf("%s: %w", w.path, ErrMoved)
	}
	if err != nil {
		return fmt.Errorf("%s: cannot store generation %d: %w", w.path, w.Latest.Stats.Generation+1, err)
	}
	return nil
}

// Amend changes the setup. The change is stored together with the next generation, or not at all.
func (w *Writer) Amend(setup Setup) { w.Setup, w.setupStored = setup, false }

// append checks the file even if there is nothing to store, so that no caller
// takes Latest to be safe in a file that has lost it.
func (w *Writer) append(generations []*evolve.Generation) error {
	if len(generations) == 0 {
		return w.checkUnchanged()
	}
	err := w.update(func(tx *bolt.Tx) error {
		if !w.setupStored {
			if err := putSetup(tx, w.Setup); err != nil {
				return err
			}
		}
		return appendGenerations(tx, w.Latest, generations)
	})
	w.dirty = err == nil
	if err != nil {
		return err
	}
	w.Latest = generations[len(generations)-1]
	w.setupStored = true
	return nil
}

// Close releases the file. If that was overwritten or cut short, Close leaves it as it
// is, and returns [ErrMoved] if Commit has not.
func (w *Writer) Close() error {
	var moved error
	if w.dirty && w.failed == nil {
		w.dirty = false
		// This settles the file. Everything is stored already, so no other error matters.
		err := w.update(func(*bolt.Tx) error { return nil })
		if errors.Is(err, ErrMoved) {
			moved = fmt.Errorf("%s: %w", w.path, err)
		}
	}
	if w.panicked { // Closing bbolt could wait for ever. Its memory map stays.
		filelock.Unlock(w.file)
		return errors.Join(moved, w.file.Close())
	}
	return errors.Join(moved, w.db.Close())
}

// settle makes an empty commit. A bbolt file has two headers, for its last two
// commits; after this, either of them leads to all the data.
func settle(db *bolt.DB) error { return db.Update(func(*bolt.Tx) error { return nil }) }

func put(tx *bolt.Tx, bucket, key, body []byte) error {
	b, err := tx.CreateBucketIfNotExists(bucket)
	if err != nil {
		return err
	}
	b.FillPercent = 1 // Keys only ascend.
	return b.Put(key, seal(bucket, key, body))
}

func putJSON(tx *bolt.Tx, key []byte, v any) error {
	body, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return put(tx, runBucket, key, body)
}

func putSetup(tx *bolt.Tx, setup Setup) error {
	return errors.Join(put(tx, runBucket, formatKey, []byte(strconv.Itoa(formatVersion))),
		putJSON(tx, setupKey, storedSetup{setup, Texts(setup.Hill), Texts(setup.Holdout)}))
}

func appendGenerations(tx *bolt.Tx, before *evolve.Generation, generations []*evolve.Generation) error {
	for _, g := range generations {
		if err := put(tx, generationsBucket, numberKey(uint64(g.Stats.Generation)), encodeStats(g.Stats)); err != nil {
			return err
		}
		if err := putTrials(tx, g); err != nil {
			return err
		}
	}
	latest := headOf(generations[len(generations)-1], uint64(tx.ID()))
	return errors.Join(updateFamily(tx, before, generations), putJSON(tx, headKey, latest))
}

// Stats returns the statistics of a stored generation.
func (w *Writer) Stats(generation int) (evolve.Stats, error) {
	return (&Reader{Latest: w.Latest, path: w.path, file: w.file}).Stats(generation)
}
