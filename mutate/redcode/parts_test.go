package redcode

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate"
	"brood/mutate/template"
)

// A launcher whose processes run ahead of the imps that should carry them looks well, until it is hit.
func TestImpsOutliveTheirLauncher(t *testing.T) {
	const sniper = `
		djn 0, #400
	aim	mov 9, -4501
		add #1, aim
		djn aim, #8
		jmp 0`
	launchers, _ := fs.Glob(partFiles, "parts/icws94/imps/*")
	if len(launchers) == 0 {
		t.Fatal("there are no launchers")
	}
	for _, file := range launchers {
		text, _ := partFiles.ReadFile(file)
		hill := "94nop"
		if strings.Contains(string(text), "MAXPROCESSES") {
			hill = "lp"
		}
		s, _ := species(t, hill)
		game, _ := redcode.New(s.rules)
		source := "IMP equ 2667\nIMP2 equ 1143\n" + strings.NewReplacer("~", "", " !\n", " -77\n").Replace(string(text))
		marked, _, err := template.Source{Text: []byte(source), Dialect: s.Dialect()}.Parse()
		if err != nil {
			t.Fatal(err)
		}
		start, _ := marked.Start()
		var players []engine.Warrior
		for _, src := range [][]byte{marked.Fill(start), []byte(sniper)} {
			e, err := game.Parse(src)
			if err != nil {
				t.Fatal(file, err)
			}
			players = append(players, e.Warrior)
		}
		battle, err := game.Load(4500, players...)
		if err != nil {
			t.Fatal(err)
		}
		if battle.Play(nil).Winner == 2 {
			t.Errorf("the imps of %s die with it", file)
		}
	}
}

// A grammar leaves out a part whose markers it cannot read, so a slip in one would go unseen.
func TestEveryPartIsInSomeDesign(t *testing.T) {
	for folder, hills := range map[string][]string{"icws94": {"94nop", "lp"}, "icws88": {"88"}, "nano": {"nano"}} {
		files, _ := fs.Glob(partFiles, "parts/"+folder+"/*/*")
		for _, file := range files {
			name := strings.TrimSuffix(path.Base(file), ".red")
			if !slices.ContainsFunc(hills, func(hill string) bool {
				s, _ := species(t, hill)
				_, err := s.Grammar().Steered([]string{name}, nil)
				return err == nil
			}) {
				t.Errorf("no design has %s", file)
			}
		}
	}
}

// Whichever pair of a quickscan differs, the first bomb must fall on the cell that is in use.
func TestQuickscansBombWhatTheyFind(t *testing.T) {
	s, _ := species(t, "94nop")
	game, _ := redcode.New(s.rules)
	attack, _ := partFiles.ReadFile("parts/icws94/attack/burst.red")
	sitter, _ := game.Parse([]byte("jmp 0"))
	for name, pairs := range map[string]int{"quickscan": 15, "short-quickscan": 7} {
		scan, _ := partFiles.ReadFile("parts/icws94/opening/" + name + ".red")
		source := strings.NewReplacer("~0", "", "~1", "", "~", "", "!(MAXLENGTH*5/4..MAXLENGTH*2)", "130").
			Replace("main jmp 0\n" + string(scan) + string(attack) + "end begin\n")
		marked, _, err := template.Source{Text: []byte(source), Dialect: s.Dialect()}.Parse()
		if err != nil {
			t.Fatal(err)
		}
		start, _ := marked.Start()
		scanner, err := game.Parse(marked.Fill(start))
		if err != nil {
			t.Fatal(err)
		}
		code, _ := scanner.Warrior.(*redcode.Warrior).Code()
		killed := map[int]bool{}
		for line, in := range code {
			if (in.Op != redcode.SEQ && in.Op != redcode.SNE) || in.Modes[1] != redcode.Direct {
				continue
			}
			for _, offset := range in.Fields {
				at := s.Wrap(line + offset)
				if outcome, err := engine.Fight(game, at, scanner.Warrior, sitter.Warrior); err == nil && outcome.Winner == 1 {
					killed[at] = true
				}
			}
		}
		if len(killed) != 2*pairs {
			t.Errorf("%s kills at %d places, not %d", name, len(killed), 2*pairs)
		}
	}
}

