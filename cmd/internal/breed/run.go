package breed

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
	"brood/seeds/catalog"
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
		Run:    func([]string) error { return c.thenExport(&f.driverFlags, func() error { return c.run(&f) }) },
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
	if f.init == nil && f.settings.IsSteered() && !f.settings.InitOnly { // The hill's warriors would outdo the new designs.
		f.init = []string{"random"}
	}
	founders, err := l.Founders(f.init, &setup)
	if err != nil {
		return err
	}
	if err := load.CheckInitOnly(setup, founders); err != nil {
		return err
	}
	if setup.Parts, err = c.load.Parts(f.parts); err != nil {
		return err
	}
	return c.startRuns(f, l.Game, setup, founders)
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
	if info, err := os.Lstat(f.db); err == nil && !info.IsDir() && f.seeds == nil {
		return l, setup, taken(f.db)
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

// startRuns breeds one run, or one for each of the seeds.
func (c commands) startRuns(f *runFlags, g *catalog.Game, setup store.Setup, founders []engine.Entrant) error {
	c.noteNotHeldOut(setup.Holdout, setup.Hill)
	defer f.closeHub()
	if f.seeds == nil {
		return c.startRun(&f.driverFlags, f.db, g, setup, founders)
	}
	setup.Series = store.NewSeries(f.seeds, founders)
	unstarted, err := c.withoutRuns(f.db, g, setup)
	if err == nil {
		err = c.startSeeds(&f.driverFlags, g, setup, unstarted)
	}
	if err == nil {
		c.suggest(f.db, "status", "resume", "plot", "export")
	}
	return err
}

func (c commands) startRun(f *driverFlags, path string, g *catalog.Game, setup store.Setup, founders []engine.Entrant) error {
	setup.Created = time.Now().UTC().Truncate(time.Second)
	what := "Breeding " + setup.Game
	if setup.Template != nil {
		what = "Tuning " + terminal.Printable(setup.Template.Path) + " in " + setup.Game
	}
	terminal.Say(c.Err, "%s against %s into %s, with seed %d.\nCtrl-C stops it safely.",
		what, terminal.Counted(len(setup.Hill), "opponent"), terminal.Printable(path), setup.Settings.Seed)
	d := &display{commands: c, flags: f, path: path, closing: c.closingTime(g), opened: func(e driver.Event) { c.noteFounders(e, founders) }}
	err := d.breed("Scoring generation 0", func(ctx context.Context, run driver.Driver) (*evolve.Generation, error) {
		return run.Start(ctx, setup, founders)
	})
	if errors.Is(err, os.ErrExist) {
		return taken(path)
	}
	return err
}

// noteFounders tells of those that the user named, and that generation 0 is without.
func (c commands) noteFounders(e driver.Event, founders []engine.Entrant) {
	kept := len(slices.DeleteFunc(slices.Clone(e.Generation.Population), func(m *evolve.Member) bool { return m.Name == "" }))
	steered := e.Setup.Settings.IsSteered()
	switch {
	case kept >= len(founders):
	case steered:
		c.Note("%d of the %d founders are kept: those whose parts are known to suit --design and --avoid, as far as there is room.", kept, len(founders))
	case !slices.Equal(e.Setup.Init, []string{"hill"}):
		c.Note("%d of the %d founders are kept: the best that there is room for. Raise --population to keep more.", kept, len(founders))
	}
}

func taken(path string) error {
	return fmt.Errorf("%s exists already; continue it with \"brood resume%s\", or give the new run another name with --db",
		path, terminal.DBArgument(path))
}
