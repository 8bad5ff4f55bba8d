package vna

import "testing"

func TestConductAlone(t *testing.T) {
	game, _ := New(Rules{})
	for source, want := range map[string]Conduct{
		"0":                     {Lines: 1},
		"9 100 0":               {Lines: 1},
		"a sum(a,1)\n9 50 -1":   {Lines: 3, Counts: true},
		"2\nnum(5)\nnum(6)":     {Lines: 5, Probes: 1},
		"0 137 137":             {Lines: 1, Moves: true, Copies: true},
		"0 137 137 !":           {Lines: 1, Moves: true},
		"0 50 0":                {Lines: 1, Copies: true},
		"0 0 num(9)":            {Lines: 1, Probes: 1},
		"1 1 1\n0 0 num(9) !":   {Lines: 3, Probes: 1},
		"1 50 1 !\n7":           {Lines: 1},
		"2 1 1\nx\nsum(num(9))": {Lines: 1, Moves: true, Copies: true},
	} {
		w, err := parseWarrior(source)
		if err != nil {
			t.Fatal(err)
		}
		if got := game.Alone(w, 24); got != want {
			t.Errorf("%q: got %+v, want %+v", source, got, want)
		}
	}
}
