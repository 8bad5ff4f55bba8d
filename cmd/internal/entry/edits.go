package entry

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"brood/evolve"
)

// sparingEdits returns the path, or one beside it if the file there has edits that the run has never seen.
func (x Exporter) sparingEdits(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return path
	}
	meanwhile := !x.Began.IsZero() && info.ModTime().After(x.Began)
	if source := x.Run.Setup.Template; !meanwhile && (source == nil || !isFile(source.Path, info)) {
		return path
	}
	if text, err := os.ReadFile(path); err != nil || x.isKnown(string(text)) {
		return path
	}
	stem, suffix := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	beside := stem + "-new" + suffix
	for n := 2; exists(beside); n++ {
		beside = fmt.Sprintf("%s-new-%d%s", stem, n, suffix)
	}
	x.Note("%s has been edited since the run began, so it stays as it is, and the result is in %s.", path, beside)
	return beside
}

func isFile(path string, info os.FileInfo) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isKnown reports whether a text is a tuning's own file, or what it has exported of a champion.
func (x Exporter) isKnown(text string) bool {
	r := x.Run
	if r.Setup.Template == nil {
		return false
	}
	known := text == string(r.Setup.Template.Text) || text == string(r.Setup.Template.Unmarked)
	var last uint64
	_ = r.History(func(s evolve.Stats) { // What cannot be read is not known.
		if known || s.Champion == last {
			return
		}
		last = s.Champion
		if m, err := r.Member(last); err == nil {
			entry, _ := tuned(r, m)
			marked, _ := r.Filled(m, true)
			known = text == entry || text == marked || text == m.Warrior.String()
		}
	})
	return known
}
