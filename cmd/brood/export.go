package main

import (
	"cmp"
	"io"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/diff"
	"brood/cmd/brood/internal/safefile"
	"brood/engine"
	"brood/evolve"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:  "export",
		Usage: "print the champion, or save it",
		Description: examples("It is minimised first: a step is kept only if no opponent's tally gets worse. Its comments give its score, seed and generation, and whom it descends from.",
			"brood export -o champion.vna", "brood export --bare", "brood export --top 10 -o best/"),
		Flags: slices.Concat([]cli.Flag{dbFlag(), outputFlag("`PATH` write to a file, which it replaces, or with --top a folder")}, memberFlags(), []cli.Flag{
			countFlag("top", 0, 1, "write `N` strong and different warriors into a folder that --hill reads"),
			switchFlag("bare", "leave out the comments and the last newline, as the 2009 page needs"),
			switchFlag("raw", "do not minimise or confirm it"), workersFlag(1),
			&cli.StringFlag{Name: "name", Usage: "`NAME` what to call the warrior"},
			&cli.StringFlag{Name: "author", Usage: "`NAME` who bred it"},
		}),
		Action: withRun(export),
	}
}

func export(c *cli.Context, r run) error {
	if c.IsSet("top") {
		return exportTop(c, r)
	}
	path := c.String("output")
	if path == "-" {
		path = ""
	} else if c.IsSet("output") {
		if err := checkOutput(path); err != nil {
			return err
		}
	}
	m, err := r.chosenMember(c)
	if err != nil {
		return err
	}
	p, err := r.pick(c, m)
	if err != nil {
		return err
	}
	file, err := r.exported(c, p)
	switch {
	case err != nil:
		return err
	case path != "":
		return safefile.Write(path, []byte(file))
	case c.Bool("bare") && terminalWidth(c) > 0:
		file += "\n"
	}
	_, err = io.WriteString(c.App.Writer, file)
	return err
}

func exportTop(c *cli.Context, r run) error {
	folder := c.String("output")
	switch {
	case folder == "":
		return usagef("--top needs a folder: add -o DIR")
	case c.IsSet("id") || c.IsSet("generation") || c.IsSet("name"):
		return usagef("--top exports several warriors, so it does not go with --id, --generation or --name")
	}
	if err := safefile.CheckFolder(folder); err != nil {
		return err
	}
	picks, err := r.different(c, c.Int("top"))
	if err != nil {
		return err
	}
	files := map[string]string{}
	for _, p := range picks {
		if files[r.bredName(p.member)+r.game.row.suffix], err = r.exported(c, p); err != nil {
			return err
		}
	}
	return writeFolder(c, folder, files)
}

// different picks up to n members, the fittest first. It passes over one whose code, as bred
// or as minimised, is much like that of an earlier pick, for as long as there are others.
func (r run) different(c *cli.Context, n int) (picks []pick, err error) {
	known := map[*evolve.Member]pick{}
	for _, likeness := range []float64{0.5, 0.7, 0.9, 2} {
		alike := func(a, b engine.Warrior) bool {
			return a.String() == b.String() || diff.Likeness(a.String(), b.String()) >= likeness
		}
		for _, m := range r.Latest.Population {
			if len(picks) == n || slices.ContainsFunc(picks, func(p pick) bool { return alike(p.member.Warrior, m.Warrior) }) {
				continue
			}
			if _, ok := known[m]; !ok {
				if known[m], err = r.pick(c, m); err != nil {
					return nil, err
				}
			}
			if !slices.ContainsFunc(picks, func(p pick) bool { return alike(p.warrior, known[m].warrior) }) {
				picks = append(picks, known[m])
			}
		}
	}
	return picks, nil
}

func writeFolder(c *cli.Context, folder string, files map[string]string) error {
	if err := safefile.WriteFolder(folder, files); err != nil {
		return err
	}
	say(c.App.ErrWriter, "Wrote %s to %s.", counted(len(files), "warrior"), printable(folder))
	entries, _ := os.ReadDir(folder)
	if others := len(slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || isClutter(e.Name()) })) - len(files); others > 0 {
		say(c.App.ErrWriter, "Note: it held %d more already, which --hill would read too.", others)
	}
	return nil
}

// A pick is a member, and what is exported of it, with its tally.
type pick struct {
	member  *evolve.Member
	warrior engine.Warrior
	tally   engine.Tally
}

// pick minimises a member, unless it is to be raw or is somebody's own work.
func (r run) pick(c *cli.Context, m *evolve.Member) (pick, error) {
	if _, unchanged := r.original(m); unchanged || c.Bool("raw") {
		return pick{m, m.Warrior, m.Tally}, nil
	}
	opponents := engine.Warriors(r.Setup.Hill)
	for _, famous := range r.Latest.Hall {
		opponents = append(opponents, famous.Warrior)
	}
	smaller, tallies, err := evolve.Minimise(c.Context, engine.NewPool(r.game, c.Int("workers")), r.game.genetics, m.Warrior, opponents)
	if err != nil {
		return pick{}, err
	}
	return pick{m, smaller, engine.Sum(tallies[:len(r.Setup.Hill)]...)}, nil
}

// exported returns a pick's file.
func (r run) exported(c *cli.Context, p pick) (file string, err error) {
	if c.Bool("bare") {
		return p.warrior.String(), nil // The 2009 page would take a last newline for one more line.
	}
	var confirmed string
	if !c.Bool("raw") {
		if confirmed, err = r.game.confirm(c.Context, c.Int("workers"), p.warrior, r.Setup.Hill); err != nil {
			return "", err
		}
	}
	e, err := r.entrant(p, confirmed)
	if _, unchanged := r.original(p.member); !unchanged {
		e.Name, e.Author = cmp.Or(c.String("name"), e.Name), cmp.Or(c.String("author"), e.Author)
	} else if c.IsSet("name") || c.IsSet("author") {
		say(c.App.ErrWriter, "Note: this is %s unchanged, so it keeps its own name and author.", printable(e.Name))
	}
	return r.game.Format(e), err
}
