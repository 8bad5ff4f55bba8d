package breed

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/store"
	"brood/store/driver"
)

type runFlags struct {
	driverFlags
	setupFlags
	seeds []uint64
}

func (c commands) runFlags(f *runFlags) []cli.Flag {
	seeds := terminal.ParsedFlag("seeds", "`LIST` a run for each seed, such as 1-5 or 3,7, in the folder that --db names", func(list string) (err error) {
		f.seeds, err = parseSeeds(list)
		return err
	})
	return slices.Concat(c.driverFlags(&f.driverFlags), c.setupFlags(&f.setupFlags), []cli.Flag{seeds})
}

func (c commands) runCommand() terminal.Command {
	var f runFlags
	return terminal.Command{
		Name:  "run",
		Usage: "start breeding",
		Description: terminal.Examples("Breeds until a limit is reached, or until Ctrl-C. Nothing is lost either way.",
			"brood run --time 8h",
			"brood run --db rivals.db --hill rivals/ --init random --seed 7",
			"brood run --db trial/ --seeds 1-5 --battles 5M"),
		Flags:  c.runFlags(&f),
		Groups: c.flagGroups(),
		Run:    func([]string) error { return c.run(&f) },
	}
}

func (c commands) run(f *runFlags) error {
	l, setup, err := c.newSetup(f, slices.Concat(f.init, f.Hill))
	if err != nil {
		return err
	}
	withoutLeague := slices.Contains(f.settings.Without, "league")
	if withoutLeague && f.settings.Coevolve {
		return terminal.Usagef("--coevolve asks for the league that --without league switches off; give one of them")
	}
	if f.Hill == nil && !f.given["coevolve"] { // The aim is then opponents that nobody knows yet.
		setup.Settings.Coevolve = !withoutLeague
	}
	if err := inheritLeague(l, f, &setup); err != nil {
		return err
	}
	if f.init == nil && f.settings.Design != nil && !f.settings.InitOnly { // The hill's warriors would outdo the new designs.
		f.init = []string{"random"}
	}
	founders, err := l.Founders(f.init, &setup)
	if err != nil {
		return err
	}
	if err := load.CheckInitOnly(setup, founders); err != nil {
		return err
	}
	return c.startRuns(f, setup, founders)
}

// inheritLeague gives a new run the league of an earlier one whose population and hill it takes.
func inheritLeague(l load.Warriors, f *runFlags, setup *store.Setup) error {
	i := slices.IndexFunc(f.init, func(path string) bool {
		return store.IsRun(path) && slices.ContainsFunc(f.Hill, func(other string) bool { return load.SamePath(path, other) })
	})
	if i < 0 {
		return nil
	}
	return l.ReadSameGame(f.init[i], func(r report.Run) (err error) {
		if !f.given["coevolve"] && !slices.Contains(f.settings.Without, "league") {
			setup.Settings.Coevolve = r.Setup.Settings.Coevolve
		}
		setup.League, err = r.AsFounders(r.Latest.League)
		return err
	})
}

// newSetup checks the flags, and reads the opponents. The game follows any run among paths.
func (c commands) newSetup(f *runFlags, paths []string) (l load.Warriors, setup store.Setup, err error) {
	if err := f.check(c.Console); err != nil {
		return l, setup, err
	}
	c.CatchSignals()
	g, err := c.load.ChosenGame(f.rules, paths...)
	if err != nil {
		return l, setup, err
	}
	if err := f.settings.Validate(); err != nil {
		return l, setup, terminal.Usage(err)
	}
	if f.seeds != nil && (f.given["seed"] || f.db == terminal.StandardDB) {
		return l, setup, terminal.Usagef("--seeds needs a folder for its runs, --db DIR, and does not go with --seed")
	}
	for _, path := range f.paths() {
		if info, err := os.Lstat(path); err == nil && !info.IsDir() {
			return l, setup, taken(path)
		}
	}
	l = c.load.ForGame(g, f.SkipBad)
	hill, hillErr := l.Hill(f.HillFlags, "with --hill")
	setup = store.Setup{Game: g.Entry.Name, Options: g.Options, Settings: f.settings, Hill: hill.Entrants(), Weights: hill.Weights}
	holdoutErr := l.SetHoldout(&setup, f.holdout, f.Hill)
	writable := safefile.Check(f.db)
	if f.seeds != nil {
		writable = safefile.CheckFolder(f.db)
	}
	return l, setup, errors.Join(hillErr, holdoutErr, writable)
}

