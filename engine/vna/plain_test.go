package vna

import (
	"reflect"
	"testing"

	"brood/engine"
)

func trace(t *testing.T, rules Rules, p1, p2 string) (steps []engine.Step) {
	t.Helper()
	battle, err := mustGame(t, rules).Load(100, mustParse(t, p1), mustParse(t, p2))
	if err != nil {
		t.Fatal(err)
	}
	battle.Play(func(s engine.Step) bool { steps = append(steps, s); return true })
	return steps
}

func TestFirstStep(t *testing.T) {
	type writes = []engine.Write
	for text, want := range map[string]engine.Step{
		"X":                  {Death: "bomb"},
		"-1":                 {Next: 199},
		"A mod(-7,4)":        {Next: 1, Set: &engine.Assignment{Name: "a", Value: -3}},
		"3 5":                {Next: 1},
		"1 -2 7\nsum(A,b)":   {Next: 7, Reads: []int{1}, Writes: writes{{Address: 198, Line: "sum(0,b)"}}},
		"1 2 8 9\nA\na":      {Next: 9, Reads: []int{1, 2}, Writes: writes{{Address: 1, Line: "a"}, {Address: 2, Line: "A"}}},
		"5 6 8 0.5":          {Next: 8, Reads: []int{5, 6}, Writes: writes{{Address: 5, Line: "x"}, {Address: 6, Line: "x"}}},
		"num(100) 0 1 2 3":   {Next: 2, Reads: []int{100}},
		"-1 inv(0) 0.5 2 !":  {Next: 2},
		"0.5":                {Death: "fault"},
		"9007199254740992":   {Death: "fault"},
		"0 0 1 1 div(1,0)":   {Death: "fault"},
		"a num(log(14,196))": {Death: "fault"},
	} {
		got := trace(t, Rules{}, text, "0")[0]
		want.Round, want.Player, want.Line = 1, 1, mustParse(t, text).lines[0].String()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q:\ngot  %+v\nwant %+v", text, got, want)
		}
	}
}

func TestWhereTheEmulatorDeparts(t *testing.T) {
	for emulator, want := range map[bool]engine.Step{
		false: {Writes: []engine.Write{{Address: 108, Line: "7"}}, Next: 101},
		true:  {Writes: []engine.Write{{Address: 106, Line: "A"}}, Next: 102},
	} {
		got := trace(t, Rules{Emulator: emulator}, "a 5\n0", "a 7\n2 a num(1)\nX\nA")[3]
		if !reflect.DeepEqual(got.Writes, want.Writes) || got.Next != want.Next {
			t.Errorf("emulator %v: got %+v", emulator, got)
		}
	}
}

func TestBadRulesAndStarts(t *testing.T) {
	for _, rules := range []Rules{{Rounds: -1}, {Rounds: maxRounds + 1}, {Fill: "1\n1"}, {Fill: "bomb"}} {
		if _, err := New(rules); err == nil {
			t.Errorf("%+v was accepted", rules)
		}
	}
	for _, start := range []int{FirstStart - 1, LastStart + 1} {
		if _, err := mustGame(t, Rules{}).Load(start, mustParse(t, "0"), mustParse(t, "0")); err == nil {
			t.Errorf("start %d was accepted", start)
		}
	}
}
