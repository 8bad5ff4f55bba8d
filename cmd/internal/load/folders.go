package load

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/engine/source"
)

// Reading folders of warriors, and telling what was wrong with many files.

// readFolder reads a folder's files as a group. It reads its subfolders too, each as a group, if
// asked for all or if it has no warriors of its own.
func (l Warriors) readFolder(folder string, all bool) []Reading {
	readings := l.readGroups(folder, "", all, 0)
	if len(readings) == 0 {
		return []Reading{{Path: folder, Err: fmt.Errorf("%s: the folder has no warriors; put a file for each in it, or in its subfolders", folder)}}
	}
	return readings
}

func (l Warriors) readGroups(folder, group string, all bool, depth int) (readings []Reading) {
	const deepest = 8 // Links can make folders go round.
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []Reading{{Path: folder, Err: pathError(folder, err)}}
	}
	absolute, _ := filepath.Abs(folder) // Without it the group is named as it was given.
	var subfolders []string
	for _, entry := range entries {
		file := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(file); {
		case IsClutter(entry.Name()):
		case err != nil || info.Mode().IsRegular():
			r := l.readFile(file)
			r.Group = nameOf(cmp.Or(groupIn(r.Text), group, filepath.Base(cmp.Or(absolute, folder))))
			readings = append(readings, r)
		case info.IsDir() && depth < deepest:
			subfolders = append(subfolders, entry.Name())
		}
	}
	if hasOwn := slices.ContainsFunc(readings, func(r Reading) bool { return r.Err == nil }); hasOwn && !all {
		if subfolders != nil {
			l.console.Note("%s has warriors of its own, so its subfolders are left out: %s. %s reads them too.", folder, terminal.SomeOf(subfolders), filepath.Join(folder, "..."))
		}
		return readings
	}
	for _, name := range subfolders {
		readings = append(readings, l.readGroups(filepath.Join(folder, name), path.Join(group, name), all, depth+1)...)
	}
	return readings
}

var groupLine = regexp.MustCompile(`(?m)^;group +([\w-]+)\s*$`)

// groupIn returns the group that a file names for itself, or "".
func groupIn(text string) string {
	if found := groupLine.FindStringSubmatch(source.Plain([]byte(text))); found != nil {
		return found[1]
	}
	return ""
}

// IsClutter reports whether a name in a folder of warriors is plainly not one's.
func IsClutter(name string) bool {
	name = strings.ToLower(name)
	stem, _, _ := strings.Cut(name, ".")
	return stem == "" || stem == "readme" || stem == "license" || name == "thumbs.db" || name == "desktop.ini" ||
		name == "__macosx" || strings.HasSuffix(name, "~")
}

// sound returns the readings that gave a warrior, and an error about the rest. With --skip-bad it only
// tells of the files that do not parse, unless none does.
func (l Warriors) sound(readings []Reading) (sound []Reading, err error) {
	var unparsed []Reading
	for _, r := range readings {
		if _, syntax := errors.AsType[*engine.SyntaxError](r.Err); syntax {
			unparsed = append(unparsed, r)
		} else if r.Err != nil {
			err = errors.Join(err, r.Err)
		} else {
			sound = append(sound, r)
		}
	}
	lines, count := summarise(unparsed), fmt.Sprintf("%d of the %d files", len(unparsed), len(readings))
	skipped, remedy := count+" do not parse, and are left out:", count+" do not parse; --skip-bad leaves them out"
	if len(unparsed) == 1 {
		skipped, remedy = count+" does not parse, and is left out:", count+" does not parse; --skip-bad leaves it out"
	}
	switch {
	case unparsed == nil:
		return sound, err
	case l.skipBad && sound != nil:
		l.console.Note("%s", skipped)
		for _, line := range lines {
			terminal.Say(l.console.Err, "  %s", terminal.Printable(line))
		}
		return sound, err
	case sound != nil && unparsed[0].Group != "":
		lines = append(lines, remedy)
	}
	return sound, errors.Join(errors.New(strings.Join(lines, "\n")), err)
}

// particulars are what differs between two errors of one kind.
var particulars = regexp.MustCompile(`"[^"]*"|\d+|;assert .* fails`)

// summarise gives a line for each error if they are few, and otherwise for each of the commonest kinds.
func summarise(unparsed []Reading) (lines []string) {
	const most = 6
	var kinds [][]Reading
	place := map[string]int{}
	for _, r := range unparsed {
		syntax, _ := errors.AsType[*engine.SyntaxError](r.Err)
		kind := particulars.ReplaceAllString(syntax.Cause, "")
		if _, known := place[kind]; !known || len(unparsed) <= most {
			place[kind], kinds = len(kinds), append(kinds, nil)
		}
		kinds[place[kind]] = append(kinds[place[kind]], r)
	}
	slices.SortStableFunc(kinds, func(a, b []Reading) int { return len(b) - len(a) })
	left := len(unparsed)
	for _, kind := range kinds[:min(len(kinds), most)] {
		line := kind[0].Err.Error()
		if len(kind) > 1 {
			line += fmt.Sprintf(" (and %d more of this kind)", len(kind)-1)
		}
		lines, left = append(lines, line), left-len(kind)
	}
	if left > 0 {
		lines = append(lines, fmt.Sprintf("%d more have other mistakes, which \"brood check\" lists", left))
	}
	return lines
}
