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
const formatVersion = 3

var (
	runBucket         = []byte("run")
	generationsBucket = []byte("generations")
	warriorsBucket    = []byte("warriors")
	trialsBucket      = []byte("trials")

	formatKey = []byte("format")
	setupKey  = []byte("setup")
	headKey   = []byte("head")
)

func numberKey(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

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

// hasMore reports whether a record goes on with the fields that a later format has added.
func (c *codec) hasMore() bool { return !c.reading || len(c.data) > 0 }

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

func whole[T int | int64 | uint32 | uint64](c *codec, v *T) {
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

func boolean(c *codec, v *bool) {
	n := 0
	if *v {
		n = 1
	}
	if whole(c, &n); c.reading {
		*v = n == 1
	}
}

// optional is a list of no or one double.
func optional(c *codec, v **float64) {
	var values []float64
	if *v != nil {
		values = append(values, **v)
	}
	if list(c, &values, double); len(values) > 0 {
		*v = &values[0]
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

func tally(c *codec, t *engine.Tally) {
	whole(c, &t.Wins)
	whole(c, &t.Draws)
	whole(c, &t.Losses)
}

func statsFields(c *codec, s *evolve.Stats) {
	whole(c, &s.Champion)
	whole(c, &s.Battles)
	for _, v := range []*float64{&s.Fitness, &s.Best, &s.Mean, &s.Q1, &s.Median, &s.Q3, &s.StdDev, &s.Size, &s.Diversity, &s.Seconds} {
		double(c, v)
	}
	optional(c, &s.Holdout)
	if c.hasMore() {
		whole(c, &s.Epoch)
		optional(c, &s.Validation)
		double(c, &s.ValidationMargin)
	}
	if !c.hasMore() {
		s.Progress = s.Best
		return
	}
	optional(c, &s.Score)
	double(c, &s.HoldoutMargin)
	double(c, &s.Progress)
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

// A countedRecord is a record, and its reference count, the number of reasons to keep it: being
// alive, being a contestant, being in the league, having become champion, and each kept child.
type countedRecord struct {
	Record
	references int
}

func recordFields(c *codec, r *countedRecord) {
	whole(c, &r.references)
	whole(c, &r.Generation)
	list(c, &r.Parents, whole)
	list(c, &r.Operators, text)
	list(c, &r.Stock, whole)
	tally(c, &r.Tally)
	text(c, &r.Name)
	text(c, &r.Author)
	text(c, &r.Source)
	if !c.hasMore() {
		r.Score = r.Tally.Score()
		return
	}
	text(c, &r.Genome)
	whole(c, &r.Size)
	whole(c, &r.Epoch)
	double(c, &r.Score)
	boolean(c, &r.Estimated)
	if c.hasMore() {
		text(c, &r.Text)
	}
}

func encodeRecord(r countedRecord) []byte {
	var c codec
	recordFields(&c, &r)
	return c.data
}

func decodeRecord(id uint64, body []byte) (countedRecord, error) {
	c, r := codec{data: body, reading: true}, countedRecord{Record: Record{ID: id, stored: body}}
	recordFields(&c, &r)
	return r, c.err()
}

// recounted returns a record's body, of any format, with another reference count.
func recounted(body []byte, references int) []byte {
	_, n := binary.Uvarint(body)
	return append(binary.AppendUvarint(nil, uint64(references)), body[max(n, 0):]...)
}
