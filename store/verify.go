package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// check reads every page and record, and tests that the generations are all
// there, and that each warrior is held by just what should hold it.
func (r *Reader) check() error {
	if err := r.loadLatest(); err != nil {
		return err
	}
	unexplained := map[uint64]int{}
	for _, m := range r.Latest.Population {
		unexplained[m.ID]--
	}
	var generations, champion uint64
	err := r.snapshot.Check(func(bucket, key, value []byte) error {
		body, err := unseal(bucket, key, value)
		if err != nil || len(key) != 8 {
			return err
		}
		switch n := binary.BigEndian.Uint64(key); {
		case bytes.Equal(bucket, generationsBucket) && n == generations:
			s, err := decodeStats(int(n), body)
			if generations++; s.Champion != champion {
				champion = s.Champion
				unexplained[champion]--
			}
			return err
		case bytes.Equal(bucket, warriorsBucket):
			record, err := decodeRecord(n, body)
			unexplained[n] += record.holds
			for _, parent := range record.Parents {
				unexplained[parent]--
			}
			return err
		}
		return nil
	})
	if err != nil {
		return err
	}
	if generations != uint64(r.Latest.Stats.Generation)+1 {
		return fmt.Errorf("%w: generation %d is missing", ErrDamaged, generations)
	}
	for _, holds := range unexplained {
		if holds != 0 {
			return fmt.Errorf("%w: warriors are missing", ErrDamaged)
		}
	}
	return nil
}
