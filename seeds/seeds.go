// Package seeds holds each game's built-in hill: a folder of warrior files,
// embedded in the program.
package seeds

import (
	"embed"
	"errors"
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

// Read returns the warriors of some folders, as game reads them. If its rules refuse
// some, it returns the rest, and an error about the first.
//
// A hill is the folder named after its game, with any that it builds on. That of 94nop,
// which 94 shares, is Read(game, "icws94", "94nop").
func Read(game engine.Game, folders ...string) (all []Seed, refused error) {
	for _, folder := range folders {
		entries, err := fs.ReadDir(files, folder)
		if err != nil {
			return nil, fmt.Errorf("there is no built-in hill %q", folder)
		}
		for _, entry := range entries {
			src, _ := files.ReadFile(folder + "/" + entry.Name()) // It was just listed.
			e, err := game.Parse(src)
			if err == nil {
				all = append(all, Seed{e, entry.Name(), string(src)})
			} else if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok && refused == nil {
				refused = fmt.Errorf("the built-in hill does not suit these rules: in %s, %s", entry.Name(), syntax.Cause)
			}
		}
	}
	return all, refused
}
