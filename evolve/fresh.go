package evolve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"brood/engine"
	"brood/evolve/internal/fight"
)

// freshSamples is the sampling of a game with too many starts, or of a hill with too many
// opponents, to play them all. Every round draws its opponents and starts anew, so there are none
// to learn by heart. A member's fitness is an estimate, which grows surer as long as it leads.
type freshSamples struct {
	// battles is the number that there are to draw from, against one opponent.
	battles int
}

// freshRounds has each round's battles, the share of the candidates that it has room for, and the battles of the run
// from which it is played. Gains grow smaller as a run goes on, and it takes more battles to tell them from luck.
var freshRounds = []struct {
	battles int
	share   float64
	from    int64
}{{24, 1, 0}, {48, 0.44, 0}, {96, 0.19, 0}, {192, 0.08, 0}, {384, 0.04, 0}, {768, 0.02, 0}, {1536, 0.01, 2e6}, {3072, 0.01, 16e6}, {6144, 0.01, 128e6}}

const (
	// leaders is the number of members that are measured again in each generation, with leaderBattles each.
	leaders, leaderBattles = 4, 768
	// firstMeeting is the fewest battles against an opponent that joins the others.
	firstMeeting = 16
	// screeningRounds are drawn to tell candidates apart, and the later ones to measure them.
	screeningRounds = 3
)

func (f freshSamples) rounds(s *step, candidates int) (rounds []round) {
	draw := newScreening(s, f.battles)
	for number, plan := range freshRounds {
		if number == screeningRounds {
			draw = newDraw(s, f.battles)
		}
		if s.last.Stats.Battles >= plan.from {
			room := int(math.Ceil(plan.share * float64(candidates)))
			rounds = append(rounds, round{number: number, matches: draw.matches(plan.battles), room: min(max(room, 2), candidates)})
		}
	}
	return rounds
}

// roundsAt has few for young islands, whose children differ by much.
func (freshSamples) roundsAt(layer int) int { return 3 + layer }

func (freshSamples) record(s *step, c *candidate, r round, tallies []engine.Tally) {
	c.Training = withTallies(c.Training, len(s.training.Opponents), r.matches, tallies)
	c.estimate, c.error = s.estimate(c.Training), s.standardError(c.Training)
	c.doubt = luck * c.error
	c.likeParent = c.parent != nil && math.Abs(c.estimate-c.parent.Fitness) <= c.error
}

func (freshSamples) assess(s *step, m *Member) {
	m.Fitness, m.Margin = s.estimate(m.Training), z95*s.standardError(m.Training)
	if m.Estimated || m.Tally.Battles() == 0 {
		onHill := m.Training[:len(s.hill.Opponents)]
		m.Tally, m.Score, m.Estimated = engine.Sum(onHill...), s.hill.Score(onHill), true
	}
}

func (f freshSamples) measure(ctx context.Context, s *step, members []*Member, first int) error {
	for _, m := range members {
		m.Training = m.Training[:first]
	}
	if first == 0 {
		return s.train(ctx, members, newDraw(s, f.battles).matches(leaderBattles))
	}
	var matches []fight.Match
	for opponent := first; opponent < len(s.training.Opponents); opponent++ {
		sample := engine.Sample{First: s.rng.IntN(f.battles), Count: firstMeeting, Short: true}
		matches = append(matches, fight.Match{Opponent: opponent, Sample: sample})
	}
	return s.train(ctx, members, matches)
}

// remeasure takes as leaders the fittest, with a standard error added. The others get a quarter as many battles.
func (f freshSamples) remeasure(ctx context.Context, s *step, others ...*Member) ([]*Member, error) {
	population := copies(s.next.Population)
	hopeful := slices.SortedStableFunc(slices.Values(population), func(a, b *Member) int {
		return cmp.Compare(b.Fitness+b.Margin/2, a.Fitness+a.Margin/2)
	})
	first, rest := hopeful[:min(leaders, len(hopeful))], hopeful[min(leaders, len(hopeful)):]
	rest = slices.DeleteFunc(rest, func(m *Member) bool { return withID(others, m.ID) == nil })
	// A run of few children spends as small a share on its leaders as any other.
	battles, draw := min(leaderBattles, 24*s.settings.Children/leaders), newDraw(s, f.battles)
	if err := s.train(ctx, first, draw.matches(battles)); err != nil {
		return nil, err
	}
	return population, s.train(ctx, rest, draw.matches(battles/4))
}

func (freshSamples) restore(context.Context, *step, []*Member) error { return nil }