// paths returns the file of each run.
func (f *runFlags) paths() (paths []string) {
	if f.seeds == nil {
		return []string{f.db}
	}
	digits := len(strconv.FormatUint(slices.Max(f.seeds), 10)) // So that their names sort by seed.
	for _, seed := range f.seeds {
		paths = append(paths, filepath.Join(f.db, fmt.Sprintf("seed-%0*d.db", digits, seed)))
	}
	return paths
}

// startRuns breeds one run after another, until a signal. Each has the limits to itself.
func (c commands) startRuns(f *runFlags, setup store.Setup, founders []engine.Entrant) error {
	c.noteNotHeldOut(setup.Holdout, setup.Hill)
	defer f.closeHub()
	for i, path := range f.paths() {
		if f.seeds != nil {
			setup.Settings.Seed = f.seeds[i]
			if err := os.MkdirAll(f.db, 0o777); err != nil {
				return err
			}
		}
		setup.Created = time.Now().UTC().Truncate(time.Second)
		if err := c.startRun(f, path, setup, founders); err != nil {
			return err
		}
		if c.Ctx.Err() != nil && i+1 < len(f.seeds) {
			c.Note("the seeds from %d on have no run yet; give --seeds those to start them in the same folder.", f.seeds[i+1])
			break
		}
	}
	if f.seeds != nil {
		c.suggest(f.db, "resume", "plot", "history")
	}
	return nil
}

func (c commands) startRun(f *runFlags, path string, setup store.Setup, founders []engine.Entrant) error {
	what := "Breeding " + setup.Game
	if setup.Template != nil {
		what = "Tuning " + terminal.Printable(setup.Template.Path) + " in " + setup.Game
	}
	terminal.Say(c.Err, "%s against %s into %s, with seed %d.\nCtrl-C stops it safely.",
		what, terminal.Counted(len(setup.Hill), "opponent"), terminal.Printable(path), setup.Settings.Seed)
	d := &display{commands: c, flags: &f.driverFlags, path: path, opened: func(e driver.Event) {
		kept := len(slices.DeleteFunc(slices.Clone(e.Generation.Population), func(m *evolve.Member) bool { return m.Name == "" }))
		if f.init != nil && kept < len(founders) {
			c.Note("%d of the %d founders are kept: the best that there is room for. Raise --population to keep more.", kept, len(founders))
		}
	}}
	err := d.breed("Scoring generation 0", func(ctx context.Context, run driver.Driver) (*evolve.Generation, error) {
		return run.Start(ctx, setup, founders)
	})
	if errors.Is(err, os.ErrExist) {
		return taken(path)
	}
	return err
}

func taken(path string) error {
	return fmt.Errorf("%s exists already; continue it with \"brood resume%s\", or give the new run another name with --db",
		path, terminal.DBArgument(path))
}

func parseSeeds(list string) (seeds []uint64, err error) {
	const most = 1000
	for item := range strings.SplitSeq(list, ",") {
		from, to, isRange := strings.Cut(strings.TrimSpace(item), "-")
		if !isRange {
			to = from
		}
		first, badFirst := strconv.ParseUint(from, 10, 63)
		last, badLast := strconv.ParseUint(to, 10, 63)
		if badFirst != nil || badLast != nil || last < first || last-first+uint64(len(seeds)) >= most {
			return nil, terminal.Usagef("--seeds must list up to %d seeds, such as 1-5 or 3,7, not %q", most, list)
		}
		for seed := first; seed <= last; seed++ {
			if !slices.Contains(seeds, seed) {
				seeds = append(seeds, seed)
			}
		}
	}
	return seeds, nil
}
