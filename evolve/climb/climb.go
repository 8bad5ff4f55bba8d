package climb

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
)

// A Climber does one job at a time. It keeps its machines, and so what they have compiled, from one to the next.
type Climber struct {
	Rules    *Rules
	machines map[engine.Placements]machine
}

// A machine plays at some placements, which make so many different battles against an opponent.
type machine struct {
	engine.Machine
	battles int
}

func (c *Climber) machine(placements engine.Placements) machine {
	if c.machines == nil {
		c.machines = map[engine.Placements]machine{}
	}
	if _, ok := c.machines[placements]; !ok {
		game, _ := placements.Of(c.Rules.Game)
		c.machines[placements] = machine{game.NewMachine(), 2 * len(game.Starts())}
	}
	return c.machines[placements]
}

// Do returns a job's result, or an error if ctx ends first or the game panics.
func (c *Climber) Do(ctx context.Context, job Job) (result Result, err error) {
	err = engine.Guarded(func() error {
		k := &climb{Rules: c.Rules, Job: job, machine: c.machine(job.Field.Placements), done: ctx.Done(),
			rng: rand.New(rand.NewPCG(job.Seed, 0)), seen: map[string]bool{}}
		k.run()
		result = k.result
		return nil
	})
	if err != nil {
		c.machines = nil
	}
	return result, cmp.Or(err, ctx.Err())
}

// A climb is a job under way.
type climb struct {
	*Rules
	Job
	machine   machine
	done      <-chan struct{}
	rng       *rand.Rand
	operators []mutate.Operator
	// weights are the opponents' in this job.
	weights []float64
	sample  *sample
	test    test
	// childEffort is that of making a child.
	childEffort int
	// first is the job's warrior if it has played the sample, and best is the parent of the next child.
	first, best *runner
	// seen has the code of each warrior so far.
	seen     map[string]bool
	meetings meetings
	result   Result
}

// leastChild is the effort of making a child, unless the game says that it is more.
const leastChild = 4

func (c *climb) run() {
	if c.Matches != nil {
		c.result.Tallies = c.playAll(c.Warrior, c.Matches)
		return
	}
	c.weights = c.Field.leaning(c.Lacking)
	c.sample, c.childEffort = c.drawSample(c.Sample), max(c.Genetics.Terrain().Child, leastChild)
	c.operators = slices.Clone(c.Genetics.Operators())
	for i, weight := range c.Weights {
		c.operators[i].Weight = weight
	}
	if c.Warrior != nil {
		c.seen[c.Warrior.String()] = true
	}
	if c.Warrior != nil && c.Kick == 0 {
		c.first = c.measure(c.Warrior)
		c.best, c.result.Tallies = c.first, c.first.byOpponent
	}
	if c.Sweep.Count > 0 {
		c.sweep()
		return
	}
	c.test = test{firstLook: c.firstLook(), leastLead: c.leastLead}
	if c.best == nil && c.Budget > 0 {
		c.begin()
	}
	for patience := c.Genetics.Terrain().Patience; c.best != nil && c.result.Effort < c.Budget && c.result.Idle < max(patience, 1) && !c.stopped(); {
		c.result.Idle++
		c.try(c.child(), true)
	}
	if c.best == c.first || c.sample.whole {
		return
	} else if c.Field.Exact { // Only whole matches earn a place in the population.
		c.measureAfresh(math.MaxInt)
	} else if c.first == nil { // So much has been picked for its luck in this sample that its fitness there says little.
		c.measureAfresh(2 * c.Sample)
	}
}

// measureAfresh gives the best warrior's step the tallies of a new sample.
func (c *climb) measureAfresh(battles int) {
	c.sample = c.drawSample(battles)
	step := &c.result.Steps[c.best.step]
	step.Tallies, step.Afresh = c.measure(c.best.warrior).byOpponent, true
}

func (c *climb) stopped() bool {
	select {
	case <-c.done:
		return true
	default:
		return false
	}
}

// child returns one of the best warrior so far.
func (c *climb) child() Step {
	parent := c.best.warrior
	child := c.breed(parent)
	child.Parent = c.best.step
	// Otherwise every line would end as a copy of the best.
	if child.Mate != None && c.alike(child.Warrior, c.Mates[child.Mate]) && !c.alike(parent, c.Mates[child.Mate]) {
		child.Warrior = parent
	}
	return child
}

func (c *climb) breed(parent engine.Warrior) Step {
	step := Step{Mate: None}
	var mate engine.Warrior
	if len(c.Mates) > 0 && c.rng.Float64() < c.Crossover {
		step.Mate = c.rng.IntN(len(c.Mates))
		mate = c.Mates[step.Mate]
	}
	bred := mutate.Breed(c.rng, c.operators, parent, mate, c.Mutations)
	if step.Warrior, step.Operators = bred.Warrior, bred.Operators; !bred.Crossed {
		step.Mate = None
	}
	return step
}

func (c *climb) alike(a, b engine.Warrior) bool {
	a, b = mutate.Plain(a), mutate.Plain(b)
	return c.Genetics.Misfit(a) == nil && c.Genetics.Rivals(a, b)
}

// isNew counts a warrior that has been made, and reports whether it is one that is worth playing.
func (c *climb) isNew(w engine.Warrior) bool {
	c.result.Children++
	c.result.Effort += c.childEffort
	if refusal := c.Genetics.Misfit(mutate.Plain(w)); refusal != nil {
		c.noteSkip(w, refusal)
		return false
	}
	code := w.String()
	seen := c.seen[code]
	c.seen[code] = true
	return !seen
}

// keep makes a step of a warrior that has played the whole sample.
func (c *climb) keep(step Step, r *runner) {
	r.step, step.Tallies = len(c.result.Steps), r.byOpponent
	if c.first != nil {
		step.Apart = c.apart(r, c.first)
	}
	c.result.Steps = append(c.result.Steps, step)
}

// try races a warrior against the best so far, whose place it takes if it is better.
func (c *climb) try(step Step, isChild bool) {
	began, parent := c.result.Effort, c.best
	if !c.isNew(step.Warrior) {
		for _, name := range step.Operators { // One that has little left to try should be used less.
			c.result.Operators = OperatorStats{Name: name, Effort: float64(c.childEffort)}.AddTo(c.result.Operators)
		}
		return
	}
	r := c.race(step.Warrior, parent)
	better := r.finisher != nil && (parent == nil || r.beats(parent) && r.finisher.shortfall <= parent.shortfall)
	if r.finisher != nil && (better || r.lead > 0 || !isChild) {
		c.keep(step, r.finisher)
	}
	if better {
		c.best, c.result.Idle = r.finisher, 0
	}
	if isChild {
		c.credit(step.Operators, r, parent.fitness, better, c.result.Effort-began)
	}
	if !isChild {
		parent = nil
	}
	c.noteTrial(step.Warrior, r, parent)
}

// play counts what a match costs.
func (c *climb) play(w engine.Warrior, m Match) engine.Tally {
	tally := c.machine.Match(w, c.Field.Opponents[m.Opponent], m.Sample)
	c.result.Battles += m.Sample.Count
	c.result.Effort += Effort(tally)
	return tally
}

func (c *climb) playAll(w engine.Warrior, matches []Match) []engine.Tally {
	w, tallies := mutate.Plain(w), make([]engine.Tally, len(matches))
	for i := 0; i < len(matches) && !c.stopped(); i++ {
		tallies[i] = c.play(w, matches[i])
	}
	return tallies
}
