package timecore

import (
	"fmt"
	"slices"

	"brood/engine"
	"brood/engine/duel"
)

type thread struct {
	id int32
	at uint16
}

type player struct {
	// threads has the oldest first.
	threads []thread
	energy  int
	// A rewind does not restore the rest. awaited is the latest tick at which a thread of its arrives.
	trips, rewound, awaited int
	seat                    engine.Seat
}

// A battle is the game's simulator, and serves as its machine too.
type battle struct {
	*Game
	seed    uint64
	players []player
	tick    int
	// played counts the ticks begun, in every history.
	played int
	// death is why the last thread to end did so, and loss why the last player's last one did.
	death, loss string
	// note is for the trace, about the step under way.
	note string

	// travel is set if anyone can. Opcodes are only ever copied, so it never changes.
	travel bool
	history
	// tracer is nil unless the battle is traced.
	tracer *tracer

	// The arrays have a place for every 16-bit number, so that they need no bounds checks.
	core [1 << 16]cell
	// writers has the player who last stored to each cell, counted from 1, or 0.
	writers [1 << 16]uint8
	// wrap reduces a sum of two fields.
	wrap [1 << 17]uint16
}

// NewMachine implements [engine.Game].
func (g *Game) NewMachine() engine.Machine { return g.newBattle() }

func (g *Game) newBattle() *battle {
	b := &battle{Game: g}
	for i := range g.rules.Core {
		b.wrap[i], b.wrap[i+g.rules.Core] = uint16(i), uint16(i)
	}
	return b
}

// Match implements [engine.Machine].
func (b *battle) Match(x, y engine.Warrior, sample engine.Sample) engine.Tally {
	players := [2]*Warrior{x.(*Warrior), y.(*Warrior)}
	return duel.Match(sample, len(b.seeds), func(seat, start int) int {
		b.load(b.seeds[start], players[seat], players[1-seat])
		return b.Play(nil).Winner
	})
}

// Load implements [engine.Game], for one to 16 players. A battle that is won ends in the
// cause of the last loser's death: "data", "function" or "fault". A draw ends in "both" or "limit".
func (g *Game) Load(seed int, players ...engine.Warrior) (engine.Battle, error) {
	warriors, needed := make([]*Warrior, len(players)), 0
	for i, w := range players {
		warriors[i], needed = w.(*Warrior), needed+w.Size()+g.rules.Distance
	}
	if len(players) < 1 || len(players) > mostPlayers {
		return nil, fmt.Errorf("this game is for up to %d warriors, not %d", mostPlayers, len(players))
	}
	if needed > g.rules.Core {
		return nil, fmt.Errorf("with the gaps between them these warriors need %d cells, and the core has %d", needed, g.rules.Core)
	}
	b := g.newBattle()
	b.load(seed, warriors...)
	return b, nil
}

func (b *battle) load(seed int, warriors ...*Warrior) {
	clear(b.core[:b.rules.Core])
	clear(b.writers[:b.rules.Core])
	b.seed, b.tick, b.played, b.travel = uint64(seed), 0, 0, false
	b.forget()

	slack := b.rules.Core
	for _, w := range warriors {
		slack -= w.Size() + b.rules.Distance
	}
	cuts := make([]int, 1, mostPlayers)
	for i := 1; i < len(warriors); i++ {
		cuts = append(cuts, int(hash(b.seed, 0, i)%uint64(slack+1)))
	}
	slices.Sort(cuts)
	b.players = slices.Grow(b.players[:0], len(warriors))[:len(warriors)]
	taken := 0
	for i, w := range warriors {
		first := cuts[i] + taken
		for offset, c := range w.cells {
			b.core[first+offset], b.writers[first+offset] = c, uint8(i+1)
		}
		b.players[i] = player{threads: append(b.players[i].threads[:0], thread{at: uint16(first)}), seat: engine.Seat{First: first, Length: w.Size(), Entry: first}}
		taken, b.travel = taken+w.Size()+b.rules.Distance, b.travel || w.travels
	}
}

func (b *battle) Play(trace func(engine.Step) bool) engine.Outcome {
	if b.tracer = nil; trace != nil {
		b.tracer = &tracer{battle: b, trace: trace, shown: make([]int, len(b.players))}
	}
	for {
		completed := b.playTick()
		if b.tracer != nil && b.tracer.stopped {
			return engine.Outcome{End: "stopped", Round: b.tick + 1}
		}
		if !completed {
			continue
		}
		alive := 0
		for i := range b.players {
			if b.alive(i) {
				alive++
			}
		}
		if alive < min(2, len(b.players)) || b.tick == b.rules.Cycles-1 {
			return b.outcome(alive)
		}
		b.tick++
	}
}

func (b *battle) alive(player int) bool {
	return len(b.players[player].threads) > 0 || b.players[player].awaited > b.tick
}

// playTick reports false if a trip to the past cut it short, and set the clock back.
func (b *battle) playTick() (completed bool) {
	b.played++
	gain := min(b.tick, 1) &^ b.tick // on every even tick after 0
	if b.travel {
		b.checkpoint(gain)
	}
	for i := range b.players {
		b.players[i].energy += gain
	}
	if b.isDue() {
		b.arrive()
	}
	for i := range b.players {
		p := &b.players[i]
		for t := 0; t < len(p.threads); {
			var fate fate
			if b.tracer != nil {
				fate = b.tracer.step(i, &p.threads[t])
			} else if t += b.quickSteps(i, p.threads[t:]); t < len(p.threads) {
				fate = b.step(i, &p.threads[t])
			}
			switch fate {
			case goesOn:
				t++
			case rewinds:
				return false
			default:
				if p.threads = slices.Delete(p.threads, t, t+1); fate == dies && !b.alive(i) {
					b.loss = b.death
				}
			}
		}
	}
	return true
}

func (b *battle) outcome(alive int) engine.Outcome {
	o, n := engine.Outcome{End: "limit", Round: b.tick + 1}, len(b.players)
	for i := range n {
		if alive == 1 && b.alive(i) && n > 1 {
			o.Winner, o.End = i+1, b.loss
		}
		switch {
		case n <= 2:
		case alive == 0:
			o.Points = append(o.Points, 1)
		case b.alive(i):
			o.Points = append(o.Points, (n*n-1)/alive)
		default:
			o.Points = append(o.Points, 0)
		}
	}
	if alive == 0 {
		o.End = "both"
	}
	return o
}
