package entry

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"brood/cmd/internal/terminal"
	"brood/evolve"
)

// sparingEdits returns the path for a member's file, or one beside it if the file there has text of the player's that would be lost.
func (x Exporter) sparingEdits(path string, m *evolve.Member) string {
	reason := x.whyToSpare(path, m)
	if reason == "" {
		return path
	}
	stem, suffix := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	beside := stem + "-new" + suffix
	for n := 2; exists(beside); n++ {
		beside = fmt.Sprintf("%s-new-%d%s", stem, n, suffix)
	}
	x.Note("%s %s, so it stays as it is, and the result is in %s.", path, reason, beside)
	return beside
}

// whyToSpare says what the file at a path has that a member's would lack, or returns "" if it may be replaced.
func (x Exporter) whyToSpare(path string, m *evolve.Member) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	source := x.Run.Setup.Template
	isSource := source != nil && filepath.Base(source.Path) == filepath.Base(path) // The folder that it was named from is not known.
	isNewer := !x.Began.IsZero() && info.ModTime().After(x.Began)
	text, err := os.ReadFile(path)
	switch {
	case err != nil || !isSource && !isNewer:
		return ""
	case !x.isKnown(string(text)):
		return "has been edited since the run began"
	case x.Marked:
		return ""
	case !x.keepsAll(m):
		return "has text that the entry is without"
	}
	if source.Unmarked == nil && source.Vary == nil && bytes.Equal(text, source.Text) {
		x.Note("%s loses its markers; \"brood export%s --template\" gives them back.", path, terminal.DBArgument(x.Run.Path))
	}
	return ""
}

// keepsAll reports whether a tuning's export of a member has all of the player's text.
func (x Exporter) keepsAll(m *evolve.Member) bool {
	_, whole, _ := x.tuned(m)
	return whole && !x.isBare()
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
			entry, _, _ := Exporter{Run: r}.tuned(m)
			marked, _ := r.Filled(m, true)
			known = text == entry || text == marked || text == m.Warrior.String()
		}
	})
	return known
}
