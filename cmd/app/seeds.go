package app

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

func (c *console) seedsCommand() command {
	var rules ruleFlags
	var output *string
	var holdout bool
	return command{
		name:        "seeds",
		usage:       "list the built-in hill, or write it out for editing",
		description: examples("A file that differs is never overwritten.", "brood seeds", "brood seeds -o hill/ && brood run --hill hill/"),
		flags: []cli.Flag{c.gameFlag(&rules), switchFlag(&holdout, "holdout", "the built-in holdout, in place of the hill"),
			outputFlag(&output, "`DIR` write the files into this folder"), c.jsonFlag()},
		run: func([]string) error { return c.seeds(rules, holdout, output) },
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

func (c *console) seeds(rules ruleFlags, holdout bool, output *string) error {
	g, err := c.chosenGame(rules)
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
		files[e.File] = e.Source
		summary, _, _ := strings.Cut(strategy, "Made by:")
		if e.Group != "" {
			summary = "[" + e.Group + "] " + summary
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", e.Name, e.Warrior.Size(), wrapped(summary+" ("+e.Author+")", 56, "\t\t")))
	}
	if output != nil {
		if err := c.writeFolder(*output, files); err != nil || !c.json {
			return err
		}
	}
	if c.json {
		return c.printJSON(reports)
	}
	return c.printTable(rows)
}
