package app

import (
	"fmt"
	"slices"
	"strings"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
	"brood/store"
)

// founders reads --init or --add, and notes in setup where they came from.
func (l loader) founders(sources []string, setup *store.Setup) (founders []engine.Entrant, err error) {
	if len(sources) == 0 {
		sources = []string{"hill"}
	}
	for _, source := range sources {
		var more []engine.Entrant
		switch {
		case source == "random":
		case source == "hill": // An opponent may be of any size, but only those that fit give genes.
			more = slices.DeleteFunc(slices.Clone(setup.Hill), func(e engine.Entrant) bool { return l.game.Genetics.Misfit(e.Warrior) != nil })
			for i := range more {
				more[i].Keep = nil // An opponent's marks are not the user's.
			}
		case store.IsRun(source):
			more, source, err = l.populationOf(source)
		default:
			more, err = l.ownFounders(source)
			setup.Founders = append(setup.Founders, names(more)...)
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
func (l loader) ownFounders(path string) ([]engine.Entrant, error) {
	readings, err := l.sound(l.readPath(path))
	for _, r := range readings {
		for _, warning := range r.Warnings {
			if strings.Contains(warning.Cause, ";keep") {
				say(l.err, "%s", printable(fmt.Sprintf("warning: %s:%v", r.path, warning)))
			}
		}
	}
	return entrantsOf(readings), err
}

// checkInitOnly refuses --init-only if there is nobody to descend from.
func checkInitOnly(setup store.Setup, founders []engine.Entrant) error {
	switch {
	case !setup.Settings.InitOnly:
		return nil
	case slices.Contains(setup.Init, "random"):
		return usagef("--init-only allows no random founders, so it does not go with --init random; name a warrior with --init PATH")
	case len(founders) == 0:
		return usagef("--init-only needs a founder, and no opponent fits the limits of breeding; name a warrior with --init PATH")
	}
	return nil
}

// populationOf returns an earlier run's population, and says where it came from.
func (l loader) populationOf(path string) (founders []engine.Entrant, origin string, err error) {
	err = l.readSameGame(path, func(r run) (err error) {
		origin = fmt.Sprintf("%s (seed %d, generation %d)", path, r.Setup.Settings.Seed, r.Latest.Stats.Generation)
		founders, err = r.asFounders(r.Latest.Population)
		return err
	})
	return founders, origin, err
}

// asFounders returns members as another run takes them. Their authors keep the credit for their ancestors.
func (r run) asFounders(members []*evolve.Member) (founders []engine.Entrant, err error) {
	for _, m := range members {
		founder := m.Entrant
		if r.Setup.Template == nil { // A choice of values means nothing without its template.
			founder.Warrior = mutate.Join(m.Warrior, m.Genome)
		}
		credits, err := r.credits(m)
		if err != nil {
			return nil, err
		}
		if founder.Name == "" || r.inherited(m) {
			founder.Name, founder.Author = r.bredName(m), strings.Join(append([]string{bredAuthor}, credits...), creditSeparator)
		}
		founders = append(founders, founder)
	}
	return founders, nil
}
