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
	// Last is the generation in which a better champion last came.
	Last evolve.Stats
	// Recent is what the latest half of the epoch's battles has added: to validation, or to the best score if
	// there is none, or if a league keeps changing what it is measured against.
	Recent float64
}

// Gains looks only at the latest epoch, since scores against another hill cannot be compared.
func (r Run) Gains() (g Gains, err error) {
	last, err := r.LastGain()
	if err == nil {
		g.Last, err = r.Stats(last)
	}
	if err != nil {
		return g, err
	}
	now, began := r.Latest.Stats, 0
	if n := len(r.Setup.Epochs); n > 0 {
		began = r.Setup.Epochs[n-1].Generation
	}
	first, err := r.Stats(began)
	if err != nil {
		return g, err
	}
	half, err := r.LastWithin(float64(first.Battles+now.Battles)/2, func(s evolve.Stats) float64 { return float64(s.Battles) })
	switch {
	case last <= half.Generation: // Validation moves as the same champion is measured again.
	case now.Validation != nil && half.Validation != nil && len(r.Latest.Hall) == 0:
		g.Recent = *now.Validation - *half.Validation
	default:
		g.Recent = now.Best - half.Best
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
	for i, m := range r.Latest.Hall {
		member := LeagueMember{m.ID, m.Generation, 1}
		if i < len(r.Latest.HallWeights) {
			member.Weight = r.Latest.HallWeights[i]
		}
		league = append(league, member)
	}
	slices.SortStableFunc(league, func(a, b LeagueMember) int { return cmp.Compare(b.Weight, a.Weight) })
	return league
}
