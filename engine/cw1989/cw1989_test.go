package cw1989

import (
	"fmt"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/internal/enginetest"
)

var usual, _ = New(Defaults())

func parse(t *testing.T, text string) *Warrior {
	t.Helper()
	e, err := usual.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e.Warrior.(*Warrior)
}

// steps returns the first of P1's, against a warrior that waits.
func steps(t *testing.T, g *Game, text string, n int) (all []engine.Step) {
	battle, _ := g.Load(4000, parse(t, "start: "+text), parse(t, "start: jmp 0"))
	battle.Play(func(s engine.Step) bool {
		if s.Player == 1 {
			all = append(all, s)
		}
		return len(all) < n
	})
	return all
}

func TestEachInstruction(t *testing.T) {
	tested := map[string]bool{}
	for text, want := range map[string]string{
		"dat 5":                        "dat",
		"mov 1 5 add #3 @-4":           "5=add #3 @-4; to 1",
		"mov #7 1 jmp 0":               "1=dat #7; to 1",
		"mov @1 @2 dat #-1 dat #3":     "5=mov @1 @2; to 1",
		"mov 1 #2":                     "fault",
		"add #-3 1 jmp @1":             "1=jmp @-2; to 1",
		"add 2 1 mov 9 10 sub 100 200": "1=mov 9 210; to 1",
		"sub #1 1":                     "1=dat #-1; to 1",
		"sub #1 #1":                    "fault",
		"jmp @1 dat 6":                 "to 7",
		"jmp #3":                       "fault",
		"jmz 5 1":                      "to 5",
		"jmz 5 #1":                     "to 1",
		"jmz #5 #0":                    "fault",
		"jmn -5 1 dat 2":               "to 7995",
		"jmn 5 #0":                     "to 1",
		"djn 5 1 dat 2":                "1=dat 1; to 5",
		"djn 5 1 dat 1":                "1=dat 0; to 1",
		"djn 5 1":                      "1=dat #-1; to 5",
		"djn 5 #2":                     "fault",
		"cmp #3 1 jmp 3":               "to 1",
		"cmp #4 1 jmp 3":               "to 2",
		"spl 5":                        "to 1",
		"spl #5":                       "fault",
	} {
		s, got := steps(t, usual, text, 1)[0], ""
		for _, w := range s.Writes {
			got = fmt.Sprintf("%d=%s; ", w.Address, w.Line)
		}
		if got += s.Death; s.Death == "" {
			got += fmt.Sprint("to ", s.Next)
		}
		if tested[text[:3]] = true; got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
	if len(tested) != len(opcodes) {
		t.Errorf("only %d opcodes are tested", len(tested))
	}
}

func TestANewProcessRunsNext(t *testing.T) {
	for processes, want := range map[int]string{8000: "[0 2 4 1 3 4 1]", 2: "[0 2 1 3 1 3 1]"} {
		rules := Defaults()
		rules.Processes = processes
		g, _ := New(rules)
		var order []int
		for _, s := range steps(t, g, "spl 2 jmp 0 spl 2 jmp 0 jmp 0", 7) {
			order = append(order, s.Address)
		}
		if fmt.Sprint(order) != want {
			t.Errorf("with %d processes: %v", processes, order)
		}
	}
}

func TestDeathsAreJudgedAfterBothHaveMoved(t *testing.T) {
	dies, later := parse(t, "start: dat 0"), parse(t, "start: jmp 1")
	for want, players := range map[string][]engine.Warrior{"0 both": {dies, dies}, "2 dat": {dies, later}, "1 dat": {later, dies}} {
		if o, _ := engine.Fight(usual, 200, players...); fmt.Sprint(o.Winner, " ", o.End) != want || o.Round != 1 {
			t.Errorf("%q: %+v", players, o)
		}
	}
}

func TestParse(t *testing.T) {
	w := parse(t, "Bomb: DAT #+3;why\nSTART:\n mov bomb\n\t@Bomb jmp start end: ; so\nspl #end")
	if want := "dat #3\nstart: mov -1 @-1\njmp -1\nspl #0"; w.String() != want || parse(t, usual.List(w)).String() != want || !strings.HasSuffix(usual.List(w), "; 3") {
		t.Errorf("got %q, listed as\n%s", w, usual.List(w))
	}
	var labels string
	for i := range 100 {
		labels += fmt.Sprintf("l%d:\n", i)
	}
	for text, want := range map[string]string{
		"":                             "1:1: the warrior has no instructions",
		"mov 0 1":                      "1:1: no instruction has the label start",
		"mov 0 1 start:":               "1:1: no instruction has the label start",
		"start: mov 0, 1":              "1:12: this dialect has no commas",
		"start: mov 0\njmp 0":          "1:8: mov needs two operands",
		"start: jmp":                   "1:8: jmp needs one operand",
		"start: jmp 0 1":               "1:14: jmp takes one operand",
		"start:jmp 0":                  `1:1: "start:jmp" is no opcode`,
		"start: jmp there":             `1:12: "there" is no number`,
		"start: jmp <1":                `1:12: "<1" is no number`,
		"start: jmp 99999999999":       "1:12: the number",
		"start: Start: jmp 0":          "1:8: the label",
		"sub: jmp 0":                   `1:1: the label "sub:" is an opcode`,
		"5: jmp 0":                     `1:1: "5:" cannot be a label`,
		labels + "start: jmp 0":        "101:1: the warrior has over 100 labels",
		strings.Repeat("dat 0\n", 201): "201:1: the warrior has over 200 instructions",
	} {
		if _, err := usual.Parse([]byte(text)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(";name a\nbomb: dat #0\nstart: add #-4 bomb;b\nmov bomb @bomb jmz start +1 SPL start")
	f.Fuzz(func(t *testing.T, text string) { enginetest.ReadsBackOrIsRefused(t, usual, text) })
}
