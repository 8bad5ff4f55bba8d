package breed

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/series"
	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
	"brood/store"
	"brood/store/driver"
)

// A folder with a run for each of some seeds.

// withoutRuns returns the seeds of a setup's series that have no run in the folder. Any run that one has must be like the others.
func (c commands) withoutRuns(folder string, g *catalog.Game, setup store.Setup) (seeds []uint64, err error) {
	if _, empty := load.RunsIn([]string{folder}); empty != nil || !series.IsFolder(folder) {
		return setup.Series.Seeds, nil
	}
	there, err := series.Read(c.load, folder)
	if err != nil {
		return nil, err
	}
	for _, run := range there.Runs {
		d := report.Differences([]map[string]string{run.Recipe}, []map[string]string{report.Recipe(setup, g)})
		if len(d) == 0 {
			continue
		}
		difference := fmt.Sprintf("%s exists already, and its --%s is %s, not %s", run.Path, d[0].Name, d[0].A[0], d[0].B[0])
		if slices.Contains(setup.Series.Seeds, run.Seed) {
			return nil, fmt.Errorf("%s; give the same flags, or another folder with --db", difference)
		}
		c.Note("%s, so the folder's runs will not be alike.", difference)
	}
	seeds = slices.DeleteFunc(slices.Clone(setup.Series.Seeds), func(seed uint64) bool { return there.Find(seed) != nil })
	if len(seeds) == 0 {
		return nil, taken(folder)
	} else if had := len(setup.Series.Seeds) - len(seeds); had > 0 {
		c.Note("%d of the seeds have their runs already, which stay as they are.", had)
	}
	return seeds, nil
}

// startSeeds breeds one run of a series after another, until a signal. Each has the limits to itself.
func (c commands) startSeeds(f *driverFlags, g *catalog.Game, setup store.Setup, seeds []uint64) error {
	founders, err := setup.Series.Entrants(g.Game)
	if err = cmp.Or(err, os.MkdirAll(f.db, 0o777)); err != nil {
		return err
	}
	digits := len(strconv.FormatUint(slices.Max(setup.Series.Seeds), 10)) // So that their names sort by seed.
	for i, seed := range seeds {
		setup.Settings.Seed = seed
		if err = stoppedEarly(c.Ctx); err == nil {
			err = c.startRun(f, filepath.Join(f.db, fmt.Sprintf("seed-%0*d.db", digits, seed)), g, setup, founders)
		}
		if errors.Is(err, driver.ErrStopped) && (i > 0 || f.resumed) {
			c.Note("the seeds from %d on have no run yet; \"brood resume%s\" starts them.", seed, terminal.DBArgument(f.db))
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// startUnreached gives a run to each seed that a folder's runs list, and that has none. It is set up as they now are.
func (c commands) startUnreached(f *driverFlags) error {
	there, err := series.Read(c.load, f.db)
	for i := 0; i < len(there.Runs) && err == nil && len(there.Unstarted) > 0 && c.Ctx.Err() == nil; i++ {
		var like report.Run
		err = c.load.ReadRun(there.Runs[i].Path, func(r report.Run) error { like = r; return nil })
		if err != nil || like.Setup.Series == nil {
			continue
		}
		setup := like.Setup
		for _, epoch := range setup.Epochs {
			for _, newcomer := range epoch.Newcomers {
				setup.Series.Founders = append(setup.Series.Founders, store.Founder{Text: newcomer})
			}
		}
		setup.Epochs, setup.HoldoutChanges = nil, nil
		seeds := slices.DeleteFunc(slices.Clone(there.Unstarted), func(seed uint64) bool { return !slices.Contains(setup.Series.Seeds, seed) })
		there.Unstarted = slices.DeleteFunc(there.Unstarted, func(seed uint64) bool { return slices.Contains(seeds, seed) })
		err = c.startSeeds(f, like.Known, setup, seeds)
	}
	return err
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
