package redcode

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	pmarsCases = flag.Int("pmars-cases", 200, "generated cases to compare with pMARS")
	record     = flag.Bool("record", false, "write pMARS's results to the tables in testdata")
)

// pmars runs the headless pMARS that PMARS names, under a game's rules.
func pmars(t testing.TB, r Rules, args ...string) string {
	t.Helper()
	if os.Getenv("PMARS") == "" {
		t.Skip("needs the path of a headless pMARS 0.9.2 in PMARS")
	}
	settings := strings.Fields(fmt.Sprint("-s ", r.Core, " -c ", r.Cycles, " -p ", r.Processes, " -l ", r.Length, " -d ", r.Distance))
	if r.ICWS88 {
		settings = append(settings, "-8")
	}
	out, err := exec.CommandContext(t.Context(), os.Getenv("PMARS"), append(settings, args...)...).Output()
	if err != nil {
		t.Fatalf("pmars %q: %v", args, err)
	}
	return string(out)
}

// listed has no PIN, which pMARS does not list. The matches below compare its effect.
var listed = regexp.MustCompile(`(?m)^(?:START| {5}) +((?:[A-Z]{3}\.\w+ +\S +-?\d+, \S +-?\d+|ORG +START))`)

func TestPublishedWarriorsAssembleAsInPMARS(t *testing.T) {
	for hill, pattern := range map[string]string{"nano": "nano*/*", "94": "[cw]*/*"} {
		g := gameOf(hill)
		for path, w := range published(t, g, pattern) {
			if want := parse(t, g, plainOf(pmars(t, g.rules, "-r", "0", filepath.Join(shared, path)))); !slices.Equal(w.code, want.code) || w.entry != want.entry {
				t.Errorf("%s assembles to\n%s\nand not\n%s", path, w, want)
			}
		}
	}
}

// plainOf turns pMARS's listing of a warrior into Redcode of the simplest kind.
func plainOf(listing string) string { return strings.Join(listed.FindAllString(listing, -1), "\n") }

// A generator makes warriors of every opcode, modifier and mode, which often survive.
type generator struct {
	*rand.Rand
	*Game
	corpus []*Warrior
}

func (g generator) instruction() (in Instruction) {
	in.Op, in.Modifier = Opcode(g.IntN(len(opcodes))), Modifier(g.IntN(len(modifiers)))
	for side := range 2 {
		in.Modes[side], in.Fields[side] = Mode(g.IntN(len(modes))), g.rules.Wrap([]int{g.IntN(7) - 3, g.IntN(7) - 3, g.Int()}[g.IntN(3)])
	}
	return in
}

func (g generator) warrior() *Warrior {
	code := make([]Instruction, 3+g.IntN(3))
	for i := range code {
		code[i] = g.instruction()
	}
	entry := g.IntN(len(code))
	if g.IntN(4) > 0 {
		entry, code[0].Op, code[len(code)-1] = 0, SPL, Instruction{Op: JMP, Fields: [2]int{g.rules.Wrap(1 - len(code))}}
	}
	if len(g.corpus) > 0 && g.IntN(2) == 0 {
		code, entry = g.corpus[g.IntN(len(g.corpus))].Code()
		code[g.IntN(len(code))] = g.instruction()
	}
	return g.rules.warrior(code, entry, []*int64{nil, nil, new(int64(7))}[g.IntN(3)])
}

// asPMARS plays rounds as pMARS does with -F start, keeping P-space, and returns
// the first warrior's wins and draws.
func asPMARS(r Rules, players [2]*Warrior, start, rounds int, battle func([2]*Warrior, int, [2]*memory) int) string {
	var results [3]int
	memories, draw := r.newMemories(players), start-r.Distance
	for round := range rounds {
		seat, at := round%2, r.Distance+draw%(r.Core+1-2*r.Distance)
		seated := [2]*memory{memories[seat], memories[1-seat]}
		winner := battle([2]*Warrior{players[seat], players[1-seat]}, []int{at, r.Core - at}[seat], seated)
		remember(seated, winner)
		results[[][]int{{0, 1, 2}, {0, 2, 1}}[seat][winner]]++
		draw = draw * 16807 % (1<<31 - 1) // Park and Miller's generator
	}
	return fmt.Sprint(results[1], results[0])
}

