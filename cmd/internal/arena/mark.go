package arena

import (
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/load"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/save"
	"brood/cmd/internal/terminal"
	"brood/mutate/template"
)

type markFlags struct {
	load.WarriorFlags
	except []string
	output *string
}

func (c commands) markCommand() terminal.Command {
	var f markFlags
	return terminal.Command{
		Name:  "mark",
		Usage: "propose markers for a warrior, for tune",
		Args:  "FILE",
		Description: terminal.Examples("Prints the file with a marker on each number that is free to change, as trial battles against the hill show. "+
			"Offsets within the code, imps' steps, counts and a quickscan's constants stay as they are.",
			"brood mark scanner.red", "brood mark scanner.red --hill fsh/ -o marked.red"),
		Flags: slices.Concat([]cli.Flag{terminal.OutputFlag(&f.output, "`FILE` write it there"), terminal.WordsFlag(&f.except, "except", "`NAME,...` EQUs to leave as they are")},
			f.OpponentFlags(), []cli.Flag{c.WorkersFlag(1)}, c.load.WarriorFlags(&f.WarriorFlags, false)),
		Run: c.load.WithLoader(&f.WarriorFlags, func(l load.Warriors, args []string) error { return c.mark(l, f, args) }),
	}
}

func (c commands) mark(l load.Warriors, f markFlags, args []string) error {
	if len(args) != 1 {
		return terminal.Usagef("mark needs one warrior: brood mark FILE")
	}
	toFile := f.output != nil && *f.output != "-"
	if toFile {
		if err := save.Check(*f.output); err != nil {
			return err
		}
	}
	text, err := c.marked(l, f, args)
	switch {
	case err != nil:
		return err
	case toFile:
		return safefile.Write(*f.output, text)
	}
	return c.PrintFile(text)
}

func (c commands) marked(l load.Warriors, f markFlags, args []string) ([]byte, error) {
	own := template.Source{Dialect: template.DialectOf(l.Game.Genetics)}
	own.Text, _ = l.ReadText(args[0]) // It may be a built-in warrior's name, and any other mistake is found below.
	if _, t, _ := own.ReadAtStart(l.Game.Parse); t != nil {
		c.Note("%s has markers already, so it stays as it is.", args[0])
		return own.Text, nil
	}
	subject, err := l.Exactly(1, args, "mark needs one warrior")
	if err != nil {
		return nil, err
	}
	hill, err := l.Hill(f.HillFlags, "with --hill")
	if err != nil {
		return nil, err
	}
	text, markers, err := entry.Mark(c.Console, l.Game, hill.Benchmark().Opponents, []byte(subject[0].Text), f.except)
	if err == nil && markers == 0 {
		c.Note("no number of %s seems free to change.", args[0])
	}
	return text, err
}
