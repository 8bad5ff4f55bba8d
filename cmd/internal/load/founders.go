package load

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/store"
)

// Founders reads --init or --add, and notes in setup where they came from.
func (l Warriors) Founders(sources []string, setup *store.Setup) (founders []engine.Entrant, err error) {
	if len(sources) == 0 {
		sources = []string{"hill"}
	}
	for _, source := range sources {
		var more []engine.Entrant
		switch {
		case source == "random":
		case source == "hill": // An opponent may be of any size, but only those that fit give genes.
			more = slices.DeleteFunc(slices.Clone(setup.Hill), func(e engine.Entrant) bool { return l.Game.Genetics.Misfit(e.Warrior) != nil })
			for i := range more {
				more[i].Keep = nil // An opponent's marks are not the user's.
			}
		case store.IsRun(source):
			more, source, err = l.populationOf(source)
		default:
			more, err = l.ownFounders(source)
			setup.Founders = append(setup.Founders, engine.Names(more)...)
		}
		if err != nil {
			return nil, err
		}
		founders, setup.Init = append(founders, more...), append(setup.Init, source)
	}
	// Of founders with the same code only the first is kept, so those that keep lines go first.
	marked := slices.DeleteFunc(slices.Clone(founders), func(e engine.Entrant) bool { return e.Keep == nil })
	unmarked := slices.DeleteFunc(founders, func(e engine.Entrant) bool { return e.Keep != nil })
	return append(marked, unmarked...), nil
}

// ownFounders reads the warriors at a path, and warns of each ;keep that keeps nothing.
func (l Warriors) ownFounders(path string) ([]engine.Entrant, error) {
	readings, err := l.sound(l.ReadPath(path))
	for i, r := range readings {
		readings[i].Own = true
		for _, warning := range r.Warnings {
			if strings.Contains(warning.Cause, ";keep") {
				l.console.Warn(r.Path, warning)
			}
		}
	}
	return EntrantsOf(readings), err
}

// CheckInitOnly refuses --init-only if there is nobody to descend from.
func CheckInitOnly(setup store.Setup, founders []engine.Entrant) error {
	switch {
	case !setup.Settings.InitOnly:
		return nil
	case slices.Contains(setup.Init, "random"):
		return terminal.Usagef("--init-only allows no random founders, so it does not go with --init random; name a warrior with --init PATH")
	case len(founders) == 0:
		return terminal.Usagef("--init-only needs a founder, and no opponent fits the limits of breeding; name a warrior with --init PATH")
	}
	return nil
}

// populationOf returns an earlier run's population, and says where it came from.
func (l Warriors) populationOf(path string) (founders []engine.Entrant, origin string, err error) {
	err = l.ReadSameGame(path, func(r report.Run) (err error) {
		origin = fmt.Sprintf("%s (seed %d, generation %d)", path, r.Setup.Settings.Seed, r.Latest.Stats.Generation)
		founders, err = r.AsFounders(r.Latest.Population)
		return err
	})
	return founders, origin, err
}

// SamePath reports whether two paths are spellings of one.
func SamePath(a, b string) bool {
	first, firstErr := filepath.Abs(a)
	second, secondErr := filepath.Abs(b)
	return firstErr == nil && secondErr == nil && first == second
}
