package parts

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/align"
)

// What a player is told of a design.

// NotePrefix begins the note in which an exported warrior lists its parts.
const NotePrefix = "Parts: "

// InNotes returns the names of the parts that a warrior's notes list, if any.
func InNotes(notes []string) []string {
	for _, note := range notes {
		if list, ok := strings.CutPrefix(note, NotePrefix); ok {
			list, _, _ = strings.Cut(strings.TrimSuffix(list, "."), ";")
			return strings.Split(list, ", ")
		}
	}
	return nil
}

// About returns a part's name and what it does.
func (g *Grammar) About(name string) string {
	if g == nil || g.byName[name] == nil || g.byName[name].about == "" {
		return name
	}
	return name + ": " + g.byName[name].about
}

var (
	// alias is an EQU that only gives a name another.
	alias = regexp.MustCompile(`^(\w+) +equ +(\w+_\d*)\s*$`)
	// declaration is a line that gives no code.
	declaration = regexp.MustCompile(`^\s*(\w+ +equ\b.*|\w+_\d*|;.*|)\s*$`)
)

// Model returns the text of a warrior's design, with a comment before each part, and short names. It reports false if it has none.
func (g *Grammar) Model(w engine.Warrior) (engine.Model, bool) {
	if g == nil || g.read(w) == nil {
		return engine.Model{}, false
	}
	text, aliases, introduced := g.Prelude, map[string]string{}, map[*node]bool{}
	for _, l := range g.read(w).lines() {
		if found := alias.FindStringSubmatch(l.text); found != nil {
			aliases[found[1]] = found[2]
			continue
		}
		if !introduced[l.of] && !declaration.MatchString(l.text) && !addsNoCode(l.of.name) {
			if introduced[l.of] = true; !l.of.minor || len(l.of.template.Lines()) > 4 { // A line or two belong with those around them.
				text += "\n"
			}
			text += "; " + g.About(l.of.name) + "\n"
		}
		text += l.text
	}
	return engine.Model{Text: shortened(text, aliases), Designed: true}, true
}

// shortened takes the suffixes off a text's names, and numbers those that would then be the same.
func shortened(text string, aliases map[string]string) string {
	short, uses := map[string]string{}, map[string]int{}
	return suffixes.ReplaceAllStringFunc(text, func(name string) string {
		for range len(aliases) {
			if other, ok := aliases[name]; ok {
				name = other
			}
		}
		if stem := suffixes.ReplaceAllString(name, "$1"); short[name] == "" {
			if uses[stem]++; uses[stem] > 1 {
				stem += strconv.Itoa(uses[stem])
			}
			short[name] = stem
		}
		return short[name]
	})
}

// Sections says what each part of a design does, by the line of a warrior's normal spelling at which it begins, counted
// from 0. The warrior may be the design after edits. It is for a language whose lines need no others.
func (g *Grammar) Sections(design, w engine.Warrior) map[int]string {
	if g == nil || g.read(design) == nil {
		return nil
	}
	lines := g.read(design).lines()
	whole, err := g.built(lines)
	if err != nil {
		return nil
	}
	places := placesOf(strings.Split(whole.String(), "\n"), strings.Split(mutate.Plain(w).String(), "\n"))
	sections := map[int]string{}
	for i, l := range lines {
		if slices.ContainsFunc(lines[:i], func(earlier textLine) bool { return earlier.of == l.of }) || addsNoCode(l.of.name) {
			continue
		}
		first := 0
		if before, err := g.built(lines[:i]); err == nil {
			first = strings.Count(before.String(), "\n") + 1
		}
		if first < len(places) {
			sections[places[first]] = g.About(l.of.name)
		}
	}
	return sections
}

// placesOf returns for each line of one list where it is in another, or where the next is that is still there.
func placesOf(before, after []string) (places []int) {
	at := 0
	for _, h := range align.Hunks(before, after) {
		for range h.Same {
			places, at = append(places, at), at+1
		}
		for i := range h.Removed {
			places = append(places, at+min(i, len(h.Added)))
		}
		at += len(h.Added)
	}
	return places
}
