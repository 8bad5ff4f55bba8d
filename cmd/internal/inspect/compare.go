package inspect

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/measure"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/evolve"
	"brood/store"
)

type compareFlags struct {
	// by and at are for runs, and the flags after format for warriors.
	by, at, format string
	battles        int64
	seed           *uint64
	load.WarriorFlags
}

func (c commands) compareCommand() terminal.Command {
	f := compareFlags{battles: measure.UsualBattles}
	return terminal.Command{
		Name:  "compare",
		Usage: "tell whether two warriors differ, or two groups of runs",
		Args:  "OLD vs NEW | RUN... vs RUN...",
		Description: terminal.Examples("Two warriors play the hill at the same fresh placements, until it is clear that they differ, "+
			"or that they differ by less than a point. Of runs it gives the difference of the groups' mean scores, with Welch's "+
			"interval. A folder stands for the .db files in it, and each group needs two runs or more.",
			"brood compare old.red vs new.red --game 94nop --hill fsh/",
			"brood compare plain-*.db vs coevolved-*.db", "brood compare plain/ coevolved/ --by holdout --at battles"),
		Flags: slices.Concat([]cli.Flag{terminal.ChoiceFlag(&f.by, "by", "the score of a run:", "best", "holdout"),
			terminal.ChoiceFlag(&f.at, "at", "take each run at its end, or where the shortest ended in:", "end", "generation", "battles", "time")},
			c.FormatFlags(&f.format, "text", "csv", "json"), f.OpponentFlags(), []cli.Flag{
				terminal.BattlesFlag(&f.battles, "give two warriors about `N` battles at most, in place of 500k"),
				terminal.SeedFlag(&f.seed, "`N` draw other placements", terminal.NoDefault), c.WorkersFlag(1),
			}, c.load.WarriorFlags(&f.WarriorFlags, false)),
		Run: func(args []string) error { return c.compare(&f, args) },
	}
}

// sidesOf splits arguments at "vs". Two need none.
func sidesOf(args []string) (sides [2][]string, split bool) {
	if at := slices.Index(args, "vs"); at >= 0 {
		return [2][]string{args[:at], args[at+1:]}, true
	}
	if len(args) == 2 {
		return [2][]string{args[:1], args[1:]}, false
	}
	return sides, false
}

func (c commands) compare(f *compareFlags, args []string) error {
	sides, _ := sidesOf(args)
	isWarrior := func(side []string) bool {
		if len(side) != 1 || store.IsRun(side[0]) || strings.HasSuffix(side[0], ".db") {
			return false
		}
		info, err := os.Stat(side[0])
		return err != nil || !info.IsDir()
	}
	if isWarrior(sides[0]) && isWarrior(sides[1]) {
		if f.by != "best" || f.at != "end" {
			return terminal.Usagef("--by and --at are for runs; name the opponents of two warriors with --hill")
		}
		return c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, pair []string) error { return c.compareWarriors(l, *f, pair) })(slices.Concat(sides[0], sides[1]))
	}
	if f.Hill != nil || f.Weights != nil {
		return terminal.Usagef("--hill and --weight are for two warriors; runs are compared on their own hill")
	}
	return c.compareRuns(*f, sides)
}

type runGroup struct {
	Runs    []string  `json:"runs"`
	Scores  []float64 `json:"scores"`
	Mean    float64   `json:"mean"`
	seeds   []uint64
	recipes []map[string]string
	// battles is the mean of those behind the scores.
	battles int64
}

func (c commands) compareRuns(f compareFlags, sides [2][]string) (err error) {
	var groups [2]runGroup
	for i := range groups {
		if groups[i].Runs, err = load.RunsIn(sides[i]); err != nil || len(groups[i].Runs) < 2 {
			return terminal.Usagef("compare needs two warriors, or two groups of at least two runs each, as in: a1.db a2.db vs b1.db b2.db")
		}
	}
	measure := func(evolve.Stats) float64 { return 0 }
	if f.at != "end" {
		_, measure = axis(f.at, 0)
	}
	end, err := c.commonEnd(slices.Concat(groups[0].Runs, groups[1].Runs), f.by, measure)
	if err != nil {
		return err
	}
	for i := range groups {
		for _, path := range groups[i].Runs {
			if err := c.load.ReadRun(path, func(r report.Run) error { return groups[i].add(r, f.by, end, measure) }); err != nil {
				return err
			}
		}
	}
	d := evolve.Compare(groups[0].Scores, groups[1].Scores)
	groups[0].Mean, groups[1].Mean = d.MeanA, d.MeanB
	if a, b := groups[0].battles, groups[1].battles; f.at == "end" && 4*max(a, b) > 5*min(a, b) {
		c.Note("a run of A has %s battles on average, and one of B %s; --at battles compares them at an equal effort.", terminal.Commas(a), terminal.Commas(b))
	}
	return c.printComparison(groups, d, f.format)
}

