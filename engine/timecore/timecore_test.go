package timecore

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/internal/enginetest"
)

var usual, _ = New(Defaults())

// parse takes lines between slashes.
func parse(t testing.TB, g *Game, text string) *Warrior {
	t.Helper()
	e, err := g.Parse([]byte(strings.ReplaceAll(text, "/", "\n")))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e.Warrior.(*Warrior)
}

func wait(ticks int) string { return strings.Repeat("Goto 1 / ", ticks) }

func (p player) String() string {
	return fmt.Sprintf("%v, %d trips, energy %d", p.threads, p.trips, p.energy)
}

func TestVectors(t *testing.T) {
	if hash(1, 0, 1) != 0x86d6fd953217ae03 || hash(1, 1, 0, 0, 0)%2000 != 623 {
		t.Error("the hash is wrong")
	}
	for _, c := range []struct {
		first, second        string
		winner, tick, played int
		// end is the first warrior's threads, by id and address. other is part of the second's.
		end, other, cell13 string
	}{
		{first: "Data 0", winner: 2, played: 1, end: "[],", other: "[{0 859}]"},
		{first: "Cp 0, 1", played: 8000, end: "[{0 0}], 0 trips, energy 3999"},
		{first: "Goto @1 / Data 3 / Data 0 / Goto 0 / Data 0", played: 8000, end: "[{0 3}]"},
		{first: "Add 3,4,4 / Cp 3,@3 / Goto -2 / Data 5 / Data 4", winner: 2, tick: 1197, played: 1198, end: "energy 598"},
		{first: "Back 2 / Goto 0 / Data 1", played: 8000, end: "[{0 1}], 0 trips"},
		{first: wait(10) + "Back 2 / Goto 0 / Data 2", played: 8004, end: "[{0 11} {1 11} {2 11}], 2 trips, energy 3995"},
		{first: wait(10) + "Back 2 / Goto 0 / Data -3", played: 8000, end: "[{1 11}], 1 trips, energy 3996"},
		{first: wait(10) + "Back 2 / Goto 0 / Data -3", second: wait(14) + "Back 2 / Goto 0 / Data 5", played: 8005,
			end: "[{1 11}], 1 trips, energy 3996", other: "}], 1 trips, energy 3994"},
		{first: wait(10) + "Cpt 2,3,2 / Goto 0 / Data 2 / Data 0", played: 8004, end: "2 trips, energy 3995", cell13: "Data 2"},
		{first: wait(10) + "Cpt 1,0,2 / Goto 0 / Data 2", played: 8002, end: "[{0 10}], 1 trips, energy 3997"},
	} {
		if c.second == "" {
			c.second = "Goto 0"
		}
		if c.winner == 0 {
			c.tick = 7999
		}
		b := usual.newBattle()
		b.load(1, parse(t, usual, c.first), parse(t, usual, c.second))
		o := b.Play(nil)
		if o.Winner != c.winner || o.Round != c.tick+1 || b.played != c.played || !strings.Contains(b.players[0].String(), c.end) ||
			!strings.Contains(b.players[1].String(), c.other) || !strings.HasPrefix(usual.spell(b.core[13]), c.cell13) {
			t.Errorf("%s: %+v after %d ticks, with %v", c.first, o, b.played, b.players)
		}
	}
}

