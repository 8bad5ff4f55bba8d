package driver

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"brood/engine"
	"brood/evolve"
	"brood/store"
)

// A Change is what a new epoch is to have. It says what should be so, so making it twice is making it
// once. The zero value changes nothing.
type Change struct {
	// DropHill names opponents, or groups of them, that leave the hill. AddHill then joins it, but
	// for any whose code is there already.
	DropHill []string
	AddHill  []engine.Entrant
	// Weights are by the name of an opponent or a group. Others keep theirs while they are on the hill.
	Weights map[string]float64
	// Add joins the population. Warriors that an earlier epoch brought in are no reason for another.
	Add []engine.Entrant
	// Design, Avoid and AtLeast, if not nil, take the place of those settings. Parts join the run's own, or replace those with their names.
	Design, Avoid, AtLeast []string
	Parts                  map[string]string
	// Holdout, if not nil, takes the place of the run's, from its next generation on. An empty one leaves it none.
	// That begins no epoch, since the search never sees the holdout.
	Holdout []engine.Entrant
}

// withHoldout returns the setup with the holdout that it is to have from that generation on.
func (c Change) withHoldout(setup store.Setup, generation int) store.Setup {
	before := setup.Holdout
	if c.Holdout != nil {
		setup.Holdout, setup.NoHoldout = c.Holdout, len(c.Holdout) == 0
	}
	if setup = heldOut(setup); !slices.EqualFunc(before, setup.Holdout, engine.SameCode) {
		setup.HoldoutChanges = append(slices.Clip(setup.HoldoutChanges), generation)
	}
	return setup
}

// heldOut leaves out of the holdout those that are on the hill, or are there twice. If that leaves
// nobody, the run is to have none, and does not get the built-in one back.
func heldOut(setup store.Setup) store.Setup {
	var kept []engine.Entrant
	for _, e := range setup.Holdout {
		if engine.IndexOf(setup.Hill, e.Warrior) < 0 && engine.IndexOf(kept, e.Warrior) < 0 {
			kept = append(kept, e)
		}
	}
	setup.NoHoldout = setup.NoHoldout || len(setup.Holdout) > 0 && kept == nil
	setup.Holdout = kept
	return setup
}

// applyTo returns the setup with an epoch that begins in that generation, and the warriors that join
// the population. If nothing would change, it returns the setup as it is.
func (c Change) applyTo(before store.Setup, generation int) (store.Setup, []engine.Entrant, error) {
	hill, err := c.hillFrom(before)
	if err != nil {
		return before, nil, err
	}
	if err := evolve.CheckWeights(hill, c.Weights); err != nil {
		return before, nil, err
	}
	epoch := store.Epoch{
		Generation: generation,
		Added:      missingFrom(before.Hill, hill),
		Dropped:    missingFrom(hill, before.Hill),
		Newcomers:  store.Texts(c.Add),
		Weights:    c.changedWeights(before.Weights),
	}
	after := before
	epoch.Steering = c.steer(&after)
	sameAim := len(epoch.Added)+len(epoch.Dropped)+len(epoch.Weights)+len(epoch.Steering) == 0
	if sameAim && joinedBefore(before.Epochs, epoch.Newcomers) {
		return before, nil, nil
	}

	after.Hill = hill
	after.Weights = map[string]float64{}
	maps.Copy(after.Weights, before.Weights)
	maps.Copy(after.Weights, epoch.Weights)
	maps.DeleteFunc(after.Weights, func(name string, weight float64) bool {
		return weight == 1 || !slices.ContainsFunc(hill, named(name))
	})
	after.Epochs = append(slices.Clip(before.Epochs), epoch)
	return after, c.Add, nil
}

// steer changes a setup's settings and parts, and returns those that now differ.
func (c Change) steer(setup *store.Setup) map[string][]string {
	changed := map[string][]string{}
	set := func(name string, setting *[]string, to []string) {
		if to != nil && !slices.Equal(*setting, to) {
			*setting, changed[name] = to, to
		}
	}
	set("design", &setup.Settings.Design, c.Design)
	set("avoid", &setup.Settings.Avoid, c.Avoid)
	set("at-least", &setup.Settings.AtLeast, c.AtLeast)
	parts := map[string]string{}
	maps.Copy(parts, setup.Parts)
	for _, file := range slices.Sorted(maps.Keys(c.Parts)) {
		known := false
		for stored, text := range setup.Parts {
			if path.Base(stored) == path.Base(file) {
				known = text == c.Parts[file] && path.Base(path.Dir(stored)) == path.Base(path.Dir(file))
				delete(parts, stored)
			}
		}
		if !known {
			changed["parts"] = append(changed["parts"], file)
		}
	}
	if changed["parts"] != nil {
		maps.Copy(parts, c.Parts)
		setup.Parts = parts
	}
	return changed
}

func (c Change) hillFrom(before store.Setup) ([]engine.Entrant, error) {
	hill := slices.Clone(before.Hill)
	var unknown error
	for _, name := range c.DropHill {
		if !slices.ContainsFunc(before.Hill, named(name)) && !droppedBefore(before.Epochs, name) {
			unknown = errors.Join(unknown, fmt.Errorf("the hill has no opponent or group %q to drop", name))
		}
		hill = slices.DeleteFunc(hill, named(name))
	}
	for _, e := range c.AddHill {
		if engine.IndexOf(hill, e.Warrior) < 0 {
			hill = append(hill, e)
		}
	}
	if len(hill) == 0 {
		return nil, cmp.Or(unknown, errors.New("no opponent would be left on the hill"))
	}
	return hill, unknown
}

func (c Change) changedWeights(before map[string]float64) map[string]float64 {
	changed := map[string]float64{}
	for name, weight := range c.Weights {
		old, set := before[name]
		if !set {
			old = 1
		}
		if weight != old {
			changed[name] = weight
		}
	}
	return changed
}

// named matches the opponents that have a name, or whose group has it.
func named(name string) func(engine.Entrant) bool {
	return func(e engine.Entrant) bool { return e.Name == name || e.Group == name && name != "" }
}

func droppedBefore(epochs []store.Epoch, name string) bool {
	for _, epoch := range epochs {
		for _, t := range epoch.Dropped {
			if named(name)(engine.Entrant{Name: t.Name, Group: t.Group}) {
				return true
			}
		}
	}
	return false
}

// joinedBefore reports whether the epochs have brought in the code of every newcomer.
func joinedBefore(epochs []store.Epoch, newcomers []store.Text) bool {
	joined := map[string]bool{}
	for _, epoch := range epochs {
		for _, t := range epoch.Newcomers {
			joined[t.Source] = true
		}
	}
	return !slices.ContainsFunc(newcomers, func(t store.Text) bool { return !joined[t.Source] })
}

// missingFrom returns the opponents that a hill lacks. Two with the same code are two, if their
// names or groups differ.
func missingFrom(hill, opponents []engine.Entrant) []store.Text {
	type identity struct{ name, group, source string }
	present := map[identity]bool{}
	for _, t := range store.Texts(hill) {
		present[identity{t.Name, t.Group, t.Source}] = true
	}
	return slices.DeleteFunc(store.Texts(opponents), func(t store.Text) bool {
		return present[identity{t.Name, t.Group, t.Source}]
	})
}
