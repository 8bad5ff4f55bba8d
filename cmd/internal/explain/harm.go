package explain

import "brood/engine"

// What a warrior can die of.
const (
	// bomb is a cell that the opponent has overwritten, and damage one in which it has changed only numbers.
	bomb, damage = "bomb", "damage"
	// ownBomb is a cell that the warrior has overwritten, and strayed one that was empty or its own data.
	ownBomb, strayed = "own bomb", "strayed"
)

// An ending is the cause of a player's last death.
type ending struct {
	cause string
	// by is the studied warrior's line that wrote the cell, and on its line that was there before. Either may be foreign.
	by, on int
	// stunned is set if the player has gained processes by running the opponent's cells.
	stunned bool
}

// A write is the last that changed a cell.
type write struct {
	// player counts from 1, and is 0 for a cell as it was loaded.
	player int
	whole  bool
	by, on int
}

// harm follows what two players do to each other.
type harm struct {
	writes []write
	// used has for each player the cells that it was loaded in, or has run.
	used [2][]bool
	// suffered has each one's latest meeting with what the other has written, and endings its latest death.
	suffered, endings [2]ending
	processes         [2]int
}

func newHarm(board engine.Board) *harm {
	h := &harm{writes: make([]write, len(board.Cells))}
	for player, seat := range board.Seats {
		h.used[player] = make([]bool, len(board.Cells))
		for line := range seat.Length {
			h.used[player][(seat.First+line)%len(board.Cells)] = true
		}
		h.endings[player] = ending{cause: strayed, by: foreign, on: foreign}
	}
	return h
}

func (w write) ending() ending {
	if w.whole {
		return ending{cause: bomb, by: w.by, on: w.on}
	}
	return ending{cause: damage, by: w.by, on: w.on}
}

// follow takes a step before the origins do.
func (h *harm) follow(step engine.Step, o *origins) {
	player, other, ran := step.Player-1, 3-step.Player, h.writes[step.Address]
	stunned := h.suffered[player].stunned || ran.player == other && ran.whole && step.Processes > h.processes[player]
	for _, address := range step.Reads {
		if h.writes[address].player == other && h.used[player][address] {
			h.suffered[player] = h.writes[address].ending()
		}
	}
	if ran.player == other {
		h.suffered[player] = ran.ending()
	}
	h.suffered[player].stunned, h.processes[player], h.used[player][step.Address] = stunned, step.Processes, true
	switch {
	case step.Death == "":
	case h.suffered[player].cause != "":
		h.endings[player] = h.suffered[player]
	case ran.whole:
		h.endings[player] = ending{cause: ownBomb, by: ran.by, on: ran.on}
	}
	for _, w := range step.Writes {
		last, before := h.writes[w.Address], o.cells[w.Address]
		next := write{step.Player, opcode(w.Line) != opcode(before), o.lines[step.Address], o.lines[w.Address]}
		if next.on == foreign && last.player != 0 { // It has been hit before.
			next.on = last.on
		}
		// A player that changes the numbers of a cell makes it its own, unless it is a bomb of its own, or its own code that has been hit.
		stays := last.player == step.Player && last.whole || last.player == other && h.used[player][w.Address]
		if next.whole || w.Line != before && !stays {
			h.writes[w.Address] = next
		}
	}
}
