package mark_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"brood/engine"
	"brood/mutate/mark"
	"brood/mutate/template"
	"brood/seeds/catalog"
)

var every = flag.Int("every", 40, "mark every so many of the published warriors")

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func open(game string) *catalog.Game { return must(catalog.BuiltIn().Open(game, nil)) }

// marked also checks that the starts give the same code.
func marked(t *testing.T, g *catalog.Game, src []byte) string {
	t.Helper()
	p := mark.Proposer{Game: g.Game, Genetics: g.Genetics, Opponents: engine.Warriors(must(g.Hill()))}
	text, markers, err := p.Propose(t.Context(), src)
	e, found, badText := template.Source{Text: text, Dialect: template.DialectOf(g.Genetics)}.ReadAtStart(g.Parse)
	if err != nil || badText != nil || !engine.SameCode(e, must(g.Parse(src))) || markers > 0 && (found == nil || len(found.Markers) != markers) {
		t.Fatalf("%v, %v: %d markers in\n%s", err, badText, markers, text)
	}
	return string(text)
}

func TestFreeNumbersAreMarkedAndOthersHold(t *testing.T) {
	const want = `;redcode-tiny
unused  equ     99
step    equ     !:236 ; 4 apart
        for 0
        dat     55, 66
        rof
        spl     imps
        mov     3, 3+!:100
        add     #step, -1
        djn.f   -2, ![<,>,{,}]:<!:-170
        dat     0, 0
        for     2
        dat     0, 0
        rof
imps    spl     2
        jmp     imp+2*267
        djn     imp+267, #3
imp     mov.i   #1, 267
`
	plain := regexp.MustCompile(`!(\[.*\])?:`).ReplaceAllString(want, "")
	if got := marked(t, open("tiny"), []byte(plain)); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAQuickscansTableHolds(t *testing.T) {
	const scan = `
unit    equ     1000
        dat     0, 2
factor  dat     0, 3
        dat     0, 4
go      seq.i   aim+unit, aim+unit+90
        jmp     pick
        seq.i   aim+2000, aim+2090
        jmp     once, <factor
        seq.i   aim+4000, aim+4090
        jmp     once, >factor
        seq.i   aim+3000, aim+3090
        jmp     once
        jmp     stone
once    mul.b   factor, aim
pick    jmn.f   throw, @aim
        add.ab  #90, aim
throw   mov.i   factor, @aim
aim     nop     0, unit
        add.ab  #-5, aim
        djn.b   throw, #20
stone   spl     #0, #0
        mov.i   3, 300
        add.ab  #3044, -1
        djn.f   -2, <-900
        end     go
`
	got := marked(t, open("94nop"), []byte(scan))
	if regexp.MustCompile(`unit +equ +!:|seq.*!`).MatchString(got) || !strings.Contains(got, "<!:-900") {
		t.Errorf("got\n%s", got)
	}
}

func TestAStepThatOnlyADatHoldsIsNoOffset(t *testing.T) {
	const scanner = "step equ -7\naim dat 0, -30\nscan add.b stride, aim\njmz.f scan, @aim\nmov.i bomb, @aim\njmp scan\nbomb dat 0, 0\nstride dat 0, step\nend scan\n"
	if got := marked(t, open("tiny"), []byte(scanner)); !strings.Contains(got, "step equ !") {
		t.Errorf("got\n%s", got)
	}
}

func TestEveryGameIsMarked(t *testing.T) {
	for _, name := range []string{"vna", "nano", "88", "1989", "timecore"} {
		g, markers := open(name), 0
		for _, seed := range must(g.Seeds())[:3] {
			markers += strings.Count(marked(t, g, []byte(seed.Source)), "!") - strings.Count(seed.Source, "!")
		}
		if markers == 0 {
			t.Errorf("%s has no markers", name)
		}
	}
}

func TestPublishedWarriorsKeepTheirCode(t *testing.T) {
	for pattern, game := range map[string]string{"tiny/*.red": "tiny", "fsh/*/*.red": "94nop", "classics/*.red": "94"} {
		paths, g := must(filepath.Glob(filepath.Join("../../../shared/redcode", pattern))), open(game)
		if paths == nil {
			t.Skip("needs the published warriors in ../shared/redcode")
		}
		for i := 0; i < len(paths); i += *every {
			t.Run(filepath.Base(paths[i]), func(t *testing.T) { marked(t, g, must(os.ReadFile(paths[i]))) })
		}
	}
}
