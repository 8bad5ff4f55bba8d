// Package save writes what -o names. It never replaces a run.
package save

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"brood/cmd/internal/load"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
	"brood/store"
)

// Check fails if -o cannot be written, or would replace a run.
func Check(path string) error {
	if store.IsRun(path) {
		return fmt.Errorf("%s is a run file, and is never overwritten; give -o another name", path)
	}
	return safefile.Check(path)
}

func pictureFormat(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// CheckPicture fails if -o is given, and a picture cannot be saved there.
func CheckPicture(path *string) error {
	switch {
	case path == nil:
		return nil
	case !slices.Contains([]string{"png", "svg", "pdf"}, pictureFormat(*path)):
		return terminal.Usagef("-o must end in .png, .svg or .pdf, and %q does not", *path)
	default:
		return Check(*path)
	}
}

// Picture draws in the format that the path ends in.
func Picture(path string, draw func(format string) ([]byte, error)) error {
	picture, err := draw(pictureFormat(path))
	if err != nil {
		return err
	}
	return safefile.Write(path, picture)
}

// Folder saves warriors, and tells if the folder holds others.
func Folder(c *terminal.Console, folder string, files map[string]string) error {
	if err := safefile.WriteFolder(folder, files); err != nil {
		return err
	}
	terminal.Say(c.Err, "Wrote %s to %s.", terminal.Counted(len(files), "warrior"), terminal.Printable(folder))
	entries, _ := os.ReadDir(folder)
	if others := len(slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || load.IsClutter(e.Name()) })) - len(files); others > 0 {
		c.Note("it held %d more already, which --hill would read too.", others)
	}
	return nil
}
