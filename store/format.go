package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"

	"brood/engine"
	"brood/evolve"
)

// formatVersion goes up with any change that an earlier brood would misread.
const formatVersion = 1

var (
	runBucket         = []byte("run")
	generationsBucket = []byte("generations")
	warriorsBucket    = []byte("warriors")

	formatKey = []byte("format")
	setupKey  = []byte("setup")
	headKey   = []byte("head")
)

func numberKey(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

// storedSetup is the value of setupKey, as JSON.
type storedSetup struct {
	Setup
	Hill    []storedEntrant `json:"hill"`
	Holdout []storedEntrant `json:"holdout"`
}

type storedEntrant struct {
	Name   string   `json:"name"`
	Author string   `json:"author,omitempty"`
	Notes  []string `json:"notes,omitempty"`
	Source string   `json:"source"`
}

func storeEntrants(entrants []engine.Entrant) []storedEntrant {
	stored := make([]storedEntrant, len(entrants))
	for i, e := range entrants {
		stored[i] = storedEntrant{e.Name, e.Author, e.Notes, e.Warrior.String()}
	}
	return stored
}

func loadEntrants(game engine.Game, stored []storedEntrant) ([]engine.Entrant, error) {
	var entrants []engine.Entrant
	for _, s := range stored {
		e, err := game.Parse([]byte(s.Source))
		if err != nil {
			return nil, fmt.Errorf("opponent %q: %w", s.Name, err)
		}
		entrants = append(entrants, engine.Entrant{Name: s.Name, Author: s.Author, Notes: s.Notes, Warrior: e.Warrior})
	}
	return entrants, nil
}

// head is the value of headKey, as JSON: the latest generation, with its members by id.
type head struct {
	// Commit is the number of the transaction that wrote it. At most one more, an
	// empty one, follows.
	Commit     uint64                 `json:"commit"`
	Generation int                    `json:"generation"`
	LastID     uint64                 `json:"last_id"`
	Island     evolve.Island          `json:"island"`
	Population []standing             `json:"population"`
	Hall       []standing             `json:"hall,omitempty"`
	Operators  []evolve.OperatorStats `json:"operators"`
}

// A standing is what a member has only while it is alive.
type standing struct {
	ID     uint64 `json:"id"`
	Island int    `json:"island"`
	Niche  []int  `json:"niche"`
	Marks  []int  `json:"marks,omitempty"`
}

func standings(members []*evolve.Member) (all []standing) {
	for _, m := range members {
		all = append(all, standing{m.ID, m.Island, m.Niche, m.Marks})
	}
	return all
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(bucket, key, body []byte) uint32 {
	return crc32.Update(crc32.Update(crc32.Checksum(bucket, castagnoli), castagnoli, key), castagnoli, body)
}

// seal appends a checksum that ties a value to its place. bbolt has none for data.
func seal(bucket, key, body []byte) []byte {
	return binary.BigEndian.AppendUint32(body, checksum(bucket, key, body))
}

func unseal(bucket, key, value []byte) ([]byte, error) {
	n := len(value) - 4
	if n < 0 || binary.BigEndian.Uint32(value[n:]) != checksum(bucket, key, value[:n]) {
		return nil, fmt.Errorf("%w: a record in %q fails its checksum", ErrDamaged, bucket)
	}
	return value[:n], nil
}

// A codec writes or reads the fields of a binary record, so that each layout
// is listed once for both.
type codec struct {
	data    []byte
	reading bool
	short   bool
}

func (c *codec) take(n uint64) []byte {
	if n > uint64(len(c.data)) {
		c.short, n = true, 0
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *codec) err() error {
	if c.short || len(c.data) > 0 {
		return fmt.Errorf("%w: a record has the wrong length", ErrDamaged)
	}
	return nil
}

func whole[T int | int64 | uint64](c *codec, v *T) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*v))
		return
	}
	u, n := binary.Uvarint(c.data)
	c.short = c.short || n <= 0
	c.take(uint64(max(n, 0)))
	*v = T(u)
}

func double(c *codec, v *float64) {
	if !c.reading {
		c.data = binary.BigEndian.AppendUint64(c.data, math.Float64bits(*v))
	} else if b := c.take(8); !c.short {
		*v = math.Float64frombits(binary.BigEndian.Uint64(b))
	}
}

func text(c *codec, s *string) {
	n := uint64(len(*s))
	if whole(c, &n); c.reading {
		*s = string(c.take(n))
	} else {
		c.data = append(c.data, *s...)
	}
}

func list[T any](c *codec, items *[]T, item func(*codec, *T)) {
	n := uint64(len(*items))
	if whole(c, &n); c.reading && n > 0 {
		*items = make([]T, min(n, uint64(len(c.data))+1))
	}
	for i := range *items {
		item(c, &(*items)[i])
	}
}

func statsFields(c *codec, s *evolve.Stats) {
	whole(c, &s.Champion)
	whole(c, &s.Battles)
	for _, v := range []*float64{&s.Fitness, &s.Best, &s.Mean, &s.Q1, &s.Median, &s.Q3, &s.StdDev, &s.Size, &s.Diversity, &s.Seconds} {
		double(c, v)
	}
	var holdout []float64
	if s.Holdout != nil {
		holdout = append(holdout, *s.Holdout)
	}
	if list(c, &holdout, double); len(holdout) > 0 {
		s.Holdout = &holdout[0]
	}
}

func encodeStats(s evolve.Stats) []byte {
	var c codec
	statsFields(&c, &s)
	return c.data
}

func decodeStats(generation int, body []byte) (evolve.Stats, error) {
	c, s := codec{data: body, reading: true}, evolve.Stats{Generation: generation}
	statsFields(&c, &s)
	return s, c.err()
}

// A heldRecord is a record, and the number of reasons to keep it: being alive,
// being in the hall, having become champion, and each kept child.
type heldRecord struct {
	Record
	holds int
}

func recordFields(c *codec, r *heldRecord) {
	whole(c, &r.holds)
	whole(c, &r.Generation)
	list(c, &r.Parents, whole)
	list(c, &r.Operators, text)
	list(c, &r.Stock, whole)
	whole(c, &r.Tally.Wins)
	whole(c, &r.Tally.Draws)
	whole(c, &r.Tally.Losses)
	text(c, &r.Name)
	text(c, &r.Author)
	text(c, &r.Source)
}

func encodeRecord(r heldRecord) []byte {
	var c codec
	recordFields(&c, &r)
	return c.data
}

func decodeRecord(id uint64, body []byte) (heldRecord, error) {
	c, r := codec{data: body, reading: true}, heldRecord{Record: Record{ID: id}}
	recordFields(&c, &r)
	return r, c.err()
}
