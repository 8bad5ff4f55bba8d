package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/store/internal/boltfile"
	"brood/store/internal/filelock"
)

// A Reader looks at a run as it stood when it was opened, whether or not a
// writer holds the file. It serves one goroutine.
type Reader struct {
	Setup Setup
	Game  engine.Game
	// Latest is the last generation stored.
	Latest *evolve.Generation

	path   string
	games  engine.Lookup
	format int
	// genetics is its game's, once that has been given.
	genetics mutate.Genetics
	// storedSetup and storedHead are the bodies that Setup and Latest were read from.
	storedSetup, storedHead []byte
	file                    *os.File
	snapshot                *boltfile.Snapshot
}

// Open reads a run's setup and latest generation.
func Open(path string, games engine.Lookup) (*Reader, error) {
	r, err := openFile(path)
	if err != nil {
		return nil, err
	}
	r.games = games
	if err := r.read(r.load); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func openFile(path string) (*Reader, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, fmt.Errorf("%s: %w: it is empty, or not a file", path, ErrForeign)
	}
	file, err := os.Open(path)
	return &Reader{path: path, file: file}, err
}

// Close releases the file.
func (r *Reader) Close() error { return r.file.Close() }

// Running reports whether a writer holds the file.
func (r *Reader) Running() bool { return filelock.Locked(r.file) }

// Stale reports whether a writer has committed since the reader last looked.
func (r *Reader) Stale() bool { return r.snapshot == nil || r.snapshot.Stale() }

// read runs attempt until it succeeds, or fails on pages that no writer can
// have reused meanwhile.
func (r *Reader) read(attempt func() error) (err error) {
	const tries = 100
	for range tries {
		if r.snapshot == nil {
			if r.snapshot, err = boltfile.Latest(r.file); err != nil {
				break
			}
		}
		if err = attempt(); err == nil {
			return nil
		}
		if !r.snapshot.Stale() {
			break
		}
		r.snapshot, err = nil, errors.New("it changes faster than it can be read; try again once the run has stopped")
	}
	if errors.Is(err, boltfile.ErrForeign) {
		err = ErrForeign
	}
	return fmt.Errorf("%s: %w", r.path, err)
}

// get returns the body of a record that must be there.
func (r *Reader) get(bucket, key []byte) ([]byte, error) {
	value, err := r.snapshot.Get(bucket, key)
	if err != nil {
		return nil, err
	}
	if value == nil {
		return nil, fmt.Errorf("%w: a record in %q is missing", errMissing, bucket)
	}
	return unseal(bucket, key, value)
}

// errMissing is damage, unless the record was pruned or never made.
var errMissing = fmt.Errorf("%w", ErrDamaged)

// getJSON decodes a record of the run's bucket, and returns its body.
func (r *Reader) getJSON(key []byte, v any) ([]byte, error) {
	body, err := r.get(runBucket, key)
	if err != nil {
		return nil, err
	}
	return body, json.Unmarshal(body, v)
}

func (r *Reader) checkFormat() error {
	body, err := r.get(runBucket, formatKey)
	if errors.Is(err, errMissing) {
		row, err := r.snapshot.Get(generationsBucket, numberKey(0))
		if err != nil {
			return err
		}
		if row == nil {
			return ErrForeign
		}
	}
	if err != nil {
		return err
	}
	r.format, err = strconv.Atoi(string(body))
	if err != nil || r.format < 1 || r.format > formatVersion {
		return fmt.Errorf("%w, in format %q, and this one reads up to format %d; update brood", ErrNewer, body, formatVersion)
	}
	return nil
}

// load reads the setup and the latest generation from one commit, since an epoch changes both.
func (r *Reader) load() (err error) {
	var stored storedSetup
	if err = r.checkFormat(); err != nil {
		return err
	}
	if r.storedSetup, err = r.getJSON(setupKey, &stored); err != nil {
		return err
	}
	r.Setup = stored.Setup
	if r.Game, err = r.games(stored.Game, stored.Options); err != nil {
		return err
	}
	if r.Setup.Hill, err = loadEntrants(r.Game, stored.Hill); err != nil {
		return err
	}
	if r.Setup.Holdout, err = loadEntrants(r.Game, stored.Holdout); err != nil {
		return err
	}
	return r.loadLatest()
}

func (r *Reader) loadLatest() (err error) {
	var h head
	if r.storedHead, err = r.getJSON(headKey, &h); err != nil {
		return err
	}
	if h.Commit+1 < r.snapshot.Commit() {
		return fmt.Errorf("%w: a page has gone back to an earlier state", ErrDamaged)
	}
	g, err := h.generation()
	if err != nil {
		return err
	}
	if g.Stats, err = r.stats(h.Generation); err != nil {
		return err
	}
	var errs [4]error
	g.Population, errs[0] = r.members(h.Population)
	g.Contestants, errs[1] = r.members(h.Contestants)
	g.League, errs[2] = r.members(h.League)
	g.Waiting, errs[3] = r.members(h.Waiting)
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	r.Latest = g
	return r.convert()
}

