package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"brood/engine"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:        "check",
		Usage:       "read warriors, and print their normal spelling or their errors",
		ArgsUsage:   "PATH...",
		Description: examples("With several warriors, each gets a heading. - is standard input.", "brood check mine.vna", "brood check rivals/ --json"),
		Flags:       warriorFlags(false),
		Action:      withGame(check),
	}
}

type checkReport struct {
	Path    string `json:"path"`
	Name    string `json:"name,omitempty"`
	Author  string `json:"author,omitempty"`
	Size    int    `json:"size,omitempty"`
	Source  string `json:"source,omitempty"`
	Error   string `json:"error,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	listing string
}

func check(c *cli.Context, g *game) error {
	if c.NArg() == 0 {
		return usagef("check needs a warrior, or a folder of them")
	}
	var reports []checkReport
	var errs []error
	lister, lists := g.Game.(engine.Lister)
	for _, r := range g.readAll(c, c.Args().Slice()) {
		report := checkReport{Path: r.path}
		if r.err == nil {
			report.Name, report.Author, report.Size, report.Source = r.Name, r.Author, r.Warrior.Size(), r.Warrior.String()
			if report.listing = report.Source; lists {
				report.listing = lister.List(r.Warrior)
			}
			for _, warning := range r.Warnings {
				say(c.App.ErrWriter, "%s", printable(fmt.Sprintf("warning: %s:%v", r.path, warning)))
			}
		} else {
			report.Error, errs = r.err.Error(), append(errs, r.err)
		}
		if syntax, ok := errors.AsType[*engine.SyntaxError](r.err); ok {
			report.Line, report.Column = syntax.Line, syntax.Column
		}
		reports = append(reports, report)
	}
	if c.Bool("json") {
		return errors.Join(append(errs, printJSON(c, reports))...)
	}
	for _, report := range reports {
		if report.Error != "" {
			continue
		}
		if len(reports) > 1 {
			say(c.App.Writer, "; %s, size %d", printable(report.Path), report.Size)
		}
		say(c.App.Writer, "%s", report.listing)
	}
	return errors.Join(errs...)
}
