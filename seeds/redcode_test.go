package seeds

import (
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/redcode"
)

// Every designed seed outlives an opponent that only waits, and all but imps and gates
// kill it at least a third of the time.
func TestCoreWarSeedsWork(t *testing.T) {
	folders := map[string][]string{"nano": {"nano"}, "tiny": {"icws94", "tiny"}, "94": {"icws94", "94nop"}, "88": {"88"}}
	for name := range folders {
		rules, _ := redcode.Hill(name)
		rules.Placements = 40
		game, _ := redcode.New(rules)
		hill, err := Read(game, folders[rules.Hill]...)
		if err != nil {
			t.Fatal(err)
		}
		idle, _ := game.Parse([]byte("jmp 1, #1\njmp 1, #1\njmp 1, #1\njmp -3, #1"))
		for _, seed := range hill {
			if strings.HasPrefix(seed.Name, "bred") {
				continue
			}
			got := game.NewMachine().Match(seed.Warrior, idle.Warrior, engine.Sample{})
			peaceful := seed.Name == "imp" || seed.Name == "gate"
			if got.Losses > 2 || !peaceful && got.Wins < 13 || seed.File != seed.Name+".red" || len(seed.Notes) == 0 {
				t.Errorf("%s in %s: %+v, from %s", seed.Name, rules.Hill, got, seed.File)
			}
		}
	}
}
