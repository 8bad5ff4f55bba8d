package redcode

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"brood/engine"
)

// assemblers lists the pMARS builds at hand: Debian's, and those that PMARS and PMARS_094 name.
func assemblers() (paths []string) {
	for _, name := range []string{"/usr/games/pmars", os.Getenv("PMARS"), os.Getenv("PMARS_094")} {
		if path, err := exec.LookPath(name); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

var listedLine = regexp.MustCompile(`(?m)^(START| {5}) +([A-Z]{3}(?:\.\w+)? +\S? +-?\d+, \S? +-?\d+)`)

// checkEntry holds a text to the rule for entries. If really is set, pMARS assembles it too.
func checkEntry(t *testing.T, g *Game, text string, w *Warrior, really bool) {
	t.Helper()
	if got := parse(t, g, text); got.text != w.text {
		t.Fatalf("this assembles to\n%s\nand not\n%s\n\n%s", got, w, text)
	}
	if _, hills := Heading([]byte(text)); !g.rules.isPortable(text, w) || !slices.Contains(hills, g.rules.Hill) {
		t.Fatalf("this is not for every %s hill:\n%s", g.rules.Hill, text)
	}
	for line := range strings.Lines(text) {
		if len([]rune(line)) > mailColumns+1 || strings.ContainsAny(line, "\r\x1b\ufeff\x00") {
			t.Fatalf("mail would spoil %q in\n%s", line, text)
		}
	}
	if !really {
		return
	}
	path, r := filepath.Join(t.TempDir(), "entry.red"), g.rules
	must(0, os.WriteFile(path, []byte(text), 0o600))
	args := strings.Fields(fmt.Sprint("-r 0 -s ", r.Core, " -c ", r.Cycles, " -p ", r.Processes, " -l ", r.Length, " -d ", r.Distance))
	for _, pmars := range assemblers() {
		out, err := exec.CommandContext(t.Context(), pmars, append(args, path)...).CombinedOutput()
		plain := "org START\n"
		for _, line := range listedLine.FindAllString(string(out), -1) {
			plain += line + "\n"
		}
		if err != nil {
			t.Fatalf("%s refuses\n%s\n%s", pmars, text, out)
		} else if got := parse(t, gameOf94(r), plain); !slices.Equal(got.code, w.code) || got.entry != w.entry {
			t.Fatalf("%s assembles\n%s\nto\n%s\nand not\n%s", pmars, text, got, w)
		}
	}
}

func gameOf94(r Rules) *Game {
	r.ICWS88 = false
	return must(New(r))
}

// awkward has lines that pMARS, or one version of it, or mail, would read otherwise than they are meant.
var awkward = []string{
	"add #10-2*3+gap, mark", "spl-1", "dat 1 2, 3", "mov 0, 1 ; C:\\dir\\", "mov gap, ROUNDS", "dat VERSION, 0",
	"jmp mark ; " + strings.Repeat("name assert ", 30), "; " + strings.Repeat("é", 300), ";strategy " + strings.Repeat("far, ", 40),
	"dat " + strings.Repeat("gap+", 30) + "1, 2", "dat " + strings.Repeat("1+", 140) + "1, 2", ";assert CORESIZE=800", ";assert VERSION == 92",
	";assert " + strings.Repeat("CORESIZE > 1 && ", 6) + "1", "n for 3\nspl #n, <gap*n\nrof", "\u00a0\u00a0mov \u22121, 2", "mark dat 5, 5",
	"mov 1, 2 ; \x1b[31mred", "mov mark, {gap ; a comment that goes on and on and on and on until it is long ;keep", "",
}

// saved has the ways in which people save a text.
var saved = []func(text string) []byte{
	func(text string) []byte { return []byte(text) },
	func(text string) []byte { return []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")) },
	func(text string) []byte { return []byte(strings.ReplaceAll(text, "\n", "\r")) },
	func(text string) (wide []byte) {
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		return wide
	},
}

func TestEveryEntryIsReadAlikeEverywhere(t *testing.T) {
	rng, g := rand.New(rand.NewPCG(1, 2)), gameOf("tiny")
	for i := range 300 {
		headings := []string{"", ";redcode\n", ";redcode-94x verbose\n", "From: me\n\n;redcode-tiny\n"}
		text := headings[rng.IntN(len(headings))] + ";name Test\ngap equ 7\nmark mov 0, 1\n"
		for range rng.IntN(4) {
			text += awkward[rng.IntN(len(awkward))] + "\n"
		}
		src := saved[rng.IntN(len(saved))](text + "jmp mark\n")
		e, err := g.Admit(src)
		if err != nil && strings.Contains(text, "\\\nn for") { // The comment has swallowed the FOR.
			continue
		}
		w := must(e, err).Warrior.(*Warrior)
		entry, _ := g.Entry(string(src), w)
		checkEntry(t, g, entry, w, i < 100)
		if !strings.Contains(entry, ";name Test\n") {
			t.Fatalf("the name is lost from\n%s", entry)
		}
	}
}

func TestASoundEntryStaysAsItIs(t *testing.T) {
	const text = "; mine\n;redcode-94b quiet\n;name  Mine\n;assert CORESIZE==8000\n\nstep\tEQU 4 ; a step\n\n\ntop:  ADD #step, 3\n      JMP top\n;\n"
	g := gameOf("94")
	if got, _ := g.Entry(text, parse(t, g, text)); got != text {
		t.Errorf("got\n%s", got)
	}
	g = gameOf("94nop")
	if got, _ := g.Entry(text, parse(t, g, text)); got != strings.Replace(text, "94b", "94nop", 1) {
		t.Errorf("in 94nop got\n%s", got)
	}
}

func TestWrappedProseIsNoDirective(t *testing.T) {
	text := ";assert 1\n; kill" + strings.Repeat(" the imps first, and", 4) + "\njmp 0\n"
	g := gameOf("nano")
	if got, whole := g.Entry(text, parse(t, g, text)); !whole || !strings.Contains(got, "\n; - kill the imps") {
		t.Errorf("got\n%s", got)
	}
}

func TestALongAssertionIsSplit(t *testing.T) {
	const text = ";assert CORESIZE == 800 && MAXPROCESSES == 800 && MAXCYCLES == 8000 && MAXLENGTH == 20\n\n;assert gap > 1\ngap equ 2\njmp gap\n"
	const want = ";redcode-tiny\n;assert CORESIZE == 800\n;assert MAXPROCESSES == 800\n;assert MAXCYCLES == 8000\n;assert MAXLENGTH == 20\n\n; - assert gap > 1\ngap equ 2\njmp gap\n"
	g := gameOf("tiny")
	if got, _ := g.Entry(text, parse(t, g, text)); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPrecedenceIsSpeltOut(t *testing.T) {
	const text = "gap equ 4\nadd #10-2*3+gap, 1\n"
	g := gameOf("nano")
	if got, _ := g.Entry(text, parse(t, g, text)); !strings.Contains(got, "#10-(2*3+gap)") {
		t.Errorf("got\n%s", got)
	}
}

func TestAdmitRefusesWhatAHillWould(t *testing.T) {
	for text, want := range map[string]string{"jmp 0\nldp #1, 2": "2:1: the 94nop hill allows no P-space", ";assert gap > 20\ngap equ 3\ndat gap": "1:2: its ;assert gap>20 fails"} {
		if _, err := gameOf("94nop").Admit([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		parse(t, gameOf("94nop"), text) // It may still be an opponent.
	}
}

func TestAnExportFitsInMail(t *testing.T) {
	g := gameOf("tiny")
	long := strings.Repeat(`assert a\ `, 30)
	e := engine.Entrant{Name: long, Author: strings.Repeat("é", 300), Notes: []string{long}, Warrior: parse(t, g, "mov 0, 1")}
	checkEntry(t, g, g.Format(e), e.Warrior.(*Warrior), true)
}
