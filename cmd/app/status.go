package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/engine"
	"brood/store"
)

func (c *console) statusCommand() command {
	var db string
	return command{
		name:        "status",
		usage:       "show where a run stands, and its settings and hill",
		description: examples("Works while the run is going, as every command that reads a run does.", "brood status", "brood status --db rivals.db --json"),
		flags:       []cli.Flag{dbFlag(&db), c.jsonFlag()},
		run:         c.withRun(&db, c.status),
	}
}

// status is the JSON of where a run stands.
func (r run) status() (map[string]any, error) {
	g, stats := r.Latest, r.Latest.Stats
	gains, err := r.Gains()
	if err != nil {
		return nil, err
	}
	descent, err := r.Descent()
	tuning, tuningErr := r.Tuning()
	trend, trendErr := r.Trend()
	status := map[string]any{
		"game": r.Setup.Game, "generation": stats.Generation, "battles": stats.Battles, "seconds": stats.Seconds,
		"running": r.Running(), "finished": g.Finished, "best": r.Describe(g.Best()), "champion": r.Describe(g.Champion()),
		"hall": len(g.Hall), "league": r.League(), "stats": stats, "population": len(g.Population),
		"settings": r.settings(), "hill": names(r.Setup.Hill), "holdout": names(r.Setup.Holdout), "created": r.Setup.Created,
		"epoch": stats.Epoch, "epochs": r.epochs(), "last_gain": g.LastGain, "recent_gain": gains.Recent, "founders": descent,
		"without_founder": r.withoutFounder(), "trend": trend.Name, "advice": trend.Advice, "tournament": r.Contestants(),
		"holdout_battles": g.Holdout.Battles, "holdout_changes": append([]int{}, r.Setup.HoldoutChanges...),
	}
	if len(r.Setup.Weights) > 0 {
		status["weights"] = r.Setup.Weights
	}
	if tuning != nil {
		status["tuning"] = tuning
	}
	live := r.live()
	if left, ok := live.left(); ok {
		status["seconds_left"] = left.Seconds()
	}
	status["suspended"] = live.silent
	if live.Workers != nil {
		status["workers"] = live.Workers
	}
	return status, errors.Join(err, tuningErr, trendErr)
}

type epochReport struct {
	Epoch      int    `json:"epoch"`
	Generation int    `json:"generation"`
	Change     string `json:"change"`
}

func (r run) epochs() []epochReport {
	reports := []epochReport{}
	for i, e := range r.Setup.Epochs {
		reports = append(reports, epochReport{i + 1, e.Generation, describeEpoch(e)})
	}
	return reports
}

func describeEpoch(e store.Epoch) string {
	var changes []string
	tell := func(format string, texts []store.Text) {
		var names []string
		for _, t := range texts {
			names = append(names, t.Name)
		}
		if names != nil {
			changes = append(changes, fmt.Sprintf(format, someOf(names)))
		}
	}
	tell("%s left the hill", e.Dropped)
	tell("%s joined the hill", e.Added)
	tell("%s joined the population", e.Newcomers)
	if len(e.Weights) > 0 {
		changes = append(changes, describeWeights(e.Weights))
	}
	return strings.Join(changes, "; ")
}

func describeWeights(weights map[string]float64) string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		all = append(all, fmt.Sprintf("%s counts %g times", name, weights[name]))
	}
	return strings.Join(all, ", ")
}

