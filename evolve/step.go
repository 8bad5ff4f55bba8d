package evolve

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/evolve/internal/fight"
	"brood/mutate"
)

// A step is one generation in the making, and what every strategy makes it with.
type step struct {
	*Breeder
	evaluator  fight.Evaluator
	last, next *Generation
	// training is the hill and then the hall, at the placements that selection sees.
	training Benchmark
	// pooled has the sum of the population's tallies against each of those.
	pooled []engine.Tally
	// rng is for the step's own choices. Each child has another stream.
	rng *rand.Rand
	// expected is about how many battles the step will take, if its progress is to be reported.
	expected int
}

func (b *Breeder) newStep(evaluator fight.Evaluator, last *Generation) *step {
	s := &step{Breeder: b, evaluator: evaluator, last: last, next: &Generation{
		Stats:      Stats{Generation: last.Stats.Generation + 1, Epoch: last.Stats.Epoch, Battles: last.Stats.Battles, Progress: last.Stats.Progress},
		Population: last.Population, Traits: Traits(b.problem.Genetics), Operators: last.Operators, LastID: last.LastID, LastGain: last.LastGain,
		Contestants: last.Contestants, Tournament: last.Tournament, NextContest: last.NextContest,
	}}
	s.rng = s.childRand(-1)
	s.setHall(last.Hall, last.HallWeights)
	return s
}

func (s *step) number() int { return s.next.Stats.Generation }

func (s *step) setHall(hall []*Member, weights []float64) {
	s.next.Hall, s.next.HallWeights = hall, weights
	s.training = Benchmark{Opponents: slices.Concat(s.hill.Opponents, warriors(hall)), Placements: engine.Placements{Use: engine.Training}}
	for opponent := range s.hill.Opponents {
		s.training.Weights = append(s.training.Weights, s.hill.weight(opponent))
	}
	s.training.Weights = append(s.training.Weights, weights...)
	s.pool()
}

// childRand returns the stream of one child.
func (s *step) childRand(index int) *rand.Rand {
	return rand.New(rand.NewPCG(scramble(s.settings.Seed), scramble(uint64(s.number())<<24^uint64(index))))
}

// scramble sends neighbouring numbers far apart, one to one.
func scramble(x uint64) uint64 {
	x = (x ^ x>>31 + 1) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}

// each shares out work that is no fighting among this machine's cores.
func (s *step) each(ctx context.Context, n int, job func(i int)) error {
	pool := s.local.Pool(s.training.Placements)
	return pool.Each(engine.WithProgress(ctx, nil), n, func(_ engine.Machine, i int) { job(i) })
}

// play has each member play the matches, counts the battles, and returns the tallies by member, then by match.
func (s *step) play(ctx context.Context, against Benchmark, members []*Member, matches []fight.Match) ([][]engine.Tally, error) {
	batch := fight.Batch{Opponents: against.Opponents, Placements: against.Placements, Warriors: warriors(members), Matches: matches}
	battles := len(members) * fight.Battles(matches)
	if battles == 0 {
		return batch.NewTallies(), nil
	}
	report, before := engine.Progress(ctx), int(s.next.Stats.Battles-s.last.Stats.Battles)
	expected := max(s.expected, before+battles)
	ctx = engine.WithProgress(ctx, func(done, total int) { report(before+battles*done/total, expected) })
	s.next.Stats.Battles += int64(battles)
	return s.evaluator.Evaluate(ctx, batch)
}

// train has members play more matches against the hill and the hall, and assesses them.
func (s *step) train(ctx context.Context, members []*Member, matches []fight.Match) error {
	tallies, err := s.play(ctx, s.training, members, matches)
	if err != nil {
		return err
	}
	for i, m := range members {
		m.Training = withTallies(m.Training, len(s.training.Opponents), matches, tallies[i])
		s.sampling.assess(s, m)
	}
	return nil
}

// fitness rates a tally for each opponent of the hill and the hall.
func (s *step) fitness(tallies []engine.Tally) float64 {
	return s.problem.Fitness.Of(tallies, s.training.Weights)
}

// newMember returns a warrior, which may be joined to a genome, as born in this generation.
func (s *step) newMember(w engine.Warrior) *Member {
	m := &Member{Generation: s.number()}
	m.Warrior, m.Genome = mutate.Split(w)
	return m
}

// newcomers returns given warriors as members, or an error about each that cannot breed.
func (s *step) newcomers(entrants []engine.Entrant) (members []*Member, err error) {
	for _, e := range entrants {
		genes, keepErr := mutate.Keep(e)
		if keepErr != nil {
			return nil, keepErr
		}
		m := s.newMember(genes)
		m.Name, m.Author = e.Name, e.Author
		if misfit := s.problem.Genetics.Misfit(m.Warrior); misfit != nil {
			err = errors.Join(err, fmt.Errorf("%s cannot give genes: %w", e.Name, misfit))
		}
		members = append(members, m)
	}
	return members, err
}

// keep makes members the population, and gives an id to each that is new.
func (s *step) keep(members []*Member) {
	s.next.Population = members
	for _, m := range members {
		s.identify(m)
	}
}

// identify gives a member an id, unless it has one.
func (s *step) identify(m *Member) {
	if m.ID != 0 {
		return
	}
	s.next.LastID++
	m.ID = s.next.LastID
	if m.Name != "" {
		m.Stock = []uint64{m.ID}
	}
}

// finish fills in the statistics.
func (s *step) finish(ctx context.Context) error {
	s.next.describe(len(s.hill.Opponents))
	s.next.Operators = s.settings.Shares(s.problem.Genetics, s.next)
	return s.scoreOnHoldout(ctx)
}

// measuring is about how many battles it takes to measure so many members anew, and pick their champion.
func (s *step) measuring(members int) int {
	if s.exact() {
		return members*fight.Battles(s.scoringMatches()) + s.crowning()
	}
	return members*leaderBattles + s.crowning()
}
