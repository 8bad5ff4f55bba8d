package redcode

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"brood/engine"
)

func labelled(t *testing.T, g *Game, code string, keep []int, models ...engine.Model) string {
	t.Helper()
	w := parse(t, g, code)
	text := g.Label(engine.Entrant{Warrior: w, Keep: keep}, models...)
	checkEntry(t, g, text, w, true)
	_, text, _ = strings.Cut(text, "\n\n")
	return text
}

func TestAWarriorWithoutAModelGetsNames(t *testing.T) {
	got := labelled(t, gameOf("tiny"), "dat 0, 0\ndat 0, 0\ndat 0, 0\nadd #44, 1\nmov 2, 100\ndjn.f -2, <-77\ndat 1, 1\nend 3", []int{4})
	const want = `step     equ     44
aim      equ     100
stream   equ     -77

         for     3
         dat     0, 0
         rof
start    add.ab  #step, line
line     mov.i   bomb, aim ;keep
         djn.f   start, <stream
bomb     dat     1, 1
         end     start
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestADescendantKeepsItsFoundersWords(t *testing.T) {
	const founder = `;redcode-tiny
;name Mine
;kill Mine
stride equ 44    ; mod 4
unused equ 9
far    equ 300

; Throws bombs.
top    add  #stride, throw   ; on to the next
gone   nop  unused           ; goes
throw  mov  dud, top+far
       jmp  top
n      for 4
       dat  #n*2, #1
       rof
dud    dat  0, 0 ;keep
`
	got := labelled(t, gameOf("tiny"), "add #52, 1\nmov 6, 298\njmp -2, <90\ndat #4, #1\ndat #6, #1\ndat #8, #1\nspl 0\ndat 0, 0", nil, engine.Model{Text: "jmp 0"}, engine.Model{Text: founder})
	const want = `stride   equ     52                     ; mod 4
far      equ     300
spoil    equ     90

; Throws bombs.
top      add.ab  #stride, throw         ; on to the next
throw    mov.i   dud, top+far-1
         jmp     top, <spoil
i        for     3
         dat     #(i+1)*2, #1
         rof
         spl     0
dud      dat     0, 0
         end     top
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestEditsOfPublishedWarriorsAreLabelled(t *testing.T) {
	for hill, pattern := range map[string]string{"tiny": "tiny/[a-h]*.red", "94": "fsh/*/[a-d]*.red"} {
		g, rng := gameOf(hill), rand.New(rand.NewPCG(3, 4))
		all := published(t, g, pattern)
		for i, path := range slices.Sorted(maps.Keys(all)) {
			model := engine.Model{Text: string(must(os.ReadFile(filepath.Join(shared, path))))}
			entry, _ := g.Entry(model.Text, all[path])
			checkEntry(t, g, entry, all[path], i%4 == 0)
			code, first := all[path].Code()
			code[rng.IntN(len(code))].Fields[rng.IntN(2)] = rng.IntN(g.rules.Core)
			if at := rng.IntN(len(code)); at > first {
				code = slices.Delete(code, at, at+1)
			}
			w := must(g.NewWarrior(code, first))
			o := g.outlineOf(model)
			if text := newDraft(g.rules, w, nil, o).String(); !g.rules.isPortable(fitted(text), w) {
				t.Errorf("%s would lose its words, since this is other code:\n%s", path, text)
			}
			checkEntry(t, g, g.Label(engine.Entrant{Warrior: w}, model), w, i%4 == 0)
		}
	}
}

func TestAnyCodeIsLabelled(t *testing.T) {
	for _, hill := range []string{"nano", "94"} {
		gen := generator{Rand: rand.New(rand.NewPCG(5, 6)), Game: gameOf(hill)}
		for i := range 100 {
			w := gen.warrior()
			checkEntry(t, gameOf(hill), gameOf(hill).Label(engine.Entrant{Warrior: w}), w, i < 10)
		}
	}
}

func TestAPartsNegativeValueIsSubtracted(t *testing.T) {
	part := engine.Model{Text: "step equ 44\ntop mov top, }step+-3\njmp top", Designed: true}
	if got := labelled(t, gameOf("tiny"), "mov 0, }41\njmp -1", nil, part); !strings.Contains(got, "}step-3\n") {
		t.Errorf("got\n%s", got)
	}
}
