package evolve

import (
	"cmp"
	"math"
	"slices"

	"brood/evolve/climb"
)

// The scheduler plans each job well before its result is taken in, and takes results in the order of planning. So any
// number of cores can work on the jobs in between, and the history is still that of one.

// A Schedule is the state of the scheduler. Its names are exported only so that a run can be stored.
type Schedule struct {
	// Planned counts the jobs so far. Pending has those whose results have not been taken in, the oldest first.
	Planned int      `json:"planned"`
	Pending []*Order `json:"pending"`
	// Lines has each that is in the population, or has a job pending, by its number.
	Lines  map[int]Line   `json:"lines"`
	Yields [sources]Yield `json:"yields"`
	// Stage counts the stages, from 1. Stages has the last two, each at its number modulo 2.
	Stage     int       `json:"stage"`
	Stages    [2]*Stage `json:"stages"`
	NextStage int64     `json:"next_stage"`
}

// An Order is a job as it is planned, with its warriors by their ids.
type Order struct {
	Number int         `json:"n"`
	Stage  int         `json:"stage"`
	Source source      `json:"source"`
	Line   int         `json:"line"`
	Member uint64      `json:"member,omitempty"`
	Mates  []uint64    `json:"mates,omitempty"`
	Sample int         `json:"sample"`
	Budget int         `json:"budget,omitempty"`
	Kick   int         `json:"kick,omitempty"`
	Sweep  climb.Sweep `json:"sweep,omitzero"`
}

// A source is a kind of work. The first three found lines, and raise them.
type source int

const (
	drawn   source = iota // new warriors
	kicked                // leaders after several edits
	given                 // the founders
	leading               // the best lines, whatever their source
	sources
)

// A Yield is what a source has lately gained for its effort. Both fade.
type Yield struct {
	Gain   float64 `json:"gain"`
	Effort float64 `json:"effort"`
	Jobs   int     `json:"jobs"`
}

var (
	// generationJobs is the results that a generation takes in, and so about what a crash can lose.
	generationJobs = 4
	// One job in widthShare so far may be pending, within these bounds. More keep more cores busy, but begin from older members.
	widthShare, leastWidth, mostWidth = int(climb.K("width", 16)), 2 * generationJobs, 1024
	// leastShare of the jobs goes to each source, whatever its yield.
	leastShare = climb.K("floor", 0.2)
	// A young line goes up a rung each time that its jobs have grown by rungRatio.
	rungRatio = 3
	// mostMates is the number that a job has.
	mostMates = 3

	kSteps, kMost           = int(climb.K("steps", 1.5e9)), int(climb.K("most", 250_000))
	kGrow, kLeast           = int64(climb.K("grow", 12)), int(climb.K("least", 8))
	kSample, kYoung, kFirst = int(climb.K("sample", 6)), int(climb.K("young", 4)), int(climb.K("half", 1))
	kKick                   = int(climb.K("kick", 3))
	kPrior                  = [sources]float64{climb.K("wdrawn", 1), climb.K("wkicked", 1), 1, climb.K("wleading", 1)}
)

// budget is the effort of a whole job. It grows with the run, up to a second or two.
func (s *step) budget() int {
	most := s.mostBudget()
	budget := min(max(s.next.Stats.Battles/kGrow, int64(most/kLeast)), int64(most))
	return int(budget) * min(s.settings.Children, usualChildren) / usualChildren
}

func (s *step) mostBudget() int { return min(kSteps/max(s.terrain.Steps, 1), kMost) }

// plan adds jobs until so many are pending, or there is nothing more to do. The first of a run draw new warriors.
func (s *step) plan(width int, first bool) {
	schedule, lines := &s.next.Schedule, s.lines()
	for len(schedule.Pending) < width {
		order := s.nextOrder(lines, first)
		if order == nil {
			return
		}
		order.Number, order.Stage = schedule.Planned, schedule.Stage
		schedule.Planned++
		schedule.Pending = append(schedule.Pending, order)
		schedule.Yields[order.Source].Jobs++
		line, known := schedule.Lines[order.Line]
		if !known {
			line = Line{Source: order.Source, Record: -math.MaxFloat64}
		}
		line.Jobs, line.Busy = line.Jobs+1, line.Busy+1
		schedule.Lines[order.Line] = line
	}
}

func (s *step) width() int {
	return min(max(s.next.Schedule.Planned/widthShare, leastWidth*s.settings.Children/usualChildren, leastWidth), mostWidth)
}

func (s *step) nextOrder(lines []*line, first bool) *Order {
	if s.sweepSize() > 0 {
		return s.sweepOrder(lines)
	} else if first {
		return s.climbOrder(drawn, nil, nil)
	}
	leaders := s.leaders(lines, mostLeaders)
	source := s.drawSource(lines)
	if source == leading {
		l := s.drawLeader(leaders)
		return cmp.Or(s.measuringOrder(l), s.climbOrder(leading, l, leaders))
	}
	// Each rung gets as many jobs as the founding of new lines. So one line in rungRatio goes up to the next.
	ladder := s.ladder(lines, source)
	if source != given {
		ladder = append(ladder, nil)
	}
	if l := ladder[s.rng.IntN(len(ladder))]; l != nil {
		// An older mate would make it a copy of that one.
		peers := slices.DeleteFunc(slices.Clone(lines), func(other *line) bool { return other.Source != source || other.rung() > l.rung() })
		return s.climbOrder(source, l, peers)
	}
	order := s.climbOrder(source, nil, nil)
	if source == kicked {
		order.Member, order.Mates, order.Kick = s.drawLeader(leaders).leader().ID, s.drawMates(nil, leaders), kKick<<s.rng.IntN(3)
	}
	return order
}

