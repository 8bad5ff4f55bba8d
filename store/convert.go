package store

import (
	"encoding/json"
	"slices"

	"brood/evolve"
	"brood/mutate"
)

// Formats differ only in keys of their JSON, and in fields at the end of their binary records. So a file of an earlier
// one is read as it is, and what it lacks is made up here. It is in today's format once a generation has been added.

// convert completes the latest generation.
func (r *Reader) convert() error {
	settings := &r.Setup.Settings
	if r.format < 3 { // The search has no such part any more.
		settings.Without = slices.DeleteFunc(settings.Without, func(part string) bool { return part == "polishing" })
	}
	if r.format > 1 {
		return nil
	}
	var old struct{ Population []struct{ Marks []int } }
	if err := json.Unmarshal(r.storedHead, &old); err != nil {
		return err
	}
	g := r.Latest
	g.LeagueWeights = slices.Repeat([]float64{1}, len(g.League))
	for i, m := range g.Population {
		m.Fitness = fitnessOfMarks(m, old.Population[i].Marks, len(g.League))
	}
	if r.genetics != nil {
		g.Traits = evolve.Traits(r.genetics)
		g.Operators, _ = settings.Adapted(r.genetics.Operators(), g.Operators)
	}
	best := 0.0
	return r.History(func(s evolve.Stats) {
		if s.Best > best {
			g.LastGain, best = s.Generation, s.Best
		}
	})
}

// fitnessOfMarks returns what the search of format 1 selected by. A member had points for each of
// six rounds against each opponent of the hill and the hall.
func fitnessOfMarks(m *evolve.Member, marks []int, hall int) float64 {
	const rounds = 6
	opponents := len(marks) / rounds
	if opponents <= hall {
		return m.Score
	}
	points := 0
	for _, mark := range marks {
		points += mark
	}
	return float64(100*points) / float64(m.Tally.Battles()/(opponents-hall)*opponents)
}

// Complete fills in what the file leaves to its game, if anything: the traits, and the operators' shares.
func (r *Reader) Complete(genetics mutate.Genetics) error {
	r.genetics = genetics
	return r.convert()
}

// ToResume returns the latest generation. If it was bred with a league but no tournament, an even
// spread of its former champions are the contestants of one, in which nothing has been played yet.
func (w *Writer) ToResume() (*evolve.Generation, error) {
	const most = 24
	r := &Reader{Setup: w.Setup, Game: w.Game, Latest: w.Latest, path: w.path, file: w.file}
	if !r.Setup.Settings.Coevolve || len(r.Latest.Contestants) > 0 {
		return r.Latest, nil
	}
	var ids []uint64
	err := r.History(func(s evolve.Stats) {
		if !slices.Contains(ids, s.Champion) {
			ids = append(ids, s.Champion)
		}
	})
	g, n := *r.Latest, min(len(ids), most)
	for i := 0; i < n && err == nil; i++ {
		id := ids[i*len(ids)/n]
		g.Tournament.Enter(id, "", len(r.Setup.Hill))
		g.Tournament.Rows[i].Crowned = true
		var m *evolve.Member
		m, err = r.Member(id)
		g.Contestants = append(g.Contestants, m)
	}
	return &g, err
}
