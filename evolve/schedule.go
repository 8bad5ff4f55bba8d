package evolve

import (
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
	Stage  int       `json:"stage"`
	Stages [2]*Stage `json:"stages"`
	// NextStage is the run's battles at which the next is due.
	NextStage int64 `json:"next_stage"`
	// Design is what the run asks of its warriors' parts. Barred has the ids of those from before that do not follow it.
	Design string   `json:"design,omitempty"`
	Barred []uint64 `json:"barred,omitempty"`
}

// An Order is a [climb.Job] as it is planned, with its warriors by their ids.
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
	// Tokens is set if it is mostly to edit tokens, and seldom to change a design.
	Tokens  bool  `json:"tokens,omitempty"`
	Fine    bool  `json:"fine,omitempty"`
	Lacking []int `json:"lacking,omitempty"`
}

// A source is a kind of work. The first three each raise the lines that began so.
type source int

const (
	drawn   source = iota // new warriors
	kicked                // leaders after several edits
	given                 // the founders
	leading               // the best lines, however they began
	sources
)

// A Yield is what a source has lately gained for its effort. Both fade. Jobs counts all of its own.
type Yield struct {
	Gain   float64 `json:"gain"`
	Effort float64 `json:"effort"`
	Jobs   int     `json:"jobs"`
}

const (
	// generationJobs is the results that a generation takes in, and so about what a crash can lose.
	generationJobs = 4
	// One job in widthShare so far may be pending, within these bounds. More keep more cores busy, but begin from older members.
	widthShare, leastWidth, mostWidth = 12, 2 * generationJobs, 1024
	// leastSample is the fewest battles that warriors are compared on.
	leastSample = 24
)

// mostBudget is the effort of a second or two, or less where battles are brief.
func (s *step) mostBudget() int {
	const steps, effort = 1_500_000_000, 180_000
	return min(steps/max(s.terrain.Steps, 1), effort)
}

// budget is that of a job. The first are short, so that a run soon has something to show.
func (s *step) budget() int {
	const runShare, firstShare = 12, 8
	budget := int(min(max(s.next.Stats.Battles/runShare, int64(s.mostBudget()/firstShare)), int64(s.mostBudget())))
	return s.scaledByChildren(budget)
}

// scaledByChildren shrinks a budget in a run that has fewer children than usual.
func (s *step) scaledByChildren(budget int) int {
	return budget * min(s.settings.Children, usualChildren) / usualChildren
}

func (s *step) width() int {
	return min(max(s.next.Schedule.Planned/widthShare, leastWidth*s.settings.Children/usualChildren, leastWidth), mostWidth)
}

// plan adds the jobs that next gives, until so many are pending or there is nothing more to do. A sweep has its own.
func (s *step) plan(width int, next func(lines []*line) *Order) {
	if s.sweepSize() > 0 {
		next = s.sweepOrder
	}
	schedule, lines := &s.next.Schedule, s.lines()
	for len(schedule.Pending) < width {
		order := next(lines)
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
		if m := withID(s.next.Population, order.Member); order.Member != 0 && m != nil {
			line.Own, order.Lacking = schedule.Lines[m.Line].Own, s.lacking(m)
		} else if lines != nil {
			order.Lacking = s.lacking(lines[0].leader())
		}
		line.Jobs, line.Busy = line.Jobs+1, line.Busy+1
		schedule.Lines[order.Line] = line
	}
}

func (s *step) drawingOrder([]*line) *Order { return s.climbOrder(drawn, nil, nil) }

func (s *step) nextOrder(lines []*line) *Order {
	const ownShare = 3 // One job in so many is for the player's own lines alone.
	mayDraw := !s.settings.InitOnly
	if own := own(lines); len(own) > 0 && s.rng.IntN(ownShare) == 0 {
		lines, mayDraw = own, false
	}
	leaders := s.leaders(lines, mostLeaders)
	source := s.drawSource(lines, mayDraw)
	if source == leading {
		const patiences = 4 // after which a leader is only kicked
		l := s.drawLeader(leaders)
		if order := s.measuringOrder(l); order != nil {
			return order
		} else if l.Idle < patiences*s.terrain.Patience || !s.settings.uses(restarts) {
			order := s.climbOrder(leading, l, leaders)
			order.Tokens = s.rng.IntN(l.Idle+s.terrain.Patience/4+1) < l.Idle // The moves of a design are soon all tried.
			order.Fine = s.rng.IntN(2*(l.Idle+s.terrain.Patience)) < l.Idle
			return order
		}
		source = kicked
	}
	// Each rung gets as many jobs as the founding of new lines. So about one line in rungRatio goes up to the next.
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
		const sizes = 4 // each twice the last
		order.Member, order.Mates, order.Kick = s.drawLeader(leaders).leader().ID, s.drawMates(nil, leaders), 1<<s.rng.IntN(sizes)
	}
	return order
}

