package seeds

import (
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/vna"
)

func vnaHill(t *testing.T) (*vna.Game, map[string]engine.Entrant) {
	t.Helper()
	game, _ := vna.New(vna.Rules{})
	hill, err := Read(game, "vna")
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]engine.Entrant{}
	for _, e := range hill {
		byName[e.Name] = e.Entrant
	}
	return game, byName
}

func TestEverySeedIsDescribed(t *testing.T) {
	_, hill := vnaHill(t)
	if len(hill) < 24 {
		t.Errorf("the hill has %d names", len(hill))
	}
	for name, e := range hill {
		if _, err := files.Open("vna/" + name + ".vna"); err != nil || e.Author == "" || len(e.Notes) == 0 {
			t.Errorf("%q lacks a file of its name, an author or a strategy", name)
		}
	}
}

// conduct is what a warrior did as P1, against a given P2 at 100.
type conduct struct {
	engine.Outcome
	visited []int // where it ran
	bombed  []int // where it wrote a bomb
	writes  []engine.Write
}

func watch(t *testing.T, name, opponent string) (c conduct) {
	t.Helper()
	game, hill := vnaHill(t)
	p2, _ := game.Parse([]byte(opponent))
	battle, _ := game.Load(100, hill[name].Warrior, p2.Warrior)
	c.Outcome = battle.Play(func(s engine.Step) bool {
		if s.Player == 2 {
			return true
		}
		c.visited, c.writes = append(c.visited, s.Address), append(c.writes, s.Writes...)
		for _, w := range s.Writes {
			if w.Line == "x" {
				c.bombed = append(c.bombed, w.Address)
			}
		}
		return true
	})
	return c
}

func TestWhereSeedsGoAndBomb(t *testing.T) {
	for name, want := range map[string]struct{ visited, bombed []int }{
		"hopper":         {visited: []int{0, 137, 74}},
		"switch-hopper":  {visited: []int{0, 137, 74}, bombed: []int{0, 137}},
		"crawler":        {visited: []int{0, 197, 194}, bombed: []int{0, 197}},
		"creeper":        {visited: []int{0, 1, 2}},
		"leapfrog":       {visited: []int{0, 1, 23, 24, 46}},
		"bomber":         {visited: []int{0, 1, 0}, bombed: []int{20, 23, 26}},
		"bomber-slow":    {visited: []int{0, 1, 2, 0}, bombed: []int{20, 23, 26}},
		"sweeper":        {visited: []int{0, 1, 0}, bombed: []int{42, 43, 44}},
		"pincer":         {visited: []int{0, 1, 2, 0}, bombed: []int{71, 130, 100}},
		"moat":           {visited: []int{0, 1, 2, 0}, bombed: []int{5, 197, 6, 196}},
		"sitter":         {visited: []int{0}, bombed: []int{100}},
		"hopping-bomber": {visited: []int{0, 1, 2, 3, 4, 2}, bombed: []int{83, 83 + 47, 83 + 2*47}},
		"volley":         {visited: []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 1, 194}, bombed: []int{50, 64, 78, 92}},
		"prowler":        {visited: []int{0, 169, 138}},
	} {
		c := watch(t, name, "0")
		if !slices.Equal(c.visited[:min(len(c.visited), len(want.visited))], want.visited) ||
			!slices.Equal(c.bombed[:min(len(c.bombed), len(want.bombed))], want.bombed) {
			t.Errorf("%s ran at %v and bombed %v", name, c.visited[:min(12, len(c.visited))], c.bombed[:min(12, len(c.bombed))])
		}
	}
}

