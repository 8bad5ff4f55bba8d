package inspect

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/live"
	"brood/cmd/internal/report"
	"brood/cmd/internal/series"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
)

func (c commands) statusCommand() terminal.Command {
	var db string
	return terminal.Command{
		Name:        "status",
		Usage:       "show where a run stands, and its settings and hill",
		Description: terminal.Examples("Works while the run is going, as every command that reads a run does. Of a folder it ranks the runs, by having their champions play.", "brood status", "brood status --db rivals.db --json"),
		Flags:       []cli.Flag{terminal.DBFlag(&db), c.JSONFlag(), c.WorkersFlag(1)},
		Run: func([]string) error {
			if series.IsFolder(db) {
				return c.statusOfFolder(db)
			}
			return c.load.ReadRun(db, c.status)
		},
	}
}

func (c commands) status(r report.Run) error {
	if c.JSON {
		status, err := r.Status()
		if err != nil {
			return err
		}
		return c.PrintJSON(status)
	}
	gains, err := r.Gains()
	if err != nil {
		return err
	}
	descent, err := r.Descent()
	if err != nil {
		return err
	}
	tuning, err := r.Tuning()
	if err != nil {
		return err
	}
	trend, err := r.Trend(gains)
	if err != nil {
		return err
	}
	progress := slices.Concat(progressRows(r, gains, trend), workerRows(r.Live()))
	if tuning == nil {
		return c.PrintTable(slices.Concat(progress, r.DescentRows(descent), setupRows(r)))
	}
	search := []string{terminal.Row("tuning", report.DescribeSearch(tuning, r.Latest.Finished))}
	if start, err := r.Member(tuning.Start); err == nil && start != r.Latest.Champion() {
		search = append(search, fmt.Sprintf("\tThe champion has beaten the start, #%d, which scores %s.", start.ID, terminal.ScoreText(start.Score, start.Estimated)))
	}
	for _, line := range report.SkipLines(tuning) {
		search = append(search, terminal.Row("", line))
	}
	return c.PrintTable(slices.Concat(progress, search, setupRows(r), []string{""}, report.MarkerRows(tuning)))
}

func seconds(s float64) time.Duration { return time.Duration(s * 1e9).Round(time.Second / 10) }

func progressRows(r report.Run, gains report.Gains, trend report.Trend) []string {
	g, stats := r.Latest, r.Latest.Stats
	state, live := "stopped", r.Live()
	if live.Silent {
		state = "suspended"
	} else if r.Running() {
		state = "running"
	}
	if left, ok := live.Left(); ok {
		state += fmt.Sprintf(", with %s left", left.Round(time.Second))
	}
	champion, stretch, when := g.Champion(), "run", "in"
	if stats.Epoch > 0 {
		stretch = "epoch"
	}
	if !gains.Any {
		when = "none since the " + stretch + " began in"
	}
	rows := []string{
		fmt.Sprintf("run\t%s, %s, %s", terminal.Printable(r.Path), terminal.Printable(r.Setup.Game), state),
		terminal.Row("trend", trend.Advice),
		fmt.Sprintf("champion\t#%d, of size %d, born in generation %d", champion.ID, champion.Warrior.Size(), champion.Generation),
	}
	if stats.Holdout != nil {
		rows = append(rows, "\t"+terminal.WithMargin(*stats.Holdout, stats.HoldoutMargin)+" against the holdout")
	}
	rows = append(rows, fmt.Sprintf("\t%.1f against the hill", champion.Score))
	if v := stats.Validation; v != nil && (stats.ValidationMargin > 0 || *v != champion.Score) {
		rows = append(rows, "\t"+terminal.WithMargin(*v, stats.ValidationMargin)+" in the battles that picked it")
	}
	if champion.Shortfall > 0 {
		rows = append(rows, fmt.Sprintf("\t%.1f short of what --at-least asks", champion.Shortfall))
	}
	if parts := report.Parts(champion.Genome); parts != "" {
		rows = append(rows, terminal.Row("parts", parts))
	}
	if r.Grammar().IsStart(champion.Genome) {
		rows = append(rows, terminal.Row("", report.StillAStart))
	}
	rows = append(rows,
		fmt.Sprintf("generation\t%d", stats.Generation),
		fmt.Sprintf("battles\t%s in %s", terminal.Commas(stats.Battles), seconds(stats.Seconds)),
		fmt.Sprintf("last gain\t%s generation %d, %s of breeding ago", when, gains.Last.Generation, seconds(stats.Seconds-gains.Last.Seconds)),
		fmt.Sprintf("\t%+.1f in the latest half of the %s, against its own opponents", gains.Recent, stretch),
		populationRow(g))
	if r.Setup.Settings.Coevolve {
		rows = append(rows, fmt.Sprintf("tournament\t%s, with %d in the league", terminal.Counted(len(g.Contestants), "contestant"), len(g.League)))
	}
	return rows
}

// populationRow has no best where scores are estimates, since that would be the luckiest.
func populationRow(g *evolve.Generation) string {
	if g.Champion().Margin > 0 {
		return fmt.Sprintf("population\t%d, with mean ~%.1f and median ~%.1f, by estimates from training", len(g.Population), g.Stats.Mean, g.Stats.Median)
	}
	return fmt.Sprintf("population\t%d, with mean %.1f, median %.1f and best %.1f", len(g.Population), g.Stats.Mean, g.Stats.Median, g.Stats.Best)
}

func setupRows(r report.Run) []string {
	var pairs []string
	settings := r.Settings()
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		value := settings[name]
		if text, isJSON := value.(json.RawMessage); isJSON {
			value = strings.ReplaceAll(string(text), `"`, "")
		}
		if name != "init" {
			pairs = append(pairs, fmt.Sprint(name, "=", value))
		}
	}
	rows := []string{
		terminal.Row("settings", strings.Join(pairs, " ")),
		"founders\t" + terminal.Printable(strings.Join(r.Setup.Init, ", ")),
		terminal.Row("hill", listNames(r.Setup.Hill)),
	}
	if len(r.Setup.Weights) > 0 {
		rows = append(rows, terminal.Row("weights", report.DescribeWeights(r.Setup.Weights)))
	}
	for _, e := range r.Epochs() {
		rows = append(rows, terminal.Row(fmt.Sprint("epoch ", e.Epoch), fmt.Sprintf("from generation %d: %s", e.Generation, e.Change)))
	}
	if len(r.Setup.Holdout) > 0 {
		rows = append(rows, terminal.Row("holdout", listNames(r.Setup.Holdout)))
	}
	return rows
}

func workerRows(live live.Status) (rows []string) {
	if live.Workers != nil {
		rows = append(rows, fmt.Sprintf("workers\t%d", len(live.Workers)))
	}
	for _, w := range live.Workers {
		rate := terminal.Commas(int(w.Rate)) + " battles a second"
		if w.Refused != "" {
			rate = "refused: " + w.Refused
		}
		rows = append(rows, "\t"+terminal.Printable(fmt.Sprintf("%s, with --workers %d: %s", w.Name, w.Cores, rate)))
	}
	return rows
}

func listNames(entrants []engine.Entrant) string {
	return fmt.Sprintf("%d: %s", len(entrants), strings.Join(engine.Names(entrants), ", "))
}
