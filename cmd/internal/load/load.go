// Package load turns paths and flags into games, warriors, opponents and runs, as plain values. It knows nothing of commands.
package load

import (
	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
)

// A Loader finds games and runs. It uses its console only for standard input, and for notes.
type Loader struct {
	Games   catalog.Catalog
	console *terminal.Console
	// streams has what has been read of standard input and of pipes, which can be read only once.
	streams map[string][]byte
}

// New returns one that knows those games.
func New(c *terminal.Console, games catalog.Catalog) Loader {
	return Loader{games, c, map[string][]byte{}}
}

// ForGame returns what reads the warriors of a game. With skipBad it leaves out the files that do not parse.
func (l Loader) ForGame(g *catalog.Game, skipBad bool) Warriors { return Warriors{l, g, skipBad} }
