package seeds

import (
	"regexp"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/redcode"
)

// Every designed seed outlives an opponent that only waits, and all but imps and gates
// kill it at least a third of the time.
func TestCoreWarSeedsWork(t *testing.T) {
	folders := map[string][]string{"nano": {"nano"}, "tiny": {"icws94", "tiny"}, "94": {"icws94", "94nop"}, "88": {"88"},
		"lp": {"icws94", "lp"}, "94x": {"icws94", "94x"}}
	for name := range folders {
		rules, _ := redcode.Hill(name)
		rules.Placements = 40
		if name == "94x" { // Its battles are long.
			rules.Placements = 12
		}
		game, _ := redcode.New(rules)
		hill, err := Read(game, folders[rules.Hill]...)
		if err != nil {
			t.Fatal(err)
		}
		idle, _ := game.Parse([]byte("jmp 1, #1\njmp 1, #1\njmp 1, #1\njmp -3, #1"))
		names := map[string]bool{}
		for _, seed := range hill {
			if names[seed.Name] {
				t.Errorf("%s has two called %s", name, seed.Name)
			}
			names[seed.Name] = true
			if strings.HasPrefix(seed.Name, "bred") {
				continue
			}
			got := game.NewMachine().Match(seed.Warrior, idle.Warrior, engine.Sample{})
			peaceful := seed.Name == "imp" || seed.Name == "gate"
			if got.Losses > got.Battles()/20 || !peaceful && got.Wins < got.Battles()/3 || seed.File != seed.Name+".red" || len(seed.Notes) == 0 {
				t.Errorf("%s in %s: %+v, from %s", seed.Name, rules.Hill, got, seed.File)
			}
		}
	}
}

func TestCoreWarHoldoutsAreBredApart(t *testing.T) {
	for name, folders := range map[string][]string{"nano": {"nano"}, "tiny": {"icws94", "tiny"}, "94nop": {"icws94", "94nop"},
		"88": {"88"}, "lp": {"icws94", "lp"}, "94x": {"icws94", "94x"}} {
		rules, _ := redcode.Hill(name)
		game, _ := redcode.New(rules)
		for _, seed := range bredApart(t, game, name, append(folders, "bred/"+name)...) {
			if code := seed.Warrior.String(); seed.Group == "" || strings.Contains(code, "ldp") || strings.Contains(code, "stp") {
				t.Errorf("%s in %s has no group, or uses P-space", seed.Name, name)
			}
		}
	}
}

// bredApart returns a game's holdout, having checked that each warrior records a run from random
// founders, and shares no name, code or seed with another or with the hill.
func bredApart(t *testing.T, game engine.Game, name string, folders ...string) []Seed {
	t.Helper()
	hill, err := Read(game, folders...)
	if err != nil {
		t.Fatal(err)
	}
	holdout, err := Read(game, "holdout/"+name)
	if err != nil || len(holdout) < 8 || len(holdout) > 30 {
		t.Fatalf("the holdout of %s has %d warriors: %v", name, len(holdout), err)
	}
	record := regexp.MustCompile(`Made by: brood run .*--init random .* at commit [0-9a-f]{7}\.$`)
	seedFlag := regexp.MustCompile(`--seed \d+`)
	taken := map[string]bool{}
	for i, seed := range append(hill, holdout...) {
		notes, stranger := strings.Join(seed.Notes, " "), i >= len(hill)
		if stranger && !record.MatchString(notes) {
			t.Errorf("%s in %s records no run from random founders", seed.Name, name)
		}
		for _, mark := range []string{seed.Name, seed.Warrior.String(), seedFlag.FindString(notes)} {
			if stranger && taken[mark] {
				t.Errorf("%s in %s repeats %q", seed.Name, name, mark)
			}
			taken[mark] = true
		}
	}
	return holdout
}
