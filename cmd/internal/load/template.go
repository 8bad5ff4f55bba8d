package load

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/mutate/template"
)

// Reading files that have markers.

// Template reads a file to tune. It fails on a bad marker, and tells of what will not be as the user expects.
// The source has no markers only if the file has none, and vary is empty.
func (l Warriors) Template(path string, vary, except []string) (source template.Source, markers int, err error) {
	source = template.Source{Path: path, Dialect: template.DialectOf(l.Game.Genetics)}
	if source.Text, err = l.ReadText(path); err != nil {
		return source, 0, err
	}
	read := template.Admitting(l.Game.Game)
	source, err = source.Varying(vary, except, read)
	t, warnings, badMarker := source.Parse()
	if err = cmp.Or(err, badMarker); isPositioned(err) {
		return source, 0, fmt.Errorf("%s:%w", path, err)
	} else if err != nil {
		return source, 0, fmt.Errorf("%s, read as %s: %w", path, l.Game.Entry.Name, err)
	}
	start, complete := t.Start()
	first, refusal := t.Read(start, read)
	for _, warning := range append(warnings, first.Warnings...) {
		l.console.Warn(path, warning)
	}
	// In another language, no values will mend it either.
	if hinted := l.orOtherGame(refusal, t.Fill(start)); hinted != refusal || refusal != nil && isPastMending(t, read, refusal) { //nolint:errorlint // It is that very error, or one with a hint.
		return source, 0, fmt.Errorf("%s:%w", path, hinted)
	}
	if !complete {
		l.console.Note("not every marker has a start such as :12, so there is no score from before to compare with.")
	} else if refusal != nil {
		l.console.Note("the start values give no warrior, so there is no score from before to compare with: %s:%v", path, refusal)
	}
	return source, len(t.Markers), nil
}

// isPastMending reports whether other values give the very mistake that the start has. An assertion may hold for only a few, so it does not count.
func isPastMending(t *template.Template, read template.Reader, refusal error) bool {
	const tries = 300
	rng := rand.New(rand.NewPCG(0, 0))
	for try := 0; try < tries && len(t.Markers) > 0; try++ {
		if _, err := t.Read(t.Random(rng), read); err == nil || err.Error() != refusal.Error() || strings.Contains(err.Error(), ";assert") {
			return false
		}
	}
	return true
}

func isPositioned(err error) bool {
	_, is := errors.AsType[*engine.SyntaxError](err)
	return is
}

// readMarked reads a file whose markers, if it has any, all have starts.
func (l Warriors) readMarked(path string, src []byte) (engine.Entrant, error) {
	e, t, err := template.Source{Text: src, Dialect: template.DialectOf(l.Game.Genetics)}.ReadAtStart(l.Game.Parse)
	if t == nil {
		return e, err
	}
	i := slices.IndexFunc(t.Markers, func(m template.Marker) bool { return m.Start < 0 })
	if i < 0 {
		return e, err
	}
	m := t.Markers[i]
	return engine.Entrant{}, &engine.SyntaxError{Line: m.Line, Column: m.Column, Cause: fmt.Sprintf("the marker %.40s has no start", m.Spelling),
		Remedy: fmt.Sprintf(`give it one, as in %.40s:%s, or find its value with "brood tune %s"`, m.Spelling, m.Value(m.Len()/2), terminal.ShellWord(path))}
}
