package store

import (
	"fmt"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"brood/evolve"
)

// updateFamily stores the warriors that the generations leave a reason to keep,
// and prunes those that they leave none. One that is born and dies out between
// two commits is never written.
func updateFamily(tx *bolt.Tx, before *evolve.Generation, generations []*evolve.Generation) error {
	f := family{tx: tx, born: map[uint64]Record{}, changed: map[uint64]*countedRecord{}}
	change := map[uint64]int{}
	previous := before
	for _, g := range generations {
		for _, m := range slices.Concat(living(g), g.Born) {
			if _, known := f.born[m.ID]; m.ID > previous.LastID && !known {
				f.born[m.ID] = recordOf(m, g.Stats.Epoch)
			}
		}
		if g.Stats.Champion != previous.Stats.Champion {
			change[g.Stats.Champion]++
			if err := f.crown(g); err != nil {
				return err
			}
		}
		previous = g
	}
	for _, m := range living(previous) {
		change[m.ID]++
	}
	for _, m := range living(before) {
		change[m.ID]--
	}
	for id, by := range change {
		if err := f.refer(id, by); err != nil {
			return err
		}
	}
	return f.save()
}

func living(g *evolve.Generation) []*evolve.Member {
	return slices.Concat(g.Population, g.Contestants, g.League, g.Waiting)
}

// A family is the changes to the warriors' bucket in one transaction.
type family struct {
	tx      *bolt.Tx
	born    map[uint64]Record
	changed map[uint64]*countedRecord
}

// crown replaces a new champion's estimated score by the one that it has now played for.
func (f *family) crown(g *evolve.Generation) error {
	champion := g.Champion()
	r, err := f.load(champion.ID)
	if err == nil && r.Estimated && r.Epoch == g.Stats.Epoch {
		r.Tally, r.Score, r.Estimated = champion.Tally, champion.Score, champion.Estimated
	}
	return err
}

// refer changes a warrior's reference count. While that is above 0, it refers to its parents.
func (f *family) refer(id uint64, by int) error {
	type job struct {
		id uint64
		by int
	}
	for jobs := []job{{id, by}}; by != 0 && len(jobs) > 0; {
		j := jobs[len(jobs)-1]
		jobs = jobs[:len(jobs)-1]
		r, err := f.load(j.id)
		if err != nil {
			return err
		}
		was := min(r.references, 1)
		r.references += j.by
		if now := min(r.references, 1); now != was {
			for _, parent := range r.Parents {
				jobs = append(jobs, job{parent, now - was})
			}
		}
	}
	return nil
}

func (f *family) load(id uint64) (*countedRecord, error) {
	if r := f.changed[id]; r != nil {
		return r, nil
	}
	var r countedRecord
	if record, ok := f.born[id]; ok {
		r.Record = record
	} else {
		key := numberKey(id)
		body, err := unseal(warriorsBucket, key, f.tx.Bucket(warriorsBucket).Get(key))
		if err == nil {
			r, err = decodeRecord(id, body)
		}
		if err != nil {
			return nil, fmt.Errorf("warrior %d: %w", id, err)
		}
	}
	f.changed[id] = &r
	return &r, nil
}

func (f *family) save() (err error) {
	for _, id := range slices.Sorted(maps.Keys(f.changed)) {
		if r := f.changed[id]; r.references > 0 {
			err = put(f.tx, warriorsBucket, numberKey(id), encodeRecord(*r))
		} else if _, unwritten := f.born[id]; !unwritten {
			err = f.tx.Bucket(warriorsBucket).Delete(numberKey(id))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
