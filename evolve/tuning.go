package evolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/template"
)

// A Template is a marked source, as a run stores it.
type Template = template.Source

// tuning is the strategy that only chooses values for a template's markers. A member's genome is its choice.
// If the choices are few, it tries each. Otherwise it keeps the best few, and changes a marker or two of those.
type tuning struct {
	// Start is the id of the member with the markers' own values, or 0. It always stays in the population.
	Start uint64 `json:"start"`
	// Swept counts the choices that a sweep has tried. Tried counts all, and Skipped those that gave no warrior.
	Swept   int   `json:"swept"`
	Tried   int64 `json:"tried"`
	Skipped int64 `json:"skipped"`
	effects

	template *template.Template
}

const (
	// tuningRoom is the most members, beside the start and the champion.
	tuningRoom = 12
	// randomShare of the children, per cent, are drawn afresh, in case the leaders are all on the wrong hill.
	randomShare = 10
	// A sweep may have so many choices where they are raced, and so many battles where each plays whole matches.
	mostSwept, mostSweepBattles = 2048, 50_000_000
	// finalMargin is how well the leader of a sweep must be known for the search to be over.
	finalMargin = 1.0
)

// sweepSize returns the number of choices, or 0 if they are too many to try each.
func (t *tuning) sweepSize(s *step) int {
	most := mostSwept
	if s.exact() {
		most = mostSweepBattles / (2 * len(s.problem.Game.Starts()) * len(s.hill.Opponents))
	}
	return t.template.Choices(most+1) % (most + 1)
}

func (t *tuning) found(ctx context.Context, s *step, _ []*Member) error {
	var candidates []*candidate
	choice, complete := t.template.Start()
	first, refusal := t.build(s, choice)
	if refusal == nil {
		candidates = append(candidates, newCandidate(first, nil))
		candidates[0].exempt = complete
	}
	// Valid choices may be rare, so it goes on until it has one.
	const mostTried = 20_000
	for batch := 0; batch == 0 || len(candidates) == 0; batch++ {
		if size := t.sweepSize(s); batch > 0 && (t.Tried >= mostTried || size > 0 && t.Swept >= size) {
			return fmt.Errorf("none of the %d choices that were tried gives a warrior; the first fails at %w", t.Tried, refusal)
		}
		more, err := t.propose(ctx, s, batch)
		if err != nil {
			return err
		}
		candidates = distinct(slices.Concat(candidates, more), nil)
	}
	hasStart := complete && refusal == nil
	if hasStart {
		first.Name = "the start"
	}
	rounds := t.rounds(s, candidates)
	s.expected = battlesIn(rounds, 1) + s.measuring(1)
	finishers, err := s.race(ctx, candidates, rounds)
	if err != nil {
		return err
	}
	t.observe(t.template, candidates, t.sweepSize(s) > 0, 0)
	if hasStart {
		s.keep(finishers[:1])
		t.Start = first.ID
	}
	return t.choose(ctx, s, finishers)
}

func (t *tuning) advance(ctx context.Context, s *step) error {
	candidates, err := t.propose(ctx, s, 0)
	if err != nil {
		return err
	}
	candidates = distinct(candidates, s.next.Population)
	finishers, err := s.race(ctx, candidates, t.rounds(s, candidates))
	if err != nil {
		return err
	}
	t.observe(t.template, candidates, t.sweepSize(s) > 0, s.last.Stats.Fitness)
	population, err := s.sampling.remeasure(ctx, s)
	if err != nil {
		return err
	}
	if err := t.choose(ctx, s, slices.Concat(population, finishers)); err != nil {
		return err
	}
	s.next.Operators = credit(s.next.Operators, candidates)
	return nil
}

func (t *tuning) adopt(ctx context.Context, s *step, newcomers []*Member) error {
	if len(newcomers) > 0 {
		return errors.New("a tuning holds only choices of its template's values, so no warrior can be added to it")
	}
	members := forget(s.last.Population)
	if t.Swept > 0 || t.sweepSize(s) > 0 { // A sweep counts each choice once.
		t.Tried, t.Skipped = 0, 0
	}
	t.Swept, t.effects = 0, effects{}
	s.expected = s.measuring(len(members))
	if err := s.sampling.measure(ctx, s, members, 0); err != nil {
		return err
	}
	return t.choose(ctx, s, members)
}

// rounds gives the choices of a sweep a longer first round than others, since each has only that one chance.
// Where matches are played whole, it drops none of them.
func (t *tuning) rounds(s *step, candidates []*candidate) []round {
	rounds := s.sampling.rounds(s, len(candidates))
	if t.sweepSize(s) == 0 {
		return rounds
	}
	if s.exact() {
		for _, c := range candidates {
			c.exempt = true
		}
		return rounds
	}
	const merged = 3
	first := round{room: len(candidates)}
	for _, r := range rounds[:merged] {
		first.matches = append(first.matches, r.matches...)
	}
	for i := merged; i < len(rounds); i++ {
		rounds[i].room = max(rounds[i-merged+1].room, min(len(candidates), tuningRoom/2))
	}
	return append([]round{first}, rounds[merged:]...)
}