func (r *Reader) members(standings []standing) (members []*evolve.Member, err error) {
	for _, s := range standings {
		m, err := r.member(s.ID)
		if err != nil {
			return nil, err
		}
		if err := s.apply(m); err != nil {
			return nil, err
		}
		members = append(members, m)
	}
	return members, nil
}

func (r *Reader) stats(generation int) (evolve.Stats, error) {
	body, err := r.get(generationsBucket, numberKey(uint64(generation)))
	if err != nil {
		return evolve.Stats{}, err
	}
	return decodeStats(generation, body)
}

func (r *Reader) record(id uint64) (Record, error) {
	body, err := r.get(warriorsBucket, numberKey(id))
	if err != nil {
		return Record{}, err
	}
	counted, err := decodeRecord(id, body)
	return counted.Record, err
}

func (r *Reader) member(id uint64) (*evolve.Member, error) {
	record, err := r.record(id)
	if err != nil {
		return nil, err
	}
	return record.member(r.Game)
}

// Stats returns the statistics of one generation.
func (r *Reader) Stats(generation int) (s evolve.Stats, err error) {
	if last := r.Latest.Stats.Generation; generation < 0 || generation > last {
		return s, fmt.Errorf("%s: generation %d is %w, which has 0 to %d", r.path, generation, ErrNotFound, last)
	}
	err = r.read(func() (err error) {
		s, err = r.stats(generation)
		return err
	})
	return s, err
}

// History calls visit with the statistics of each generation, in order.
func (r *Reader) History(visit func(evolve.Stats)) error {
	return r.scanHistory(func(generation int, body []byte) error {
		s, err := decodeStats(generation, body)
		if err == nil {
			visit(s)
		}
		return err
	})
}

func (r *Reader) scanHistory(visit func(generation int, body []byte) error) error {
	next, last := 0, r.Latest.Stats.Generation
	for next <= last {
		// A slow visit lets any number of commits pass, so each stretch gets its own tries.
		stop := min(next+1000, last+1)
		err := r.read(func() error {
			var bad error
			err := r.snapshot.Scan(generationsBucket, numberKey(uint64(next)), func(key, value []byte) bool {
				if !bytes.Equal(key, numberKey(uint64(next))) {
					return false
				}
				if value, bad = unseal(generationsBucket, key, value); bad != nil {
					return false
				}
				if bad = visit(next, value); bad != nil {
					return false
				}
				next++
				return next < stop
			})
			if err == nil && bad == nil && next < stop {
				return fmt.Errorf("%w: generation %d is missing", ErrDamaged, next)
			}
			return errors.Join(err, bad)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Member returns a warrior that is alive, was a champion, or is an ancestor of either. The score of
// one that is not alive is against the hill of the epoch in which it was born.
func (r *Reader) Member(id uint64) (m *evolve.Member, err error) {
	if i := slices.IndexFunc(r.Latest.Population, func(m *evolve.Member) bool { return m.ID == id }); i >= 0 {
		return r.Latest.Population[i], nil
	}
	err = r.read(func() (err error) {
		if m, err = r.member(id); errors.Is(err, errMissing) || id > r.Latest.LastID {
			return fmt.Errorf("warrior %d is %w, which keeps the living, the champions and their ancestors", id, ErrNotFound)
		}
		return err
	})
	return m, err
}

// Lineage returns a warrior and its ancestors, the youngest first: all of them,
// or only the line of first parents.
func (r *Reader) Lineage(id uint64, all bool) ([]Record, error) {
	if _, err := r.Member(id); err != nil {
		return nil, err
	}
	lineage, err := r.ancestors([]uint64{id}, map[uint64]int{}, all)
	if errors.Is(err, errMissing) {
		if _, gone := r.record(id); errors.Is(gone, errMissing) {
			return nil, fmt.Errorf("%s: warrior %d has just died out, and is %w any more", r.path, id, ErrNotFound)
		}
	}
	slices.SortFunc(lineage, func(a, b Record) int { return cmp.Compare(b.ID, a.ID) })
	return lineage, err
}

// ancestors reads the warriors with those ids and their ancestors, but for those
// already in reached, where it counts how often each is come to.
func (r *Reader) ancestors(ids []uint64, reached map[uint64]int, mates bool) (records []Record, err error) {
	for queue := slices.Clone(ids); len(queue) > 0; queue = queue[1:] {
		if reached[queue[0]]++; reached[queue[0]] > 1 {
			continue
		}
		var record Record
		if err := r.read(func() (err error) { record, err = r.record(queue[0]); return err }); err != nil {
			return nil, err
		}
		parents := record.Parents
		if !mates {
			parents = parents[:min(len(parents), 1)]
		}
		records, queue = append(records, record), append(queue, parents...)
	}
	return records, nil
}
