package cw1989

import (
	"testing"

	"brood/engine"
	"brood/engine/cw1989"
	"brood/mutate/internal/mutatetest"
)

var game, _ = cw1989.New(engine.Ring{Core: 20, Cycles: 100, Processes: 8, Length: 6, Distance: 6, Placements: 2})

func TestWhatEachOperatorDoes(t *testing.T) {
	mutatetest.Show(t, game, New(game), map[string]mutatetest.Example{
		"change-opcode": {Parent: "start: mov 3 @5", Child: "start: jmp @5", Never: "start: jmp 3"},
		"change-mode":   {Parent: "start: jmp 5", Child: "start: jmp @5", Never: "start: jmp @4"},
		"move-entry":    {Parent: "start: dat 0 / jmp 0", Child: "dat 0 / start: jmp 0", Never: "start: jmp 0 / dat 0"},
		"add-stride": {Parent: "start: spl 1 / jmp -1", Child: "start: spl 3 / add #4 1 / mov #0 7 / jmp -3",
			Never: "start: spl 1 / add #4 1 / mov #0 7 / jmp -1"},
		"delete-line": {Parent: "start: add #2 2 / spl 0 / jmp -2", Child: "start: add #2 1 / jmp -1", Never: "start: add #1 1 / jmp -1"},
	}, mutatetest.Ring()...)
}

func TestKinds(t *testing.T) {
	for text, want := range map[string]string{
		"start: mov 0 1":                        "0, 1, none",
		"start: spl 0 / spl 0 / djn -1 5":       "2, 0, counts",
		"start: cmp 7 9 / mov #0 7 / jmp start": "0, 1, scans",
	} {
		if got := mutatetest.Levels(New(game), mutatetest.Parse(t, game, text)); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
