// Package store keeps a run in one bbolt file: its setup, the statistics of
// every generation, the living warriors, every champion, and all their ancestors.
//
// One [Writer] holds a file at a time. Any number of [Reader]s may look at it
// meanwhile, and none of them can hold the writer up. docs/format.md
// describes the format.
package store

import (
	"errors"

	"brood/engine"
	"brood/evolve"
	"brood/store/internal/boltfile"
)

// Errors are wrapped with the file's path.
var (
	// ErrBusy means that another writer holds the file.
	ErrBusy = errors.New("another brood is writing to it")
	// ErrForeign means that the file is empty, or is something other than a run.
	ErrForeign = errors.New("not a brood run file")
	// ErrNewer means that a later version of brood wrote the file.
	ErrNewer = errors.New("written by a newer brood")
	// ErrDamaged means that the file is cut short, or that bytes in it have changed.
	ErrDamaged = boltfile.ErrDamaged
	// ErrMoved means that the file was deleted, renamed, replaced, overwritten or cut
	// short under its writer.
	ErrMoved = errors.New("it was deleted, renamed or replaced while the run was going")
	// ErrNotFound means that the run has no such warrior or generation.
	ErrNotFound = errors.New("not in this run")
)

// IsRun reports whether path is a run file, even one that is damaged or too new to be read.
func IsRun(path string) bool {
	r, err := openFile(path)
	if err != nil {
		return false
	}
	defer func() { _ = r.Close() }() // It was only read.
	return !errors.Is(r.read(r.checkFormat), ErrForeign)
}

// A Record is a warrior as the file keeps it, alive or not. Its fields are
// those of [evolve.Member], with the warrior as text.
type Record struct {
	ID         uint64
	Generation int
	Parents    []uint64
	Operators  []string
	Stock      []uint64
	Name       string
	Author     string
	Source     string
	Genome     string
	// Text is the file of a founder that came with one.
	Text string
	// Size is 0 in a record of format 1.
	Size int
	// Epoch is the one in which it was born. Tally and Score are against that epoch's hill.
	Epoch     int
	Tally     engine.Tally
	Score     float64
	Estimated bool

	// stored is its body in the file.
	stored []byte
}

func recordOf(m *evolve.Member, epoch int) Record {
	return Record{ID: m.ID, Generation: m.Generation, Parents: m.Parents, Operators: m.Operators, Stock: m.Stock,
		Name: m.Name, Author: m.Author, Source: m.Warrior.String(), Genome: m.Genome, Text: m.Text, Size: m.Warrior.Size(),
		Epoch: epoch, Tally: m.Tally, Score: m.Score, Estimated: m.Estimated}
}

func (r Record) member(game engine.Game) (*evolve.Member, error) {
	e, err := game.Parse([]byte(r.Source))
	if _, asText := game.(textGame); asText && r.Size > 0 {
		e.Warrior = textWarrior{r.Source, r.Size}
	}
	return &evolve.Member{Entrant: engine.Entrant{Name: r.Name, Author: r.Author, Warrior: e.Warrior, Text: r.Text}, Genome: r.Genome,
		ID: r.ID, Generation: r.Generation, Parents: r.Parents, Operators: r.Operators, Stock: r.Stock,
		Tally: r.Tally, Score: r.Score, Estimated: r.Estimated}, err
}
