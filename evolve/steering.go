package evolve

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/evolve/climb"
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
			return nil, fmt.Errorf("the hill has no opponent or group %q that counts, so none can be scored against", name)
		}
		floors = append(floors, floor)
	}
	return floors, nil
}

// floorErrors is the standard errors by which an estimated score must be above a floor.
const floorErrors = 1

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

func (s *step) floorErrors() float64 {
	if s.exact {
		return 0
	}
	return floorErrors
}

// hasAllowedParts reports whether a member follows the run's design. One whose parts nobody knows does so only if it is the player's own.
func (s *step) hasAllowedParts(m *Member) bool {
	if len(s.settings.Design)+len(s.settings.Avoid) == 0 {
		return true
	}
	names, _ := parts.Names(m.Genome)
	if names == nil {
		names = parts.InNotes(m.Notes)
	}
	if names == nil {
		return s.isOwn(m)
	}
	return s.grammar.Allows(names)
}

// isOwn reports whether a member is a founder that the player gave, or of a line from one.
func (s *step) isOwn(m *Member) bool {
	if m.ID == 0 {
		return slices.Contains(s.problem.Own, m.Name)
	}
	return s.last.Schedule.Lines[m.Line].Own || s.next.Schedule.Lines[m.Line].Own || slices.Contains(s.problem.Own, m.Name)
}

// own returns the lines that began with a warrior of the player's.
func own(lines []*line) []*line {
	return slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return !l.Own })
}
