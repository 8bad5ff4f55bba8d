package store

import (
	"brood/evolve"
	"brood/evolve/tournament"
)

// head is the value of headKey, as JSON: the latest generation, with its members by id.
type head struct {
	// Commit is the number of the transaction that wrote it. At most one more, an
	// empty one, follows.
	Commit        uint64                 `json:"commit"`
	Generation    int                    `json:"generation"`
	LastID        uint64                 `json:"last_id"`
	LastGain      int                    `json:"last_gain,omitempty"`
	Finished      bool                   `json:"finished,omitempty"`
	Traits        []evolve.Trait         `json:"traits,omitempty"`
	Population    []standing             `json:"population"`
	Contestants   []standing             `json:"contestants,omitempty"`
	League        []standing             `json:"hall,omitempty"`
	Waiting       []standing             `json:"waiting,omitempty"`
	LeagueWeights []float64              `json:"hall_weights,omitempty"`
	Operators     []evolve.OperatorStats `json:"operators"`
	// Results is a binary record of the tournament and the holdout.
	Results  []byte             `json:"results,omitempty"`
	Schedule evolve.Schedule    `json:"schedule"`
	Tuning   evolve.TuningState `json:"state,omitzero"`
}

func headOf(g *evolve.Generation, commit uint64) head {
	var results codec
	resultsFields(&results, g)
	return head{Commit: commit, Generation: g.Stats.Generation, LastID: g.LastID, LastGain: g.LastGain, Finished: g.Finished, Traits: g.Traits,
		Population: standings(g.Population), Contestants: standings(g.Contestants), League: standings(g.League), LeagueWeights: g.LeagueWeights,
		Operators: g.Operators, Results: results.data, Schedule: g.Schedule, Tuning: g.Tuning, Waiting: byID(g.Waiting)}
}

// generation returns all of it but the statistics and the members.
func (h head) generation() (*evolve.Generation, error) {
	g := &evolve.Generation{LastID: h.LastID, LastGain: h.LastGain, Finished: h.Finished, Traits: h.Traits, LeagueWeights: h.LeagueWeights,
		Operators: h.Operators, Schedule: h.Schedule, Tuning: h.Tuning}
	c := codec{data: h.Results, reading: true}
	if c.hasMore() {
		resultsFields(&c, g)
	}
	return g, c.err()
}

func resultsFields(c *codec, g *evolve.Generation) {
	list(c, &g.Tournament.Rows, rowFields)
	whole(c, &g.Tournament.Challenges)
	whole(c, &g.NextContest)
	whole(c, &g.Holdout.Opponents)
	list(c, &g.Holdout.Tallies, tally)
	whole(c, &g.Holdout.Battles)
}

func rowFields(c *codec, r *tournament.Row) {
	whole(c, &r.ID)
	text(c, &r.Family)
	boolean(c, &r.Crowned)
	list(c, &r.Results, tally)
	double(c, &r.Rating)
	double(c, &r.Vote)
}

// A standing is what a member has only while it is alive.
type standing struct {
	ID        uint64  `json:"id"`
	Line      int     `json:"line,omitempty"`
	Niche     []int   `json:"niche,omitempty"`
	Shortfall float64 `json:"shortfall,omitempty"`
	// Measures is a binary record.
	Measures []byte `json:"measures,omitempty"`
}

func measuresFields(c *codec, m *evolve.Member) {
	tally(c, &m.Tally)
	boolean(c, &m.Estimated)
	for _, v := range []*float64{&m.Score, &m.Fitness, &m.Margin} {
		double(c, v)
	}
	list(c, &m.Training, tally)
}

func standings(members []*evolve.Member) (all []standing) {
	for _, m := range members {
		var c codec
		measuresFields(&c, m)
		all = append(all, standing{ID: m.ID, Line: m.Line, Niche: m.Niche, Shortfall: m.Shortfall, Measures: c.data})
	}
	return all
}

// byID is for members of which only what their records hold is needed.
func byID(members []*evolve.Member) (all []standing) {
	for _, m := range members {
		all = append(all, standing{ID: m.ID})
	}
	return all
}

// apply completes a member that was read from its record.
func (s standing) apply(m *evolve.Member) error {
	m.Line, m.Niche, m.Shortfall = s.Line, s.Niche, s.Shortfall
	c := codec{data: s.Measures, reading: true}
	if c.hasMore() {
		measuresFields(&c, m)
	}
	c.data = nil // Format 2 has more, which nothing reads.
	return c.err()
}
