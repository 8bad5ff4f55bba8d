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

// A Seed is a built-in warrior, and its file.
type Seed struct {
	engine.Entrant
	File   string
	Source string
}

// Read returns the warriors of some folders, as game reads them. A folder is
// named after its game; "icws94" serves tiny, 94nop and 94.
func Read(game engine.Game, folders ...string) (all []Seed, err error) {
	for _, folder := range folders {
		entries, err := fs.ReadDir(files, folder)
		if err != nil {
			return nil, fmt.Errorf("there is no built-in hill %q", folder)
		}
		for _, entry := range entries {
			src, _ := files.ReadFile(folder + "/" + entry.Name()) // It was just listed.
			e, err := game.Parse(src)
			if err != nil {
				return nil, fmt.Errorf("the built-in hill does not suit these rules: %s:%w", entry.Name(), err)
			}
			all = append(all, Seed{e, entry.Name(), string(src)})
		}
	}
	return all, nil
}
