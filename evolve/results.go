package evolve

import (
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
)

// takeIn adds a job's warriors to the population, and counts what the job has gained.
func (s *step) takeIn(order *Order, result *climb.Result) {
	schedule := &s.next.Schedule
	s.next.Stats.Battles += int64(result.Battles)
	offspring := s.offspring(order, result)
	gain := s.join(offspring)
	for _, counts := range result.Operators {
		s.next.Operators = counts.AddTo(s.next.Operators)
	}
	s.observe(order, result)

	line := schedule.Lines[order.Line]
	line.Busy, line.Idle = line.Busy-1, line.Idle+result.Children
	for _, m := range s.next.Population {
		// A member's merit also creeps up as it is measured, which is no gain.
		if m.Line == order.Line && m.merit() > line.Record+m.Margin/4 {
			line.Record, line.Idle = m.merit(), result.Idle
		}
	}
	schedule.Lines[order.Line] = line

	const leastMemory = 16
	fading := 1 - 1/float64(max(schedule.Planned/4, leastMemory))
	for source, yield := range schedule.Yields {
		schedule.Yields[source] = Yield{fading * yield.Gain, fading * yield.Effort, yield.Jobs}
	}
	schedule.Yields[order.Source].Gain += gain
	schedule.Yields[order.Source].Effort += float64(result.Effort + 1)
}

// topMerits has those of the best few lines.
func (s *step) topMerits() (merits []float64) {
	const few = 2
	for _, l := range s.leaders(s.lines(), few) {
		merits = append(merits, l.leader().merit())
	}
	return merits
}

// join adds members to the population. It returns how far they raise the top merits, as far as that is near the best of those.
func (s *step) join(members []*Member) (gain float64) {
	if len(members) == 0 {
		return 0
	}
	before := s.topMerits()
	if s.next.Population = append(s.next.Population, members...); before == nil {
		return 0
	}
	near := before[0] - s.points(5)
	for _, merit := range s.topMerits() {
		gain += max(merit-near, 0)
	}
	for _, merit := range before {
		gain -= max(merit-near, 0)
	}
	return min(gain, s.points(300)) // Reaching a floor is a leap in merit.
}

// luckErrors is the standard errors by which a child that has won its race is taken to have been lucky.
const luckErrors = 0.75

// offspring returns the job's warriors that may join the population. It also counts the battles of the job's own.
func (s *step) offspring(order *Order, result *climb.Result) (offspring []*Member) {
	parent := withID(s.next.Population, order.Member)
	var own reading
	if parent != nil && result.Tallies != nil {
		own = s.read(order, result.Tallies)
		s.learn(parent, own)
	}
	var steps []*Member
	for _, step := range result.Steps {
		m := s.newMember(step.Warrior)
		m.Line, m.Operators = order.Line, step.Operators
		races := 1
		for i := step.Parent; i != climb.None; i = result.Steps[i].Parent {
			races++
		}
		if step.Parent != climb.None {
			m.parents = []*Member{steps[step.Parent]}
		} else if order.Member != 0 && order.Sweep.Count == 0 {
			m.parents = []*Member{s.members[order.Member]}
		}
		if step.Mate != climb.None {
			m.parents = append(m.parents, s.members[order.Mates[step.Mate]])
		}
		r := s.read(order, step.Tallies)
		if !s.exact && own.tallies != nil {
			r = r.beside(own, parent, step.Apart, races)
		} else if !s.exact && !step.Afresh {
			r.fitness -= float64(2 * luckErrors * math.Sqrt(r.variance))
		}
		s.learn(m, r)
		steps = append(steps, m)
		if (r.whole || !s.exact) && !hasCode(s.next.Population, m) && !hasCode(offspring, m) {
			m.Niche = s.nicheOf(m)
			offspring = append(offspring, m)
		}
	}
	return offspring
}

func hasCode(members []*Member, m *Member) bool {
	code := m.Warrior.String()
	return slices.ContainsFunc(members, func(other *Member) bool { return other.Warrior.String() == code })
}

// A reading is what some battles say of a warrior.
type reading struct {
	// tallies has one for each opponent of the hill and the league.
	tallies           []engine.Tally
	fitness, variance float64
	// whole is set if it is of whole matches.
	whole bool
}

// beside corrects a step's reading by that of the job's warrior in the same battles. As far as the two are alike, they have had
// the same luck, and the member's fitness is better known. The step has also had luck of its own, in each race that led to it.
func (r reading) beside(other reading, member *Member, apart float64, races int) reading {
	likeness := max(1-apart/(r.variance+other.variance), 0)
	r.fitness -= float64(likeness * (other.fitness - member.Fitness))
	r.variance -= float64(likeness * likeness * (r.variance - member.variance()))
	r.fitness -= float64(luckErrors * math.Sqrt(float64(races)*min(apart, r.variance)))
	return r
}

// read takes a job's tallies. Against members that have joined the league since, the warrior is taken to fare like the champion.
func (s *step) read(order *Order, tallies []engine.Tally) reading {
	r := s.reading(tallies, s.fieldOf(order.Stage).Weights)
	league := s.next.Schedule.Stages[order.Stage%2].League
	if order.Stage == s.next.Schedule.Stage || len(league)+len(s.next.League) == 0 {
		return r
	}
	deviation := s.points(50)
	r.tallies = s.reseated(tallies, league)
	guessed, weights := slices.Clone(r.tallies), s.field().Weights
	var unmet, all float64
	for opponent, weight := range weights {
		if all += weight; opponent >= len(s.hill.Opponents) && guessed[opponent].Battles() == 0 {
			guessed[opponent], unmet = s.last.Champion().Training[opponent], unmet+weight
		}
	}
	r.fitness = s.rules.Fitness.Of(guessed, weights)
	r.variance += float64(deviation * unmet / all * deviation * unmet / all)
	return r
}

func (s *step) reading(tallies []engine.Tally, weights []float64) reading {
	r := reading{tallies: tallies, fitness: s.rules.Fitness.Of(tallies, weights)}
	r.whole = s.exact && !slices.ContainsFunc(tallies, func(t engine.Tally) bool { return t.Battles() < s.matchBattles })
	if !r.whole {
		r.variance = s.outcomes.Variance(tallies, weights)
	}
	return r
}

// learn adds a reading to what is known of a member. Each counts by how sure it is.
func (s *step) learn(m *Member, r reading) {
	switch {
	case m.Training == nil || r.whole && m.Margin > 0:
		m.Training, m.Fitness, m.Margin = r.tallies, r.fitness, z95*math.Sqrt(r.variance)
		m.Estimated = m.Estimated || m.Tally.Battles() == 0
	case s.exact:
		return
	default:
		trust := m.variance() / (m.variance() + r.variance)
		m.Fitness += float64(trust * (r.fitness - m.Fitness))
		m.Margin = z95 * math.Sqrt(trust*r.variance)
		m.Training = slices.Clone(m.Training)
		for opponent, tally := range r.tallies {
			m.Training[opponent] = engine.Sum(m.Training[opponent], tally)
		}
	}
	if s.problem.Floors != nil {
		m.Shortfall = s.field().Shortfall(m.Training, s.floorErrors())
	}
	if onHill := m.Training[:len(s.hill.Opponents)]; m.Estimated {
		m.Tally, m.Score, m.Estimated = engine.Sum(onHill...), s.hill.Score(onHill), !r.whole
	}
}
