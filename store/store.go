// Package store keeps a run in one bbolt file: its setup, the statistics of
// every generation, the living warriors, every champion, and all their ancestors.
//
// One [Writer] holds a file at a time. Any number of [Reader]s may look at it
// meanwhile, and none of them can hold the writer up. docs/run-file.md
// describes the format.
package store

import (
	"errors"
	"time"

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
	// ErrMoved means that the file was deleted, renamed or replaced under its writer.
	ErrMoved = errors.New("it was deleted, renamed or replaced while the run was going")
	// ErrNotFound means that the run has no such warrior or generation.
	ErrNotFound = errors.New("not in this run")
)

// A Setup is all that is fixed when a run starts.
type Setup struct {
	Game string `json:"game"`
	// Options are the game's own settings, by the names of their flags.
	Options  map[string]string `json:"options"`
	Settings evolve.Settings   `json:"settings"`
	// Init says where the founders came from.
	Init    []string         `json:"init"`
	Created time.Time        `json:"created"`
	Hill    []engine.Entrant `json:"-"`
	Holdout []engine.Entrant `json:"-"`
}

// A Record is a warrior as the file keeps it, alive or not. Its fields are
// those of [evolve.Member], with the warrior as text.
type Record struct {
	ID         uint64
	Generation int
	Parents    []uint64
	Operators  []string
	Stock      []uint64
	Tally      engine.Tally
	Name       string
	Author     string
	Source     string
}

func recordOf(m *evolve.Member) Record {
	return Record{ID: m.ID, Generation: m.Generation, Parents: m.Parents, Operators: m.Operators, Stock: m.Stock,
		Tally: m.Tally, Name: m.Name, Author: m.Author, Source: m.Warrior.String()}
}

func (r Record) member(game engine.Game) (*evolve.Member, error) {
	e, err := game.Parse([]byte(r.Source))
	return &evolve.Member{Entrant: engine.Entrant{Name: r.Name, Author: r.Author, Warrior: e.Warrior},
		ID: r.ID, Generation: r.Generation, Parents: r.Parents, Operators: r.Operators, Stock: r.Stock, Tally: r.Tally}, err
}
