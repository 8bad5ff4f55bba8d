package mark

import (
	"context"
	"slices"
	"sync"

	"brood/engine"
)

// A trial is some battles that the warrior and each of its variants play.
type trial struct {
	machines sync.Pool
	// opponents has one for each match, of so many battles.
	opponents []engine.Warrior
	battles   int
	// own is the warrior's result in each.
	own []engine.Tally
	goal
}

// A goal is what a variant must keep of the warrior's results: that share of their worth.
type goal struct {
	worth func(engine.Tally) int
	share float64
}

func newTrial(game engine.Game, w engine.Warrior, opponents []engine.Warrior, battles int, g goal) *trial {
	const mostMatches = 64
	t := &trial{machines: sync.Pool{New: func() any { return game.NewMachine() }}, goal: g}
	matches := min(battles, mostMatches)
	for i := range matches {
		t.opponents = append(t.opponents, opponents[i*len(opponents)/matches])
	}
	t.battles = battles / matches
	t.own = t.play(w)
	return t
}

func (t *trial) play(w engine.Warrior) (tallies []engine.Tally) {
	machine := t.machines.Get().(engine.Machine)
	defer t.machines.Put(machine)
	for i, opponent := range t.opponents {
		tallies = append(tallies, machine.Match(w, opponent, engine.Sample{First: i * t.battles, Count: t.battles, Short: true}))
	}
	return tallies
}

// newTrials returns that of the warrior's opening, if it has one that wins, and then that against the opponents.
func (s *study) newTrials() (trials []*trial) {
	const steps, fewest, most, openings, leastWins = 2_000_000, 48, 512, 1024, 48
	if o, ok := s.Genetics.(opener); ok {
		if short, target, has := o.Opening(s.warrior); has {
			short, _ = engine.Placements{Use: engine.Anything}.Of(short)
			t := newTrial(short, s.warrior, []engine.Warrior{target}, openings, goal{func(t engine.Tally) int { return t.Wins }, 0.92})
			if engine.Sum(t.own...).Wins >= leastWins {
				trials = append(trials, t)
			}
		}
	}
	battles := min(max(steps/max(s.Genetics.Terrain().Steps, 1), fewest), most)
	return append(trials, newTrial(s.Game, s.warrior, s.Opponents, battles, goal{engine.Tally.Points, 0.78}))
}

// A verdict is what came of some other values for a literal.
type verdict struct {
	// free is set if one of them kept most of the warrior's worth in every trial, and idle if none changed any result.
	free, idle bool
	// mean is the share that they kept.
	mean float64
}

// try has the warrior play with a few values that draw gives.
func (s *study) try(ctx context.Context, literal int, draw func() int) verdict {
	const fewest, most = 3, 6
	v, tried := verdict{idle: true}, 0
	for ; tried < most && (tried < fewest || !v.free) && ctx.Err() == nil; tried++ {
		value := draw()
		for value == s.nearest(s.literals.All[literal].Value) {
			value = draw()
		}
		one := s.verdictOn(s.varied(literal, value))
		v = verdict{v.free || one.free, v.idle && one.idle, v.mean + one.mean}
	}
	v.mean /= float64(max(tried, 1))
	return v
}

// verdictOn has a variant, which may be nil, play one trial after another until it fails.
func (s *study) verdictOn(w engine.Warrior) verdict {
	v := verdict{free: w != nil, idle: w != nil}
	for i := 0; i < len(s.trials) && v.free; i++ {
		t := s.trials[i]
		tallies := t.play(w)
		kept := float64(t.worth(engine.Sum(tallies...))+1) / float64(t.worth(engine.Sum(t.own...))+1)
		v = verdict{kept >= t.share, v.idle && slices.Equal(tallies, t.own), min(kept, 1)}
	}
	return v
}
