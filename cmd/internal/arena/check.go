package arena

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

func (c commands) checkCommand() terminal.Command {
	var f load.WarriorFlags
	var layout bool
	layoutFlag := terminal.SwitchFlag(&layout, "layout", "spread long lines over several, which the 2009 page cannot read")
	return terminal.Command{
		Name:        "check",
		Usage:       "read warriors, and print their normal spelling or their errors",
		Args:        "PATH...",
		Description: terminal.Examples("With several warriors, each gets a heading. - is standard input.", "brood check mine.vna", "brood check rivals/ --json"),
		Flags:       append([]cli.Flag{layoutFlag, c.JSONFlag()}, c.load.WarriorFlags(&f, false)...),
		Run:         c.load.WithLoader(&f, func(l load.Warriors, args []string) error { return c.check(l, args, layout) }),
	}
}

type checkReport struct {
	Path   string `json:"path"`
	Name   string `json:"name,omitempty"`
	Author string `json:"author,omitempty"`
	Size   int    `json:"size,omitempty"`
	Source string `json:"source,omitempty"`
	Error  string `json:"error,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	// Errors has every mistake in the text. Error, Line and Column are the first.
	Errors   []finding `json:"errors,omitempty"`
	Warnings []finding `json:"warnings,omitempty"`
	listing  string
}

// A finding is an error or a warning at a position.
type finding struct {
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Cause  string `json:"cause"`
	Remedy string `json:"remedy"`
}

func findingOf(e *engine.SyntaxError) finding { return finding{e.Line, e.Column, e.Cause, e.Remedy} }

func (c commands) check(l load.Warriors, args []string, layout bool) error {
	if len(args) == 0 {
		return terminal.Usagef("check needs a warrior, or a folder of them")
	}
	var reports []checkReport
	var errs []error
	lister, lists := l.Game.Game.(engine.Lister)
	for _, r := range l.ReadAll(args) {
		checked := checkReport{Path: r.Path}
		if r.Err == nil {
			checked.Name, checked.Author, checked.Size, checked.Source = r.Name, r.Author, r.Warrior.Size(), r.Warrior.String()
			if checked.listing = checked.Source; lists {
				checked.listing = lister.List(r.Warrior)
			}
			if code, ok := report.LaidOut(l.Game.Game, r.Entrant, terminal.LayoutWidth); ok && layout {
				checked.listing = code
			}
			for _, warning := range r.Warnings {
				c.Warn(r.Path, warning)
				checked.Warnings = append(checked.Warnings, findingOf(warning))
			}
		} else {
			checked.Error, errs = r.Err.Error(), append(errs, r.Err)
		}
		if syntax, ok := errors.AsType[*engine.SyntaxError](r.Err); ok {
			checked.Line, checked.Column = syntax.Line, syntax.Column
			checked.Errors = []finding{findingOf(syntax)}
			for more := syntax.More; more != nil; more = more.More {
				checked.Errors = append(checked.Errors, findingOf(more))
				errs = append(errs, fmt.Errorf("%s:%w", r.Path, more))
			}
		}
		reports = append(reports, checked)
	}
	if c.JSON {
		return errors.Join(append(errs, c.PrintJSON(reports))...)
	}
	for _, checked := range reports {
		if checked.Error != "" {
			continue
		}
		if len(reports) > 1 {
			terminal.Say(c.Out, "; %s, size %d", terminal.Printable(checked.Path), checked.Size)
		}
		terminal.Say(c.Out, "%s", checked.listing)
	}
	return errors.Join(errs...)
}
