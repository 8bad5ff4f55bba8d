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
	"brood/store/internal/boltfile"
)

// A Writer adds generations to a run. It serves one goroutine.
type Writer struct {
	Setup Setup
	Game  engine.Game
	// Latest is the last generation stored.
	Latest *evolve.Generation

	path  string
	db    *bolt.DB
	file  os.FileInfo
	dirty bool
}

// openBolt opens a file that exists. Its list of free pages is rebuilt on
// opening rather than stored, so that commits do not slow as it grows.
func openBolt(path string) (*bolt.DB, os.FileInfo, error) {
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
	info, _ := file.Stat() // Without it, no file is the same as this one.
	return db, info, nil
}

// inPlace reports whether the path still leads to the file that is open.
func (w *Writer) inPlace() bool {
	named, _ := os.Stat(w.path)
	return os.SameFile(named, w.file)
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
	sweep(path)
	w := &Writer{Setup: r.Setup, Game: r.Game, path: path}
	if w.db, w.file, err = openBolt(path); err != nil {
		return nil, err
	}
	if checked, _ := r.file.Stat(); !os.SameFile(checked, w.file) || !w.inPlace() { // It was replaced meanwhile.
		return nil, errors.Join(fmt.Errorf("%s: %w", path, ErrBusy), w.Close())
	}
	r.snapshot = nil // Another writer may have come and gone.
	if err := r.read(r.loadLatest); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	w.Latest = r.Latest
	return w, nil
}

// Commit stores the generations that follow Latest, in one transaction. If it
// fails, the file has all of them or none, and the writer should be closed.
func (w *Writer) Commit(generations ...*evolve.Generation) error {
	for i, g := range generations {
		if want := w.Latest.Stats.Generation + 1 + i; g.Stats.Generation != want {
			return fmt.Errorf("%s: generation %d comes next, not %d", w.path, want, g.Stats.Generation)
		}
	}
	if len(generations) == 0 {
		return nil
	}
	err := w.db.Update(func(tx *bolt.Tx) error { return appendGenerations(tx, w.Latest, generations) })
	if w.dirty = err == nil; err != nil {
		return fmt.Errorf("%s: cannot store generation %d: %w", w.path, generations[0].Stats.Generation, err)
	}
	if w.Latest = generations[len(generations)-1]; !w.inPlace() {
		return fmt.Errorf("%s: %w", w.path, ErrMoved)
	}
	return nil
}

// Close releases the file.
func (w *Writer) Close() error {
	if w.dirty {
		_ = settle(w.db) // Everything is stored already.
	}
	return w.db.Close()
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
		putJSON(tx, setupKey, storedSetup{setup, storeEntrants(setup.Hill), storeEntrants(setup.Holdout)}))
}

func putHead(tx *bolt.Tx, g *evolve.Generation) error {
	return putJSON(tx, headKey, head{Commit: uint64(tx.ID()), Generation: g.Stats.Generation, LastID: g.LastID, Island: g.Island,
		Population: standings(g.Population), Hall: standings(g.Hall), Operators: g.Operators})
}

func putStats(tx *bolt.Tx, s evolve.Stats) error {
	return put(tx, generationsBucket, numberKey(uint64(s.Generation)), encodeStats(s))
}

func appendGenerations(tx *bolt.Tx, before *evolve.Generation, generations []*evolve.Generation) error {
	for _, g := range generations {
		if err := putStats(tx, g.Stats); err != nil {
			return err
		}
	}
	return errors.Join(updateFamily(tx, before, generations), putHead(tx, generations[len(generations)-1]))
}