func TestHuntersKillASitterWhereverItStarts(t *testing.T) {
	game, hill := vnaHill(t)
	sitter, _ := game.Parse([]byte("0"))
	for _, name := range []string{"sweeper", "pincer", "scanner", "sniper", "tracker", "prowler"} {
		if got := game.NewMachine().Match(hill[name].Warrior, sitter.Warrior, engine.Sample{}); got.Wins != 234 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestScannersBombOnlyWhatTheySee(t *testing.T) {
	for _, name := range []string{"scanner", "tracker"} {
		if c := watch(t, name, "0"); len(c.bombed) > 3 || !slices.Contains(c.bombed, 100) {
			t.Errorf("%s bombed %v", name, c.bombed)
		}
	}
	if c := watch(t, "sniper", "1\n1\n-1"); c.Winner != 1 || !slices.Contains(c.bombed, 101) || c.Round > 8 {
		t.Errorf("the sniper bombed %v, and ended in round %d", c.bombed, c.Round)
	}
}

func TestGuardKillsWhatCrawlsClose(t *testing.T) {
	for _, crawler := range []string{"0 1 1", "0 -1 -1 !", "0 2 2 !"} {
		if c := watch(t, "guard", crawler); c.Winner != 1 {
			t.Errorf("against %q: %d wins in round %d", crawler, c.Winner, c.Round)
		}
	}
}

func TestThiefTearsCodeApart(t *testing.T) {
	c := watch(t, "thief", "1\n-1")
	if moved := slices.ContainsFunc(c.writes, func(w engine.Write) bool { return w.Line == "1" || w.Line == "-1" }); c.Winner != 1 || !moved {
		t.Errorf("winner %d; moved a line of the opponent: %v", c.Winner, moved)
	}
}

func TestQuineCarriesItselfAndItsState(t *testing.T) {
	_, hill := vnaHill(t)
	original := strings.Split(hill["quine"].Warrior.String(), "\n")
	c := watch(t, "quine", "0")
	for home, aim := range map[int]string{59: "k 41", 118: "k 62", 177: "k 83"} {
		var copied []string
		for i := range original {
			first := slices.IndexFunc(c.writes, func(w engine.Write) bool { return w.Address == home+i && w.Line != "x" })
			if first < 0 {
				t.Fatalf("line %d never reaches %d", i, home)
			}
			copied = append(copied, c.writes[first].Line)
		}
		if copied[0] != aim || !slices.Equal(copied[1:], original[1:]) || !slices.Contains(c.visited, home) {
			t.Errorf("the copy at %d is %q", home, copied)
		}
	}
	for _, target := range []int{21, 59 + 1 + 41, 118 + 1 + 62} {
		if !slices.Contains(c.bombed, target) {
			t.Errorf("no bomb fell on %d: %v", target, c.bombed[:8])
		}
	}
}

func TestCamouflageAndMinefieldRunFewOfTheirLines(t *testing.T) {
	for name, want := range map[string][]int{"camouflage": {0, 14, 15}, "minefield": {0, 11}} {
		if got := slices.Compact(slices.Sorted(slices.Values(watch(t, name, "0").visited))); !slices.Equal(got, want) {
			t.Errorf("%s ran at %v", name, got)
		}
	}
	if c := watch(t, "minefield", "0 1 1 !"); c.Winner != 1 {
		t.Errorf("a crawler got through the minefield: %d wins in round %d", c.Winner, c.Round)
	}
}

func TestBredSeedsDoAsTheySay(t *testing.T) {
	game, hill := vnaHill(t)
	for name, e := range hill {
		if e.Author != "bred by brood" {
			continue
		}
		c, said := game.Alone(e.Warrior.(*vna.Warrior), 24), e.Notes[0]
		if strings.Contains(said, "Moves") != c.Moves || strings.Contains(said, "trail") != (c.Moves && c.Copies) ||
			strings.Contains(said, "by a counter") != (!c.Moves && c.Counts) || strings.Contains(said, "num") != (c.Probes > 0) ||
			!strings.HasPrefix(e.Notes[1], "Made by: brood run") {
			t.Errorf("%s says %q, and does %+v", name, e.Notes, c)
		}
	}
}

func TestTheHoldoutIsBredApart(t *testing.T) {
	game, _ := vnaHill(t)
	bredApart(t, game, "vna", "vna")
}
