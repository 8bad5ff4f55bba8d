package vna

// A draw is proved, rather than played out, once both players are seen to run
// in a circle that nothing can break. The watch guesses at laps: it marks a
// situation, and waits for it to come again. The proof alone decides, so a wrong
// guess only costs time.

// stretch is the number of steps between two looks at the watch.
const stretch = 24

type mark struct {
	situation uint64
	clock     uint32
	line      cell // that the player who had just moved was on
}

// The marks are in a hash table, where a later one replaces an earlier.
const (
	markBits    = 7
	markScatter = 0x61c88647
)

func placeOf(situation uint64) uint32 { return uint32(situation) * markScatter >> (32 - markBits) }

type watch struct {
	// A mark is made after each stretch, so a lap is seen soon after its first end. situations has theirs, or 0.
	marks      [1 << markBits]mark
	situations [1 << markBits]uint64
	// far is kept ever longer, and so catches a lap in which its situation comes more than once.
	far mark
	// patience is the clock before which no proof is tried.
	patience uint32
	fights   uint64
	// harmful is where a line that can kill was last seen.
	harmful uint8
}

// situation is a hash of how far apart the players stand, the line about to be
// run, and the variables modulo Size.
func (a *arena) situation(here, there uint8) uint64 {
	return a.hash + uint64(a.core[here])<<8 + uint64(ring[Size+uint(there)-uint(here)])
}

func (w *watch) isMarked(situation uint64) bool {
	return situation == w.situations[placeOf(situation)] || situation == w.far.situation
}

// fight plays the battle in the arena to its end, and returns the winner.
func (a *arena) fight(steps uint32) int {
	a.takeUp()
	for look, farUntil := uint32(4), uint32(0); a.clock < steps; {
		if winner := a.run(min(look, steps)); winner != 0 {
			return winner
		}
		here, there := a.pointers[a.seat&1], a.pointers[a.seat&1^1]
		now := mark{a.situation(here, there), a.clock, a.core[there]}
		place := placeOf(now.situation)
		if a.situations[place] == now.situation {
			if a.situations[place] = 0; a.provesDraw(a.marks[place], now, steps) {
				return 0
			}
		}
		if a.far.situation == now.situation && a.provesDraw(a.far, now, steps) {
			return 0
		}
		if now.clock == look {
			if look += stretch; now.clock >= a.patience {
				a.situations[place], a.marks[place] = now.situation, now
			}
			if now.clock >= farUntil {
				if !a.game.fill.IsBomb() && a.nobodyCanDie() {
					return 0
				}
				a.far, farUntil = now, now.clock+min(4*now.clock+stretch, logSize)
			}
		}
	}
	return 0
}

// provesDraw tries the lap from then to now, in a battle of so many steps.
func (a *arena) provesDraw(then, now mark, steps uint32) bool {
	lap := now.clock - then.clock
	if then.line != now.line || lap == 0 || lap%2 != 0 || lap >= min(now.clock, logSize) || now.clock < a.patience {
		return false
	}
	proved, work := a.lapRepeats(lap, steps-now.clock)
	a.patience = now.clock + work + now.clock/8
	return proved
}
