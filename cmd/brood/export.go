package main

import (
	"cmp"
	"fmt"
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
		Usage: "print the best warrior, or save it",
		Description: examples("It is minimised first: a step is kept only if no opponent's tally gets worse. Its comments give its score, seed and generation, and whom it descends from.",
			"brood export -o champion.vna", "brood export --bare", "brood export --top 10 -o best/"),
		Flags: slices.Concat([]cli.Flag{dbFlag(), outputFlag("`PATH` write to a file, or with --top a folder")}, memberFlags(), []cli.Flag{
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
	file, err := r.exported(c, m)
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
	files := map[string]string{}
	for _, m := range different(r.Latest.Population, c.Int("top")) {
		file, err := r.exported(c, m)
		if err != nil {
			return err
		}
		files[r.bredName(m)+r.game.row.suffix] = file
	}
	return writeFolder(c, folder, files)
}

// different picks n members, the fittest first, but passes over one whose code is
// much like that of an earlier pick for as long as there are others.
func different(population []*evolve.Member, n int) (picks []*evolve.Member) {
	for _, likeness := range []float64{0.5, 0.7, 0.9, 2} {
		for _, m := range population {
			if len(picks) < n && !slices.ContainsFunc(picks, func(pick *evolve.Member) bool {
				return pick == m || diff.Likeness(pick.Warrior.String(), m.Warrior.String()) >= likeness
			}) {
				picks = append(picks, m)
			}
		}
	}
	return picks
}

func writeFolder(c *cli.Context, folder string, files map[string]string) error {
	if err := safefile.WriteFolder(folder, files); err != nil {
		return err
	}
	say(c.App.ErrWriter, "Wrote %d warriors to %s.", len(files), printable(folder))
	entries, _ := os.ReadDir(folder)
	if others := len(slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || isClutter(e.Name()) })) - len(files); others > 0 {
		say(c.App.ErrWriter, "Note: it held %d more already, which --hill would read too.", others)
	}
	return nil
}

func (r run) bredName(m *evolve.Member) string {
	return fmt.Sprintf("brood-%d-%d", r.Setup.Settings.Seed, m.ID)
}

// exported returns a member's file.
func (r run) exported(c *cli.Context, m *evolve.Member) (file string, err error) {
	warrior, tally := m.Warrior, m.Tally
	_, unchanged := r.original(m)
	if !c.Bool("raw") && !unchanged {
		opponents := engine.Warriors(r.Setup.Hill)
		for _, famous := range r.Latest.Hall {
			opponents = append(opponents, famous.Warrior)
		}
		smaller, tallies, err := evolve.Minimise(c.Context, engine.NewPool(r.game, c.Int("workers")), r.game.genetics, warrior, opponents)
		if err != nil {
			return "", err
		}
		warrior, tally = smaller, engine.Sum(tallies[:len(r.Setup.Hill)]...)
	}
	if c.Bool("bare") {
		return warrior.String(), nil // The 2009 page would take a last newline for one more line.
	}
	var confirmed string
	if !c.Bool("raw") {
		if confirmed, err = r.game.confirm(c.Context, c.Int("workers"), warrior, r.Setup.Hill); err != nil {
			return "", err
		}
	}
	e, err := r.entrant(m, warrior, tally, confirmed)
	if !unchanged {
		e.Name, e.Author = cmp.Or(c.String("name"), e.Name), cmp.Or(c.String("author"), e.Author)
	} else if c.IsSet("name") || c.IsSet("author") {
		say(c.App.ErrWriter, "Note: this is %s unchanged, so it keeps its own name and author.", printable(e.Name))
	}
	return r.game.Format(e), err
}

// entrant gives a member, or what minimising made of it, its name and comments.
func (r run) entrant(m *evolve.Member, warrior engine.Warrior, tally engine.Tally, confirmed string) (engine.Entrant, error) {
	original, unchanged := r.original(m)
	var minimised string
	if tally != m.Tally {
		minimised = fmt.Sprintf("Before it was minimised it scored %.2f.", m.Tally.Score())
	}
	e := engine.Entrant{Name: r.bredName(m), Author: "bred by brood", Warrior: warrior, Notes: []string{
		fmt.Sprintf("Score %.2f against a hill of %d: %d wins, %d draws, %d losses.", tally.Score(), len(r.Setup.Hill), tally.Wins, tally.Draws, tally.Losses),
		fmt.Sprintf("%s a brood run with seed %d: generation %d, id %d.", map[bool]string{false: "Bred by", true: "A founder of"}[unchanged], r.Setup.Settings.Seed, m.Generation, m.ID),
		"Rules: --game " + r.game.row.name + r.game.flags(false) + ".",
		minimised, confirmed, // An empty note is not written.
	}}
	if unchanged {
		e.Name, e.Author, e.Notes = original.Name, original.Author, slices.Concat(original.Notes, e.Notes)
		return e, nil
	}
	credits, err := r.credits(m)
	for _, credit := range credits {
		e.Notes = append(e.Notes, "Descends from "+credit+".")
	}
	return e, err
}

// credits names the founders among m's ancestors, with their authors.
func (r run) credits(m *evolve.Member) (credits []string, err error) {
	for _, id := range m.Stock {
		founder, err := r.Member(id)
		if err != nil {
			return nil, err
		}
		credit := founder.Name
		if founder.Author != "" {
			credit += " (" + founder.Author + ")"
		}
		credits = append(credits, credit)
	}
	return credits, nil
}

// original returns the opponent or named founder that m is, unchanged.
func (r run) original(m *evolve.Member) (engine.Entrant, bool) {
	if i := indexOf(r.Setup.Hill, m.Warrior); i >= 0 {
		return r.Setup.Hill[i], true
	}
	return m.Entrant, m.Name != ""
}
