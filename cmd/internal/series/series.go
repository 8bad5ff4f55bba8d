// Package series treats a folder of runs, such as --seeds makes, as one thing.
package series

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"gonum.org/v1/gonum/floats"

	"brood/cmd/internal/load"
	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/seeds/catalog"
)

// IsFolder reports whether --db names one.
func IsFolder(db string) bool {
	info, err := os.Stat(db)
	return err == nil && info.IsDir()
}

// A Run is where one of a folder stands.
type Run struct {
	Path       string `json:"run"`
	Seed       uint64 `json:"seed"`
	Running    bool   `json:"running"`
	Generation int    `json:"generation"`
	Battles    int64  `json:"battles"`
	Champion   uint64 `json:"champion"`
	Parts      string `json:"parts,omitempty"`
	// Score and Margin are of the battles in which [Series.Rank] has compared the champions.
	Score   float64  `json:"score"`
	Margin  float64  `json:"margin"`
	Holdout *float64 `json:"holdout"`
	// Recipe is what [report.Recipe] gives.
	Recipe map[string]string `json:"-"`

	champion *evolve.Member
	meaning  string
}

// A Series is the runs of a folder.
type Series struct {
	Runs []Run `json:"runs"`
	// Unstarted has the seeds that were asked for, and have no run yet.
	Unstarted []uint64 `json:"unstarted"`
	// Against words the battles of the runs' scores.
	Against string `json:"against"`

	// game and hill are the first run's. league is set if any run has one, and so aims at more than its hill.
	game   *catalog.Game
	hill   evolve.Benchmark
	league bool
}

// Read returns that of a folder.
func Read(l load.Loader, folder string) (s Series, err error) {
	paths, err := load.RunsIn([]string{folder})
	s.Unstarted = []uint64{}
	for i := 0; i < len(paths) && err == nil; i++ {
		err = l.ReadRun(paths[i], func(r report.Run) error { s.add(r); return nil })
	}
	s.Unstarted = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(s.Unstarted))), func(seed uint64) bool { return s.Find(seed) != nil })
	s.Unstarted = append([]uint64{}, s.Unstarted...)
	return s, err
}

func (s *Series) add(r report.Run) {
	stats, champion := r.Latest.Stats, r.Latest.Champion()
	if s.Runs == nil {
		s.game, s.hill = r.Known, r.Setup.Benchmark()
	}
	if r.Setup.Series != nil {
		s.Unstarted = append(s.Unstarted, r.Setup.Series.Seeds...)
	}
	s.league = s.league || r.Setup.Settings.Coevolve
	s.Runs = append(s.Runs, Run{Path: r.Path, Seed: r.Setup.Settings.Seed, Running: r.Running(), Generation: stats.Generation, Battles: stats.Battles,
		Champion: champion.ID, Parts: report.Parts(champion.Genome), Holdout: stats.Holdout, Recipe: report.Recipe(r.Setup, r.Known),
		champion: champion, meaning: r.Meaning(r.Setup.Benchmark())})
}

// Find returns the run with a seed, or nil.
func (s *Series) Find(seed uint64) *Run {
	if i := slices.IndexFunc(s.Runs, func(r Run) bool { return r.Seed == seed }); i >= 0 {
		return &s.Runs[i]
	}
	return nil
}

// Rank puts the best run first. The runs' own scores would favour a lucky one, so their champions play the same battles, at
// placements that none has met. Where they aim at more than the hill, they play each other too, which counts as much.
func (s *Series) Rank(c *terminal.Console) error {
	if s.game == nil {
		return fmt.Errorf("%s is of a game that this brood does not play; name one run with --db", s.Runs[0].Path)
	}
	var champions []engine.Warrior
	for _, r := range s.Runs {
		champions = append(champions, r.champion.Warrior)
		if r.meaning != s.Runs[0].meaning {
			return fmt.Errorf("%s has other rules or opponents than %s, so neither is the better; name one run with --db", r.Path, s.Runs[0].Path)
		}
	}
	field := evolve.Benchmark{Opponents: s.hill.Opponents, Weights: s.hill.Weights}
	s.Against = "the hill"
	if s.league && len(champions) > 1 {
		each := floats.Sum(field.Weights) / float64(len(champions))
		field.Opponents, field.Weights = slices.Concat(field.Opponents, champions), slices.Concat(field.Weights, slices.Repeat([]float64{each}, len(champions)))
		s.Against = "the hill and each other"
	}
	const steps, fewest, most = 6e9, 10, 500 // some seconds in all
	starts := steps / float64(max(s.game.Genetics.Terrain().Steps, 1)*2*len(champions)*len(field.Opponents))
	field.Placements = engine.Placements{Use: engine.Test, Starts: int(min(max(starts, fewest), most))}
	results, err := terminal.Showing(c, "Comparing the champions", func(ctx context.Context) ([]measure.Result, error) {
		return measure.Play(ctx, s.game.Game, c.Cores(), field, champions)
	})
	for i, result := range results {
		s.Runs[i].Score, s.Runs[i].Margin = result.Score("").Value, result.Score("").Margin
	}
	slices.SortStableFunc(s.Runs, func(a, b Run) int {
		return cmp.Or(cmp.Compare(a.champion.Shortfall, b.champion.Shortfall), cmp.Compare(b.Score, a.Score))
	})
	return err
}

// Best returns the path of a run, or of the best in a folder.
func Best(c *terminal.Console, l load.Loader, db string) (string, error) {
	if !IsFolder(db) {
		return db, nil
	}
	s, err := Read(l, db)
	if err == nil {
		err = s.Rank(c)
	}
	if err != nil {
		return "", err
	}
	best := s.Runs[0]
	c.Note("the best of %s is %s, whose champion scores %s against %s.", terminal.Counted(len(s.Runs), "run"), best.Path, terminal.WithMargin(best.Score, best.Margin), s.Against)
	return best.Path, nil
}