// drawSource favours those that have lately gained most for their effort.
func (s *step) drawSource(lines []*line) source {
	open := [sources]bool{
		drawn:   s.settings.uses(restarts) && !s.settings.InitOnly,
		kicked:  s.settings.uses(restarts),
		given:   s.ladder(lines, given) != nil,
		leading: true,
	}
	rates, total := make([]float64, sources), math.SmallestNonzeroFloat64
	for source, yield := range s.next.Schedule.Yields {
		if open[source] && yield.Gain > 0 && s.settings.uses(adaptation) {
			rates[source] = yield.Gain / yield.Effort
			total += rates[source]
		}
	}
	for source := range rates {
		if open[source] {
			rates[source] = (leastShare + rates[source]/total*(1-3*leastShare)) * kPrior[source]
		}
	}
	return source(s.draw(rates))
}

// drawLeader favours the best, and those that have gained lately.
func (s *step) drawLeader(leaders []*line) *line {
	var weights []float64
	for rank, l := range leaders {
		weights = append(weights, 1/float64((rank+1)*(rank+1))/float64(l.Idle+s.terrain.Patience+1))
	}
	return leaders[s.draw(weights)]
}

// draw returns an index, by those weights.
func (s *step) draw(weights []float64) (drawn int) {
	total := 0.0
	for i, weight := range weights {
		if total += weight; s.rng.Float64()*total < weight {
			drawn = i
		}
	}
	return drawn
}

// ladder has the best line on each rung that is ready for another job, of those from one source.
func (s *step) ladder(lines []*line, source source) (ladder []*line) {
	schedule := &s.next.Schedule
	for _, l := range lines {
		l.Line = schedule.Lines[l.number]
		taken := slices.ContainsFunc(ladder, func(better *line) bool { return better.rung() == l.rung() })
		// A line with no peers would run away with all the jobs. Jobs that begin from one member add little to each other.
		ready := l.Jobs <= 1+schedule.Yields[source].Jobs/8 && l.Busy <= l.Jobs/3
		if l.Source == source && !s.stalled(l) && ready && !taken {
			ladder = append(ladder, l)
		}
	}
	return ladder
}

// climbOrder goes on with a line, or without one founds another. An older line has less to gain, and so needs a larger sample.
func (s *step) climbOrder(source source, l *line, mates []*line) *Order {
	const leastSample, mostSamples = 24, 40
	order := &Order{Source: source, Line: s.next.Schedule.Planned, Budget: s.budget() / kFirst}
	order.Sample = s.budget() / kSample / kYoung
	if l != nil {
		order.Line, order.Member, order.Mates, order.Budget = l.number, l.leader().ID, s.drawMates(l, mates), s.budget()
		order.Sample = battlesFor(l.leader(), order.Budget/kSample)
		if source != leading && l.rung() == 0 {
			order.Sample /= 2
		}
	}
	order.Sample = max(order.Sample, leastSample)
	if s.exact && source == leading && order.Budget >= 4*s.wholeBattles() || s.exact && order.Sample >= s.wholeBattles()/2 {
		order.Sample = s.wholeBattles()
	}
	order.Budget = min(max(order.Budget, 4*order.Sample), mostSamples*order.Sample)
	return order
}

// battlesFor is how many a member plays for an effort.
func battlesFor(m *Member, effort int) int {
	return int(int64(effort) * int64(m.Tally.Battles()+1) / int64(climb.Effort(m.Tally)+1))
}

// drawMates takes some of a line's own members, and the leaders of others.
func (s *step) drawMates(own *line, others []*line) (mates []uint64) {
	for range mostMates {
		mate := others[s.rng.IntN(1+s.rng.IntN(len(others)))].leader()
		if own != nil && len(own.members) > 1 && s.rng.IntN(2) == 0 {
			mate = own.members[1+s.rng.IntN(len(own.members)-1)]
		}
		if own == nil || mate != own.leader() {
			mates = append(mates, mate.ID)
		}
	}
	return mates
}

// measuringOrder gives more battles to a member that may be better than its line's leader. It returns nil if there is none.
func (s *step) measuringOrder(l *line) *Order {
	hopeful := l.leader()
	for _, m := range l.members {
		if m.hope() > hopeful.hope() && !s.isBeingMeasured(m) {
			hopeful = m
		}
	}
	if hopeful == l.leader() {
		return nil
	}
	return s.orderToMeasure(hopeful)
}

func (s *step) orderToMeasure(m *Member) *Order {
	order := &Order{Source: leading, Line: m.Line, Member: m.ID, Sample: s.wholeBattles()}
	if !s.exact {
		order.Sample = max(battlesFor(m, s.budget()), 24)
	}
	return order
}

func (s *step) isBeingMeasured(m *Member) bool {
	return slices.ContainsFunc(s.next.Schedule.Pending, func(o *Order) bool { return o.Member == m.ID && o.Budget == 0 && o.Sweep.Count == 0 })
}
