package evolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/evolve/climb"
	"brood/mutate"
)

// A step is one generation in the making.
type step struct {
	*Breeder
	last, next *Generation
	// members has, by its id, each that a job may need.
	members map[uint64]*Member
	// rng is for the step's own choices. Each job has another stream.
	rng *rand.Rand
	// expected is about how many battles the step will take, if its progress is to be reported.
	expected int
}

func (b *Breeder) newStep(last *Generation) *step {
	next := *last
	next.Stats = Stats{Generation: last.Stats.Generation + 1, Epoch: last.Stats.Epoch, Battles: last.Stats.Battles, Progress: last.Stats.Progress}
	next.Born, next.Measured = nil, nil
	next.Population, next.Holdout, next.Traits = copies(last.Population), HoldoutPlay{}, Traits(b.rules.Genetics)
	next.Operators, next.Tuning = slices.Clone(last.Operators), last.Tuning.clone()
	next.Schedule.Pending, next.Schedule.Lines = slices.Clone(last.Schedule.Pending), maps.Clone(last.Schedule.Lines)
	s := &step{Breeder: b, last: last, next: &next, members: map[uint64]*Member{}}
	s.rng = rand.New(rand.NewPCG(scramble(b.settings.Seed), scramble(uint64(s.number()))))
	for _, m := range slices.Concat(last.Waiting, last.League, last.Population) {
		s.members[m.ID] = m
	}
	return s
}

func (s *step) number() int { return s.next.Stats.Generation }

// scramble sends neighbouring numbers far apart, one to one.
func scramble(x uint64) uint64 {
	x = (x ^ x>>31 + 1) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}

// advance queues the pending jobs, and takes in the oldest of them.
func (s *step) advance(ctx context.Context) error {
	schedule := &s.next.Schedule
	for _, order := range schedule.Pending {
		if s.tasks[order] == nil {
			s.tasks[order] = s.queue.Add(ctx, s.job(order), false)
		}
	}
	for range min(generationJobs, len(schedule.Pending)) {
		order := schedule.Pending[0]
		result, err := s.tasks[order].Wait(ctx)
		if delete(s.tasks, order); err != nil {
			return err
		}
		schedule.Pending = schedule.Pending[1:]
		s.takeIn(order, result)
		s.report(ctx)
	}
	return nil
}

func (s *step) job(o *Order) climb.Job {
	job := climb.Job{Field: s.fieldOf(o.Stage), Seed: scramble(scramble(s.settings.Seed) + uint64(o.Number)),
		Sample: o.Sample, Budget: o.Budget, Fine: o.Fine, Kick: o.Kick, Sweep: o.Sweep, Lacking: o.Lacking}
	if o.Member != 0 {
		job.Warrior = s.members[o.Member].genes()
	}
	for _, id := range o.Mates {
		job.Mates = append(job.Mates, s.members[id].genes())
	}
	for _, op := range s.operators {
		const seldom = 32
		weight := s.next.Schedule.Stages[o.Stage%2].Operators[op.Name]
		if o.Tokens && op.Redesigns {
			weight /= seldom
		}
		job.Weights = append(job.Weights, weight)
	}
	return job
}

// waiting lists the members that pending jobs need, beside the population and the league.
func (s *step) waiting() (waiting []*Member) {
	schedule, needed := &s.next.Schedule, make(map[uint64]bool, len(s.members))
	need := func(ids ...uint64) {
		for _, id := range ids {
			needed[id] = id != 0
		}
	}
	for i, order := range schedule.Pending {
		need(order.Member)
		need(order.Mates...)
		if i == 0 {
			need(schedule.Stages[order.Stage%2].League...)
		}
	}
	for _, m := range slices.Concat(s.next.Population, s.next.League) {
		needed[m.ID] = false
	}
	for _, id := range slices.Sorted(maps.Keys(needed)) {
		if needed[id] {
			waiting = append(waiting, s.members[id])
		}
	}
	return waiting
}

// report tells [engine.Progress] how far the step has come.
func (s *step) report(ctx context.Context) {
	if tried := s.next.Tuning.Tried; tried > 0 && len(s.next.Population) == 0 { // No choice has given a warrior yet.
		engine.Progress(ctx)(int(tried), cmp.Or(s.sweepSize(), mostTried))
		return
	}
	done := int(s.next.Stats.Battles - s.last.Stats.Battles)
	engine.Progress(ctx)(done, max(s.expected, done+1))
}

