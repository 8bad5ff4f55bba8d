package vna

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/vna"
	"brood/mutate"
	"brood/mutate/internal/mutatetest"
)

func parse(t testing.TB, text string) engine.Warrior {
	t.Helper()
	return mutatetest.Parse(t, within(1).game, text)
}

func within(maxTokens int) genetics {
	game, _ := vna.New(vna.Rules{})
	return genetics{game, maxTokens}
}

// shows has, for each operator, a child that it can make, and one that it must not.
var shows = map[string]mutatetest.Example{
	"nudge-offset":    {Parent: "0 137 137", Child: "0 136 137", Never: "0 136 136"},
	"redraw-offset":   {Parent: "137", Child: "-60", Never: "138"},
	"negate-offset":   {Parent: "0 137 9", Child: "0 -137 9", Never: "0 -137 -9"},
	"landmark-offset": {Parent: "x\n77", Child: "x\n41", Never: "x\n76"},

	"swap-function": {Parent: "sum(a,3)", Child: "mod(a,3)", Never: "mod(a,4)"},
	"wrap-term":     {Parent: "a 3", Child: "a num(3)", Never: "a num(num(3))"},
	"unwrap-term":   {Parent: "sum(a,inc(3))", Child: "sum(a,3)", Never: "3"},
	"add-argument":  {Parent: "sum(3)", Child: "sum(3,a)", Never: "sum(a)"},
	"drop-argument": {Parent: "sum(a,sub(3,4))", Child: "sum(a)", Never: "sum(a,3)"},

	"rename-variable":    {Parent: "A 3", Child: "B 3", Never: "b 3"},
	"number-to-variable": {Parent: "b 3", Child: "b b", Never: "3 b"},
	"variable-to-number": {Parent: "1 a 2", Child: "1 0 2", Never: "1 b 2"},
	"toggle-capital":     {Parent: "a sum(a,3)", Child: "a sum(A,3)", Never: "A sum(A,3)"},

	"add-bang":  {Parent: "1 2 3\n1 2 3 4", Child: "1 2 3\n1 2 3 !", Never: "1 2 3 !\n1 2 3 !"},
	"drop-bang": {Parent: "1 2 inc(a) !", Child: "1 2 inc(a) inc(a)", Never: "1 2 inc(a)"},

	"add-term":             {Parent: "0 9 9", Child: "0 9 9 1", Never: "0 9 1"},
	"drop-term":            {Parent: "0 9 8 7", Child: "0 9 7", Never: "0 9"},
	"insert-line":          {Parent: "a 1\n-1", Child: "a 1\nx\n-1", Never: "a 1\nx\n-2"},
	"insert-line-aimed":    {Parent: "a 1\n-1", Child: "a 1\nx\n-2", Never: "a 1\nx\n-1"},
	"delete-line":          {Parent: "3 50 1\nb 1\n-2\nx", Child: "3 50 1\n-2\nx", Never: "2 50 1\n-1\nx"},
	"delete-line-aimed":    {Parent: "3 50 1\nb 1\n-2\nx", Child: "2 50 1\n-1\nx", Never: "3 50 1\n-2\nx"},
	"duplicate-line":       {Parent: "a 1\n-1", Child: "a 1\na 1\n-1", Never: "a 1\na 1\n-2"},
	"duplicate-line-aimed": {Parent: "a 1\n9 sum(a,60) -1", Child: "a 1\na 1\n8 sum(a,59) -2", Never: "a 1\na 1\n9 sum(a,60) -1"},
	"swap-lines":           {Parent: "num(2)\nx\n1 1", Child: "num(2)\n1 1\nx", Never: "num(1)\n1 1\nx"},
	"swap-lines-aimed":     {Parent: "num(2)\nx\n1 1", Child: "num(1)\n1 1\nx", Never: "num(2)\n1 1\nx"},

	"add-probe":       {Parent: "9 50 0", Child: "9 sum(51,mul(-1,pow(0,num(51)))) 0", Never: "9 sum(50,mul(-1,pow(0,num(51)))) 0"},
	"move-probe":      {Parent: "9 sum(50,mul(2,num(56))) 0", Child: "9 sum(50,mul(3,num(59))) 0", Never: "9 sum(50,mul(2,num(56)),mul(3,num(59))) 0"},
	"repeat-argument": {Parent: "sum(mul(2,num(50)),mul(6,num(53)))", Child: "sum(mul(2,num(50)),mul(6,num(53)),mul(10,num(56)),mul(14,num(59)))", Never: "sum(mul(6,num(53)))"},
	"repeat-line":     {Parent: "9 50 0", Child: "9 50 1\n8 51 -1", Never: "9 50 0\n8 51 0"},
	"move-together":   {Parent: "0 137 137", Child: "0 138 138", Never: "0 138 137"},
	"counting-loop":   {Parent: "9 50 0", Child: "a sum(a,1)\n8 sum(49,a) -1", Never: "a sum(a,1)\n8 49 -1"},
	"opening-move":    {Parent: "a inc(a)\n-1", Child: "-1 99 1\na inc(a)\n-1", Never: "a inc(a)\n-1\n-1 99 1"},
	"tidy":            {Parent: "2\n7 7 7\n9 sum(1,sum(a,neg(2))) 0", Child: "1\n10 sum(a,-1) 0", Never: "2\n7 7 7"},

	"cross-lines":          {Parent: "1\n2\n3", Mate: "7\n8\n9", Child: "1\n8\n9\n3", Never: "1\n7\n9\n3"},
	"cross-terms":          {Parent: "1 2 3", Mate: "7 inc(8) 9", Child: "1 inc(8) 3", Never: "inc(8) 2 3"},
	"cross-subexpressions": {Parent: "sum(1,2)", Mate: "7 inc(num(8)) 9", Child: "sum(1,2,num(8))", Never: "sum(1,9)"},
}

