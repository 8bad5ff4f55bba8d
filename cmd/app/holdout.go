package app

import (
	"slices"

	"brood/engine"
	"brood/store"
)

// Choosing a run's holdout.

// The words that --holdout takes beside paths.
const noHoldout, builtInHoldout = "none", "built-in"

// namedHoldout reads --holdout. For none it returns an empty list, which is not nil.
func (l loader) namedHoldout(paths []string) ([]engine.Entrant, error) {
	if slices.Contains(paths, noHoldout) {
		if len(paths) > 1 {
			return nil, usagef("--holdout none does not go with another --holdout")
		}
		return []engine.Entrant{}, nil
	}
	var holdout []engine.Entrant
	if slices.Contains(paths, builtInHoldout) {
		if holdout = l.game.Holdout(); holdout == nil {
			return nil, usagef("%s has no built-in holdout that suits these rules; name warriors with --holdout PATH", l.game.Entry.Name)
		}
	}
	named, err := l.opponents(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == builtInHoldout }))
	return append(holdout, named.entrants()...), err
}

// setHoldout gives a new run the one that --holdout names, or that of a run among its hill's paths, or the game's own.
func (l loader) setHoldout(setup *store.Setup, paths, hillPaths []string) (err error) {
	if paths != nil {
		setup.Holdout, err = l.namedHoldout(paths)
		setup.NoHoldout = len(setup.Holdout) == 0
		return err
	}
	setup.Holdout = l.game.Holdout()
	i := slices.IndexFunc(hillPaths, store.IsRun)
	if i < 0 {
		return nil
	}
	return l.readSameGame(hillPaths[i], func(r run) error {
		if len(r.Setup.Holdout) > 0 || r.Setup.NoHoldout {
			setup.Holdout, setup.NoHoldout = r.Setup.Holdout, r.Setup.NoHoldout
		}
		return nil
	})
}

// noteNotHeldOut tells of the holdout's warriors that are on the hill.
func (c *console) noteNotHeldOut(holdout, hill []engine.Entrant) {
	onHill := slices.DeleteFunc(slices.Clone(holdout), func(e engine.Entrant) bool { return indexOf(hill, e.Warrior) < 0 })
	if len(onHill) > 0 {
		c.note("a warrior on the hill is not held out, so the holdout is without %s.", someOf(names(onHill)))
	}
}