// play has each member play its matches, and counts the battles. It returns the tallies by member, then by match.
// If here is set, no other machine plays any.
func (s *step) play(ctx context.Context, field *climb.Field, members []*Member, matches func(*Member) []climb.Match, here bool) ([][]engine.Tally, error) {
	const jobsPerClimb = 32 // so that many cores can share a few warriors
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	tasks := make([][]*climb.Task, len(members))
	for i, m := range members {
		for rest := matches(m); len(rest) > 0; {
			n := min(max(s.mostBudget()/jobsPerClimb/rest[0].Sample.Count, 1), len(rest))
			tasks[i] = append(tasks[i], s.queue.Add(ctx, climb.Job{Field: field, Warrior: m.Warrior, Matches: rest[:n]}, here))
			rest = rest[n:]
		}
	}
	tallies := make([][]engine.Tally, len(members))
	for i := range members {
		for _, task := range tasks[i] {
			result, err := task.Wait(ctx)
			if err != nil {
				return nil, err
			}
			tallies[i] = append(tallies[i], result.Tallies...)
			s.next.Stats.Battles += int64(climb.Battles(task.Matches))
			s.report(ctx)
		}
	}
	return tallies, nil
}

// same gives every member the same matches.
func same(matches []climb.Match) func(*Member) []climb.Match {
	return func(*Member) []climb.Match { return matches }
}

// match returns so many new battles against an opponent. Where fitness is exact it is the whole match.
func (s *step) match(opponent, battles int) climb.Match {
	if s.exact {
		return climb.Match{Opponent: opponent, Sample: engine.Sample{Count: s.matchBattles}}
	}
	return climb.Match{Opponent: opponent, Sample: engine.Sample{First: s.rng.IntN(s.matchBattles), Count: min(battles, s.matchBattles), Short: true}}
}

// spreadMatches shares so many battles evenly among the hill and the league.
func (s *step) spreadMatches(battles int) (matches []climb.Match) {
	opponents := len(s.field().Opponents)
	for opponent, place := range s.rng.Perm(opponents) {
		if n := (battles + place) / opponents; n > 0 {
			matches = append(matches, s.match(opponent, n))
		}
	}
	return matches
}

// measure has members play more matches against the hill and the league, and then takes their fitness from all that they have played.
func (s *step) measure(ctx context.Context, members []*Member, matchesOf func(*Member) []climb.Match) error {
	field := s.field()
	tallies, err := s.play(ctx, field, members, matchesOf, false)
	if err != nil {
		return err
	}
	for i, m := range members {
		all := climb.ByOpponent(m.Training, len(field.Opponents), matchesOf(m), tallies[i])
		m.Training = nil
		s.learn(m, s.reading(all, field.Weights))
	}
	return nil
}

// newMember returns a warrior, which may be joined to a genome, as born in this generation.
func (s *step) newMember(w engine.Warrior) *Member {
	m := &Member{Generation: s.number()}
	m.Warrior, m.Genome = mutate.Split(w)
	return m
}

// newcomers returns given warriors as members, each code once, or an error about each that cannot breed.
func (s *step) newcomers(entrants []engine.Entrant) (members []*Member, err error) {
	for _, e := range entrants {
		genes, keepErr := mutate.Keep(e)
		if keepErr != nil {
			return nil, keepErr
		}
		m := s.newMember(genes)
		m.Name, m.Author, m.Text, m.Own = e.Name, e.Author, e.Text, e.Own
		if misfit := s.rules.Genetics.Misfit(m.Warrior); misfit != nil {
			err = errors.Join(err, fmt.Errorf("%s cannot give genes: %w", e.Name, misfit))
		}
		if !hasCode(members, m) {
			members = append(members, m)
		}
	}
	return members, err
}

// identify gives an id to a member, and first to its ancestors, unless they have one.
func (s *step) identify(m *Member) {
	if m.ID != 0 {
		return
	}
	for _, parent := range m.parents {
		s.identify(parent)
		if !slices.Contains(m.Parents, parent.ID) {
			m.Parents = append(m.Parents, parent.ID)
		}
		m.Stock = slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.Stock, parent.Stock))))
	}
	s.next.LastID++
	m.ID, m.parents = s.next.LastID, nil
	if m.Name != "" {
		m.Stock = []uint64{m.ID}
	}
	s.next.Born, s.members[m.ID] = append(s.next.Born, m), m
}
