package vna

// A draw is proved, rather than played out, once both players are seen to run
// in a circle that nothing can break. The watch guesses at laps: it marks a
// situation, and waits for it to come again. The proof alone decides, so a wrong
// guess only costs time.

// stretch is the number of steps between two looks at the watch.
const stretch = 24

type mark struct {
	situation uint64 // 0 for no mark
	clock     uint32
	probed    uint32
	line      cell // that the player who had just moved was on
}

type watch struct {
	// near is set anew after each stretch, and catches short laps early. far is
	// kept ever longer, and so catches any lap in the end.
	near, far mark
	// patience is the clock before which no proof is tried.
	patience uint32
}

// situation is a hash of how far apart the players stand, the line about to be
// run, and the variables modulo Size.
func (a *arena) situation(here, there uint8) uint64 {
	return a.hash + uint64(a.core[here])<<8 + uint64(ring[Size+uint(there)-uint(here)]) + 1<<63
}

// fight plays the battle in the arena to its end, and returns the winner.
func (a *arena) fight(steps uint32) int {
	a.takeUp()
	for look, farUntil := uint32(4), uint32(0); a.clock < steps; {
		if winner := a.run(min(look, steps)); winner != 0 {
			return winner
		}
		here, there := a.pointers[a.seat&1], a.pointers[a.seat&1^1]
		now := mark{a.situation(here, there), a.clock, a.probed, a.core[there]}
		for _, then := range [...]*mark{&a.near, &a.far} {
			lap := now.clock - then.clock
			if then.situation != now.situation || then.line != now.line || lap&1 != 0 || lap >= logSize || now.clock < a.patience {
				continue
			}
			proved, work := a.lapRepeats(lap, a.seat, steps-now.clock, then.probed)
			if proved {
				return 0
			}
			a.patience = now.clock + work + now.clock/8
			a.near = mark{}
		}
		if now.clock == look {
			if look += stretch; now.clock >= a.patience {
				a.near = now
			}
			if now.clock >= farUntil {
				a.far, farUntil = now, now.clock+min(4*now.clock+stretch, logSize)
			}
		}
	}
	return 0
}

func (w *watch) isMarked(situation uint64) bool {
	return situation == w.near.situation || situation == w.far.situation
}
