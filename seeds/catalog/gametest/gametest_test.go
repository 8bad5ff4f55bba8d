package gametest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/duel"
	"brood/engine/source"
	"brood/mutate"
	"brood/seeds/catalog"
)

type number int

func (n number) String() string { return strconv.Itoa(int(n)) }
func (n number) Size() int      { return 1 }

func parse(words []source.Word) (number, error) {
	if len(words) != 1 {
		return 0, errors.New("it is not one number")
	}
	n, err := strconv.ParseUint(words[0].Text, 10, 20)
	return number(n), err
}

// toy keeps the contract, but for its flaw.
type toy struct {
	engine.Game
	mutate.Defaults
	flaw   string
	starts []int
}

func open(t *testing.T, flaw string) *catalog.Game {
	t.Helper()
	opened := 0
	entry := catalog.Entry{Name: "toy", Open: func(catalog.Options) (engine.Game, mutate.Genetics, error) {
		opened++
		blind := flaw == "opens otherwise" && opened > 1
		winner := func(start int, p1, p2 number) int {
			if blind {
				return 0
			}
			return (start + int(p1) + 2*int(p2)) % 3
		}
		g := toy{Game: duel.Simple(40, parse, winner), flaw: flaw, starts: []int{0, 1}}
		return g, g, nil
	}}
	g, err := catalog.Catalog{}.With(entry).Open("toy", nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (g toy) Parse(src []byte) (engine.Entrant, error) {
	e, err := g.Game.Parse(src)
	if err != nil && g.flaw == "no position" {
		return e, errors.New("bad")
	}
	return e, err
}

func (g toy) Format(e engine.Entrant) string {
	if g.flaw == "bad header" {
		return e.Name + "\n" + e.Warrior.String()
	}
	return g.Game.Format(e)
}

func (g toy) Starts() []int    { return slices.Clone(g.starts) }
func (g toy) AllStarts() []int { return g.Game.Starts() }

func (g toy) Mirror(start int) int {
	if g.flaw == "bent mirror" {
		return start + 1
	}
	return 39 - start
}

func (g toy) At(starts []int) engine.Game {
	if g.flaw != "stays put" {
		g.starts = starts
	}
	return g
}

func (g toy) Load(start int, players ...engine.Warrior) (engine.Battle, error) {
	battle, err := g.Game.Load(start, players...)
	return toyBattle{battle, g.flaw}, err
}

func (g toy) NewMachine() engine.Machine { return g }

func (g toy) Match(a, b engine.Warrior, sample engine.Sample) engine.Tally {
	switch g.flaw {
	case "ignores samples":
		sample = engine.Sample{}
	case "wrong side":
		a, b = b, a
	}
	return duel.NewMachine(g).Match(a, b, sample)
}

type toyBattle struct {
	engine.Battle
	flaw string
}

func (b toyBattle) Board() engine.Board {
	board := b.Battle.Board()
	switch b.flaw {
	case "no seats":
		board.Seats = nil
	case "hidden write":
		board.Cells[0] = "x"
	}
	return board
}

func (g toy) Random(rng *rand.Rand) engine.Warrior {
	if g.flaw == "own randomness" {
		return number(rand.IntN(1000))
	}
	return number(rng.IntN(1000))
}

func (g toy) Operators() []mutate.Operator {
	add := func(_ *rand.Rand, w, _ engine.Warrior) (engine.Warrior, bool) {
		if g.flaw == "idle operator" {
			return w, true
		}
		return w.(number) + 1, true
	}
	return []mutate.Operator{{Name: "add", Weight: 1, Apply: add}}
}

func (g toy) Kind(engine.Warrior) []int {
	switch g.flaw {
	case "kind without trait":
		return []int{0}
	case "panics":
		panic("oops")
	}
	return nil
}

func (g toy) Simpler(w engine.Warrior) []engine.Warrior {
	if g.flaw == "no simpler" {
		return []engine.Warrior{w}
	}
	return nil
}

func (g toy) Tokens(engine.Warrior) []mutate.Token {
	if g.flaw == "long token" {
		return []mutate.Token{{End: 99}}
	}
	return nil
}

func TestAGameWithDefaultsAndNoHillPasses(t *testing.T) { Check(t, open(t, "")) }

func TestEachFlawIsNamed(t *testing.T) {
	for flaw, want := range map[string]string{
		"bad header":         "what String and Format write",
		"no position":        "a line and a column",
		"own randomness":     "only from the generator",
		"idle operator":      "must then report false",
		"kind without trait": "a level for each",
		"panics":             "oops",
		"no simpler":         "must be smaller",
		"long token":         "from byte 0 to 99",
		"no seats":           "a seat for each",
		"hidden write":       "report every write",
		"ignores samples":    "do not add up",
		"wrong side":         "they must agree",
		"opens otherwise":    "on a worker",
		"bent mirror":        "Mirror of the Mirror",
		"stays put":          "has two uses",
	} {
		g := open(t, flaw)
		warriors, err := family(g)
		for _, c := range checks {
			err = errors.Join(err, engine.Guarded(func() error { return c.check(g, warriors) }))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flaw, err, want)
		}
	}
}
