package entry

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/engine/source"
	"brood/evolve"
	"brood/mutate"
	"brood/mutate/parts"
)

// commented gives a pick its name and comments, which begin with its scores.
func commented(r report.Run, p pick, scores []string) (engine.Entrant, error) {
	m := p.member
	original, unchanged := r.Original(m)
	role := "Bred by"
	if unchanged || r.Inherited(m) {
		role = "A founder of"
	} else if r.Grammar().IsStart(m.Genome) {
		role = "A good start that comes with brood, and so anybody may have. It is unchanged by"
	}
	e := engine.Entrant{Name: r.BredName(m), Author: report.BredAuthor, Warrior: p.warrior, Keep: p.keep, Notes: append(scores,
		fmt.Sprintf("%s a brood run with seed %d: generation %d, id %d.", role, r.Setup.Settings.Seed, m.Generation, m.ID),
		"Rules: "+r.Rules()+".")}
	if unchanged {
		e.Name, e.Author, e.Notes = original.Name, original.Author, slices.Concat(e.Notes, original.Notes)
		return e, nil
	}
	if names := report.Parts(m.Genome); names != "" {
		e.Notes = append(e.Notes, parts.NotePrefix+names+".")
	}
	credits, err := r.Credits(m)
	for _, credit := range credits {
		e.Notes = append(e.Notes, "Descends from "+credit+".")
	}
	return e, err
}

// written returns a commented pick as source: with labels, or laid out with its parts, where the game can.
func (x Exporter) written(p pick, e engine.Entrant) (string, error) {
	r := x.Run
	if _, unchanged := r.Original(p.member); !unchanged {
		e.Name, e.Author = cmp.Or(x.Name, e.Name), cmp.Or(x.Author, e.Author)
	} else if x.Name != "" || x.Author != "" {
		x.Note("this is %s unchanged, so it keeps its own name and author.", e.Name)
	}
	if x.Layout {
		return withParts(r, p.member, e, terminal.LayoutWidth)
	}
	return withParts(r, p.member, e, 0)
}

// withParts writes what is left of a member. With a width of 0, no line is laid out over several.
func withParts(r report.Run, m *evolve.Member, e engine.Entrant, width int) (string, error) {
	if labeller, ok := r.Game.(engine.Labeller); ok {
		models, err := r.Models(m, r.Grammar())
		return labeller.Label(e, models...), err
	} else if typesetter, ok := r.Game.(engine.Typesetter); ok && width > 0 {
		sections := r.Grammar().Sections(mutate.Join(m.Warrior, m.Genome), e.Warrior)
		return withSections(typesetter.LayOut(e, width), sections, width), nil
	}
	return r.Game.Format(e), nil
}

// withSections puts comments before some lines of code, which are counted from 0. One that is indented goes on from the last.
func withSections(text string, sections map[int]string, width int) string {
	var commented strings.Builder
	number := 0
	for line := range strings.Lines(text) {
		if line[0] != ';' && line[0] != ' ' {
			if about := sections[number]; about != "" {
				commented.WriteString("\n; " + terminal.Wrapped(about, width-2, "; ") + "\n")
			}
			number++
		}
		commented.WriteString(line)
	}
	return commented.String()
}

// tuned returns a tuning's file with a member's values, as an entry. Scores that an earlier export put in it go, unless it is the start.
// It reports whether that has all of the player's text.
func (x Exporter) tuned(m *evolve.Member) (text string, whole bool, err error) {
	r := x.Run
	filled, err := r.Filled(m, false)
	text, whole = source.Plain([]byte(filled)), true
	if m.ID != r.Latest.Tuning.Start {
		text = scoreLines.ReplaceAllString(text, "")
	}
	text = withComment(withComment(text, "author", x.Author), "name", x.Name)
	if host, ok := r.Game.(engine.Host); ok && err == nil {
		text, whole = host.Entry(text, m.Warrior)
	}
	return text, whole, err
}

// withComment gives a file's first ;name or ;author another value, unless that is "". If the file has none, it comes after any heading.
func withComment(text, keyword, value string) string {
	if value == "" {
		return text
	}
	span := regexp.MustCompile(`(?im)^[ \t]*; *` + keyword + `\b.*\n`).FindStringIndex(text)
	if span == nil {
		after := len(regexp.MustCompile(`\A(?ims:.*?^;redcode)[^\n]*\n`).FindString(text))
		span = []int{after, after}
	}
	return text[:span[0]] + ";" + keyword + " " + report.OneLine(terminal.Printable(value), len(value)+1) + "\n" + text[span[1]:]
}

// Download returns the name and the text of what export --raw gives.
func Download(r report.Run, m *evolve.Member) (name, text string, err error) {
	x, p := Exporter{Run: r}, rawPick(m)
	name = cmp.Or(m.Name, r.BredName(m)) + r.Suffix()
	if r.Setup.Template != nil {
		name = filepath.Base(r.Setup.Template.Path)
	}
	if x.isBare() {
		return name, m.Warrior.String(), nil
	} else if r.Setup.Template != nil {
		text, _, err = x.tuned(m)
		return name, text, err
	}
	e, err := commented(r, p, scoreNotes(r, p, "", ""))
	if err == nil {
		text, err = x.written(p, e)
	}
	return name, text, err
}

var assertions = regexp.MustCompile(`(?m)^;assert .*\n`)

// Readable returns a member's code with its labels and what each part does, within a width where the game lays code out.
// That of a bred warrior asserts nothing, so that it can be tried under other rules.
func Readable(r report.Run, m *evolve.Member, width int) (string, error) {
	if r.Setup.Template != nil {
		text, _, err := Exporter{Run: r}.tuned(m)
		return text, err
	}
	e := engine.Entrant{Name: m.Name, Author: m.Author, Warrior: m.Warrior, Keep: rawPick(m).keep}
	if e.Name == "" {
		e.Name, e.Author = r.BredName(m), report.BredAuthor
	}
	text, err := withParts(r, m, e, width)
	return assertions.ReplaceAllString(text, ""), err
}
