package redcode

import (
	"slices"

	"brood/engine"
)

// A series is battles of two warriors, one after another, with P-space kept.
type series struct {
	machine  *machine
	players  [2]*Warrior
	memories [2]*memory
}

func (m *machine) newSeries(players [2]*Warrior) series {
	return series{m, players, m.game.rules.newMemories(players)}
}

// seated returns the players and their memories, with the first of the series in that seat.
func (s series) seated(seat int) ([2]*Warrior, [2]*memory) {
	return [2]*Warrior{s.players[seat], s.players[1-seat]}, [2]*memory{s.memories[seat], s.memories[1-seat]}
}

// play takes the index of a start, and returns the winner.
func (s series) play(seat, start int) int {
	players, memories := s.seated(seat)
	s.machine.memories = memories
	winner := s.machine.battle(players[0], players[1], s.machine.game.starts[start])
	remember(memories, winner)
	return winner
}

// matchOrder yields the seat and the index of the start for each battle of a match. The first move goes to each by turns.
func (g *Game) matchOrder(yield func(seat, start int) bool) {
	for start := range (engine.Sample{}).Battles(len(g.starts)) {
		if !yield(0, start) || !yield(1, start) {
			return
		}
	}
}

// inOrder plays a whole match, and returns each battle's winner.
func (m *machine) inOrder(players [2]*Warrior) []uint8 {
	if winners := m.whole[players]; winners != nil {
		return winners
	}
	starts, s := len(m.game.starts), m.newSeries(players)
	winners := make([]uint8, 2*starts)
	for seat, start := range m.game.matchOrder {
		winners[seat*starts+start] = uint8(s.play(seat, start))
	}
	if len(m.whole) >= 256 {
		clear(m.whole)
	}
	m.whole[players] = winners
	return winners
}

var _ engine.Remembering = (*Game)(nil)

// LoadInMatch implements [engine.Remembering].
func (g *Game) LoadInMatch(a, b engine.Warrior, seat, start int) (engine.Battle, bool) {
	pair, wanted := [2]*Warrior{a.(*Warrior), b.(*Warrior)}, slices.Index(g.starts, start)
	if wanted < 0 || !pair[0].remembers && !pair[1].remembers {
		return nil, false
	}
	s := g.NewMachine().(*machine).newSeries(pair)
	for earlierSeat, earlier := range g.matchOrder {
		if earlierSeat == seat && earlier == wanted {
			break
		}
		s.play(earlierSeat, earlier)
	}
	players, memories := s.seated(seat)
	return g.load(players, start, memories), true
}
