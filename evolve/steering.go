package evolve

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/evolve/climb"
	"brood/evolve/tournament"
	"brood/mutate"
	"brood/mutate/parts"
)

// A player steers a run by the parts that its warriors must have or lack, and by floors: scores that they must reach against some groups.

// Floors reads [Settings.AtLeast] for a hill, whose opponents have those weights. A floor may be for one opponent, as well as for a group.
func Floors(atLeast []string, hill []engine.Entrant, weights []float64) (floors []climb.Floor, err error) {
	for _, pair := range atLeast {
		at := strings.LastIndexByte(pair, '=')
		score, err := strconv.ParseFloat(strings.TrimSpace(pair[at+1:]), 64)
		if at < 1 || err != nil || !(0 <= score && score <= 300) {
			return nil, fmt.Errorf("at-least must be a group and a score from 0 to 300, such as papers=120, not %q", pair)
		}
		floor, name := climb.Floor{Score: score}, strings.TrimRight(pair[:at], "/ ")
		for opponent, e := range hill {
			if (e.Name == name || e.Group == name) && weights[opponent] > 0 {
				floor.Opponents = append(floor.Opponents, opponent)
			}
		}
		if floor.Opponents == nil {
			return nil, fmt.Errorf("the hill has no opponent or group %q that counts; it has %.400s", name, strings.Join(groupsAndNames(hill), ", "))
		}
		floors = append(floors, floor)
	}
	return floors, nil
}

func groupsAndNames(hill []engine.Entrant) (groups []string) {
	for _, e := range hill {
		if e.Group != "" && !slices.Contains(groups, e.Group) {
			groups = append(groups, e.Group)
		}
	}
	return append(groups, engine.Names(hill)...)
}

// lacking lists the floors that a member is below.
func (s *step) lacking(m *Member) (floors []int) {
	field := s.field()
	for i, floor := range field.Floors {
		if floor.Shortfall(m.Training, field.Weights, s.floorErrors()) > 0 {
			floors = append(floors, i)
		}
	}
	return floors
}

// floorErrors is the standard errors by which a score must be above a floor.
func (s *step) floorErrors() float64 {
	if s.exact {
		return 0
	}
	return 1
}

// allows reports whether a warrior, which may be joined to a genome, follows the run's design. Its notes may name its parts. One
// whose parts nobody knows cannot be said to have any, and is taken to lack those to avoid only if it is the player's own.
func (s *step) allows(e engine.Entrant) bool {
	_, genome := mutate.Split(e.Warrior)
	names := parts.All(genome)
	if names == nil {
		names = parts.InNotes(e.Notes)
	}
	if s.design() == "" {
		return true
	} else if names == nil {
		return e.Own && len(s.settings.Design) == 0
	}
	return s.grammar.Allows(names)
}

// design spells what the run asks of its warriors' parts, or is "".
func (s *step) design() string {
	if !s.settings.IsSteered() {
		return ""
	}
	return fmt.Sprint(s.settings.Design, s.settings.Avoid)
}

// allowed returns the entrants that follow the run's design.
func (s *step) allowed(entrants []engine.Entrant) []engine.Entrant {
	return slices.DeleteFunc(slices.Clone(entrants), func(e engine.Entrant) bool { return !s.allows(e) })
}

// survivors returns the last population, as if it had never fought. If the design has changed, it leaves out those that do not
// follow it, and bars them from the title.
func (s *step) survivors() []*Member {
	last, schedule := s.last, &s.next.Schedule
	if schedule.Design != s.design() {
		schedule.Barred = nil
		for _, m := range slices.Concat(last.Population, last.Contestants) {
			if !s.allows(engine.Entrant{Warrior: m.genes(), Own: last.Schedule.Lines[m.Line].Own}) {
				schedule.Barred = append(schedule.Barred, m.ID)
			}
		}
	}
	return slices.DeleteFunc(forget(last.Population), func(m *Member) bool { return slices.Contains(schedule.Barred, m.ID) })
}

// shortfalls has each contestant's, by its id. One that is barred for its parts has an infinite one.
func (s *step) shortfalls(table *tournament.Table, holder uint64) map[uint64]float64 {
	hill := &climb.Field{Weights: s.field().Weights[:len(s.hill.Opponents)], Floors: s.problem.Floors}
	shortfalls := map[uint64]float64{}
	for _, row := range table.Rows {
		switch onHill := row.Results[:len(hill.Weights)]; {
		case slices.Contains(s.next.Schedule.Barred, row.ID):
			shortfalls[row.ID] = math.Inf(1)
		case row.ID == holder: // Luck alone should not move the title.
			shortfalls[row.ID] = hill.Shortfall(onHill, 0)
		default:
			shortfalls[row.ID] = hill.Shortfall(onHill, s.floorErrors())
		}
	}
	return shortfalls
}

// own returns the lines that began with a warrior of the player's.
func own(lines []*line) []*line {
	return slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return !l.Own })
}