// add takes a run's score where its measure reaches end.
func (g *runGroup) add(r report.Run, by string, end float64, measure func(evolve.Stats) float64) error {
	seed := r.Setup.Settings.Seed
	if twin := slices.Index(g.seeds, seed); twin >= 0 {
		return fmt.Errorf("%s and %s are the same run, or two with the seed %d; each run of a group needs a seed of its own", g.Runs[twin], r.Path, seed)
	}
	s, err := r.LastWithin(end, measure)
	switch {
	case err != nil:
		return err
	case by == "holdout" && s.Generation < r.HoldoutSince():
		return fmt.Errorf("%s had another holdout in generation %d, where the shortest run ends; leave out --at", r.Path, s.Generation)
	case by == "holdout":
		s.Best = *s.Holdout
	case s.Epoch != r.Latest.Stats.Epoch:
		return fmt.Errorf("%s had another hill in generation %d, where the shortest run ends; leave out --at", r.Path, s.Generation)
	}
	g.recipes = append(g.recipes, report.Recipe(r.Setup, r.Known))
	g.battles += s.Battles / int64(len(g.Runs))
	g.Scores, g.seeds = append(g.Scores, s.Best), append(g.seeds, seed)
	return nil
}

// commonEnd returns the least that any of the runs reached by a measure. It fails
// if their scores do not mean the same.
func (c commands) commonEnd(paths []string, by string, measure func(evolve.Stats) float64) (float64, error) {
	end := math.Inf(1)
	var firstMeaning string
	seen := map[string]string{}
	for i, path := range paths {
		err := c.load.ReadRun(path, func(r report.Run) error {
			benchmark := r.Setup.Benchmark()
			if by == "holdout" {
				benchmark = evolve.NewBenchmark(r.Setup.Holdout, nil)
			}
			if i == 0 {
				firstMeaning = r.Meaning(benchmark)
			}
			identity := fmt.Sprint(r.Settings(), r.Setup.Created, r.Meaning(r.Setup.Benchmark()))
			switch twin, isTwin := seen[identity]; {
			case isTwin:
				return fmt.Errorf("%s and %s are the same run, which can count only once", twin, path)
			case len(benchmark.Opponents) == 0:
				return fmt.Errorf("%s has no holdout; leave out --by", path)
			case r.Meaning(benchmark) != firstMeaning:
				return fmt.Errorf("%s has other rules or opponents than %s, so their scores cannot be compared; %s", path, paths[0],
					map[string]string{"best": "--by holdout needs only the same rules and holdout", "holdout": "\"resume --holdout\" changes a holdout"}[by])
			}
			seen[identity], end = path, min(end, measure(r.Latest.Stats))
			return nil
		})
		if err != nil {
			return 0, err
		}
	}
	return end, nil
}

func (c commands) printComparison(groups [2]runGroup, d evolve.Comparison, format string) error {
	difference, differ := d.MeanB-d.MeanA, d.Low > 0 || d.High < 0
	settings := report.Differences(groups[0].recipes, groups[1].recipes)
	switch format {
	case "json":
		return c.PrintJSON(map[string]any{"a": groups[0], "b": groups[1], "settings": settings, "difference": difference, "low": d.Low, "high": d.High, "differ": differ})
	case "csv":
		c.PrintCSV("group", "run", "seed", "score", "mean", "difference", "low", "high", "differ")
		for i, g := range groups {
			for j, path := range g.Runs {
				c.PrintCSV("ab"[i:i+1], path, g.seeds[j], g.Scores[j], g.Mean, difference, d.Low, d.High, differ)
			}
		}
		return nil
	}
	for i, g := range groups {
		terminal.Say(c.Out, "%c: mean %.1f of %.1f", 'A'+i, g.Mean, g.Scores)
	}
	for _, s := range settings {
		terminal.Say(c.Out, "%s", terminal.Printable(fmt.Sprintf("--%s is %s in A, and %s in B.", s.Name, strings.Join(s.A, " or "), strings.Join(s.B, " or "))))
	}
	if len(settings) == 0 {
		terminal.Say(c.Out, "Their settings are the same, but for the seeds.")
	}
	verdict := "These runs do not show a difference."
	if differ {
		verdict = "The groups differ."
	}
	terminal.Say(c.Out, "B - A = %+.1f, with a 95%% confidence interval from %+.1f to %+.1f. %s", difference, d.Low, d.High, verdict)
	return nil
}
