package template

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"brood/engine"
)

var (
	redcode = Dialect{Core: 80, Constants: map[string]int{"CORESIZE": 80}, Redcode: true}
	vna     = Dialect{Core: 200, LoneBang: true}
)

func parse(t *testing.T, d Dialect, text string, vary ...string) *Template {
	t.Helper()
	template, _, err := Source{Text: []byte(text), Dialect: d, Vary: vary}.Parse()
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return template
}

// describe gives each marker as its number of values, its first and its last, and then the text at the start.
func describe(t *Template) (text string) {
	for _, m := range t.Markers {
		m.Start = -1
		text += fmt.Sprintf("%d:%s..%s ", m.Len(), m.Value(0), m.Value(m.Len()-1))
	}
	start, _ := t.Start()
	return text + "| " + string(t.Fill(start))
}

func TestMarkers(t *testing.T) {
	for _, c := range []struct {
		Dialect
		text, want string
	}{
		{redcode, "mov !, <!:70", "80:-39..40 80:-39..40 | mov 1, <70"},
		{redcode, "a equ !( -2 .. CORESIZE/(1+3) , 5):+3*2", "5:-2..18 | a equ +3*2"},
		{redcode, "dat !?coprime:3, !(1..9)?even?coprime", ""},
		{redcode, "dat !?coprime:3, !(1..9)?even", "32:-39..39 4:2..8 | dat 3, 6"},
		{redcode, "![jmp,jmp.a]:jmp.a ![$, <,]:< x, ![#,]:!:1", "2:jmp..jmp.a 3:$.. 2:#.. 80:-39..40 | jmp.a < x, 1"},
		{redcode, "dat !a, !(a != 1) ; !(1..2)", "| dat !a, !(a != 1) ; !(1..2)"},
		{redcode, "dat ! 1, !(1+!(2..3):2)", "2:2..3 | dat ! 1, !(1+2)"},
		{redcode, "Hi !\n;redcode\ndat !:1\nend\nEnjoy !", "80:-39..40 | Hi !\n;redcode\ndat 1\nend\nEnjoy !"},
		{vna, "1 2 3 !\n!:7 ![sum(a,1),b]:b 0 !", "200:-99..100 2:sum(a,1)..b | 1 2 3 !\n7 b 0 !"},
		{vna, "0 !hop !hop=(100..150):137", "51:100..150 | 0 137 137"},
		{Dialect{Core: 10}, "mov ! @!", "10:-4..5 10:-4..5 | mov 1 @1"},
	} {
		if c.want == "" {
			if _, _, err := (Source{Text: []byte(c.text), Dialect: c.Dialect}).Parse(); err == nil {
				t.Errorf("%q has no values, and is accepted", c.text)
			}
		} else if got := describe(parse(t, c.Dialect, c.text)); got != c.want {
			t.Errorf("%q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestABadMarkerHasAPositionAndARemedy(t *testing.T) {
	for text, want := range map[string]string{
		"!(9..1)":           "2:4: the range from 9 to 1 is empty",
		"!(1..9, 0)":        "2:4: the range's step is 0",
		"!(1..)":            "2:8: a number is missing",
		"!(1..9":            "2:9: the range is not closed",
		"!(1-9)":            `2:8: the range needs ".."`,
		"!(1..5):3?odd":     "2:12: the filter is out of place",
		"!(1..5) :3":        "2:11: the start is apart from its marker",
		"!(1..99999999999)": "2:8: the bound is over",
		"!(1..size)":        `2:8: "size" cannot be a bound`,
		"!(1..9/0)":         "2:9: the bound divides by zero",
		"!(1..99999999)":    "2:4: the range has over",
		"!(1..9):12":        "2:11: the start 12 is not one of",
		"!(1..9):x":         "2:11: the start is not a whole number",
		"![a,b":             "2:4: the list is not closed",
		"![]":               "2:4: the list is empty",
		"![a,b]:ab":         "2:10: the start is not one of the tokens",
		"!?prime":           `2:4: there is no filter "prime"`,
		"!a":                "2:3: there is no marker a",
		"!a=:1 !a=:2":       "2:9: the marker a is defined twice",
	} {
		_, _, err := Source{Text: []byte("0\r\n1 " + text), Dialect: vna}.Parse()
		if mistake, ok := errors.AsType[*engine.SyntaxError](err); !ok || !strings.HasPrefix(err.Error(), want) || mistake.Remedy == "" {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
	_, warnings, _ := Source{Text: []byte("a equ !(100-7900)"), Dialect: redcode}.Parse()
	if len(warnings) != 1 || !strings.HasPrefix(warnings[0].Error(), "1:7: !(100-7900) is a logical NOT") {
		t.Errorf("the warnings are %v", warnings)
	}
}

func TestOnlyTheValuesChangeHoweverAFileIsSaved(t *testing.T) {
	const form = ";name Zoë \r\nstep equ\t%s ; ! \rdat step, %s"
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)} {
		file := func(first, second string) []byte {
			text, _ := saved.NewEncoder().Bytes(fmt.Appendf(nil, form, first, second))
			return text
		}
		template := parse(t, redcode, string(file("0012", "!(–5..5)")), "all")
		choice, err := template.Choice("-7 4")
		start, _ := template.Start()
		if err != nil || !bytes.Equal(template.Fill(choice), file("-7", "4")) || !bytes.Equal(template.Fill(start), file("0012", "0")) ||
			!bytes.Equal(template.Marked(choice), file("!:-7", "!(-5..5):4")) {
			t.Errorf("%v gives %q and %q: %v", saved, template.Fill(choice), template.Marked(choice), err)
		}
	}
}

func TestSpreadReachesEveryChoiceAndSoonEveryRange(t *testing.T) {
	for _, text := range []string{"![1]", "![1,2]", "!(1..60) !(1..60)", "![a,b] !(1..7) !(1..80)", "!(1..80) !(1..30)"} {
		template := parse(t, Dialect{}, text)
		total, choices, quarters := template.Choices(1<<20), map[string]bool{}, map[[2]int]bool{}
		for n := range total {
			c := template.Spread(n, total)
			choices[template.Genome(c)] = true
			for i := 0; i < len(c) && n < 32; i++ {
				quarters[[2]int{i, 4 * c[i] / template.Markers[i].Len()}] = true
			}
		}
		want := 0
		for _, m := range template.Markers {
			want += min(m.Len(), 4)
		}
		if len(choices) != total || len(quarters) != want {
			t.Errorf("%s: %d of %d choices, and early on %d of %d quarters", text, len(choices), total, len(quarters), want)
		}
	}
}

func TestVary(t *testing.T) {
	const text = "a equ 3\nb: EQU (2*4) \nc equ a+1\nd equ -90"
	for vary, want := range map[string]string{"all": "a d", "b,all": "a b d", "c": "not a number", "e": "there is no EQU"} {
		template, _, err := Source{Text: []byte(text), Dialect: redcode, Vary: strings.Split(vary, ",")}.Parse()
		got := fmt.Sprint(err)
		if err == nil {
			got = ""
			for _, m := range template.Markers {
				got += m.Name + " "
			}
			if start, complete := template.Start(); !complete || string(template.Fill(start)) != text {
				t.Errorf("%s starts from %q", vary, template.Fill(start))
			}
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q", vary, got, want)
		}
	}
}

func TestMovesStayWithinTheValuesAndReachAllOfThem(t *testing.T) {
	template, rng := parse(t, redcode, "![a,b] !(0..2) !?odd, !(5..5)"), rand.New(rand.NewPCG(1, 2))
	seen, choice := map[string]bool{}, template.nth(0)
	for _, move := range slices.Repeat(Moves(), 2000) {
		move.Change(template, rng, choice, template.Random(rng))
		genome := template.Genome(choice)
		again, err := template.Choice(genome)
		marked, _ := parse(t, redcode, string(template.Marked(choice))).Start()
		if seen[genome] = true; err != nil || !slices.Equal(again, choice) || !slices.Equal(marked, choice) {
			t.Fatalf("after %s, %v reads back as %v and %v: %v", move.Name, choice, again, marked, err)
		}
	}
	for n := range 240 {
		delete(seen, template.Genome(template.nth(n)))
		if len(seen) != 239-n || template.Choices(1000) != 240 {
			t.Fatalf("choice %d of %d was not reached, or is there twice", n, template.Choices(1000))
		}
	}
}

func TestStepsSuitTheCore(t *testing.T) {
	template, rng := parse(t, Dialect{Core: 8000}, "!"), rand.New(rand.NewPCG(3, 4))
	var impSteps []int
	covering, random := 0, 0
	for range 300 {
		c := template.Random(rng)
		random += unevenness(template.Markers[0].Numbers[c[0]], 8000)
		template.coveringStep(rng, c, nil)
		covering += unevenness(template.Markers[0].Numbers[c[0]], 8000)
		template.impStep(rng, c, nil)
		impSteps = append(impSteps, template.Markers[0].Numbers[c[0]])
	}
	if 2*covering > random || !slices.Contains(impSteps, 2667) || !slices.Contains(impSteps, 1143) {
		t.Errorf("the unevenness is %d against %d, and the imps' steps are %v", covering, random, slices.Compact(slices.Sorted(slices.Values(impSteps))))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a equ !(1..CORESIZE/2, 3)?odd:7\n![a,b]:a !x=:3 !x", true)
	f.Fuzz(func(t *testing.T, text string, isRedcode bool) {
		template, _, err := Source{Text: []byte(text), Dialect: Dialect{Core: 80, Redcode: isRedcode}}.Parse()
		if mistake, ok := errors.AsType[*engine.SyntaxError](err); err != nil && (!ok || mistake.Line < 1) {
			t.Fatalf("an error without a position: %v", err)
		} else if err == nil && len(template.Markers) == 0 && string(template.Fill(nil)) != text {
			t.Fatal("a text without markers has changed")
		} else if err == nil {
			template.Marked(template.nth(0))
		}
	})
}

func TestLimitsAreNamed(t *testing.T) {
	var tokens []string
	for i := range mostTokens + 1 {
		tokens = append(tokens, strconv.Itoa(i))
	}
	parse(t, Dialect{}, "!["+strings.Join(tokens[1:], ",")+"]")
	for text, want := range map[string]string{
		"![" + strings.Join(tokens, ",") + "]": "the list has over 1000 tokens",
		strings.Repeat("!(1..131072) ", 65):    "the markers have over 8388608 values in all",
		strings.Repeat("!(1..2) ", 1001):       "there are over 1000 markers",
	} {
		if _, _, err := (Source{Text: []byte(text)}).Parse(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLiteralsAreWholeNumbersInCode(t *testing.T) {
	var got []string
	for _, l := range (Source{Text: []byte("a1 -2 b-3 1.5e-4 0.5 (-6)-7 8*x *9 ; 10")}).Literals().All {
		got = append(got, fmt.Sprint(l.Value, l.Term, l.Factor))
	}
	if want := "-2 false false,3 true false,-6 false false,7 true false,8 false true,9 false false"; strings.Join(got, ",") != want {
		t.Errorf("got %q", got)
	}
}

func TestInRedcodeASpacedMinusMaySubtract(t *testing.T) {
	var got []int
	for _, l := range (Source{Text: []byte("mov.i -2, step -3\nx equ -4 -5"), Dialect: Dialect{Redcode: true}}).Literals().All {
		got = append(got, l.Value)
	}
	if !slices.Equal(got, []int{-2, 3, -4, 5}) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyTheSignThatBeginsAnOperandIsAMode(t *testing.T) {
	var got string
	for _, l := range (Source{Text: []byte("mov.i *a*2, }b ; <c\nx equ a*3\ndat #a<b, @ 5"), Dialect: Dialect{Redcode: true}}).Literals().All {
		if l.IsMode {
			got += l.Text
		}
	}
	if got != "*}#@" {
		t.Errorf("got %q", got)
	}
}

func TestCoveringStepsLeaveNoWideGap(t *testing.T) {
	const core, bombs = 8000, 400
	steps := parse(t, Dialect{Core: core}, "!?covering").Markers[0].Numbers
	if len(steps) < core/50 || len(steps) > core/15 {
		t.Fatalf("there are %d", len(steps))
	}
	for _, step := range steps {
		var hit []int
		for i := range bombs {
			hit = append(hit, (i*step%core+core)%core)
		}
		slices.Sort(hit)
		for i := range bombs - 1 {
			if hit[i+1]-hit[i] > 4*core/bombs {
				t.Fatalf("the step %d leaves out %d cells in a row", step, hit[i+1]-hit[i])
			}
		}
	}
}
