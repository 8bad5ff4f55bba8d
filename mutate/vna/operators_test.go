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
)

func parse(t testing.TB, text string) engine.Warrior {
	t.Helper()
	w, err := vna.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func within(maxTokens int) genetics {
	game, _ := vna.New(vna.Rules{})
	return genetics{game, maxTokens}
}

// shows has, for each operator, a child that it can make, and one that it must not.
var shows = map[string]struct{ parent, mate, child, never string }{
	"nudge-offset":    {parent: "0 137 137", child: "0 136 137", never: "0 136 136"},
	"redraw-offset":   {parent: "137", child: "-60", never: "138"},
	"negate-offset":   {parent: "0 137 9", child: "0 -137 9", never: "0 -137 -9"},
	"landmark-offset": {parent: "x\n77", child: "x\n41", never: "x\n76"},

	"swap-function": {parent: "sum(a,3)", child: "mod(a,3)", never: "inc(a,3)"},
	"wrap-term":     {parent: "a 3", child: "a num(3)", never: "num(a) 3"},
	"unwrap-term":   {parent: "sum(a,inc(3))", child: "sum(a,3)", never: "3"},
	"add-argument":  {parent: "sum(3)", child: "sum(3,a)", never: "sum(a)"},
	"drop-argument": {parent: "sum(a,sub(3,4))", child: "sum(a)", never: "sum(a,3)"},

	"rename-variable":    {parent: "A 3", child: "B 3", never: "b 3"},
	"number-to-variable": {parent: "b 3", child: "b b", never: "3 b"},
	"variable-to-number": {parent: "1 a 2", child: "1 0 2", never: "1 b 2"},
	"toggle-capital":     {parent: "a sum(a,3)", child: "a sum(A,3)", never: "A sum(A,3)"},

	"add-bang":  {parent: "1 2 3\n1 2 3 4", child: "1 2 3\n1 2 3 !", never: "1 2 !\n1 2 3 4"},
	"drop-bang": {parent: "1 2 inc(a) !", child: "1 2 inc(a) inc(a)", never: "1 2 inc(a)"},

	"add-term":             {parent: "0 9 9", child: "0 9 9 1", never: "0 9 1"},
	"drop-term":            {parent: "0 9 8 7", child: "0 9 7", never: "0 9"},
	"insert-line":          {parent: "a 1\n-1", child: "a 1\nx\n-1", never: "a 1\nx\n-2"},
	"insert-line-aimed":    {parent: "a 1\n-1", child: "a 1\nx\n-2", never: "a 1\nx\n-1"},
	"delete-line":          {parent: "3 50 1\nb 1\n-2\nx", child: "3 50 1\n-2\nx", never: "2 50 1\n-1\nx"},
	"delete-line-aimed":    {parent: "3 50 1\nb 1\n-2\nx", child: "2 50 1\n-1\nx", never: "3 50 1\n-2\nx"},
	"duplicate-line":       {parent: "a 1\n-1", child: "a 1\na 1\n-1", never: "a 1\na 1\n-2"},
	"duplicate-line-aimed": {parent: "a 1\n9 sum(a,60) -1", child: "a 1\na 1\n8 sum(a,59) -2", never: "a 1\na 1\n9 sum(a,60) -1"},
	"swap-lines":           {parent: "num(2)\nx\n1 1", child: "num(2)\n1 1\nx", never: "num(1)\n1 1\nx"},
	"swap-lines-aimed":     {parent: "num(2)\nx\n1 1", child: "num(1)\n1 1\nx", never: "num(2)\n1 1\nx"},

	"add-probe":       {parent: "9 50 0", child: "9 sum(51,mul(-1,pow(0,num(51)))) 0", never: "9 sum(50,mul(-1,pow(0,num(51)))) 0"},
	"move-probe":      {parent: "9 sum(50,mul(2,num(56))) 0", child: "9 sum(50,mul(3,num(59))) 0", never: "9 sum(50,mul(2,num(56)),mul(3,num(59))) 0"},
	"repeat-argument": {parent: "sum(mul(2,num(50)),mul(6,num(53)))", child: "sum(mul(2,num(50)),mul(6,num(53)),mul(10,num(56)),mul(14,num(59)))", never: "sum(mul(6,num(53)))"},
	"repeat-line":     {parent: "9 50 0", child: "9 50 1\n8 51 -1", never: "9 50 0\n8 51 0"},
	"move-together":   {parent: "0 137 137", child: "0 138 138", never: "0 138 137"},
	"counting-loop":   {parent: "9 50 0", child: "a sum(a,1)\n8 sum(49,a) -1", never: "a sum(a,1)\n8 49 -1"},
	"opening-move":    {parent: "a inc(a)\n-1", child: "-1 99 1\na inc(a)\n-1", never: "a inc(a)\n-1\n-1 99 1"},
	"tidy":            {parent: "2\n7 7 7\n9 sum(1,sum(a,neg(2))) 0", child: "1\n10 sum(a,-1) 0", never: "2\n7 7 7"},

	"cross-lines":          {parent: "1\n2\n3", mate: "7\n8\n9", child: "1\n8\n9\n3", never: "1\n7\n9\n3"},
	"cross-terms":          {parent: "1 2 3", mate: "7 inc(8) 9", child: "1 inc(8) 3", never: "inc(8) 2 3"},
	"cross-subexpressions": {parent: "sum(1,2)", mate: "7 inc(num(8)) 9", child: "sum(1,2,num(8))", never: "sum(1,9)"},
}

func TestWhatEachOperatorDoes(t *testing.T) {
	for _, op := range within(200).Operators() {
		show, ok := shows[op.Name]
		if !ok {
			t.Errorf("%s has no example", op.Name)
			continue
		}
		var mate engine.Warrior
		if op.Crosses {
			mate = parse(t, show.mate)
		}
		made, parent, rng := map[string]bool{}, parse(t, show.parent), rand.New(rand.NewPCG(1, 2))
		for range 20_000 {
			if child, ok := op.Apply(rng, parent, mate); ok {
				made[child.String()] = true
			}
		}
		if !made[show.child] || made[show.never] || made[show.parent] {
			t.Errorf("%s of %q: made %q: %v; made %q: %v", op.Name, show.parent, show.child, made[show.child], show.never, made[show.never])
		}
	}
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
	for text, want := range map[string][]string{
		"9 50 0\nnum(1)":                         {"0", "1", "sits"},
		"a inc(a)\n9 sum(a,50,num(7),num(8)) -1": {"2", "2", "counts"},
		"0 num(9) 1\n0 137 137 !":                {"1", "2", "moves"},
		"1\n1\n0 137 137":                        {"0", "3-4", "copies itself"},
	} {
		var got []string
		for i, level := range within(200).Kind(parse(t, text)) {
			got = append(got, within(200).Traits()[i].Levels[level])
		}
		if !slices.Equal(got, want) {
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