// drawSource gives each a share of its own. The rest goes to those that have lately gained most for their effort.
func (s *step) drawSource(lines []*line, mayDraw bool) source {
	const rest = 0.35
	shares := []float64{drawn: 0.15, kicked: 0.15, given: 0.15, leading: 0.5}
	if !s.settings.uses(restarts) {
		shares[drawn], shares[kicked] = 0, 0
	} else if !mayDraw {
		shares[drawn] = 0
	}
	if s.ladder(lines, given) == nil {
		shares[given] = 0
	}
	rates, total := make([]float64, sources), math.SmallestNonzeroFloat64
	for source, yield := range s.next.Schedule.Yields {
		if shares[source] > 0 && yield.Gain > 0 && s.settings.uses(adaptation) {
			rates[source] = yield.Gain / yield.Effort
			total += rates[source]
		}
	}
	for source, rate := range rates {
		shares[source] += rest * rate / total
	}
	return source(s.draw(shares))
}

// drawLeader favours the best, and those that have gained lately.
func (s *step) drawLeader(leaders []*line) *line {
	var weights []float64
	for i, l := range leaders {
		rank := float64(i + 1)
		weights = append(weights, 1/(rank*rank*rank*float64(l.Idle+s.terrain.Patience+1)))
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
	// A line with no peers would run away with its source's jobs. And jobs that begin from one member add little to each other.
	const sourceShare, busyShare = 8, 3
	schedule := &s.next.Schedule
	for _, l := range lines {
		l.Line = schedule.Lines[l.number]
		taken := slices.ContainsFunc(ladder, func(better *line) bool { return better.rung() == l.rung() })
		ready := l.Jobs <= 1+schedule.Yields[source].Jobs/sourceShare && l.Busy <= l.Jobs/busyShare
		if l.Source == source && !s.stalled(l) && ready && !taken {
			ladder = append(ladder, l)
		}
	}
	return ladder
}

// climbOrder goes on with a line, or without one founds another.
func (s *step) climbOrder(source source, l *line, mates []*line) *Order {
	// A budget is so many samples. An older line has less to gain, and needs a larger sample to tell that from luck.
	const founding, young, old, fewest, most = 12, 8, 4, 4, 40
	order := &Order{Source: source, Line: s.next.Schedule.Planned, Budget: s.budget(), Sample: s.budget() / founding}
	if l != nil {
		order.Line, order.Member, order.Mates = l.number, l.leader().ID, s.drawMates(l, mates)
		order.Sample = battlesFor(l.leader(), order.Budget/old)
		if source != leading && l.rung() == 0 {
			order.Sample = battlesFor(l.leader(), order.Budget/young)
		}
	}
	if order.Sample = max(order.Sample, leastSample); s.exact && order.Sample >= s.wholeBattles()/2 {
		order.Sample = s.wholeBattles()
	}
	order.Budget = min(max(order.Budget, fewest*order.Sample), most*order.Sample)
	return order
}

// battlesFor is how many a member plays for an effort.
func battlesFor(m *Member, effort int) int {
	return int(int64(effort) * int64(m.Tally.Battles()+1) / int64(climb.Effort(m.Tally)+1))
}

// drawMates takes some of a line's own members, and the leaders of others.
func (s *step) drawMates(own *line, others []*line) (mates []uint64) {
	const most = 3
	for range most {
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
	order := &Order{Source: leading, Line: m.Line, Member: m.ID, Sample: max(battlesFor(m, s.budget()), leastSample)}
	if s.exact {
		order.Sample = s.wholeBattles()
	}
	return order
}

func (s *step) isBeingMeasured(m *Member) bool {
	return slices.ContainsFunc(s.next.Schedule.Pending, func(o *Order) bool { return o.Member == m.ID && o.Budget == 0 && o.Sweep.Count == 0 })
}
