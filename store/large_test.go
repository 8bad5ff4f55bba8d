package store

import (
	"errors"
	"flag"
	"path/filepath"
	"testing"

	"brood/evolve"
)

var largePath = flag.String("large", "", "keep the large run at this path")

// BenchmarkLargeRun works on a made-up run of a million generations, whose
// champion has 100,000 ancestors.
func BenchmarkLargeRun(b *testing.B) {
	setup, generations := bred()
	path := *largePath
	if path == "" {
		path = filepath.Join(b.TempDir(), "large.db")
	}
	if err := Create(path, setup, generations[0]); err != nil {
		b.Fatal(err)
	}
	w := must(Resume(path, games))
	grow := func(n int) {
		batch := make([]*evolve.Generation, n)
		last := w.Latest
		for i := range batch {
			g := *last
			if g.Stats.Generation++; g.Stats.Generation%10 == 0 {
				child := *g.Population[0]
				g.LastID++
				child.ID, child.Generation, child.Parents, child.Operators = g.LastID, g.Stats.Generation, []uint64{child.ID}, []string{"nudge-offset"}
				child.Name, child.Warrior = "", generations[60].Population[g.LastID%2].Warrior
				g.Population, g.Stats.Champion = append([]*evolve.Member{&child}, g.Population[1:]...), child.ID
			}
			batch[i], last = &g, &g
		}
		if err := w.Commit(batch...); err != nil {
			b.Fatal(err)
		}
	}
	commit := func(b *testing.B) {
		for range b.N {
			grow(10)
		}
	}
	b.Run("first-commits", commit)
	for w.Latest.Stats.Generation < 1_000_000 {
		grow(20_000)
	}
	b.Run("last-commits", commit)

	r := must(Open(path, games))
	for name, read := range map[string]func() error{
		"history": func() error { return r.History(func(evolve.Stats) {}) },
		"lineage": func() error { _, err := r.Lineage(r.Latest.Stats.Champion, true); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := read(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	if err := errors.Join(r.Close(), w.Close()); err != nil {
		b.Fatal(err)
	}
}
