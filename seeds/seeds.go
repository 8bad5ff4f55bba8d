// Package seeds holds each game's built-in hill: a folder of warrior files,
// embedded in the program.
package seeds

import (
	"embed"
	"fmt"
	"io/fs"

	"brood/engine"
)

//go:embed */*
var files embed.FS

// Hill returns the built-in hill of the game of that name, read by game.
func Hill(name string, game engine.Game) ([]engine.Entrant, error) {
	entries, err := fs.ReadDir(files, name)
	if err != nil {
		return nil, fmt.Errorf("there is no built-in hill for %q", name)
	}
	hill := make([]engine.Entrant, len(entries))
	for i, entry := range entries {
		src, err := files.ReadFile(name + "/" + entry.Name())
		if err == nil {
			hill[i], err = game.Parse(src)
		}
		if err != nil {
			return nil, fmt.Errorf("built-in %s:%w", entry.Name(), err)
		}
	}
	return hill, nil
}
