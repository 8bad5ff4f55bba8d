package timecore

import (
	"testing"

	"brood/engine"
	"brood/engine/timecore"
	"brood/mutate/internal/mutatetest"
)

var game, _ = timecore.New(engine.Ring{Core: 24, Cycles: 100, Processes: 4, Length: 8, Distance: 2, Placements: 2})

func TestWhatEachOperatorDoes(t *testing.T) {
	mutatetest.Show(t, game, New(game), map[string]mutatetest.Example{
		"change-data": {Parent: "Goto 5 / Data 5", Child: "Goto 5 / Data -3", Never: "Goto 6 / Data 5"},
		"nudge-field": {Parent: "Data 23", Child: "Data 24", Never: "Data 0"},
		"insert-line": {Parent: "Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0",
			Child: "Data 1 / Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0 / Goto 0", Never: "Goto 0"},
		"change-opcode":   {Parent: "Cp @3, 5", Child: "Goto @3", Never: "Goto 5"},
		"toggle-indirect": {Parent: "Cp @3, 5", Child: "Cp 3, 5", Never: "Cp 3, @5"},
		"add-stride": {Parent: "Goto 0", Child: "Add step, aim, aim / Cp step, @aim / Goto 0 / step: Data 3 / aim: Data 7",
			Never: "Add 3, 4, 4 / Cp 3, @4 / Goto 0 / Data 3 / Data 7"},
		"add-trip":    {Parent: "Cp 0, 9 / Goto -1", Child: "Cpt 0, 9, 2 / Goto -1 / Data 4", Never: "Cp 0, 9 / Back 2 / Goto -1 / Data 4"},
		"delete-line": {Parent: "Data 2 / Goto 0 / Goto -2", Child: "Data 2 / Goto -1", Never: "Data 1 / Goto -1"},
	}, mutatetest.Ring()...)
}

func TestOnlyTripsThatAreMadeCount(t *testing.T) {
	for text, want := range map[string]string{
		"Cp 0, 1":                         "1, 0, no",
		"Goto 0 / Back 1 / Data 1":        "0, 0, no",
		"Back 2 / Goto -1 / Data 1":       "0, 0, to the past",
		"Cpt 0, 9, 2 / Goto -1 / Data -3": "1, 0, to the future",
		"Back 4 / Back 2 / IfDat 1, -2, -2 / Data -1 / Data 1": "0, 1, both ways",
	} {
		if got := mutatetest.Levels(New(game), mutatetest.Parse(t, game, text)); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
