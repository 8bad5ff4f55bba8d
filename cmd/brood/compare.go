package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sort"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/evolve"
)

func compareCommand() *cli.Command {
	return &cli.Command{
		Name:      "compare",
		Usage:     "tell whether two groups of runs differ",
		ArgsUsage: "RUN... vs RUN...",
		Description: examples("Gives the difference of the groups' mean scores, with Welch's 95% confidence "+
			"interval. A folder stands for the .db files in it. Each group needs two runs or more.",
			"brood compare plain-*.db vs coevolved-*.db", "brood compare plain/ coevolved/ --by holdout --at battles"),
		Flags: []cli.Flag{choiceFlag("by", "the score to compare:", "best", "holdout"),
			choiceFlag("at", "take each run at its end, or where the shortest ended in:", "end", "generation", "battles", "time"), jsonFlag()},
		Action: compare,
	}
}

type group struct {
	Runs   []string  `json:"runs"`
	Scores []float64 `json:"scores"`
	Mean   float64   `json:"mean"`
}

func groupsOf(args []string) (groups [2]group, err error) {
	at := slices.Index(args, "vs")
	sides := [2][]string{args[:max(at, 0)], args[at+1:]}
	if at < 0 && len(args) == 2 {
		sides = [2][]string{args[:1], args[1:]}
	}
	for i, paths := range sides {
		for _, path := range paths {
			entries, notAFolder := os.ReadDir(path)
			if notAFolder != nil {
				groups[i].Runs = append(groups[i].Runs, path)
			}
			for _, entry := range entries {
				if filepath.Ext(entry.Name()) == ".db" {
					groups[i].Runs = append(groups[i].Runs, filepath.Join(path, entry.Name()))
				}
			}
		}
		if len(groups[i].Runs) < 2 {
			return groups, usagef("compare needs two groups of at least two runs each, as in: a1.db a2.db vs b1.db b2.db")
		}
	}
	return groups, nil
}

// meaning is the same for two runs if their scores against these opponents can be compared.
func (r run) meaning(opponents []engine.Entrant) string {
	parts := []string{r.game.ruleFlags()}
	for _, e := range opponents {
		parts = append(parts, e.Warrior.String())
	}
	return fmt.Sprintf("%q", slices.Sorted(slices.Values(parts)))
}

// commonEnd returns the least that any of the runs reached by a measure. It fails
// if their scores do not mean the same.
func commonEnd(paths []string, by string, measure func(evolve.Stats) float64) (float64, error) {
	end := math.Inf(1)
	var first string
	seen := map[string]string{}
	for _, path := range paths {
		err := readRun(path, func(r run) error {
			opponents := map[string][]engine.Entrant{"best": r.Setup.Hill, "holdout": r.Setup.Holdout}[by]
			meaning := r.meaning(opponents)
			identity := fmt.Sprint(r.game.settings(r.Setup), r.Setup.Created)
			if twin, ok := seen[identity]; ok {
				return fmt.Errorf("%s and %s are the same run, which can count only once", twin, path)
			}
			seen[identity] = path
			if first == "" {
				first = meaning
			}
			switch end = min(end, measure(r.Latest.Stats)); {
			case len(opponents) == 0:
				return fmt.Errorf("%s has no holdout; leave out --by", path)
			case meaning != first:
				return fmt.Errorf("%s has other rules or opponents than %s, so their scores cannot be compared", path, paths[0])
			}
			return nil
		})
		if err != nil {
			return 0, err
		}
	}
	return end, nil
}

// lastWithin returns the last generation whose measure is at most limit, or the first.
func (r run) lastWithin(limit float64, measure func(evolve.Stats) float64) (evolve.Stats, error) {
	var failed error
	generation := sort.Search(r.Latest.Stats.Generation, func(i int) bool {
		s, err := r.Stats(i + 1)
		failed = errors.Join(failed, err)
		return measure(s) > limit
	})
	s, err := r.Stats(generation)
	return s, errors.Join(failed, err)
}

func compare(c *cli.Context) error {
	groups, err := groupsOf(c.Args().Slice())
	if err != nil {
		return err
	}
	measure := func(evolve.Stats) float64 { return 0 }
	if at := c.String("at"); at != "end" {
		_, measure = axis(at, 0)
	}
	end, err := commonEnd(slices.Concat(groups[0].Runs, groups[1].Runs), c.String("by"), measure)
	if err != nil {
		return err
	}
	for i := range groups {
		for _, path := range groups[i].Runs {
			err := readRun(path, func(r run) error {
				s, err := r.lastWithin(end, measure)
				if err == nil && c.String("by") == "holdout" {
					s.Best = *s.Holdout
				}
				groups[i].Scores = append(groups[i].Scores, s.Best)
				return err
			})
			if err != nil {
				return err
			}
		}
	}

	d := evolve.Compare(groups[0].Scores, groups[1].Scores)
	groups[0].Mean, groups[1].Mean = d.MeanA, d.MeanB
	differ := d.Low > 0 || d.High < 0
	if c.Bool("json") {
		return printJSON(c, map[string]any{"a": groups[0], "b": groups[1], "difference": d.MeanB - d.MeanA, "low": d.Low, "high": d.High, "differ": differ})
	}
	for i, g := range groups {
		say(c.App.Writer, "%c: mean %.1f of %.1f", 'A'+i, g.Mean, g.Scores)
	}
	say(c.App.Writer, "B - A = %+.1f, with a 95%% confidence interval from %+.1f to %+.1f. %s", d.MeanB-d.MeanA, d.Low, d.High,
		map[bool]string{true: "The groups differ.", false: "These runs do not show a difference."}[differ])
	return nil
}
