package parts_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/mutate"
	"brood/mutate/parts"
	"brood/seeds/catalog"
)

// A change to a part's markers would leave out each start that has it, unseen.
func TestEveryGoodStartIsAWarriorAndHasItsCommand(t *testing.T) {
	for game, file := range map[string]string{"tiny": "tiny", "94nop": "94nop", "94": "94nop", "lp": "lp"} {
		text := string(must(os.ReadFile("../redcode/starts/" + file + ".txt")))
		if stray := regexp.MustCompile(`(?m)^[^;p\n].*`).FindString(text); stray != "" {
			t.Errorf("%s has the line %q", file, stray)
		}
		listed, commands := strings.Count(text, "\nparts "), strings.Count(text, "\n; brood run --game "+file+" --init random ")
		starts := parts.Of(must(catalog.BuiltIn().Open(game, nil)).Genetics).Starts()
		if len(starts) == 0 || len(starts) != listed || commands != listed || strings.Contains(text, "--hill") {
			t.Errorf("%s lists %d starts and %d commands, and %d are warriors", game, listed, commands, len(starts))
		}
	}
}

func operator(g *catalog.Game, grammar *parts.Grammar, name string) []mutate.Operator {
	return slices.DeleteFunc(parts.With(g.Genetics, grammar).Operators(), func(op mutate.Operator) bool { return op.Name != name })
}

func TestADesignBorrowsTheValuesOfAGoodStart(t *testing.T) {
	const stone = "hopping-stone 3303 -3 0 3043 0"
	g, rng := must(catalog.BuiltIn().Open("94nop", nil)), rand.New(rand.NewPCG(1, 2))
	grammar := parts.Of(g.Genetics).WithStarts("parts layout; stone-in-place; " + stone + "; no-gap; no-opening\n")
	grammar = must(grammar.Steered([]string{"stone-and-imps"}, nil))
	if grammar.Starts() != nil {
		t.Error("a start that lacks the required part is a founder")
	}
	parent, borrowed := parts.With(g.Genetics, grammar).Random(rng), false
	for range 20 {
		_, genome := mutate.Split(mutate.Breed(rng, operator(g, grammar, "borrow-part"), parent, nil, 1).Warrior)
		borrowed = borrowed || strings.Contains(genome, stone) && strings.Contains(genome, "stone-and-imps")
	}
	if !borrowed {
		t.Error("no child has the start's stone")
	}
}

func TestAGraftedWarriorStillFights(t *testing.T) {
	g := must(catalog.BuiltIn().Open("94nop", nil))
	clear := must(g.Parse([]byte("gate dat 0, 9\nbomb dat 0, 9\ngo mov bomb, >gate\njmp go\nend go"))).Warrior
	sitter := must(g.Parse([]byte("jmp 0"))).Warrior
	for avoided, wanted := range map[string]bool{"quickscan": false, "volley": true} {
		grafts := operator(g, must(parts.Of(g.Genetics).Steered(nil, []string{avoided})), "graft-parts")
		rng := rand.New(rand.NewPCG(1, 2))
		var booted, scans bool
		for range 30 {
			child := mutate.Breed(rng, grafts, clear, nil, 1).Warrior
			_, genome := mutate.Split(child)
			if slices.Contains(parts.All(genome), "quickscan") != strings.Contains(child.String(), "mul.ab") {
				t.Errorf("the genome %q is not that of\n%s", genome, child)
			}
			booted, scans = booted || strings.Contains(child.String(), "mov.i {2, <2"), scans || strings.Contains(child.String(), "seq.i")
			mayHitItself := slices.Contains(parts.All(genome), "volley") // Its cells are drawn from the whole core.
			won := must(engine.Fight(g.Game, 4321, mutate.Plain(child), sitter)).Winner == 1
			if !won && !mayHitItself || child.Size() <= clear.Size() {
				t.Fatalf("this does not win, or has no graft:\n%s", child)
			}
		}
		if !booted || scans != wanted {
			t.Errorf("without %s: booted %v, quickscans %v", avoided, booted, scans)
		}
	}
}
