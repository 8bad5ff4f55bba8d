package arena

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/save"
	"brood/cmd/internal/terminal"
)

func (c commands) seedsCommand() terminal.Command {
	var rules load.RuleFlags
	var output *string
	var holdout bool
	return terminal.Command{
		Name:        "seeds",
		Usage:       "list the built-in hill, or write it out for editing",
		Description: terminal.Examples("A file that differs is never overwritten.", "brood seeds", "brood seeds -o hill/ && brood run --hill hill/"),
		Flags: []cli.Flag{c.load.GameFlag(&rules), terminal.SwitchFlag(&holdout, "holdout", "the built-in holdout, in place of the hill"),
			terminal.OutputFlag(&output, "`DIR` write the files into this folder"), c.JSONFlag()},
		Run: func([]string) error { return c.seeds(rules, holdout, output) },
	}
}

type seedReport struct {
	Name     string `json:"name"`
	Group    string `json:"group,omitempty"`
	Author   string `json:"author"`
	Strategy string `json:"strategy"`
	Size     int    `json:"size"`
	Source   string `json:"source"`
}

func (c commands) seeds(rules load.RuleFlags, holdout bool, output *string) error {
	g, err := c.load.ChosenGame(rules)
	if err != nil {
		return err
	}
	hill, err := g.Seeds()
	if holdout {
		hill, err = g.HoldoutSeeds(), nil
	}
	if err != nil {
		return err
	}
	reports := []seedReport{}
	files := map[string]string{}
	rows := []string{"name\tsize\tstrategy"}
	for _, e := range hill {
		strategy := strings.Join(e.Notes, " ")
		reports = append(reports, seedReport{e.Name, e.Group, e.Author, strategy, e.Warrior.Size(), e.Warrior.String()})
		files[e.File] = withGroup(e.Source, e.Group)
		summary, _, _ := strings.Cut(strategy, "Made by:")
		if e.Group != "" {
			summary = "[" + e.Group + "] " + summary
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", e.Name, e.Warrior.Size(), terminal.Wrapped(summary+" ("+e.Author+")", 56, "\t\t")))
	}
	if output != nil {
		if err := save.Folder(c.Console, *output, files); err != nil || !c.JSON {
			return err
		}
	}
	if c.JSON {
		return c.PrintJSON(reports)
	}
	return c.PrintTable(rows)
}

// withGroup names a group in a file's second line, since its first may have to be a heading.
func withGroup(source, group string) string {
	if group == "" {
		return source
	}
	return strings.Replace(source, "\n", "\n;group "+group+"\n", 1)
}
