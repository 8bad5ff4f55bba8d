// Package enginetest holds what the games' fuzz targets share.
package enginetest

import (
	"errors"
	"testing"

	"brood/engine"
)

// ReadsBackOrIsRefused wants an error with a position, or a warrior whose file reads back.
func ReadsBackOrIsRefused(t *testing.T, game engine.Game, text string) {
	t.Helper()
	e, err := game.Parse([]byte(text))
	if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok && syntax.Line > 0 && syntax.Column > 0 {
		return
	} else if err != nil {
		t.Fatalf("an error without a position: %v", err)
	}
	if again, err := game.Parse([]byte(game.Format(e))); err != nil || again.Warrior.String() != e.Warrior.String() {
		t.Fatalf("%q does not read back: %v", e.Warrior, err)
	}
}
