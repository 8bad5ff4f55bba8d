package load

import (
	"slices"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/store"
)

// Choosing a run's holdout.

// The words that --holdout takes beside paths.
const noHoldout, builtInHoldout = "none", "built-in"

// NamedHoldout reads --holdout. For none it returns an empty list, which is not nil.
func (l Warriors) NamedHoldout(paths []string) ([]engine.Entrant, error) {
	if slices.Contains(paths, noHoldout) {
		if len(paths) > 1 {
			return nil, terminal.Usagef("--holdout none does not go with another --holdout")
		}
		return []engine.Entrant{}, nil
	}
	var holdout []engine.Entrant
	if slices.Contains(paths, builtInHoldout) {
		if holdout = l.Game.Holdout(); holdout == nil {
			return nil, terminal.Usagef("%s has no built-in holdout that suits these rules; name warriors with --holdout PATH", l.Game.Entry.Name)
		}
	}
	named, err := l.Opponents(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == builtInHoldout }))
	return append(holdout, named.Entrants()...), err
}

// SetHoldout gives a new run the one that --holdout names, or that of a run among its hill's paths, or the game's own.
func (l Warriors) SetHoldout(setup *store.Setup, paths, hillPaths []string) (err error) {
	if paths != nil {
		setup.Holdout, err = l.NamedHoldout(paths)
		setup.NoHoldout = len(setup.Holdout) == 0
		return err
	}
	setup.Holdout = l.Game.Holdout()
	i := slices.IndexFunc(hillPaths, store.IsRun)
	if i < 0 {
		return nil
	}
	return l.ReadSameGame(hillPaths[i], func(r report.Run) error {
		if len(r.Setup.Holdout) > 0 || r.Setup.NoHoldout {
			setup.Holdout, setup.NoHoldout = r.Setup.Holdout, r.Setup.NoHoldout
		}
		return nil
	})
}
