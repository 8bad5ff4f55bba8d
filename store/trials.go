package store

import (
	"encoding/binary"
	"errors"

	bolt "go.etcd.io/bbolt"

	"brood/evolve"
)

// A tuning has a record for each generation in which it measured some choices.

func measurementFields(c *codec, m *evolve.Measurement) {
	text(c, &m.Genome)
	double(c, &m.Score)
	whole(c, &m.Battles)
	boolean(c, &m.Exact)
}

func putTrials(tx *bolt.Tx, g *evolve.Generation) error {
	if len(g.Measured) == 0 {
		return nil
	}
	var c codec
	list(&c, &g.Measured, measurementFields)
	return put(tx, trialsBucket, numberKey(uint64(g.Stats.Generation)), c.data)
}

// Trials calls visit with each measurement of a tuning's choices against its present hill, in order.
func (r *Reader) Trials(visit func(generation int, m evolve.Measurement)) error {
	return r.scanTrials(r.Setup.EpochBegan(), func(generation int, body []byte) error {
		var all []evolve.Measurement
		c := codec{data: body, reading: true}
		if list(&c, &all, measurementFields); c.err() != nil {
			return c.err()
		}
		for _, m := range all {
			visit(generation, m)
		}
		return nil
	})
}

// scanTrials visits the records from one generation on. Like the history, they are read in stretches.
func (r *Reader) scanTrials(next int, visit func(generation int, body []byte) error) error {
	const stretch = 200
	for last := r.Latest.Stats.Generation; next <= last; {
		stop := min(next+stretch, last+1)
		err := r.read(func() error {
			var bad error
			err := r.snapshot.Scan(trialsBucket, numberKey(uint64(next)), func(key, value []byte) bool {
				if value, bad = unseal(trialsBucket, key, value); bad != nil || binary.BigEndian.Uint64(key) >= uint64(stop) {
					return false
				}
				generation := int(binary.BigEndian.Uint64(key))
				bad, next = visit(generation, value), generation+1
				return bad == nil
			})
			return errors.Join(err, bad)
		})
		if err != nil {
			return err
		}
		next = stop
	}
	return nil
}
