package evolve

import (
	"cmp"
	"fmt"
	"slices"

	"brood/evolve/climb"
	"brood/mutate/template"
)

// A tuning is the same search with a template's genetics. Only where the choices are few does it try each, in a sweep.

// A TuningState is what a run knows of its template. Its names are exported only so that a run can be stored.
type TuningState struct {
	// Start is the id of the member with the markers' own values, or 0. It always stays in the population.
	Start uint64 `json:"start"`
	// Swept counts the choices that a sweep has planned. Tried counts all that were made, and Skipped those that gave no warrior.
	Swept   int   `json:"swept"`
	Tried   int64 `json:"tried"`
	Skipped int64 `json:"skipped"`
	// Skips says why, for the first few lines at which one was.
	Skips []climb.Skip `json:"skips,omitempty"`
	effects
}

// A Measurement is the score of one choice in some battles.
type Measurement = climb.Measurement

func (t TuningState) clone() TuningState {
	t.Bins, t.Jobs, t.Skips = slices.Clone(t.Bins), slices.Clone(t.Jobs), slices.Clone(t.Skips)
	for i := range t.Bins {
		t.Bins[i] = slices.Clone(t.Bins[i])
	}
	return t
}

const (
	// A sweep may have so many choices where they are raced, and so many battles where each plays whole matches.
	mostSwept, mostSweepBattles = 2048, 50_000_000
	// finalMargin is how well the leader of a sweep must be known for the search to be over.
	finalMargin = 1.0
)

// sweepSize returns the number of choices, or 0 if they are too many to try each.
func (s *step) sweepSize() int {
	most := mostSwept
	if s.template == nil {
		return 0
	} else if s.exact {
		most = mostSweepBattles / (s.matchBattles * len(s.hill.Opponents))
	}
	return s.template.Choices(most+1) % (most + 1)
}

// start returns the member with the markers' own values, if each has one and they give a warrior.
func (s *step) start() []*Member {
	choice, complete := s.template.Start()
	start := s.newMember(s.rules.Genetics.(template.Genetics).Build(choice))
	if !complete || s.rules.Genetics.Misfit(start.Warrior) != nil {
		return nil
	}
	start.Name = "the start"
	return []*Member{start}
}

// mostTried is the choices after which a tuning that has no warrior gives up.
const mostTried = 20_000

// checkTried fails once a tuning has no warrior, and no hope of one.
func (s *step) checkTried() error {
	t, size := &s.next.Tuning, s.sweepSize()
	if len(s.next.Population) > 0 || t.Tried < mostTried && (size == 0 || t.Swept < size) {
		return nil
	}
	choice, _ := s.template.Start()
	genetics := s.rules.Genetics.(template.Genetics)
	return fmt.Errorf("none of the %d choices that were tried gives a warrior; the first fails at %w", t.Tried, genetics.Misfit(genetics.Build(choice)))
}

// restartTuning forgets what was learnt against another hill.
func (s *step) restartTuning() {
	t := &s.next.Tuning
	if t.Swept > 0 || s.sweepSize() > 0 { // A sweep counts each choice once.
		t.Tried, t.Skipped, t.Skips = 0, 0, nil
	}
	t.Swept, t.effects = 0, effects{}
}

// sweepOrder plans the next choices, and after them the battles that tell the best apart. All are of one line.
func (s *step) sweepOrder(lines []*line) *Order {
	const mostInAJob, battlesEach = 32, 512
	t, size := &s.next.Tuning, s.sweepSize()
	if t.Swept == size {
		return s.settlingOrder(lines)
	}
	order := &Order{Source: leading, Sample: max(s.budget()/4, battlesEach), Sweep: climb.Sweep{First: t.Swept, All: size}}
	each := battlesEach
	if s.exact {
		order.Sample, each = s.wholeBattles(), s.wholeBattles()
	} else if lines != nil {
		order.Member = lines[0].leader().ID
	}
	order.Sweep.Count = min(max(s.budget()/each, 1), mostInAJob, size-t.Swept)
	t.Swept += order.Sweep.Count
	return order
}

func (s *step) settlingOrder(lines []*line) *Order {
	if lines == nil {
		return nil
	}
	best := lines[0].leader()
	unsure := slices.DeleteFunc(ranked(s.next.Population), func(m *Member) bool {
		return m.Margin <= s.points(finalMargin) || m.hope() < best.hope() || s.isBeingMeasured(m)
	})
	if len(unsure) == 0 {
		return nil
	}
	return s.orderToMeasure(slices.MaxFunc(unsure, func(a, b *Member) int { return cmp.Compare(a.hope(), b.hope()) }))
}

func (s *step) sweepIsOver() bool {
	size := s.sweepSize()
	return size > 0 && s.next.Tuning.Swept == size && len(s.next.Schedule.Pending) == 0 && s.settlingOrder(s.lines()) == nil
}
