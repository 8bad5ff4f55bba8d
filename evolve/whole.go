package evolve

import (
	"context"
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/internal/fight"
)

// wholeMatches is the sampling of a smooth game whose match plays every start. A member's fitness is
// then exact. The rounds are always the same parts of each match, so a candidate is compared with
// what its parent scored in those very battles, at no cost.
type wholeMatches struct {
	// battles is the number in a match.
	battles int
}

// roundEnds are the shares of a match that have been played after each round, in 234ths.
var roundEnds = [...]int{2, 8, 22, 58, 117, 234}

const (
	// screening is the rounds after which few candidates are left, and a child that has not
	// differed from its parent is believed to be like it.
	screening = 3
	// finalists is the room after the screening. It is small, since most gains are overtaken within a generation or two.
	finalists = 7
)

// played is the number of battles against each opponent once that many rounds are over.
func (w wholeMatches) played(rounds int) int {
	if rounds == 0 {
		return 0
	}
	return max(1, w.battles*roundEnds[rounds-1]/roundEnds[len(roundEnds)-1])
}

// matches returns one round's, against the opponents from first on.
func (w wholeMatches) matches(s *step, round, first int) (matches []fight.Match) {
	count := w.played(round+1) - w.played(round)
	offset := int(scramble(s.settings.Seed) % uint64(w.battles))
	for opponent := first; opponent < len(s.training.Opponents) && count > 0; opponent++ {
		// Each opponent begins at another place, so that even one round meets many starts.
		// That of one in the league goes by its id, since its seat may change.
		place := opponent
		if seat := opponent - len(s.hill.Opponents); seat >= 0 {
			place = int(s.next.Hall[seat].ID % uint64(w.battles))
		}
		sample := engine.Sample{First: offset + place*(w.played(2)+1) + w.played(round), Count: count}
		matches = append(matches, fight.Match{Opponent: opponent, Sample: sample})
	}
	return matches
}

func (w wholeMatches) rounds(s *step, candidates int) (rounds []round) {
	for number := range roundEnds {
		room := candidates
		if number >= screening {
			room = min(finalists, candidates)
		}
		rounds = append(rounds, round{number: number, matches: w.matches(s, number, 0), room: room})
	}
	return rounds
}

func (wholeMatches) roundsAt(int) int { return len(roundEnds) }

func (w wholeMatches) record(s *step, c *candidate, r round, tallies []engine.Tally) {
	opponents := len(s.training.Opponents)
	c.rounds = append(c.rounds, tallies)
	c.Training = withTallies(c.Training, opponents, r.matches, tallies)
	unplayed := math.Sqrt(1 - float64(w.played(r.number+1))/float64(w.battles))
	if c.parent == nil {
		c.estimate, c.error = s.fitness(c.Training), s.standardError(c.Training)*unplayed
		c.doubt = luck * c.error
		return
	}

	baseline := make([]engine.Tally, opponents)
	var allWeights float64
	for opponent := range baseline {
		allWeights += s.training.weight(opponent)
		for _, played := range c.parent.rounds[:r.number+1] {
			if len(played) > 0 {
				baseline[opponent] = engine.Sum(baseline[opponent], played[opponent])
			}
		}
	}
	for opponent, tally := range tallies {
		if theirs := c.parent.rounds[r.number][opponent]; tally != theirs {
			difference := (s.problem.Fitness.Alone(tally) - s.problem.Fitness.Alone(theirs)) * s.training.weight(opponent) * float64(tally.Battles())
			c.squares += float64(difference * difference)
		}
	}
	squares := c.squares
	if r.number+1 < screening { // Allow for a battle that would have ended otherwise.
		doubt := s.problem.Fitness.Alone(engine.Tally{Wins: 1}) - s.problem.Fitness.Alone(engine.Tally{Draws: 1})
		squares += float64(doubt * doubt)
	}
	c.likeParent = c.squares == 0
	c.estimate = c.parent.Fitness + (s.fitness(c.Training) - s.fitness(baseline))
	c.error = math.Sqrt(squares) * unplayed / (allWeights * float64(w.played(r.number+1)))
	c.doubt = luck * c.error
}

func (wholeMatches) assess(s *step, m *Member) {
	onHill := m.Training[:len(s.hill.Opponents)]
	m.Tally, m.Score, m.Fitness = engine.Sum(onHill...), s.hill.Score(onHill), s.fitness(m.Training)
	m.Estimated, m.Margin = false, 0
}

func (w wholeMatches) measure(ctx context.Context, s *step, members []*Member, first int) error {
	for _, m := range members {
		m.Training = m.Training[:first]
		m.rounds = append(slices.Clone(m.rounds), make([][]engine.Tally, len(roundEnds)-len(m.rounds))...)
	}
	for round := range roundEnds {
		matches := w.matches(s, round, first)
		tallies, err := s.play(ctx, s.training, members, matches)
		if err != nil {
			return err
		}
		for i, m := range members {
			known := m.rounds[round][:min(first, len(m.rounds[round]))]
			m.rounds[round] = slices.Concat(known, tallies[i])
			m.Training = withTallies(m.Training, len(s.training.Opponents), matches, tallies[i])
		}
	}
	for _, m := range members {
		w.assess(s, m)
	}
	return nil
}

func (wholeMatches) remeasure(_ context.Context, s *step, _ ...*Member) ([]*Member, error) {
	return s.next.Population, nil
}

func (w wholeMatches) restore(ctx context.Context, s *step, members []*Member) error {
	s.expected = len(members) * len(s.training.Opponents) * w.battles
	return w.measure(ctx, s, slices.DeleteFunc(slices.Clone(members), func(m *Member) bool { return m.rounds != nil }), 0)
}
