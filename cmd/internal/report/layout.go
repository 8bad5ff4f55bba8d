package report

import (
	"strings"

	"brood/engine"
)

// LaidOut returns e's code within a width, without a last newline. It reports false, and returns the
// normal spelling, if the game has no layout.
func LaidOut(game engine.Game, e engine.Entrant, width int) (string, bool) {
	typesetter, ok := game.(engine.Typesetter)
	if !ok {
		return e.Warrior.String(), false
	}
	code := typesetter.LayOut(engine.Entrant{Warrior: e.Warrior, Keep: e.Keep}, width)
	return strings.TrimSuffix(code, "\n"), true
}
