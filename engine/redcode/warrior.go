package redcode

import (
	"fmt"
	"slices"
)

// A Warrior is assembled code, for one size of core. It implements [engine.Warrior].
type Warrior struct {
	code  []Instruction
	entry int
	// pin, if not nil, shares its P-space with an opponent that has the same.
	pin *int64

	text  string
	cells []cell
	// remembers is set if it has an LDP, so that a battle can depend on earlier ones.
	remembers bool
}

// NewWarrior returns the warrior that begins at code[entry], if it is legal. It
// keeps the code, so the caller must not change it afterwards.
func (g *Game) NewWarrior(code []Instruction, entry int) (*Warrior, error) {
	if len(code) < 1 || len(code) > g.rules.Length {
		return nil, fmt.Errorf("a warrior has 1 to %d instructions, not %d", g.rules.Length, len(code))
	}
	for i, in := range code {
		if err := g.rules.Legal(in); err != nil {
			return nil, fmt.Errorf("instruction %d: %w", i+1, err)
		}
	}
	return g.rules.warrior(code, entry, nil), nil
}

func (r Rules) warrior(code []Instruction, entry int, pin *int64) *Warrior {
	w := &Warrior{code: code, entry: r.Wrap(entry), pin: pin, cells: make([]cell, len(code))}
	text := make([]byte, 0, 20*len(code))
	for i, in := range code {
		text = append(r.appendInstruction(text, in), '\n')
		w.cells[i], w.remembers = pack(in), w.remembers || in.Op == LDP
	}
	if pin != nil {
		text = fmt.Appendf(text, "pin %d\n", *pin)
	}
	w.text = string(fmt.Appendf(text, "end %d", w.entry))
	return w
}

// Code returns a copy of the instructions, and the index of the first to run.
func (w *Warrior) Code() ([]Instruction, int) { return slices.Clone(w.code), w.entry }

// String returns an instruction a line, with numbers for labels, and then END.
func (w *Warrior) String() string { return w.text }

// Size counts the instructions.
func (w *Warrior) Size() int { return len(w.code) }
