package redcode

import (
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/internal/enginetest"
)

func lines(text string) string { return strings.ReplaceAll(text, " | ", "\n") }

var assembles = map[string]string{
	"MOV 0, 1": "mov.i $0, $1 | end 0",
	"dat 5 | jmp <1 | nop 0 | add #1, 2 | add 1, #2 | add 1, 2 | slt 1, 2": "dat.f #0, $5 | jmp.b <1, $0 | nop.f $0, $0 | add.ab #1, $2 | add.b $1, #2 | add.f $1, $2 | slt.b $1, $2 | end 0",
	"top: | also dat Top, top | Top jmp also | end Top":                    "dat.f $1, $0 | jmp.b $-1, $0 | end 1",
	"org 1 | dat 0 | dat 0 | dat 0 | end 2":                                "dat.f #0, $0 | dat.f #0, $0 | dat.f #0, $0 | end 1",
	"dat step*2, far | step equ 1+2 | far equ <CORESIZE+9":                 "dat.f $5, <9 | end 0",
	"two equ spl 1 |  equ mov 0, | here two here":                          "spl.b $1, $0 | mov.i $0, $-1 | end 0",
	"all i for 2 | l&i dat i, l01 | rof | jmp all, CURLINE":                "dat.f $1, $0 | dat.f $2, $-1 | jmp.b $-2, $2 | end 0",
	"i for 2 | j: for i | dat.i i, j | rof | rof":                          "dat.i $1, $1 | dat.i $2, $1 | dat.i $2, $2 | end 0",
	"for 0 | Any prose, or an end. | rof | dat 1":                          "dat.f #0, $1 | end 0",
	"dat 10-2*3+1, 10-(2*3)+1 | dat -7/2, -7%2":                            "dat.f $3, $5 | dat.f $-3, $-1 | end 0",
	"dat 1<2&&!0, 2>=3||4!=4 | dat (r=3)+r, r==3":                          "dat.f $1, $0 | dat.f $6, $1 | end 0",
	"From: me, to: you | ;redcode-94 | dat 1 | end | Bye!":                 "dat.f #0, $1 | end 0",
	";redcode | dat 1,\\ | 2 | pin 9 | ;redcode | dat 3":                   "dat.f $1, $2 | pin 9 | end 0",
	";assert CORESIZE%4 == 0 ; fine | ;assert Nothing here | dat 4001":     "dat.f #0, $-3999 | end 0",
}

func TestAssembly(t *testing.T) {
	g := gameOf("94")
	for text, want := range assembles {
		if got := parse(t, g, lines(text)); got.String() != lines(want) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ hill, text, want string }{
		{"94", ";name Nobody", "1:1: the warrior has no instructions"},
		{"94", "dat 0 | jmp strat", `2:5: there is no label "strat"`},
		{"94", "mov 0 (1)", `1:7: an operator is missing before "("; separate operands with a comma`},
		{"94", "mov 0 1", "1:1: mov needs two operands; write an A and a B operand, with a comma"},
		{"94", "mov 0", "1:1: mov needs two operands"},
		{"94", "mov.q 0, 1", "1:4: no modifier follows"},
		{"94", "mvo 0, 1", `1:1: "mvo" is no opcode`},
		{"94", "0, 1", `1:1: "0" cannot stand here`},
		{"94", "dat 1/0", "1:7: the expression divides by zero"},
		{"94", "dat (1", `1:6: a "(" is never closed`},
		{"94", "for 2 | dat 0", "1:1: this FOR is never closed"},
		{"94", "rof", "1:1: this ROF closes nothing"},
		{"94", "loop equ loop+1 | dat loop", `2:5: EQUs, FORs or parentheses are nested over 100 deep at "loop", in the EQU "loop" of line 1`},
		{"94", "for 99999 | for 0 | " + strings.Repeat("prose | ", 2000) + "rof | rof", "2:1: the source expands to over 1,000,000 tokens"},
		{"94", "for 99999 | for 99999 | rof | rof", "2:1: the source expands to over 1,000,000 tokens"},
		{"94", ";assert CORESIZE == 80 | dat 0", "1:2: its ;assert CORESIZE==80 fails in 94; it fits the game nano"},
		{"nano", "for 6 | mov.x 0, 1 | rof", "2:1: the warrior has 6 instructions, and the limit is 5; it fits the game tiny or 94nop or 94 or lp or 94x"},
		{"88", "mov.i 0, 1", "1:1: ICWS'88 has no modifiers; it fits the game nano or"},
		{"88", "dat 0", "1:1: in ICWS'88 the operands of dat must be # or <"},
		{"88", "mov 0, >1", "1:1: ICWS'88 has no mode >"},
	} {
		if _, err := gameOf(c.hill).Parse([]byte(lines(c.text))); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

// This warrior dies unless P-space says that it died in the last battle.
func TestPSpaceLastsAMatchAndSamplesAddUp(t *testing.T) {
	g := gameOf("nano")
	w, sitter, m := parse(t, g, lines("ldp.ab #0, 1 | jmz 0, #0")), parse(t, g, "jmp 0"), g.NewMachine()
	parts := engine.Sum(m.Match(w, sitter, engine.Sample{First: 5, Count: 41}), g.NewMachine().Match(w, sitter, engine.Sample{First: 46, Count: 101}))
	if whole := m.Match(w, sitter, engine.Sample{}); whole != parts || whole != (engine.Tally{Draws: 71, Losses: 71}) {
		t.Errorf("the whole gives %+v, and its parts %+v", whole, parts)
	}
}

func FuzzParse(f *testing.F) {
	for text := range assembles {
		f.Add(lines(text))
	}
	g := gameOf("94")
	f.Fuzz(func(t *testing.T, text string) { enginetest.ReadsBackOrIsRefused(t, g, text) })
}
