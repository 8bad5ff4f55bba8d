package workbench

import (
	"cmp"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/report"
	"brood/engine"
	"brood/evolve"
	"brood/mutate/parts"
)

// The routes that read the run.

// number reads a whole number of the query, and brings it within its bounds.
func number(r *http.Request, name string, standard, least, most int) (int, error) {
	text := r.URL.Query().Get(name)
	n, err := strconv.Atoi(text)
	if text == "" {
		n = standard
	} else if err != nil {
		return 0, badRequest("%s must be a whole number, not %q", name, text)
	}
	return min(max(n, least), most), nil
}

// stretch reads from and to, which go from 0 up to last.
func stretch(r *http.Request, last int) (from, to int, err error) {
	if from, err = number(r, "from", 0, 0, last); err == nil {
		to, err = number(r, "to", last, from, last)
	}
	return from, to, err
}

func status(run report.Run, _ *http.Request) (any, error) {
	now := run.Latest.Stats
	status, err := run.Status()
	if err != nil {
		return nil, err
	}
	earlier, err := run.Stats(max(now.Generation-20, 0))
	gains, gainErr := run.Gains()
	status["has_gained"], status["seconds_since_gain"] = gains.Any, now.Seconds-gains.Last.Seconds
	status["file_name"], status["operators"], status["traits"] = filepath.Base(run.Path), run.Operators(), run.Latest.Traits
	status["top_scorer"] = run.Describe(slices.MaxFunc(run.Latest.Population, func(a, b *evolve.Member) int { return cmp.Compare(a.Score, b.Score) }))
	if now.Seconds > earlier.Seconds {
		status["battles_per_second"] = float64(now.Battles-earlier.Battles) / (now.Seconds - earlier.Seconds)
	}
	return status, cmp.Or(err, gainErr)
}

func history(run report.Run, r *http.Request) (any, error) {
	from, to, err := stretch(r, run.Latest.Stats.Generation)
	points, badPoints := number(r, "points", 600, 2, 5000)
	if err := cmp.Or(err, badPoints); err != nil {
		return nil, err
	}
	return run.Thinned(from, to, points-1)
}

// An overview is one run of a folder. It has a name and an error if it cannot be read.
type overview struct {
	Name      string `json:"name"`
	Error     string `json:"error,omitempty"`
	Game      string `json:"game"`
	Seed      uint64 `json:"seed"`
	Running   bool   `json:"running"`
	Suspended bool   `json:"suspended"`
	// Hill and Holdout are the same number for runs whose scores against those can be compared.
	Hill    int            `json:"hill"`
	Holdout int            `json:"holdout"`
	History []evolve.Stats `json:"history"`
}

//nolint:unparam // It has the form of a route.
func (b *bench) runs(*http.Request) (any, error) {
	const points = 200
	all, meanings := []overview{}, []string{}
	numbered := func(meaning string) int {
		if !slices.Contains(meanings, meaning) {
			meanings = append(meanings, meaning)
		}
		return slices.Index(meanings, meaning)
	}
	for _, name := range b.names() {
		o := overview{Name: name, History: []evolve.Stats{}}
		err := b.read(name, func(run report.Run) error {
			history, err := run.Thinned(0, run.Latest.Stats.Generation, points)
			if err == nil {
				o = overview{name, "", run.Setup.Game, run.Setup.Settings.Seed, run.Running(), run.Live().Silent,
					numbered(run.Meaning(run.Setup.Benchmark())), numbered(run.Meaning(evolve.NewBenchmark(run.Setup.Holdout, nil))), history}
			}
			return err
		})
		if err != nil {
			o.Error = err.Error()
		}
		all = append(all, o)
	}
	return all, nil
}

//nolint:unparam // It has the form of a route.
func population(run report.Run, _ *http.Request) (any, error) {
	members := make([]report.Member, len(run.Latest.Population))
	for i, m := range run.Latest.Population {
		members[i] = run.Describe(m)
	}
	return members, nil
}

// member reads the path's id, where "champion" stands for the present one's.
func member(run report.Run, r *http.Request) (*evolve.Member, error) {
	if r.PathValue("id") == "champion" {
		return run.Latest.Champion(), nil
	}
	id, err := strconv.ParseUint(r.PathValue("id"), 10, 64)
	if err != nil {
		return nil, badRequest("a warrior is named by its id, or as champion, not %q", r.PathValue("id"))
	}
	return run.Member(id)
}

func warrior(run report.Run, r *http.Request) (any, error) {
	m, err := member(run, r)
	if err != nil {
		return nil, err
	}
	width, badWidth := number(r, "width", 80, 20, 200)
	layout, _ := report.LaidOut(run.Game, engine.Entrant{Warrior: m.Warrior}, width)
	made, edited := parts.Names(m.Genome)
	name, file, err := entry.Download(run, m)
	labelled, badLabels := entry.Readable(run, m, width)
	return map[string]any{"id": m.ID, "name": m.Name, "author": m.Author, "generation": m.Generation, "score": m.Score,
		"wins": m.Tally.Wins, "draws": m.Tally.Draws, "losses": m.Tally.Losses, "size": m.Warrior.Size(),
		"parents": append([]uint64{}, m.Parents...), "operators": append([]string{}, m.Operators...),
		"alive": slices.Contains(run.Latest.Population, m), "is_champion": m.ID == run.Latest.Stats.Champion,
		"source": m.Warrior.String(), "file_text": file, "file_name": name, "file_bytes": []byte(file), "rules": gameOf(run.Known),
		"estimated": m.Estimated, "layout": layout, "labelled": labelled, "parts": append([]string{}, made...), "edited": edited,
		"good_start": run.Grammar().IsStart(m.Genome)}, cmp.Or(badWidth, err, badLabels)
}

// tournament lists the run's champions, for the page to have them play.
func tournament(run report.Run, _ *http.Request) (any, error) {
	const most = 12
	crownings, of, err := run.Champions(most)
	if err != nil {
		return nil, err
	}
	var champions []map[string]any
	for _, s := range crownings {
		m, err := run.Member(s.Champion)
		if err != nil {
			return nil, err
		}
		champions = append(champions, map[string]any{"id": m.ID, "generation": s.Generation, "source": m.Warrior.String()})
	}
	return map[string]any{"champions": champions, "of": of, "champion": run.Latest.Stats.Champion, "rules": gameOf(run.Known)}, nil
}
