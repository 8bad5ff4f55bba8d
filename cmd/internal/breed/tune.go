package breed

import (
	"context"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/save"
	"brood/cmd/internal/terminal"
	"brood/mutate/template"
	"brood/store"
)

type tuneFlags struct {
	runFlags
	vary   []string
	output *string
}

func (c commands) tuneCommand() terminal.Command {
	var f tuneFlags
	flags := c.runFlags(&f.runFlags)
	for _, flag := range flags {
		if slices.Contains([]string{"init", "init-only", "coevolve", "without", "design", "max-tokens"}, flag.Names()[0]) {
			terminal.Hide(flag)
		} else if game, ok := flag.(*cli.StringFlag); ok && game.Name == "game" {
			game.DefaultText = "the one that the ;redcode line names, or " + game.Value
		}
	}
	return terminal.Command{
		Name:  "tune",
		Usage: "find better numbers for your own warrior",
		Args:  "FILE",
		Description: terminal.Examples("Searches the values of the file's markers: ! for the whole core, !(10..40) for a range, ![mov,add] for a list; "+
			"then ?odd, ?even or ?coprime; then :12 for the value to start from. It is a run like any other, and export gives your file "+
			"with the values put in.",
			"brood tune oneshot.red --hill fsh/ --time 10m -o better.red", "brood tune paper.red --vary step1,step2 --game 94nop"),
		Flags: slices.Concat([]cli.Flag{
			terminal.ListFlag(&f.vary, "vary", "`NAME,...` EQUs to vary over the whole core, or all for each that is a plain number"),
			terminal.OutputFlag(&f.output, "`FILE` export the result there at the end"),
		}, flags),
		Groups: c.flagGroups(),
		Run:    func(args []string) error { return c.tune(&f, args) },
	}
}

func (c commands) tune(f *tuneFlags, args []string) error {
	switch {
	case len(args) != 1:
		return terminal.Usagef("tune needs one file: brood tune FILE")
	case f.init != nil || f.settings.Coevolve:
		return terminal.Usagef("tune chooses values for its file against the hill, so it takes neither --init nor --coevolve")
	case f.output != nil && f.seeds != nil:
		return terminal.Usagef("-o takes the result of one run, so it does not go with --seeds")
	case f.output != nil && load.SamePath(*f.output, f.db):
		return terminal.Usagef("-o names the run's own file; give it another name")
	case f.output != nil && *f.output != "-":
		if err := save.Check(*f.output); err != nil {
			return err
		}
	}
	source := template.Source{Path: args[0], Vary: strings.FieldsFunc(strings.Join(f.vary, ","), func(r rune) bool { return r == ',' || r == ' ' })}
	var err error
	if source.Text, err = c.load.ReadText(source.Path); err != nil {
		return err
	}
	if f.rules.Game == "" && !slices.ContainsFunc(f.Hill, store.IsRun) {
		f.rules.Game = c.load.GameInHeading(source.Text)
	}
	g, err := c.load.ChosenGame(f.rules, f.Hill...)
	if err != nil {
		return err
	}
	source.Dialect = template.DialectOf(g.Genetics)
	if err := c.load.ForGame(g, false).CheckTemplate(source); err != nil {
		return err
	}
	_, setup, err := c.newSetup(&f.runFlags, f.Hill)
	if err != nil {
		return err
	}
	setup.Template, setup.Init = &source, []string{source.Path}
	if err := c.startRuns(&f.runFlags, setup, nil); err != nil || f.output == nil {
		return err
	}
	c.Ctx = context.WithoutCancel(c.Ctx) // Ctrl-C is the usual end of a tuning, and a second one ends the process.
	err = c.load.ReadRun(f.db, func(r report.Run) error {
		return entry.Exporter{Console: c.Console, Games: c.load.Games, Run: r}.Write(r.Latest.Champion(), f.output)
	})
	if err == nil && *f.output != "-" {
		terminal.Say(c.Err, "Wrote %s.", terminal.Printable(*f.output))
	}
	return err
}
