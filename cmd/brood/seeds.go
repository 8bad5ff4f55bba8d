package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

func seedsCommand() *cli.Command {
	return &cli.Command{
		Name:        "seeds",
		Usage:       "list the built-in hill, or write it out for editing",
		Description: examples("A file that differs is never overwritten.", "brood seeds", "brood seeds -o hill/ && brood run --hill hill/"),
		Flags:       []cli.Flag{gameFlag(), outputFlag("`DIR` write the files into this folder"), jsonFlag()},
		Action:      showSeeds,
	}
}

type seedReport struct {
	Name     string `json:"name"`
	Author   string `json:"author"`
	Strategy string `json:"strategy"`
	Size     int    `json:"size"`
	Source   string `json:"source"`
}

func showSeeds(c *cli.Context) error {
	g, err := gameFollowing(c)
	if err != nil {
		return err
	}
	hill, err := g.builtInSeeds()
	if err != nil {
		return err
	}
	var reports []seedReport
	files := map[string]string{}
	rows := []string{"name\tsize\tstrategy"}
	for _, e := range hill {
		strategy := strings.Join(e.Notes, " ")
		reports = append(reports, seedReport{e.Name, e.Author, strategy, e.Warrior.Size(), e.Warrior.String()})
		files[e.File] = e.Source
		summary, _, _ := strings.Cut(strategy, "Made by:")
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", e.Name, e.Warrior.Size(), wrapped(summary+" ("+e.Author+")", 56, "\t\t")))
	}
	if c.IsSet("output") {
		if err := writeFolder(c, c.String("output"), files); err != nil || !c.Bool("json") {
			return err
		}
	}
	if c.Bool("json") {
		return printJSON(c, reports)
	}
	return printTable(c, rows)
}
