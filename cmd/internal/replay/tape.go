// Package replay records a battle of any game, so that it can be shown at any moment.
// A tape holds only what each step did: playing it back needs no rules.
package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"

	"brood/engine"
)

// A Tape is a battle. Its tables are kept by column, and their texts by number,
// which makes its JSON several times smaller.
type Tape struct {
	Names   []string       `json:"names"`
	Outcome engine.Outcome `json:"outcome"`
	Verdict string         `json:"verdict"`
	// Unit is the game's word for a round.
	Unit  string   `json:"unit"`
	Texts []string `json:"texts"`
	// Cells and Owners are the memory at first. An owner is a player, from 1, or 0.
	Cells  []int32 `json:"cells"`
	Owners []int32 `json:"owners"`
	// Entries are where the players begin.
	Entries   []int32  `json:"entries"`
	Variables []string `json:"variables"`

	Steps struct {
		Round     []int32 `json:"round"`
		Player    []int32 `json:"player"`
		Address   []int32 `json:"address"`
		Next      []int32 `json:"next"` // -1 if the process ended
		Processes []int32 `json:"processes"`
	} `json:"steps"`
	// The other tables are in order of their steps, which are counted from 0.
	Writes struct {
		Step    []int32 `json:"step"`
		Address []int32 `json:"address"`
		Text    []int32 `json:"text"`
		Owner   []int32 `json:"owner"`
	} `json:"writes"`
	Reads struct {
		Step    []int32 `json:"step"`
		Address []int32 `json:"address"`
	} `json:"reads"`
	Sets struct {
		Step  []int32 `json:"step"`
		Name  []int32 `json:"name"`
		Value []int32 `json:"value"`
	} `json:"sets"`
	// Trips has departures and arrivals in time, in words. Rewinds is 1 for one that sets the clock back.
	Trips struct {
		Step    []int32 `json:"step"`
		Text    []int32 `json:"text"`
		Rewinds []int32 `json:"rewinds"`
	} `json:"trips"`

	numbers map[string]int32
	bytes   int
}

// The most that a tape holds.
const (
	maxSteps = 600_000
	maxBytes = 32 << 20
)

// errTooLong means that a battle does not fit on a tape.
var errTooLong = errors.New("the battle is too long to replay: over 600,000 steps, or 32 MB of lines; lower its limit of rounds or cycles")

// Record plays a battle.
func Record(ctx context.Context, game engine.Game, start int, players []engine.Entrant) (*Tape, error) {
	battle, err := game.Load(start, engine.Warriors(players)...)
	if err != nil {
		return nil, err
	}
	return RecordBattle(ctx, battle, players)
}

// RecordBattle plays one that has been loaded.
func RecordBattle(ctx context.Context, battle engine.Battle, players []engine.Entrant) (t *Tape, err error) {
	board := battle.Board()
	t = &Tape{Unit: board.Unit, Owners: make([]int32, len(board.Cells)), Variables: board.Variables, numbers: map[string]int32{}}
	for _, cell := range board.Cells {
		t.Cells = append(t.Cells, t.number(cell))
	}
	for i, seat := range board.Seats {
		t.Names, t.Entries = append(t.Names, players[i].Name), append(t.Entries, int32(seat.Entry))
		for offset := range seat.Length {
			t.Owners[(seat.First+offset)%len(t.Cells)] = int32(i + 1)
		}
	}
	tooLong := false
	t.Outcome = battle.Play(func(s engine.Step) bool {
		if tooLong = tooLong || t.Len() == maxSteps || t.bytes > maxBytes; !tooLong {
			t.add(s)
		}
		return ctx.Err() == nil
	})
	t.Outcome.Core, t.Outcome.Vars, t.Verdict = nil, nil, Verdict(t.Outcome, t.Names, t.Unit)
	if tooLong && ctx.Err() == nil {
		return t, fmt.Errorf("%w. Its outcome: %s", errTooLong, t.Verdict)
	}
	return t, ctx.Err()
}

// Len is the number of steps.
func (t *Tape) Len() int { return len(t.Steps.Round) }

func (t *Tape) number(text string) int32 {
	n, known := t.numbers[text]
	if !known {
		n = int32(len(t.Texts))
		t.numbers[text], t.Texts, t.bytes = n, append(t.Texts, text), t.bytes+len(text)
	}
	return n
}

func push[T int | int32](column *[]int32, value T) { *column = append(*column, int32(value)) }

func (t *Tape) add(s engine.Step) {
	step := t.Len()
	if s.Death != "" {
		s.Next = -1
	}
	push(&t.Steps.Round, s.Round)
	push(&t.Steps.Player, s.Player)
	push(&t.Steps.Address, s.Address)
	push(&t.Steps.Next, s.Next)
	push(&t.Steps.Processes, s.Processes)
	for _, w := range s.Writes {
		push(&t.Writes.Step, step)
		push(&t.Writes.Address, w.Address)
		push(&t.Writes.Text, t.number(w.Line))
		push(&t.Writes.Owner, *cmp.Or(w.Writer, &s.Player))
	}
	if trip := s.Trip; trip != nil {
		push(&t.Trips.Step, step)
		push(&t.Trips.Text, t.number(fmt.Sprintf("P%d %s", s.Player, describeTrip(*trip, t.Unit))))
		push(&t.Trips.Rewinds, map[bool]int{true: 1}[trip.Rewinds()])
	}
	for _, address := range s.Reads {
		if t.bytes += 8; address != s.Address {
			push(&t.Reads.Step, step)
			push(&t.Reads.Address, address)
		}
	}
	if s.Set != nil {
		notation := map[bool]byte{true: 'f', false: 'g'}[math.Abs(s.Set.Value) < 1e15]
		push(&t.Sets.Step, step)
		push(&t.Sets.Name, t.number(s.Set.Name))
		push(&t.Sets.Value, t.number(strconv.FormatFloat(s.Set.Value, notation, -1, 64)))
	}
}
