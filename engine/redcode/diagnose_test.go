package redcode

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"brood/engine"
)

// A reading is what Parse should make of a text: its code and how each
// warning begins, or with no code, how each error begins.
type reading struct {
	code     string
	findings []string
}

func accepted(code string, warnings ...string) reading { return reading{lines(code), warnings} }
func refused(errors ...string) reading                 { return reading{"", errors} }

func (want reading) check(t *testing.T, text string) {
	t.Helper()
	var got reading
	e, err := gameOf("94").Parse([]byte(text))
	if err == nil {
		got.code = e.Warrior.String()
	}
	for _, warning := range e.Warnings {
		got.findings = append(got.findings, warning.Error())
	}
	for m, _ := err.(*engine.SyntaxError); m != nil; m = m.More { //nolint:errorlint // Callers may assert the type.
		got.findings = append(got.findings, m.Error())
	}
	if got.code != want.code || !slices.EqualFunc(got.findings, want.findings, strings.HasPrefix) {
		t.Errorf("%.80q:\n got %q\nwant %q", text, got, want)
	}
}

const impCode = "mov.i $0, $1 | end 0"

func TestFaultyFiles(t *testing.T) {
	for name, want := range map[string]reading{
		"spaced-redcode":  accepted("add.ab #4, $3 | mov.i $2, @2 | jmp.b $-2, $0 | dat.f #0, #0 | end 0"),
		"trailing-nul":    accepted(impCode),
		"number-counter":  accepted("dat.f #-501, $1 | dat.f #-502, $1 | end 0"),
		"split-number":    accepted("mov.i $1, <-2 | dat.f #0, $0 | end 0", "3:11: 0 is joined"),
		"long-line":       accepted("spl.b $0, $0 | "+impCode, "3:1: the line is 345 bytes long"),
		"tight-operand":   accepted("add.ab #1, $25 | spl.b $-1, $0 | end 0", "2:4: the operand touches", "3:4: the operand touches"),
		"assert-assign":   accepted(impCode, "1:2: this ;assert has a single ="),
		"last-name":       accepted(impCode),
		"second-warrior":  accepted(impCode, "7:1: a second warrior"),
		"name-clash":      refused(`4:1: the label "gap" is also the EQU of line 2`),
		"keyword-label":   refused(`4:1: "end" cannot be a label`),
		"mistyped-opcode": refused(`3:6: "mvo" is no opcode; write mov`),
		"doubling-equ":    refused("51:8: the line comes to over 10,000 tokens, in the EQU"),
	} {
		want.check(t, string(must(os.ReadFile("testdata/faults/"+name+".red"))))
	}
	if e := must(gameOf("94").Parse(must(os.ReadFile("testdata/faults/last-name.red")))); e.Name != "Draft" {
		t.Errorf("the name is %q", e.Name)
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]reading{
		"dat 10-2*3+1":                           accepted("dat.f #0, $3 | end 0", "1:5: this is 3 as in pMARS 0.9.2, but 5"),
		"dat 10+2*3+1, (r=r+1)+2*3 | dat r":      accepted("dat.f $17, $7 | dat.f #0, $1 | end 0"),
		"mov 0, 1 ; a \\ | dat 1":                accepted(impCode, "2:1: this line is dropped"),
		"; a \\ | ; b | ; c \\ |  | mov 0, 1":    accepted(impCode),
		"; a \\ | unused equ 1 | mov 0, 1":       accepted(impCode),
		"dat 1 | ;redcode | mov 0, 1":            accepted(impCode, "2:1: the code before"),
		"To: hill | ;redcode | mov 0, 1":         accepted(impCode),
		";assert Nothing | mov 0, 1":             accepted(impCode, "1:2: this ;assert cannot be worked out"),
		"top mov 0, 1 | jpm top":                 accepted(impCode, `2:1: "jpm" is no opcode, so this line is dropped`),
		"x equ 3 | dat 5x, 1CURLINE":             accepted("dat.f $53, $10 | end 0"),
		"for 2 | dat 1 2 | rof":                  accepted("dat.f #0, $12 | dat.f #0, $12 | end 0", "2:7: 2 is joined"),
		"mov 0, 1 ;" + strings.Repeat("x", 245):  accepted(impCode),
		"mov 0, 1 ;" + strings.Repeat("é", 123):  accepted(impCode, "1:1: the line is 256 bytes"),
		"mov 0, 1 ; note\u2028dat 1 | ; the end": accepted(impCode, "1:10: this comment goes on"),
	} {
		want.check(t, lines(text))
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	for text, want := range map[string]reading{
		"jmp nowhere | a mvo 0, 1 | mov 0 | jmp a": refused("1:5: there is no label", `2:3: "mvo" is no opcode`, "3:1: mov needs two"),
		"for 3 | jmp nowhere | rof":                refused("2:5: there is no label"),
		"x equ y+1 | y equ typo | dat x":           refused(`3:5: there is no label "typo", in the EQU "y" of line 2`),
		"x equ mov 0 | x":                          refused(`1:7: mov needs two operands, in the EQU "x" of line 1`),
		"x equ 1 | dat x x":                        refused("2:7: an operator is missing"),
		"x equ 1 | y equ x | y: dat 0":             refused(`3:1: the label "y" is also the EQU of line 2`),
		"CORESIZE dat 0":                           refused(`1:1: the label "CORESIZE" is a predefined constant`),
		"x equ 1 | top mvo x, 1":                   refused(`2:5: "mvo" is no opcode`),
		"top copy bomb, 1":                         refused(`1:5: "copy" is no opcode; correct it`),
		"jpm top+1":                                refused(`1:1: "jpm" is no opcode; write jmp`),
		"jmp end":                                  refused(`1:5: "end" cannot be a label`),
		"move.i 0, 1":                              refused(`1:1: "move" is no opcode; write mov`),
		"add: dat 0 | jmp add":                     refused(`1:1: "add" cannot be a label`),
	} {
		want.check(t, lines(text))
	}
}

func TestRunawaySourcesAreRefused(t *testing.T) {
	for text, want := range map[string]reading{
		"i for 2 | x" + strings.Repeat("&i", 200_000) + " dat 0 | rof": refused("2:1: the line comes to over 10,000 tokens"),
		"i for 9999 | dat x" + strings.Repeat("&i", 4000) + " | rof":   refused("2:5: the source expands"),
		"for 99999 | dat " + strings.Repeat("x", 500_000) + " | rof":   refused("2:5: the source expands"),
		"dat " + strings.Repeat("(", 1_000_000):                        refused("1:1: the line comes to over 10,000 tokens"),
		strings.Repeat("a\n", 500_000):                                 refused("9993:1: the source has over 10,000 labels"),
		"for 999999 | org 0 | rof":                                     refused("2:1: the source has over 10,000 statements"),
		strings.Repeat("for 1\n", 200) + strings.Repeat("rof\n", 200):  refused("102:1: EQUs, FORs or parentheses are nested"),
		"for 999999 | ;assert nothing | rof":                           refused("1:1: the source expands"),
	} {
		want.check(t, lines(text))
	}
}

func TestTheBenchmarkOf94nopLoads(t *testing.T) {
	if n := len(published(t, gameOf("94nop"), "fsh/*/*")); n != 102 {
		t.Errorf("%d of 102 warriors load", n)
	}
}

func TestFormatFitsPMARSLines(t *testing.T) {
	g := gameOf("94")
	prose := strings.Repeat("a long note ", 100) + "ends"
	text := g.Format(engine.Entrant{Name: strings.Repeat("é", 300), Author: strings.Repeat(`\`, 300),
		Notes: []string{prose, strings.Repeat("\xff", 300)}, Warrior: parse(t, g, "mov 0, 1")})
	accepted(impCode).check(t, text) // A long line would give a warning.
	e := must(g.Parse([]byte(text)))
	if e.Name != strings.Repeat("é", 65) || !strings.HasPrefix(strings.Join(e.Notes, " "), prose) {
		t.Errorf("the file is\n%s", text)
	}
}

func TestFormatSelectsOnlyItsOwnHill(t *testing.T) {
	const names = ";name Unknown | ;author Anonymous | "
	changed := rulesOf("88")
	changed.Cycles, changed.Processes, changed.Length, changed.Distance = 50, 8, 20, 30
	sampled := rulesOf("tiny")
	sampled.Placements = 10
	for rules, want := range map[Rules]string{
		rulesOf("88"): ";redcode | " + names + ";assert CORESIZE == 8000 | ;assert MAXPROCESSES == 8000 | mov",
		sampled:       ";redcode-tiny | " + names + ";assert CORESIZE == 800 | mov",
		changed: names + ";assert CORESIZE == 8000 | ;assert MAXCYCLES == 50 | ;assert MAXPROCESSES == 8 | " +
			";assert MAXLENGTH == 20 | ;assert MINDISTANCE == 30 | mov",
	} {
		g := must(New(rules))
		text := g.Format(engine.Entrant{Warrior: parse(t, g, "mov 0, 1")})
		if parse(t, g, text); !strings.HasPrefix(text, lines(want)) {
			t.Errorf("%+v gives\n%s", rules, text)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	var text strings.Builder
	text.WriteString(";redcode-94\n;name Sample\n;assert CORESIZE == 8000\nstep equ 3*5+2\n")
	for i := range 20 {
		fmt.Fprintf(&text, "l%d mov.i }l0+step*%d, >l%d-1 ; a comment\n", i, i, i)
	}
	g, src := gameOf("94"), []byte(text.String())
	for b.Loop() {
		must(g.Parse(src))
	}
}
