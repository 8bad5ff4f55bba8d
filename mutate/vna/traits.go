package vna

import (
	"math/bits"
	"sort"

	"brood/engine"
	"brood/engine/vna"
	"brood/mutate"
)

// watched is the number of rounds for which a warrior's conduct is watched.
const watched = 24

func (genetics) Traits() []mutate.Trait {
	return []mutate.Trait{
		{Name: "probes", Levels: []string{"0", "1", "2", "3-4", "5-7", "8-11", "12-15", "16-19", "20-23", "24-27", "28-31", "32+"}},
		{Name: "lines run", Levels: []string{"1", "2", "3-4", "5+"}},
		{Name: "habit", Levels: []string{"sits", "counts", "moves", "copies itself"}},
		{Name: "writes by", Levels: []string{"neither", "copy", "switch", "both"}},
	}
}

func (s genetics) Kind(w engine.Warrior) []int {
	c := s.game.Alone(w.(*vna.Warrior), watched)
	habit := 0
	switch {
	case c.Moves && c.Copies:
		habit = 3
	case c.Moves:
		habit = 2
	case c.Counts:
		habit = 1
	}
	return []int{
		sort.SearchInts([]int{0, 1, 2, 4, 7, 11, 15, 19, 23, 27, 31}, c.Probes),
		sort.SearchInts([]int{1, 2, 4}, bits.OnesCount64(c.Lines)),
		habit,
		writing(w.(*vna.Warrior), c.Lines),
	}
}

// writing has a bit for a COPY, and one for a SWITCH, among the lines that run.
func writing(w *vna.Warrior, running uint64) (level int) {
	for i, line := range w.Lines() {
		if running>>i&1 != 0 && writes(line) {
			level |= 1 << (len(line) - vna.Copy)
		}
	}
	return level
}

// Rivals is always true: the traits tell warriors apart finely enough.
func (genetics) Rivals(_, _ engine.Warrior) bool { return true }

func (genetics) Terrain() mutate.Terrain {
	return mutate.Terrain{Together: 39, Child: 200, Patience: 4000}
}
