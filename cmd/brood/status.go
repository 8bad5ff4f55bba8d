package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"brood/engine"
	"brood/evolve"
	"brood/store"
)

func statusCommand() *cli.Command {
	return &cli.Command{
		Name:        "status",
		Usage:       "show where a run stands, and its settings and hill",
		Description: examples("Works while the run is going, as every command that reads a run does.", "brood status", "brood status --db rivals.db --json"),
		Flags:       []cli.Flag{dbFlag(), jsonFlag()},
		Action:      withRun(showStatus),
	}
}

// settings returns a run's settings by the names of their flags.
func (g *game) settings(setup store.Setup) map[string]any {
	s := setup.Settings
	all := map[string]any{"seed": s.Seed, "population": s.Population, "children": s.Children,
		"mutations": s.Mutations, "crossover": s.Crossover, "coevolve": s.Coevolve, "init": setup.Init}
	if len(s.Without) > 0 {
		all["without"] = s.Without
	}
	for _, o := range g.row.options {
		if all[o.name] = g.options[o.name]; o.count {
			all[o.name] = g.options.count(o.name)
		}
	}
	return all
}

func names(entrants []engine.Entrant) []string {
	all := make([]string, len(entrants))
	for i, e := range entrants {
		all[i] = e.Name
	}
	return all
}

func (r run) best() *evolve.Member {
	return slices.MaxFunc(r.Latest.Population, func(a, b *evolve.Member) int { return a.Tally.Points() - b.Tally.Points() })
}

// status is the JSON of where a run stands.
func (r run) status() map[string]any {
	stats := r.Latest.Stats
	status := map[string]any{
		"game": r.Setup.Game, "generation": stats.Generation, "battles": stats.Battles, "seconds": stats.Seconds,
		"running": r.Running(), "best": r.Describe(r.best()), "champion": r.Describe(r.Latest.Population[0]),
		"hall": len(r.Latest.Hall), "stats": stats, "population": len(r.Latest.Population),
		"settings": r.game.settings(r.Setup), "hill": names(r.Setup.Hill), "holdout": names(r.Setup.Holdout), "created": r.Setup.Created,
	}
	news := r.bulletin()
	if left, ok := news.left(); ok {
		status["seconds_left"] = left.Seconds()
	}
	if news.Workers != nil {
		status["workers"] = news.Workers
	}
	return status
}

func showStatus(c *cli.Context, r run) error {
	if c.Bool("json") {
		return printJSON(c, r.status())
	}
	stats, settings := r.Latest.Stats, r.game.settings(r.Setup)
	champion, best := r.Latest.Population[0], r.best()
	state := "stopped"
	if r.Running() {
		state = "running"
	}
	news := r.bulletin()
	if left, ok := news.left(); ok {
		state += fmt.Sprintf(", with %s left", left.Round(time.Second))
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if name != "init" {
			pairs = append(pairs, printable(fmt.Sprint(name, "=", settings[name])))
		}
	}
	rows := []string{
		fmt.Sprintf("run\t%s, %s, %s", printable(c.String("db")), r.Setup.Game, state),
		fmt.Sprintf("generation\t%d", stats.Generation),
		fmt.Sprintf("battles\t%s in %s", commas(stats.Battles), time.Duration(stats.Seconds*1e9).Round(time.Second/10)),
		fmt.Sprintf("best\t%.1f, #%d, of size %d, born in generation %d", stats.Best, best.ID, best.Warrior.Size(), best.Generation),
		fmt.Sprintf("population\t%d, with mean %.1f and median %.1f", len(r.Latest.Population), stats.Mean, stats.Median),
		"settings\t" + wrapped(strings.Join(pairs, " "), 64, "\t"),
		"founders\t" + printable(strings.Join(r.Setup.Init, ", ")),
		"hill\t" + listNames(r.Setup.Hill),
	}
	if r.Setup.Settings.Coevolve {
		rows = append(rows, fmt.Sprintf("hall of fame\t%d; the champion, #%d, has fitness %.1f and score %.1f",
			len(r.Latest.Hall), champion.ID, stats.Fitness, champion.Tally.Score()))
	}
	if stats.Holdout != nil {
		rows = append(rows, fmt.Sprintf("holdout\t%.1f against %s", *stats.Holdout, listNames(r.Setup.Holdout)))
	}
	if news.Workers != nil {
		rows = append(rows, fmt.Sprintf("workers\t%d", len(news.Workers)))
	}
	for _, w := range news.Workers {
		rate := commas(int(w.Rate)) + " battles a second"
		if w.Refused != "" {
			rate = "refused: " + w.Refused
		}
		rows = append(rows, "\t"+printable(fmt.Sprintf("%s, with --workers %d: %s", w.Name, w.Cores, rate)))
	}
	return printTable(c, rows)
}

func listNames(entrants []engine.Entrant) string {
	return wrapped(fmt.Sprintf("%d: %s", len(entrants), printable(strings.Join(names(entrants), ", "))), 64, "\t")
}
