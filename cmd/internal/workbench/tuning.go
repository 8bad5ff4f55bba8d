package workbench

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"path/filepath"
	"slices"

	"brood/cmd/internal/report"
)

// The routes that read a tuning.

var errNoTuning = refusal{http.StatusNotFound, errors.New(`this run is no tuning; "brood tune" makes one`)}

// trials gives those with the best scores, and the start and the champion.
func trials(run report.Run, _ *http.Request) (any, error) {
	const most = 300
	if run.Setup.Template == nil {
		return nil, errNoTuning
	}
	all, err := run.Trials()
	worth := func(t report.Trial) float64 {
		if t.Role != "" {
			return math.Inf(1)
		}
		return t.Score
	}
	slices.SortStableFunc(all, func(a, b report.Trial) int { return cmp.Compare(worth(b), worth(a)) })
	return map[string]any{"trials": all[:min(len(all), most)], "of": len(all)}, err
}

// tuning has the user's file, and what the run has made of it. Its files are bytes, since they keep the user's encoding.
func tuning(run report.Run, _ *http.Request) (any, error) {
	state, err := run.Tuning()
	if state == nil {
		return nil, cmp.Or(err, error(errNoTuning))
	}
	best := run.Latest.Champion()
	t, choice, err := run.Template(best)
	if err != nil {
		return nil, err
	}
	answer := map[string]any{"tuning": state, "lines": t.Lines(), "rules": gameOf(run.Known), "champion": best.ID, "after": best.Warrior.String(),
		"file_name": filepath.Base(state.File), "file_bytes": t.Fill(choice), "template_bytes": t.Marked(choice)}
	if start, err := run.Member(state.Start); err == nil {
		answer["before"] = start.Warrior.String()
	}
	return answer, nil
}
