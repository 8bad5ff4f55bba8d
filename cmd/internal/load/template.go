package load

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/mutate/template"
)

// Reading files that have markers.

// ReadText reads a file, or for "-" standard input.
func (l Loader) ReadText(path string) ([]byte, error) {
	from := l.console.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, pathError(path, err)
		}
		defer func() { _ = file.Close() }() // It was only read.
		from = file
	}
	text, err := io.ReadAll(io.LimitReader(from, readLimit))
	if err != nil {
		return nil, pathError(path, err)
	}
	return text, nil
}

// GameInHeading returns the game that a file's ;redcode line names, or "".
func (l Loader) GameInHeading(text []byte) string {
	if name := template.Hill(text); slices.Contains(l.Games.Names(), name) {
		return name
	}
	return ""
}

// CheckTemplate fails on a bad marker, or if there is none. It tells of what will not be as the user expects.
func (l Warriors) CheckTemplate(source template.Source) error {
	t, warnings, err := source.Parse()
	if _, positioned := errors.AsType[*engine.SyntaxError](err); positioned {
		return fmt.Errorf("%s:%w", source.Path, err)
	} else if err != nil {
		return fmt.Errorf("%s, read as %s: %w", source.Path, l.Game.Entry.Name, err)
	}
	for _, warning := range warnings {
		l.console.Warn(source.Path, warning)
	}
	if len(t.Markers) == 0 {
		remedy := "put one such as !(10..40):12 in place of each number that may vary"
		if source.Dialect.Redcode {
			remedy += ", or name EQUs with --vary"
		}
		return fmt.Errorf("%s has no markers; %s", source.Path, remedy)
	}
	start, complete := t.Start()
	first, refusal := l.Game.Parse(t.Fill(start))
	for _, warning := range first.Warnings {
		l.console.Warn(source.Path, warning)
	}
	if hinted := l.orOtherGame(refusal, t.Fill(start)); hinted != refusal { //nolint:errorlint // It is that very error, or one with a hint.
		return fmt.Errorf("%s:%w", source.Path, hinted)
	}
	if !complete {
		l.console.Note("not every marker has a start such as :12, so there is no score from before to compare with.")
	} else if refusal != nil {
		l.console.Note("the start values give no warrior, so there is no score from before to compare with: %s:%v", source.Path, refusal)
	}
	return nil
}

// parseMarked reads a file that its game has refused, in case that is for its markers. They stand for their starts.
func (l Warriors) parseMarked(path string, src []byte, refusal error) (engine.Entrant, error) {
	t, _, err := template.Source{Text: src, Dialect: template.DialectOf(l.Game.Genetics)}.Parse()
	if err != nil || len(t.Markers) == 0 {
		return engine.Entrant{}, earlier(refusal, err)
	}
	start, complete := t.Start()
	e, err := l.Game.Parse(t.Fill(start))
	if complete {
		return e, err
	}
	m := t.Markers[slices.IndexFunc(t.Markers, func(m template.Marker) bool { return m.Start < 0 })]
	return engine.Entrant{}, &engine.SyntaxError{Line: m.Line, Column: m.Column, Cause: fmt.Sprintf("the marker %.40s has no start", m.Spelling),
		Remedy: fmt.Sprintf(`give it one, as in %.40s:%s, or find its value with "brood tune %s"`, m.Spelling, m.Value(m.Len()/2), terminal.ShellWord(path))}
}

// earlier returns a marker's mistake, if there is one, unless the game has found one in an earlier line.
func earlier(ofGame, ofMarker error) error {
	first, _ := errors.AsType[*engine.SyntaxError](ofGame)
	if second, ok := errors.AsType[*engine.SyntaxError](ofMarker); ok && first != nil && second.Line <= first.Line {
		return ofMarker
	}
	return ofGame
}
