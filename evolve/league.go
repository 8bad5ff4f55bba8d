package evolve

import (
	"context"
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
)

// Under Coevolve a league of the tournament's contestants joins the opponents, so that there is still something to
// learn once the hill is beaten. It changes only from one stage to the next, so that the jobs of a stage can be compared.

// A Stage is what the jobs of a stretch of a run share. It never changes.
type Stage struct {
	// League has the ids of its members, and Weights how many times each counts.
	League  []uint64  `json:"league,omitempty"`
	Weights []float64 `json:"weights,omitempty"`
	// Worth has that of a battle against each opponent of the hill and the league.
	Worth []float64 `json:"worth,omitempty"`
	// Operators has the weight of each, by its name.
	Operators map[string]int `json:"operators"`
}

// stageGrowth is the parts of a run for each by which it grows in a stage.
const stageGrowth = 4

func (s *step) hasLeague() bool { return s.settings.Coevolve && s.settings.uses(league) }

// inheritLeague gives a new run the league of an earlier one.
func (s *step) inheritLeague() (err error) {
	if s.hasLeague() {
		s.next.League, err = s.newcomers(s.problem.League)
	}
	for _, m := range s.next.League {
		s.identify(m)
		m.Line = -1 // It was bred in none of this run's.
		if !s.allows(engine.Entrant{Warrior: m.genes()}) {
			s.next.Schedule.Barred = append(s.next.Schedule.Barred, m.ID)
		}
		m.Niche, m.Estimated, s.next.LeagueWeights = s.nicheOf(m), true, append(s.next.LeagueWeights, 1)
	}
	return err
}

// stageIsOver reports whether it has had its battles, and no job of the one before is pending.
func (s *step) stageIsOver() bool {
	schedule := &s.next.Schedule
	return s.next.Stats.Battles >= schedule.NextStage && (len(schedule.Pending) == 0 || schedule.Pending[0].Stage == schedule.Stage)
}

// beginStage fixes the operators' weights and the league.
func (s *step) beginStage(league []*Member, weights []float64) {
	stage := &Stage{Weights: weights, Operators: s.adaptOperators(), Worth: s.worth(len(league))}
	for _, m := range league {
		stage.League, s.members[m.ID] = append(stage.League, m.ID), m
	}
	schedule := &s.next.Schedule
	schedule.Stage++
	schedule.Stages[schedule.Stage%2] = stage
	schedule.NextStage = s.next.Stats.Battles + s.next.Stats.Battles/stageGrowth
	s.next.League, s.next.LeagueWeights = league, weights
}

// worth goes by how the population has fared. Nothing is known yet of a league with so many members.
func (s *step) worth(league int) (worth []float64) {
	for opponent := range len(s.hill.Opponents) + league {
		var pooled engine.Tally
		for _, m := range s.next.Population {
			if opponent < len(s.hill.Opponents) {
				pooled = engine.Sum(pooled, m.Training[opponent])
			}
		}
		worth = append(worth, math.Ceil(s.outcomes.Worth(pooled)*1e3)/1e3)
	}
	return worth
}

// nextStage draws the league from the whole tournament, and has the population play its new members.
func (s *step) nextStage(ctx context.Context) error {
	var league []*Member
	rows, weights := s.referee(ctx, nil).League(&s.next.Tournament)
	for i, row := range rows {
		league, weights[i] = append(league, s.next.Contestants[row]), rounded(weights[i])
	}
	before := s.next.Schedule.Stages[s.next.Schedule.Stage%2]
	oldWeights := s.field().Weights
	s.beginStage(league, weights)
	if len(league)+len(before.League) == 0 {
		return nil
	}
	luck := map[*Member]float64{} // by which a member's tallies flatter it
	for _, m := range s.next.Population {
		if !s.exact {
			luck[m] = s.rules.Fitness.Of(m.Training, oldWeights) - m.Fitness
		}
		m.Training = s.reseated(m.Training, before.League)
	}
	const fewest, most, meetingsInAJob = 2, 32, 1024
	firstMeeting := min(max(s.mostBudget()/meetingsInAJob, fewest), most)
	var matches []climb.Match
	for seat := range league {
		matches = append(matches, s.match(len(s.hill.Opponents)+seat, firstMeeting))
	}
	err := s.measure(ctx, s.next.Population, func(m *Member) []climb.Match {
		return slices.DeleteFunc(slices.Clone(matches), func(match climb.Match) bool { return m.Training[match.Opponent].Battles() > 0 })
	})
	for m, flattery := range luck {
		m.Fitness -= flattery
	}
	for _, l := range s.lines() { // There is something new to learn.
		l.Record, l.Idle = l.leader().merit(), l.Idle/2
		s.next.Schedule.Lines[l.number] = l.Line
	}
	s.next.Population = championFirst(s.next.Population, s.next.Champion())
	return err
}

// reseated takes a tally for each opponent of the hill and of another league, and returns those of today's.
func (s *step) reseated(tallies []engine.Tally, league []uint64) []engine.Tally {
	hill := len(s.hill.Opponents)
	now := slices.Concat(tallies[:hill], make([]engine.Tally, len(s.next.League)))
	for seat, m := range s.next.League {
		if was := slices.Index(league, m.ID); was >= 0 {
			now[hill+seat] = tallies[hill+was]
		}
	}
	return now
}

// field is the hill and the league, at the placements that selection sees.
func (s *step) field() *climb.Field { return s.fieldOf(s.next.Schedule.Stage) }

func (s *step) fieldOf(number int) *climb.Field {
	stage, known := s.next.Schedule.Stages[number%2], &s.fields[number%2]
	if known.stage != stage {
		field := &climb.Field{Opponents: slices.Clone(s.hill.Opponents), Worth: stage.Worth, Placements: training, Exact: s.exact, Floors: s.problem.Floors}
		for opponent := range s.hill.Opponents {
			field.Weights = append(field.Weights, s.hill.weight(opponent))
		}
		for _, id := range stage.League {
			field.Opponents = append(field.Opponents, s.members[id].Warrior)
		}
		field.Weights = append(field.Weights, stage.Weights...)
		known.stage, known.field = stage, field
	}
	return known.field
}

// wholeBattles is the number in whole matches against the hill and the league.
func (s *step) wholeBattles() int { return s.matchBattles * len(s.field().Opponents) }
