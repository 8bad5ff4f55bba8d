package store

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"brood/engine"
	"brood/engine/vna"
	"brood/evolve"
	mutatevna "brood/mutate/vna"
)

func games(string, map[string]string) (engine.Game, error) { return vna.New(vna.Rules{Rounds: 30}) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func breederFor(setup Setup) *evolve.Breeder {
	game := must(games(setup.Game, setup.Options))
	return must(evolve.New(evolve.Problem{Game: game, Genetics: must(mutatevna.New(game.(*vna.Game), 60)),
		Hill: engine.Warriors(setup.Hill), Holdout: engine.Warriors(setup.Holdout)}, setup.Settings, 1))
}

// bred is a short run with a hall of fame, a holdout and a named founder.
var bred = sync.OnceValues(func() (Setup, []*evolve.Generation) {
	game := must(games("", nil))
	opponent := must(game.Parse([]byte(";name bomber\n;author unreality\na sum(a,3)\n1 sum(a,16) -1\nx")))
	setup := Setup{Game: "vna", Options: map[string]string{"rounds": "30", "max-tokens": "60"}, Init: []string{"hill"},
		Settings: evolve.Settings{Seed: 1, Population: 16, Children: 2, Mutations: 1.5, Crossover: 0.3, Coevolve: true},
		Hill:     []engine.Entrant{opponent}, Holdout: []engine.Entrant{must(game.Parse([]byte(";name sitter\n0")))}}
	breeder := breederFor(setup)
	generations := []*evolve.Generation{must(breeder.Found(context.Background(), setup.Hill))}
	for range 60 {
		generations = append(generations, must(breeder.Next(context.Background(), generations[len(generations)-1])))
	}
	return setup, generations
})

// write stores the bred run up to a generation, in commits of that many.
func write(t testing.TB, last, batch int) string {
	t.Helper()
	setup, generations := bred()
	path := filepath.Join(t.TempDir(), "run.db")
	if err := Create(path, setup, generations[0]); err != nil {
		t.Fatal(err)
	}
	finish(t, path, last, batch)
	return path
}

func finish(t testing.TB, path string, last, batch int) {
	t.Helper()
	_, generations := bred()
	w, err := Resume(path, games)
	if err != nil {
		t.Fatal(err)
	}
	for next := w.Latest.Stats.Generation + 1; next <= last; next += batch {
		if err := w.Commit(generations[next:min(next+batch, last+1)]...); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
}

// spell writes out a generation, without the clock.
func spell(g *evolve.Generation) string {
	text := fmt.Sprintln(spellStats(g.Stats), g.LastID, g.LastGain, string(must(json.Marshal(g.Schedule))), g.Operators, g.LeagueWeights)
	for _, m := range slices.Concat(g.Population, g.Contestants, g.League) {
		text += fmt.Sprintln(recordOf(m, 0), m.Line, m.Niche, m.Fitness, m.Training)
	}
	for _, m := range g.Waiting {
		text += fmt.Sprintln(m.ID, m.Warrior, m.Genome, m.Stock)
	}
	return text
}

func spellStats(s evolve.Stats) string {
	s.Seconds = 0
	return string(must(json.Marshal(s))) + "\n"
}

// everything returns all that a reader can see in a file.
func everything(path string) (string, error) {
	r, err := Open(path, games)
	if err != nil {
		return "", err
	}
	defer func() { _ = r.Close() }()
	var text strings.Builder
	setup, _ := json.Marshal(storedSetup{r.Setup, Texts(r.Setup.Hill), Texts(r.Setup.Holdout)})
	text.WriteString(string(setup) + "\n" + spell(r.Latest))
	ids := []uint64{}
	if err := r.History(func(s evolve.Stats) { text.WriteString(spellStats(s)); ids = append(ids, s.Champion) }); err != nil {
		return "", err
	}
	for _, m := range living(r.Latest) {
		ids = append(ids, m.ID)
	}
	records, err := r.ancestors(ids, map[uint64]int{}, true)
	for i := range records {
		records[i].stored = nil // It has the reference count too, which no reader goes by.
	}
	return text.String() + fmt.Sprintln(records), err
}

func sameRun(t *testing.T, got, want string) {
	t.Helper()
	if text, err := everything(got); err != nil || text != must(everything(want)) {
		t.Fatalf("%s differs from a run that was left alone: %v", got, err)
	}
}
