package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"brood/engine"
	"brood/evolve"
)

// Backup writes the run, up to about its latest generation, to a new and compact file with the
// same format and permissions. The run may be going. If the path is taken, the error is [os.ErrExist].
func (r *Reader) Backup(path string) error { return r.copyTo(path, publishNew) }

// Compact shrinks a run's file to what its records need. The new file takes the
// old one's place in one step. It fails with [ErrBusy] while the run is going.
func Compact(path string, games engine.Lookup) error {
	w, err := Resume(path, games)
	if err != nil {
		return err
	}
	defer func() { _ = w.db.Close() }() // Nothing was written to the old file.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	r := &Reader{path: w.path, games: w.games, file: w.file}
	if err := r.read(r.load); err != nil {
		return err
	}
	return r.copyTo(path, func(draft, path string) error {
		err := os.Rename(draft, path)
		_ = w.db.Close() // Nothing was written to it.
		if err != nil {  // Windows replaces only a file that nobody has open.
			err = os.Rename(draft, path)
		}
		return err
	})
}

// copyTo builds a file from records, rather than pages. Those of the past stay as they are, so
// the copy is of one generation however many commits pass meanwhile. It copies their bytes, and so keeps their format.
func (r *Reader) copyTo(path string, publish func(draft, path string) error) error {
	info, err := r.file.Stat()
	if err != nil {
		return err
	}
	family, err := r.family()
	if err != nil {
		return err
	}
	return build(path, info, publish, func(db *bolt.DB) error {
		c := copier{db: db}
		c.put(runBucket, formatKey, []byte(strconv.Itoa(r.format)))
		c.put(runBucket, setupKey, r.storedSetup)
		for _, record := range family {
			c.put(warriorsBucket, numberKey(record.ID), recounted(record.stored, record.references))
		}
		err := r.scanHistory(func(generation int, body []byte) error {
			c.put(generationsBucket, numberKey(uint64(generation)), bytes.Clone(body))
			return nil
		})
		badTrials := r.scanTrials(0, func(generation int, body []byte) error {
			c.put(trialsBucket, numberKey(uint64(generation)), bytes.Clone(body))
			return nil
		})
		return errors.Join(err, badTrials, c.flush(), db.Update(r.copyHead))
	})
}

// copyHead changes only the number of its commit.
func (r *Reader) copyHead(tx *bolt.Tx) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(r.storedHead, &fields); err != nil {
		return err
	}
	fields["commit"] = json.RawMessage(strconv.Itoa(tx.ID()))
	return putJSON(tx, headKey, fields)
}

// family returns every record that the latest generation has a reason to keep, in order.
// If a line dies out as it is read, it moves on to a later generation.
func (r *Reader) family() ([]countedRecord, error) {
	family, err := r.familyOfLatest()
	for tries := 20; errors.Is(err, errMissing) && tries > 0; tries-- {
		r.snapshot = nil
		if err = r.read(r.load); err == nil {
			family, err = r.familyOfLatest()
		}
	}
	return family, err
}

func (r *Reader) familyOfLatest() ([]countedRecord, error) {
	references := map[uint64]int{}
	var roots []uint64
	for _, m := range living(r.Latest) {
		roots = append(roots, m.ID)
	}
	records, err := r.ancestors(roots, references, true) // The living first: only their lines can die.
	if err != nil {
		return nil, err
	}
	roots = roots[:0]
	err = r.History(func(s evolve.Stats) {
		if len(roots) == 0 || s.Champion != roots[len(roots)-1] {
			roots = append(roots, s.Champion)
		}
	})
	if err != nil {
		return nil, err
	}
	more, err := r.ancestors(roots, references, true)
	var family []countedRecord
	for _, record := range append(records, more...) {
		family = append(family, countedRecord{record, references[record.ID]})
	}
	slices.SortFunc(family, func(a, b countedRecord) int { return cmp.Compare(a.ID, b.ID) })
	return family, err
}

// A copier groups many writes into transactions of a bounded size.
type copier struct {
	db      *bolt.DB
	waiting []func(*bolt.Tx) error
	err     error
}

func (c *copier) put(bucket, key, body []byte) {
	write := func(tx *bolt.Tx) error { return put(tx, bucket, key, body) }
	if c.waiting = append(c.waiting, write); len(c.waiting) == 20_000 {
		c.err = c.flush()
	}
}

func (c *copier) flush() error {
	writes := c.waiting
	if c.waiting = nil; c.err != nil {
		return c.err
	}
	return c.db.Update(func(tx *bolt.Tx) error {
		for _, write := range writes {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	})
}