func TestWhatEachOperatorDoes(t *testing.T) {
	mutatetest.Show(t, within(200).game, within(200), shows)
}

func TestSmallNudgesAreCommonest(t *testing.T) {
	g, sizes := genome{rng: rand.New(rand.NewPCG(1, 2))}, map[int]int{}
	for range 10_000 {
		step := g.step()
		sizes[max(step, -step)]++
	}
	if sizes[0] != 0 || sizes[1] < 4500 || sizes[2] < sizes[4] || sizes[4] < sizes[16] || sizes[16] == 0 {
		t.Errorf("sizes of steps: %v", sizes)
	}
}

func TestChildrenParseAndFitAndParentsStay(t *testing.T) {
	for seed := range 40 {
		limit := 1 + seed*seed/6
		species, rng := within(limit), rand.New(rand.NewPCG(uint64(seed), 0))
		operators, family := species.Operators(), []engine.Warrior{species.Random(rng), species.Random(rng)}
		for range 500 {
			parent, mate := family[len(family)-1], family[rng.IntN(len(family))]
			if rng.IntN(3) > 0 {
				mate = nil
			}
			family = append(family, mutate.Breed(rng, operators, parent, mate, 2).Warrior)
		}
		for _, w := range family { // An edit that leaked into a parent would no longer match its text.
			if w.Size() > limit || !reflect.DeepEqual(parse(t, w.String()), w) {
				t.Fatalf("seed %d, limit %d: %q has size %d, or is not what it prints", seed, limit, w, w.Size())
			}
		}
	}
}

func TestOneStreamGivesOneChild(t *testing.T) {
	parent, operators := parse(t, "a sum(a,3)\n1 sum(a,16) -1\nx"), within(200).Operators()
	edits := 0
	for seed := range uint64(1000) {
		a := mutate.Breed(rand.New(rand.NewPCG(seed, 0)), operators, parent, nil, 3)
		b := mutate.Breed(rand.New(rand.NewPCG(seed, 0)), operators, parent, nil, 3)
		if a.Warrior.String() != b.Warrior.String() || !slices.Equal(a.Operators, b.Operators) {
			t.Fatalf("seed %d gave %v and %v", seed, a, b)
		}
		edits += len(a.Operators)
	}
	if edits < 2800 || edits > 3200 {
		t.Errorf("1,000 children got %d edits, want about 3,000", edits)
	}
}

func TestKinds(t *testing.T) {
	for text, want := range map[string]string{
		"9 50 0\nnum(1)":                         "0, 1, sits, copy",
		"a inc(a)\n9 sum(a,50,num(7),num(8)) -1": "2, 2, counts, copy",
		"0 num(9) 1\n0 137 137 !":                "1, 2, moves, both",
		"1\n1\n0 137 137":                        "0, 3-4, copies itself, copy",
		"0 0 num(9) !\n9 9 9":                    "1, 1, sits, switch",
		"0":                                      "0, 1, sits, neither",
	} {
		if got := mutatetest.Levels(within(200), parse(t, text)); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestTokensAreMutatedOneAtATime(t *testing.T) {
	w := parse(t, "Z sum(a,-3)\n1 2 3 !")
	var texts []string
	for _, token := range within(200).Tokens(w) {
		before, after := w.String()[:token.Start], w.String()[token.End:]
		if texts = append(texts, w.String()[token.Start:token.End]); len(token.Mutants) == 0 {
			t.Errorf("the token at %d has no mutants", token.Start)
		}
		for _, m := range token.Mutants {
			if m.String() == w.String() || !strings.HasPrefix(m.String(), before) || !strings.HasSuffix(m.String(), after) {
				t.Errorf("the token at %d has the mutant %q", token.Start, m)
			}
		}
	}
	if got := strings.Join(texts, " "); got != "Z sum a -3 1 2 3 !" {
		t.Errorf("the tokens are %s", got)
	}
}