func (c *console) status(r run) error {
	if c.json {
		status, err := r.status()
		if err != nil {
			return err
		}
		return c.printJSON(status)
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
	trend, err := r.Trend()
	if err != nil {
		return err
	}
	progress := r.progressRows(gains, trend)
	if tuning == nil {
		return c.printTable(slices.Concat(progress, r.descentRows(descent), r.setupRows(), workerRows(r.live())))
	}
	search := []string{row("tuning", describeSearch(tuning, r.Latest.Finished))}
	return c.printTable(slices.Concat(progress, search, r.setupRows(), workerRows(r.live()), []string{""}, markerRows(tuning)))
}

func seconds(s float64) time.Duration { return time.Duration(s * 1e9).Round(time.Second / 10) }

// row wraps a text of any length into a table's second column.
func row(name, text string) string { return name + "\t" + wrapped(printable(text), 64, "\t") }

func (r run) progressRows(gains report.Gains, trend report.Trend) []string {
	g, stats := r.Latest, r.Latest.Stats
	state, live := "stopped", r.live()
	if live.silent {
		state = "suspended"
	} else if r.Running() {
		state = "running"
	}
	if left, ok := live.left(); ok {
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
		fmt.Sprintf("run\t%s, %s, %s", printable(r.path), printable(r.Setup.Game), state),
		row("trend", trend.Advice),
		fmt.Sprintf("champion\t#%d, of size %d, born in generation %d", champion.ID, champion.Warrior.Size(), champion.Generation),
	}
	if stats.Holdout != nil {
		rows = append(rows, "\t"+withMargin(*stats.Holdout, stats.HoldoutMargin)+" against the holdout")
	}
	rows = append(rows, fmt.Sprintf("\t%.1f against the hill", champion.Score))
	if v := stats.Validation; v != nil && (stats.ValidationMargin > 0 || *v != champion.Score) {
		rows = append(rows, "\t"+withMargin(*v, stats.ValidationMargin)+" in the battles that picked it")
	}
	if parts := report.Parts(champion.Genome); parts != "" {
		rows = append(rows, row("parts", parts))
	}
	rows = append(rows,
		fmt.Sprintf("generation\t%d", stats.Generation),
		fmt.Sprintf("battles\t%s in %s", commas(stats.Battles), seconds(stats.Seconds)),
		fmt.Sprintf("last gain\t%s generation %d, %s of breeding ago", when, gains.Last.Generation, seconds(stats.Seconds-gains.Last.Seconds)),
		fmt.Sprintf("\t%+.1f in the latest half of the %s", gains.Recent, stretch),
		fmt.Sprintf("population\t%d, with mean %.1f, median %.1f and best %.1f", len(g.Population), stats.Mean, stats.Median, stats.Best))
	if r.Setup.Settings.Coevolve {
		rows = append(rows, fmt.Sprintf("tournament\t%s, with %d in the league", counted(len(g.Contestants), "contestant"), len(g.Hall)))
	}
	return rows
}

func (r run) setupRows() []string {
	var pairs []string
	settings := r.settings()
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
		row("settings", strings.Join(pairs, " ")),
		"founders\t" + printable(strings.Join(r.Setup.Init, ", ")),
		row("hill", listNames(r.Setup.Hill)),
	}
	if len(r.Setup.Weights) > 0 {
		rows = append(rows, row("weights", describeWeights(r.Setup.Weights)))
	}
	for _, e := range r.epochs() {
		rows = append(rows, row(fmt.Sprint("epoch ", e.Epoch), fmt.Sprintf("from generation %d: %s", e.Generation, e.Change)))
	}
	if len(r.Setup.Holdout) > 0 {
		rows = append(rows, row("holdout", listNames(r.Setup.Holdout)))
	}
	return rows
}

func workerRows(live liveStatus) (rows []string) {
	if live.Workers != nil {
		rows = append(rows, fmt.Sprintf("workers\t%d", len(live.Workers)))
	}
	for _, w := range live.Workers {
		rate := commas(int(w.Rate)) + " battles a second"
		if w.Refused != "" {
			rate = "refused: " + w.Refused
		}
		rows = append(rows, "\t"+printable(fmt.Sprintf("%s, with --workers %d: %s", w.Name, w.Cores, rate)))
	}
	return rows
}

func listNames(entrants []engine.Entrant) string {
	return fmt.Sprintf("%d: %s", len(entrants), strings.Join(names(entrants), ", "))
}
