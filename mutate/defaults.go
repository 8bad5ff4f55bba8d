package mutate

import "brood/engine"

// Defaults has every method of [Genetics] but Operators and Random. Embed it, and write
// those two; replace any other once the game has something better to say.
type Defaults struct{}

// Misfit lets every warrior breed.
func (Defaults) Misfit(engine.Warrior) error { return nil }

// Traits has none, so all warriors are of one kind.
func (Defaults) Traits() []Trait { return nil }

// Kind is that one kind.
func (Defaults) Kind(engine.Warrior) []int { return nil }

// Rivals keeps out only a warrior's twin.
func (Defaults) Rivals(a, b engine.Warrior) bool { return a.String() == b.String() }

// Terrain has brief battles, and long climbs.
func (Defaults) Terrain() Terrain { return Terrain{Patience: 4000} }

// Simpler has no steps, so an export is not minimised.
func (Defaults) Simpler(engine.Warrior) []engine.Warrior { return nil }

// Tokens has none, so explaining a warrior shows only which of its lines run.
func (Defaults) Tokens(engine.Warrior) []Token { return nil }
