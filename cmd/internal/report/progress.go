package report

import (
	"cmp"
	"errors"
	"slices"
	"sort"

	"brood/evolve"
)

// LastWithin returns the last generation whose measure is at most limit, or the first.
func (r Run) LastWithin(limit float64, measure func(evolve.Stats) float64) (evolve.Stats, error) {
	var failed error
	generation := sort.Search(r.Latest.Stats.Generation, func(i int) bool {
		s, err := r.Stats(i + 1)
		failed = errors.Join(failed, err)
		return measure(s) > limit
	})
	s, err := r.Stats(generation)
	return s, errors.Join(failed, err)
}

// Gains tell whether more breeding is worth it.
type Gains struct {
	// Last is the generation in which a new champion last proved better, or if Any is not set, the epoch's first.
	Last evolve.Stats
	Any  bool
	// Recent is what the latest half of the epoch's battles has added, against the run's aim.
	Recent float64
}

// Gains looks only at the latest epoch, since scores against another hill cannot be compared.
func (r Run) Gains() (g Gains, err error) {
	now, began := r.Latest.Stats, r.Setup.EpochBegan()
	g.Any = r.Latest.LastGain > began
	if g.Last, err = r.Stats(max(r.Latest.LastGain, began)); err != nil {
		return g, err
	}
	first, err := r.Stats(began)
	if err != nil {
		return g, err
	}
	half, err := r.LastWithin(float64(first.Battles+now.Battles)/2, func(s evolve.Stats) float64 { return float64(s.Battles) })
	if g.Last.Generation > half.Generation {
		g.Recent = now.Progress - half.Progress
	}
	return g, err
}

// A Founder is a named one, and its living descendants, among which it counts itself.
type Founder struct {
	ID      uint64 `json:"id"`
	Name    string `json:"name"`
	Members int    `json:"members"`
	// Best is the id of the first of them in the population, and Score is its score.
	Best      uint64  `json:"best"`
	Score     float64 `json:"score"`
	Estimated bool    `json:"estimated"`
}

// Descent lists the named founders that have living descendants, those of the champion first, and then
// those that the user gave and that have none.
func (r Run) Descent() ([]Founder, error) {
	founders := []Founder{}
	for _, m := range r.Latest.Population {
		for _, id := range m.Stock {
			i := slices.IndexFunc(founders, func(f Founder) bool { return f.ID == id })
			if i < 0 {
				founder, err := r.Member(id)
				if err != nil {
					return nil, err
				}
				i, founders = len(founders), append(founders, Founder{ID: id, Name: founder.Name, Best: m.ID, Score: m.Score, Estimated: m.Estimated})
			}
			founders[i].Members++
		}
	}
	given := slices.Clone(r.Setup.Founders)
	for _, epoch := range r.Setup.Epochs {
		for _, newcomer := range epoch.Newcomers {
			given = append(given, newcomer.Name)
		}
	}
	for _, name := range given {
		if !slices.ContainsFunc(founders, func(f Founder) bool { return f.Name == name }) {
			founders = append(founders, Founder{Name: name})
		}
	}
	return founders, nil
}

// A LeagueMember is one of the run's own that has joined its opponents.
type LeagueMember struct {
	ID         uint64  `json:"id"`
	Generation int     `json:"generation"`
	Weight     float64 `json:"weight"`
}

// League lists them, the weightiest first.
func (r Run) League() []LeagueMember {
	league := []LeagueMember{}
	for i, m := range r.Latest.League {
		league = append(league, LeagueMember{m.ID, m.Generation, r.Latest.LeagueWeights[i]})
	}
	slices.SortStableFunc(league, func(a, b LeagueMember) int { return cmp.Compare(b.Weight, a.Weight) })
	return league
}

// A Contestant is a former champion, or the leader of another family, in the run's tournament.
type Contestant struct {
	ID         uint64 `json:"id"`
	Generation int    `json:"generation"`
	// Crowned is set if it has held the title.
	Crowned bool    `json:"crowned"`
	Rating  float64 `json:"rating"`
	Vote    float64 `json:"vote"`
}

// Contestants lists them, the best first.
func (r Run) Contestants() []Contestant {
	all := []Contestant{}
	for i, row := range r.Latest.Tournament.Rows {
		all = append(all, Contestant{row.ID, r.Latest.Contestants[i].Generation, row.Crowned, row.Rating, row.Vote})
	}
	slices.SortStableFunc(all, func(a, b Contestant) int { return cmp.Compare(b.Rating, a.Rating) })
	return all
}
