package parts_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/parts"
	"brood/mutate/template"
	"brood/seeds/catalog"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A part with a mistake in it is never drawn, since no warrior with it assembles.
func TestEveryPartIsDrawn(t *testing.T) {
	for folder, games := range map[string][]string{"vna/parts": {"vna"}, "redcode/parts/nano": {"nano"}, "redcode/parts/icws88": {"88"},
		"redcode/parts/icws94": {"94nop", "lp"}, "cw1989/parts": {"1989"}, "timecore/parts": {"timecore"}} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			missing := map[string]bool{}
			for _, file := range must(filepath.Glob("../" + folder + "/*/*")) {
				if part, _, _ := strings.Cut(filepath.Base(file), "."); !strings.HasPrefix(part, "no-") && part != "layout" {
					missing[part] = true
				}
			}
			if len(missing) == 0 {
				t.Fatal("there are no parts")
			}
			var all []mutate.Genetics
			for _, name := range games {
				g := must(catalog.BuiltIn().Open(name, nil))
				all = append(all, parts.With(g.Genetics, parts.Of(g.Genetics)))
			}
			rng := rand.New(rand.NewPCG(1, 2))
			for i := 0; i < 2000 && len(missing) > 0; i++ {
				_, genome := mutate.Split(all[i%len(all)].Random(rng))
				names, _ := parts.Names(genome)
				for _, part := range names {
					delete(missing, part)
				}
			}
			for part := range missing {
				t.Errorf("%s is never drawn", part)
			}
		})
	}
}

func TestChildrenOfDesignsFitAndReadBack(t *testing.T) {
	for _, name := range catalog.BuiltIn().Names() {
		g := must(catalog.BuiltIn().Open(name, nil))
		grammar := parts.Of(g.Genetics)
		genetics, rng := parts.With(g.Genetics, grammar), rand.New(rand.NewPCG(3, 4))
		operators := genetics.Operators()
		for range 10 {
			parent, mate := genetics.Random(rng), genetics.Random(rng)
			for range 6 {
				child := mutate.Breed(rng, operators, parent, []engine.Warrior{nil, mate}[rng.IntN(2)], 1)
				w, _ := mutate.Split(child.Warrior)
				if back := must(g.Parse([]byte(w.String()))); genetics.Misfit(w) != nil || back.Warrior.String() != w.String() {
					t.Fatalf("%s: %v gives\n%s", name, child.Operators, w)
				}
				parent = child.Warrior
			}
		}
	}
}

func TestAnEditedDesignKeepsItsEditWhileItIsTuned(t *testing.T) {
	for _, name := range []string{"vna", "tiny", "94nop", "88", "1989", "timecore"} {
		g := must(catalog.BuiltIn().Open(name, nil))
		genetics, rng := parts.With(g.Genetics, parts.Of(g.Genetics)), rand.New(rand.NewPCG(7, 8))
		named := func(names ...string) []mutate.Operator {
			return slices.DeleteFunc(genetics.Operators(), func(op mutate.Operator) bool { return !slices.Contains(names, op.Name) })
		}
		edits, moves := named("insert-line", "duplicate-line"), named("nudge-marker", "redraw-marker", "swap-part")
		lines := func(w engine.Warrior) int { return strings.Count(w.String(), "\n") }
		tried, kept := 0, 0
		for range 40 {
			design := genetics.Random(rng)
			edited := mutate.Breed(rng, edits, design, nil, 1).Warrior
			seed := rng.Uint64() // The design and the edited one get the same move.
			moved, both := mutate.Breed(rand.New(rand.NewPCG(seed, 0)), moves, design, nil, 1), mutate.Breed(rand.New(rand.NewPCG(seed, 0)), moves, edited, nil, 1)
			_, movedGenome := mutate.Split(moved.Warrior)
			if _, genome := mutate.Split(both.Warrior); lines(edited) > lines(design) && moved.Operators != nil {
				tried++
				if strings.Replace(genome, "edited", "parts", 1) == movedGenome && lines(both.Warrior) == lines(moved.Warrior)+1 {
					kept++
				}
			}
		}
		if tried < 10 || 10*kept < 6*tried {
			t.Errorf("%s: %d of %d have both the new line and the new values", name, kept, tried)
		}
	}
}

func TestRequiredPartsAreInEveryDesignAndItsChildren(t *testing.T) {
	g := must(catalog.BuiltIn().Open("94nop", nil))
	grammar := must(parts.Of(g.Genetics).Steered([]string{"imps", "quickscan"}, nil))
	genetics, rng := parts.With(g.Genetics, grammar), rand.New(rand.NewPCG(5, 6))
	for range 10 {
		w := genetics.Random(rng)
		for range 20 {
			if _, genome := mutate.Split(w); !strings.Contains(genome, "quickscan") || !strings.Contains(genome, "imp") {
				t.Fatalf("the genome is %q", genome)
			}
			w = mutate.Breed(rng, genetics.Operators(), w, nil, 1).Warrior
		}
	}
	for words, want := range map[string]string{"papr": "paper: bombing-paper, ", "vampire paper": "no design has vampire and paper together"} {
		if _, err := grammar.Steered(strings.Fields(words), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", words, err)
		}
	}
}

type text string

func (t text) String() string { return string(t) }
func (t text) Size() int      { return len(t) }

type noTokens struct{ mutate.Defaults }

func (noTokens) Random(*rand.Rand) engine.Warrior { return text("random") }
func (noTokens) Operators() []mutate.Operator     { return nil }

func TestAPartsNamesAreItsOwn(t *testing.T) {
	grammar := must(parts.New(fstest.MapFS{
		"warrior/layout.red": {Data: []byte(";minor\ntop~ x~1 x~2\n;part loop\n;part loop\n")},
		"loop/hop.red":       {Data: []byte("x~ top~0 ![7]\n")},
	}, template.Dialect{Core: 80}, func(source string) (engine.Warrior, error) { return text(source), nil }))
	w, genome := mutate.Split(parts.With(noTokens{}, grammar).Random(rand.New(rand.NewPCG(1, 2))))
	if got := strings.Join(strings.Fields(w.String()), " "); got != "top_ x_1 x_2 x_1 top_ 7 x_2 top_ 7" || grammar.Family(genome) != "hop hop" {
		t.Errorf("got %q, of the family %q", got, grammar.Family(genome))
	}
}

func TestRarePartsCanBeAskedForTogether(t *testing.T) {
	g := must(catalog.BuiltIn().Open("94nop", nil))
	required := []string{"two-papers", "imp-paper", "spreading-paper", "near-stamp", "wide-gap", "quickscan"}
	grammar, err := parts.Of(g.Genetics).Steered(required, []string{"short-quickscan", "opening-first"})
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		if _, genome := mutate.Split(parts.With(g.Genetics, grammar).Random(rng)); !grammar.Allows(parts.All(genome)) {
			t.Errorf("it drew %q", genome)
		}
	}
}
