// Package seeds holds each game's built-in hill and holdout: folders of warrior files,
// embedded in the program.
package seeds

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"brood/engine"
)

//go:embed */*.vna */*/*.red bred holdout */*.cw */*.tcw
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
// A hill is the folder named after its game, with any that it builds on, and in Core War those that were
// bred for its usual rules. That of 94nop, which 94 shares, is Read(game, "icws94", "94nop", "bred/94nop").
// A file in a later folder takes the place of an earlier one with the same name and group.
func Read(game engine.Game, folders ...string) (all []Seed, refused error) {
	for _, folder := range folders {
		if _, err := fs.ReadDir(files, folder); err != nil {
			return nil, fmt.Errorf("there is no built-in hill %q", folder)
		}
		hill, _ := fs.Sub(files, folder) // It was just listed.
		more, err := From(hill)(game)
		all = slices.DeleteFunc(all, func(earlier Seed) bool {
			_, err := fs.Stat(hill, path.Join(earlier.Group, earlier.File))
			return err == nil
		})
		all, refused = append(all, more...), cmp.Or(refused, err)
	}
	return all, refused
}

// From returns a function that reads a hill as [Read] does: every file in a file system, such as
// an embedded folder. A warrior without a name gets its file's, and one in a subfolder has that as its group.
func From(hill fs.FS) func(engine.Game) ([]Seed, error) {
	return func(game engine.Game) (all []Seed, refused error) {
		err := fs.WalkDir(hill, ".", func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			src, err := fs.ReadFile(hill, file)
			if err != nil {
				return err
			}
			e, err := game.Parse(src)
			if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
				err = errors.New(syntax.Cause)
			}
			if err != nil {
				refused = cmp.Or(refused, fmt.Errorf("the built-in hill does not suit these rules: in %s, %w", entry.Name(), err))
				return nil
			}
			e.Name, e.Text = cmp.Or(e.Name, strings.TrimSuffix(entry.Name(), path.Ext(file))), string(src)
			if folder := path.Dir(file); folder != "." {
				e.Group = path.Base(folder)
			}
			all = append(all, Seed{e, entry.Name(), string(src)})
			return nil
		})
		return all, cmp.Or(err, refused)
	}
}
