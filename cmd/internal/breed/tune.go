package breed

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/mutate/template"
	"brood/store"
)

type tuneFlags struct {
	runFlags
	vary, except []string
}

func (c commands) tuneCommand() terminal.Command {
	var f tuneFlags
	flags := c.runFlags(&f.runFlags)
	for _, flag := range flags {
		if slices.Contains([]string{"init", "coevolve", "design", "avoid", "parts", "max-tokens"}, flag.Names()[0]) {
			terminal.Hide(flag)
		}
	}
	return terminal.Command{
		Name:  "tune",
		Usage: "find better numbers for your own warrior",
		Args:  "FILE",
		Description: terminal.Examples("Searches the values of the file's markers: ! for the whole core, !(10..40) for a range, ![mov,add] for a list; "+
			"then ?odd, ?even, ?coprime or ?covering; then :12 for the value to start from. A file without any gets those that mark proposes. It is a run like any other, and export gives your file "+
			"with the values put in.",
			"brood tune oneshot.red --hill fsh/ --time 10m -o better.red", "brood tune paper.red --vary step1,step2 --game 94nop"),
		Flags: slices.Concat([]cli.Flag{
			terminal.WordsFlag(&f.vary, "vary", "`NAME,...` EQUs to vary over the whole core, or all for each that is a plain number"),
			terminal.WordsFlag(&f.except, "except", "`NAME,...` EQUs to leave out of --vary all, or of the proposed markers"),
		}, flags),
		Groups: c.flagGroups(),
		Run: func(args []string) error {
			return c.thenExport(&f.driverFlags, func() error { return c.tune(&f, args) })
		},
	}
}

func (c commands) tune(f *tuneFlags, args []string) error {
	switch {
	case len(args) != 1:
		return terminal.Usagef("tune needs one file: brood tune FILE")
	case f.init != nil || f.settings.Coevolve || len(f.parts) > 0 || f.settings.IsSteered():
		return terminal.Usagef("tune chooses values for its file against the hill, so it takes none of --init, --coevolve, --parts, --design and --avoid")
	case store.IsRun(args[0]):
		return terminal.Usagef("%s is a run, not a warrior; \"brood export%s --template\" gives its champion to tune", args[0], terminal.DBArgument(args[0]))
	}
	l, setup, err := c.newSetup(&f.runFlags, slices.Concat(args, f.Hill))
	if err != nil {
		return err
	}
	source, err := c.markedSource(l, f, args[0], setup)
	if err != nil {
		return err
	}
	setup.Template, setup.Init = &source, []string{source.Path}
	return c.startRuns(&f.runFlags, l.Game, setup, nil)
}

// markedSource reads the file to tune, and proposes markers if it has none.
func (c commands) markedSource(l load.Warriors, f *tuneFlags, path string, setup store.Setup) (template.Source, error) {
	source, markers, err := l.Template(path, f.vary, f.except)
	if err == nil && markers > 0 && f.except != nil && f.vary == nil {
		return source, terminal.Usagef("--except narrows --vary all or the proposed markers, and %s has its own; take out those that you do not want", path)
	} else if err != nil || markers > 0 {
		return source, err
	}
	source.Unmarked = source.Text
	source.Text, markers, err = entry.Mark(c.Console, l.Game, engine.Warriors(setup.Hill), source.Unmarked, f.except)
	if err != nil {
		return source, cmp.Or(stoppedEarly(c.Ctx), err)
	} else if markers == 0 {
		return source, fmt.Errorf("%s has no markers, and no number of it seems free to change; put one such as !(10..40):12 in place of each that may", path)
	}
	c.Note("%s has no markers, so it gets the %d that \"brood mark\" proposes.", path, markers)
	return source, nil
}