// Each case runs its first line, with 10 energy, against a warrior at 1000 that waits.
func TestEachInstruction(t *testing.T) {
	tested := map[Opcode]bool{}
	for text, want := range map[string]string{
		"Data 1":                                    "dies data",
		"Add 1, 2, 3 / Data 2147483647 / Data 1":    "3=Data -2147483648; to 1",
		"Add 1, 0, 3 / Data 1":                      "dies fault",
		"Mult 1, 2, 0 / Data -6 / Data 7":           "0=Data -42; to 1",
		"Div 1, 2, 3 / Data -7 / Data 2":            "3=Data -3; to 1",
		"Div 1, 2, 3 / Data -2147483648 / Data -1":  "3=Data -2147483648; to 1",
		"Div 1, 2, 3 / Data 7":                      "dies fault",
		"Mod 1, 2, 3 / Data -7 / Data 2":            "3=Data -1; to 1",
		"Cp 1, @2 / Goto @-5 / Data -2003":          "1997=Goto @-5; to 1",
		"Goto @2 / Data 0 / Data 7":                 "to 7",
		"Goto @0":                                   "dies fault",
		"If 1, 5, 6 / Data 0":                       "to 5",
		"If 1, 5, 6 / Data 4":                       "to 6",
		"If 1, 5, @0 / Data 0":                      "dies fault",
		"IfDat 1, 5, 6 / Data 4":                    "to 5",
		"IfDat 1, 5, 6 / Function 0":                "to 6",
		"JmpIfEqu 1, 1000, 5 / Goto 0":              "to 5",
		"JmpIfEqu 1, 1000, 5 / Goto @0":             "to 1",
		"JmpIfNotEqu 1, 2, 5 / Data 1":              "to 5",
		"JmpIfNotEqu 1, 2, 5 / Data 0":              "to 1",
		"JmpIfSameType 1, 1000, 5 / Goto @9":        "to 5",
		"JmpIfSameType 1, 1000, 5 / Rand 0":         "to 1",
		"JmpIfGreater 2, 1, 5 / Data -1":            "to 5",
		"JmpIfGreater 2, 1, 5 / Data 0":             "to 1",
		"Function 1":                                "dies function",
		"Call 2, 1 / Goto 9 / Function 3":           "5=Goto 9; to 3",
		"Call 2, 1 / Goto 9 / Function @1 / Data 6": "8=Goto 9; to 3",
		"Call 1, 1 / Goto 9":                        "dies fault",
		"Back 1 / Data -4":                          "thread to round 6; energy 6; to 1",
		"Back 1 / Data -11":                         "to 1",
		"Back 1 / Data 1":                           "thread to round 1; energy 0; to 1",
		"Cpt 0, 7, 1 / Data -4":                     "cell to round 6; energy 6; to 1",
		"Cpt 1, 7, 2 / Goto 3":                      "7=Goto 3; to 1",
		"Rand 4":                                    "4=Data 623; to 1",
		"CountThreads 4, 0":                         "4=Data 1; to 1",
		"CountThreads 4, 1":                         "4=Data 0; to 1",
		"GiveEnergy 1 / Data -3":                    "energy 7; to 1",
		"GiveEnergy 1 / Data 3":                     "to 1",
		"GiveEnergy 1001":                           "energy 0; gift 10; to 1",
	} {
		w, b := parse(t, usual, text), usual.newBattle()
		b.load(1, w, parse(t, usual, "Goto 0"))
		b.core[1000], b.core[1001], b.writers[1001], b.players[0].energy = pack(Instruction{Op: Goto}), datum(50), 2, 10
		var got []string
		b.Play(func(s engine.Step) bool {
			add := func(holds bool, format string, args ...any) {
				if holds {
					got = append(got, fmt.Sprintf(format, args...))
				}
			}
			for _, w := range s.Writes {
				add(true, "%d=%s", w.Address, w.Line)
			}
			if s.Trip != nil {
				add(true, "%s to round %d", map[bool]string{true: "thread", false: "cell"}[s.Trip.Thread], s.Trip.To)
			}
			energy := b.players[0].energy
			if s.Trip != nil && s.Trip.To <= s.Trip.From {
				energy = 0 // It is paid on arrival, which the vectors test.
			}
			add(energy != 10, "energy %d", energy)
			add(b.players[1].energy != 0, "gift %d", b.players[1].energy)
			add(s.Death != "", "dies %s", s.Death)
			add(s.Death == "", "to %d", s.Next)
			return false
		})
		if tested[w.code[0].Op] = true; strings.Join(got, "; ") != want {
			t.Errorf("%s: %q", text, got)
		}
	}
	if len(tested) != len(opcodes) {
		t.Errorf("only %d opcodes are tested", len(tested))
	}
}

// traveller returns a loop that travels, and does some random things.
func traveller(t *testing.T, g *Game, rng *rand.Rand) *Warrior {
	near := func() int { return rng.IntN(24) - 6 }
	lines := []string{"Add step, aim, aim", "Cp step, @aim", "Back one", "Back two", "Cpt step, @aim, two", fmt.Sprintf("Cpt 0, %d, one", near()),
		"Goto 1", fmt.Sprint("Rand ", 20+near()), "GiveEnergy step", fmt.Sprint("CountThreads aim, ", near())}
	rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return parse(t, g, fmt.Sprintf("top: %s / Goto top / step: Data %d / aim: Data 20 / one: Data %d / two: Data %d",
		strings.Join(lines[:3+rng.IntN(5)], " / "), rng.IntN(40), rng.IntN(30)-12, rng.IntN(12)-6))
}

// With the last ledger and no trips left, a battle goes straight to the same end.
func TestALedgerReplaysItsBattle(t *testing.T) {
	g, _ := New(engine.Ring{Core: 200, Cycles: 300, Processes: 5, Length: 20, Distance: 10, Placements: 2})
	rng, rewound := rand.New(rand.NewPCG(1, 2)), 0
	b, again := g.newBattle(), g.newBattle()
	for seed := range 3000 {
		warriors := []*Warrior{traveller(t, g, rng), traveller(t, g, rng), traveller(t, g, rng)}[:2+seed%2]
		b.load(seed, warriors...)
		outcome := b.Play(nil)
		again.load(seed, warriors...)
		again.ledger = slices.Clone(b.ledger)
		for i := range again.players {
			again.players[i].trips, again.players[i].awaited = mostTrips, b.players[i].awaited
		}
		same := reflect.DeepEqual(again.Play(nil).Points, outcome.Points) && again.tick == b.tick && again.played == b.tick+1 &&
			again.isLike(b)
		for i, p := range b.players {
			same = same && slices.Equal(p.threads, again.players[i].threads) && p.energy == again.players[i].energy
		}
		if !same {
			t.Fatalf("seed %d, %q: %v at tick %d, and again %v at tick %d", seed, warriors, b.players, b.tick, again.players, again.tick)
		}
		if b.played > b.tick+1 {
			rewound++
		}
	}
	if rewound < 1000 {
		t.Errorf("only %d battles were rewound", rewound)
	}
}

