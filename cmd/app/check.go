package app

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/engine"
)

func (c *console) checkCommand() command {
	var f warriorFlags
	var layout bool
	layoutFlag := switchFlag(&layout, "layout", "spread long lines over several, which the 2009 page cannot read")
	return command{
		name:        "check",
		usage:       "read warriors, and print their normal spelling or their errors",
		args:        "PATH...",
		description: examples("With several warriors, each gets a heading. - is standard input.", "brood check mine.vna", "brood check rivals/ --json"),
		flags:       append([]cli.Flag{layoutFlag, c.jsonFlag()}, c.warriorFlags(&f, false)...),
		run:         c.withLoader(&f, func(l loader, args []string) error { return l.check(args, layout) }),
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

func (l loader) check(args []string, layout bool) error {
	if len(args) == 0 {
		return usagef("check needs a warrior, or a folder of them")
	}
	var reports []checkReport
	var errs []error
	lister, lists := l.game.Game.(engine.Lister)
	for _, r := range l.readAll(args) {
		checked := checkReport{Path: r.path}
		if r.err == nil {
			checked.Name, checked.Author, checked.Size, checked.Source = r.Name, r.Author, r.Warrior.Size(), r.Warrior.String()
			if checked.listing = checked.Source; lists {
				checked.listing = lister.List(r.Warrior)
			}
			if code, ok := report.LaidOut(l.game.Game, r.Entrant, layoutWidth); ok && layout {
				checked.listing = code
			}
			for _, warning := range r.Warnings {
				say(l.err, "%s", printable(fmt.Sprintf("warning: %s:%v", r.path, warning)))
				checked.Warnings = append(checked.Warnings, findingOf(warning))
			}
		} else {
			checked.Error, errs = r.err.Error(), append(errs, r.err)
		}
		if syntax, ok := errors.AsType[*engine.SyntaxError](r.err); ok {
			checked.Line, checked.Column = syntax.Line, syntax.Column
			checked.Errors = []finding{findingOf(syntax)}
			for more := syntax.More; more != nil; more = more.More {
				checked.Errors = append(checked.Errors, findingOf(more))
				errs = append(errs, fmt.Errorf("%s:%w", r.path, more))
			}
		}
		reports = append(reports, checked)
	}
	if l.json {
		return errors.Join(append(errs, l.printJSON(reports))...)
	}
	for _, checked := range reports {
		if checked.Error != "" {
			continue
		}
		if len(reports) > 1 {
			say(l.out, "; %s, size %d", printable(checked.Path), checked.Size)
		}
		say(l.out, "%s", checked.listing)
	}
	return errors.Join(errs...)
}
