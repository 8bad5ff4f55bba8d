package seeds

import (
	"testing"

	"brood/engine"
	"brood/engine/cw1989"
	"brood/engine/timecore"
)

// Every designed seed outlives an opponent that only waits, and all but imps and gates
// kill it at least a third of the time.
func TestSeedsOfTheDialectsWork(t *testing.T) {
	old, _ := cw1989.New(cw1989.Defaults())
	timed, _ := timecore.New(timecore.Defaults())
	for folder, c := range map[string]struct {
		engine.Game
		idle string
	}{"1989": {old, "start: jmp 1 jmp 1 jmp 1 jmp -3"}, "timecore": {timed, "Goto 1\nGoto 1\nGoto 1\nGoto -3"}} {
		hill, err := Read(c, folder)
		if err != nil {
			t.Fatal(err)
		}
		idle, _ := c.Parse([]byte(c.idle))
		for _, seed := range hill {
			got := c.NewMachine().Match(seed.Warrior, idle.Warrior, engine.Sample{Count: 30})
			if peaceful := seed.Name == "imp" || seed.Name == "gate"; got.Losses > 2 || !peaceful && got.Wins < 10 {
				t.Errorf("%s in %s: %+v", seed.Name, folder, got)
			}
		}
	}
}

func TestSeedsTravelAsTheySay(t *testing.T) {
	game, _ := timecore.New(timecore.Defaults())
	hill, _ := Read(game, "timecore")
	idle, _ := game.Parse([]byte("Goto 1\nGoto 1\nGoto 1\nGoto -3"))
	type way struct{ thread, past bool }
	wanted := map[string]way{"swarm": {true, true}, "hindsight": {false, true}, "sleeper": {true, false}}
	for _, seed := range hill {
		battle, _ := game.Load(1, seed.Warrior, idle.Warrior)
		battle.Play(func(s engine.Step) bool {
			if want, ok := wanted[seed.Name]; ok && s.Trip != nil && want == (way{s.Trip.Thread, s.Trip.To <= s.Trip.From}) {
				delete(wanted, seed.Name)
			}
			return true
		})
	}
	if len(wanted) > 0 {
		t.Errorf("these never travel so: %v", wanted)
	}
}

func TestHoldoutsOfTheDialectsAreBredApart(t *testing.T) {
	old, _ := cw1989.New(cw1989.Defaults())
	timed, _ := timecore.New(timecore.Defaults())
	bredApart(t, old, "1989", "1989")
	bredApart(t, timed, "timecore", "timecore")
}