// A traced battle takes no quick steps.
func TestQuickStepsChangeNothing(t *testing.T) {
	g, _ := New(engine.Ring{Core: 60, Cycles: 100, Processes: 3, Length: 20, Distance: 5, Placements: 2})
	rng, quick, traced := rand.New(rand.NewPCG(3, 4)), g.newBattle(), g.newBattle()
	mutant := func() *Warrior {
		code := traveller(t, g, rng).Code()
		for range rng.IntN(3) {
			in := Instruction{Op: Opcode(1 + rng.IntN(int(GiveEnergy)))}
			for side := range in.Op.Operands() {
				in.Fields[side], in.Indirect[side] = g.rules.Wrap(rng.IntN(12)-2), rng.IntN(5) == 0
			}
			code[rng.IntN(len(code)-4)] = in
		}
		w, err := g.NewWarrior(code)
		if err != nil {
			t.Fatal(err)
		}
		return w
	}
	for seed := range 5000 {
		warriors := []*Warrior{mutant(), mutant()}
		quick.load(seed, warriors...)
		traced.load(seed, warriors...)
		got, want := quick.Play(nil), traced.Play(func(engine.Step) bool { return true })
		if !reflect.DeepEqual(got, want) || !quick.isLike(traced) || fmt.Sprint(quick.players) != fmt.Sprint(traced.players) {
			t.Fatalf("seed %d, %q: %+v with %v, not %+v with %v", seed, warriors, got, quick.players, want, traced.players)
		}
	}
}

func (b *battle) isLike(other *battle) bool {
	size := b.rules.Core
	return slices.Equal(b.core[:size], other.core[:size]) && slices.Equal(b.writers[:size], other.writers[:size])
}

func TestMoreThanTwo(t *testing.T) {
	for text, want := range map[string]string{
		"Goto 0|Data 0|Goto 0": "0 [4 0 4]", "Data 0|Goto 0|Data 0": "2 [0 8 0]", "Data 0|Data 0|Data 0": "0 [1 1 1]",
	} {
		var players []engine.Warrior
		for source := range strings.SplitSeq(text, "|") {
			players = append(players, parse(t, usual, source))
		}
		if o, err := engine.Fight(usual, 1, players...); err != nil || fmt.Sprint(o.Winner, o.Points) != want {
			t.Errorf("%s: %+v, %v", text, o, err)
		}
	}
}

func TestParse(t *testing.T) {
	if got := parse(t, usual, "a: b:\tcP previous,@ end ; x / data a / GOTO +2003 / end:").String(); got != "Cp -1, @3\nData -1\nGoto 3" {
		t.Errorf("got %q", got)
	}
	for text, want := range map[string]string{
		"":                     "1:1: the warrior has no instructions",
		"Goto 0 /  Jump 1":     `2:3: "Jump" is no opcode`,
		"Cp 1":                 "1:1: Cp takes two operands",
		"Cp 1 2":               "1:1: Cp takes two operands",
		"Goto 1, 2":            "1:7: Goto takes one operand",
		"top: Goto Top":        `1:11: there is no label "Top"`,
		"a: Goto 0 /a: Goto 0": `2:1: the label "a" is defined twice`,
		"next: Goto 0":         `1:1: the label "next" is built in`,
		"1a: Goto 0":           `1:1: "1a" cannot be a label`,
		"Data @1":              "1:6: Data holds a number",
		"Goto @@1":             `1:7: "@" is no operand`,
		"Goto #1":              `1:6: "#" is no operand`,
		"Data 2147483648":      "1:6: the number",
		wait(64) + "/Goto 0":   "66:1: the warrior has over 64 instructions",
	} {
		if _, err := usual.Parse([]byte(strings.ReplaceAll(text, "/", "\n"))); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(";name a\nloop: Add step, aim, aim\nCpt step, @aim, next ; b\nGoto loop\nstep: Data -4\naim: data +2")
	f.Fuzz(func(t *testing.T, text string) { enginetest.ReadsBackOrIsRefused(t, usual, text) })
}

func TestABattleEndsInItsLosersDeath(t *testing.T) {
	o, _ := engine.Fight(usual, 1, parse(t, usual, wait(10)+"Data 0"), parse(t, usual, wait(10)+"Back 2 / Function 0 / Data 1"))
	if o.Winner != 2 || o.End != "data" {
		t.Errorf("got %+v", o)
	}
}