// atItsStarts assembles a part between other lines. A marker without a start has the value given.
func atItsStarts(t *testing.T, s *genetics, before, file, value, after string) engine.Warrior {
	t.Helper()
	text, _ := partFiles.ReadFile("parts/icws94/" + file + ".red")
	source := "IMP equ 2667\n" + before + regexp.MustCompile(`!(\?covering)?([,)\n])`).ReplaceAllString(string(text), value+"$2") + after
	game, _ := redcode.New(s.rules)
	e, _, err := template.Source{Text: []byte(strings.ReplaceAll(source, "~", "")), Dialect: s.Dialect()}.ReadAtStart(game.Parse)
	if err != nil {
		t.Fatal(file, err)
	}
	return e.Warrior
}

func TestProcessesThatOverrunACheckingPaperDie(t *testing.T) {
	s, _ := species(t, "94nop")
	game, _ := redcode.New(s.rules)
	sitter, _ := game.Assemble("jmp 0")
	const six, eight = "spl 2\nspl 1\nspl 1\n", "spl 1\nspl 1\nspl 1\n"
	for _, paper := range []string{"checking-paper", "fenced-paper"} {
		// Rivals overrun a paper, and so do not begin at its head.
		for launch, lives := range map[string]bool{six: true, six + "jmp head+1\n": false, eight + "jmp head+1\n": false} {
			outcome, _ := engine.Fight(game, 7000, atItsStarts(t, s, launch, "paper/"+paper, "1234", ""), sitter)
			if (outcome.Winner != 2) != lives {
				t.Errorf("%s after %q: the winner is %d", paper, launch, outcome.Winner)
			}
		}
	}
}

func TestACarpetStopsBeforeItsScanner(t *testing.T) {
	s, _ := species(t, "94nop")
	game, _ := redcode.New(s.rules)
	scanner := atItsStarts(t, s, "", "scanner/carpet-scanner", "-83", "end entry\n")
	wide, _ := game.Assemble("jmp 0\nfor 20\ndat 1, CURLINE\nrof")
	for start := 7800; start <= 7900; start += 10 {
		if outcome, _ := engine.Fight(game, start, scanner, wide); outcome.Winner != 1 {
			t.Errorf("at %d the winner is %d", start, outcome.Winner)
		}
	}
}

// A stone whose bomb is left behind throws empty cells, and so still seems to work.
func TestABootedStoneThrowsItsOwnBomb(t *testing.T) {
	s, parse := species(t, "94nop")
	game, _ := redcode.New(s.rules)
	for _, form := range []string{"stone-before-paper 3000 2 1000; launch; checking-paper 409 1 -632 1 0 0", "stone-before-imps 3000 1000; launch; imp-spiral 0 1 1 0 2045 0 3003"} {
		for _, gap := range []string{"0", "8"} {
			design := "parts opening-first; no-opening; no-gap; " + form + "; hopping-stone 1724 -2 0 -743 " + gap
			battle, err := game.Load(7000, mutate.Plain(s.Grammar().WithStarts(design).Starts()[0]), parse("jmp 0"))
			if err != nil {
				t.Fatal(err)
			}
			thrown := false
			battle.Play(func(step engine.Step) bool {
				isAway := step.Address > 2900 && step.Address < 3100
				thrown = isAway && slices.ContainsFunc(step.Writes, func(w engine.Write) bool { return w.Line == "dat.f #1724, >1" })
				return !thrown && step.Round < 200
			})
			if !thrown {
				t.Errorf("no bomb is thrown by %s", design)
			}
		}
	}
}