// checkRows plays rows of hill, two warriors, start, rounds and result, in both simulators.
func checkRows(t *testing.T, rows [][]string) {
	t.Helper()
	machines := map[string]*machine{}
	for _, row := range rows {
		if machines[row[0]] == nil {
			machines[row[0]] = gameOf(row[0]).NewMachine().(*machine)
		}
		m := machines[row[0]]
		players := [2]*Warrior{parse(t, m.game, strings.ReplaceAll(row[1], "/", "\n")), parse(t, m.game, strings.ReplaceAll(row[2], "/", "\n"))}
		for name, battle := range map[string]func([2]*Warrior, int, [2]*memory) int{
			"plain": func(p [2]*Warrior, start int, memories [2]*memory) int {
				return m.game.load(p, start, memories).Play(nil).Winner
			},
			"fast": func(p [2]*Warrior, start int, memories [2]*memory) int {
				m.memories = memories
				return m.battle(p[0], p[1], start)
			},
		} {
			if got := asPMARS(m.game.rules, players, must(strconv.Atoi(row[3])), must(strconv.Atoi(row[4])), battle); got != row[5] {
				t.Fatalf("%q: the %s simulator gives %s", row, name, got)
			}
		}
	}
}

func TestRecordedPMARSResults(t *testing.T) {
	checkRows(t, rows("testdata/pmars.tsv"))
	checkRows(t, rows("testdata/pmars-lp-94x.tsv"))
}

func TestAgainstPMARS(t *testing.T) {
	rng := rand.New(rand.NewPCG(uint64(*pmarsCases), 1))
	generators := []generator{{rng, gameOf("nano"), nil}, {rng, gameOf("tiny"), nil}, {rng, gameOf("94"), nil}}
	for i, pattern := range map[int]string{0: "nano*/*", 2: "[cw]*/*"} {
		if warriors := published(t, generators[i].Game, pattern); !*record { // Other people's warriors are not recorded.
			for _, name := range slices.Sorted(maps.Keys(warriors)) {
				generators[i].corpus = append(generators[i].corpus, warriors[name])
			}
		}
	}
	compareWithPMARS(t, "testdata/pmars.tsv", *pmarsCases, func(i int) generator { return generators[[]int{0, 0, 0, 0, 0, 0, 0, 1, 1, 2}[i%10]] })
}

// The published warriors are assembled for the standard core, since most assert its size.
func TestLPAnd94xAgainstPMARS(t *testing.T) {
	rng := rand.New(rand.NewPCG(uint64(*pmarsCases), 2))
	lp, large := generator{rng, gameOf("lp"), nil}, generator{rng, gameOf("94x"), nil}
	if warriors := published(t, gameOf("94"), "[cw]*/*"); !*record {
		for _, name := range slices.Sorted(maps.Keys(warriors)) {
			lp.corpus = append(lp.corpus, parse(t, lp.Game, warriors[name].String()))
			large.corpus = append(large.corpus, parse(t, large.Game, warriors[name].String()))
		}
	}
	compareWithPMARS(t, "testdata/pmars-lp-94x.tsv", *pmarsCases/4, func(i int) generator { return []generator{lp, large}[i%2] })
}

// compareWithPMARS plays n generated cases, and with -record writes them to path.
func compareWithPMARS(t *testing.T, path string, n int, generatorOf func(i int) generator) {
	t.Helper()
	folder := t.TempDir()
	var cases [][]string
	table := "hill\tfirst\tsecond\tstart\trounds\twins and draws\n"
	for i := range n {
		g := generatorOf(i)
		row, files := []string{g.rules.Hill}, []string{filepath.Join(folder, "a"), filepath.Join(folder, "b")}
		for _, file := range files {
			w := g.warrior()
			if row = append(row, strings.ReplaceAll(w.String(), "\n", "/")); os.WriteFile(file, []byte(w.String()+"\n"), 0o666) != nil {
				t.Fatal("cannot write", file)
			}
		}
		row = append(row, strconv.Itoa(g.rules.Distance+g.IntN(g.rules.Core+1-2*g.rules.Distance)), []string{"1", "1", "8"}[i%3])
		result, _, _ := strings.Cut(pmars(t, g.rules, append([]string{"-b", "-k", "-F", row[3], "-r", row[4]}, files...)...), "\n")
		cases = append(cases, append(row, result))
		table += strings.Join(cases[i], "\t") + "\n"
	}
	if *record && os.WriteFile(path, []byte(table), 0o666) != nil {
		t.Fatal("cannot record")
	}
	checkRows(t, cases)
}