// choose keeps the best members, and picks the champion among them.
func (t *tuning) choose(ctx context.Context, s *step, members []*Member) error {
	room := min(tuningRoom, s.settings.Population)
	var kept []*Member
	for i, m := range ranked(members) {
		if i < room || m.ID != 0 && (m.ID == t.Start || m.ID == s.last.Stats.Champion) {
			kept = append(kept, s.withNiche(m))
		}
	}
	s.keep(kept)
	if size := t.sweepSize(s); size > 0 && t.Swept >= size && kept[0].Margin <= finalMargin {
		s.next.Finished = true
	}
	return s.crown(ctx, t.Start)
}

// withNiche gives one to a new member. It is only shown.
func (s *step) withNiche(m *Member) *Member {
	if m.Niche == nil {
		m.Niche = s.nicheOf(m)
		m.Niche[len(m.Niche)-1] = drawLevel(m.Tally)
	}
	return m
}

// propose returns the children of one batch that give a warrior.
func (t *tuning) propose(ctx context.Context, s *step, batch int) ([]*candidate, error) {
	n, size, swept := s.settings.Children, t.sweepSize(s), t.Swept
	emit := t.emitter(s)
	if size > 0 {
		n = min(n, size-swept)
		t.Swept += n
		emit = func(_ *rand.Rand, i int) (*candidate, error) {
			m, err := t.build(s, t.template.Spread(swept+i, size))
			return newCandidate(m, nil), err
		}
	}
	threshold := 0.0
	full := len(s.next.Population) >= min(tuningRoom, s.settings.Population)
	if full {
		threshold = ranked(s.next.Population)[min(tuningRoom, s.settings.Population)-1].merit()
	}
	candidates := make([]*candidate, n)
	err := s.each(ctx, n, func(i int) {
		c, err := emit(s.childRand(batch*s.settings.Children+i), i)
		if err != nil {
			return
		}
		if candidates[i] = c; full {
			c.threshold = [2]float64{threshold, threshold}
		}
	})
	candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c == nil })
	t.Tried, t.Skipped = t.Tried+int64(n), t.Skipped+int64(n-len(candidates))
	return candidates, err
}

// emitter returns a function that proposes one child of the search.
func (t *tuning) emitter(s *step) func(rng *rand.Rand, _ int) (*candidate, error) {
	members := ranked(s.next.Population)
	operators := s.settings.Operators(markerGenetics{s.problem.Genetics, t.template.Favouring(t.favour())}, s.last)
	return func(rng *rand.Rand, _ int) (*candidate, error) {
		if len(members) == 0 || rng.IntN(100) < randomShare && !s.settings.InitOnly {
			m, err := t.build(s, t.template.Random(rng))
			return newCandidate(m, nil), err
		}
		parent, mate := early(rng, members, 2), early(rng, members, 1)
		own, err := t.template.Choice(parent.Genome)
		theirs, mateErr := t.template.Choice(mate.Genome)
		if err := cmp.Or(err, mateErr); err != nil {
			return nil, err
		}
		var mateChoice engine.Warrior
		if rng.Float64() < s.settings.Crossover {
			mateChoice = unbuilt{theirs}
		}
		bred := mutate.Breed(rng, operators, unbuilt{own}, mateChoice, s.settings.Mutations)
		m, err := t.build(s, bred.Warrior.(unbuilt).choice)
		if err != nil {
			return nil, err
		}
		bred.Warrior = m.genes()
		return newCandidate(s.childOf(parent, mate, bred), parent), nil
	}
}

// build returns a choice as a member, or says why its text is no warrior.
func (t *tuning) build(s *step, c template.Choice) (*Member, error) {
	e, err := s.problem.Game.Parse(t.template.Fill(c))
	if err != nil {
		return nil, err
	}
	return s.newMember(mutate.Join(e.Warrior, t.template.Genome(c))), nil
}

// An unbuilt warrior is a choice as operators take it, so that one with several edits is assembled only once.
type unbuilt struct{ choice template.Choice }

func (u unbuilt) String() string { return fmt.Sprint(u.choice) }
func (u unbuilt) Size() int      { return len(u.choice) }

// markerGenetics has a template's moves in place of a game's operators.
type markerGenetics struct {
	mutate.Genetics
	template *template.Template
}

func (g markerGenetics) Operators() (operators []mutate.Operator) {
	for _, move := range template.Moves() {
		move.Apply = func(rng *rand.Rand, parent, mate engine.Warrior) (engine.Warrior, bool) {
			before := parent.(unbuilt).choice
			after := slices.Clone(before)
			other, _ := mate.(unbuilt)
			move.Change(g.template, rng, after, other.choice)
			return unbuilt{after}, !slices.Equal(before, after)
		}
		operators = append(operators, move.Operator)
	}
	return operators
}

// Kind is the game's, for a warrior that it could breed.
func (g markerGenetics) Kind(w engine.Warrior) []int {
	if g.Misfit(w) != nil {
		return make([]int, len(g.Traits()))
	}
	return g.Genetics.Kind(w)
}
