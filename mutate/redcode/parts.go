package redcode

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"brood/engine"
	"brood/engine/redcode"
	"brood/mutate/parts"
	"brood/mutate/template"
)

//go:embed parts starts
var partFiles embed.FS

// Dialect is that of any game in a core, with Redcode's own uses of !.
func (s *genetics) Dialect() template.Dialect {
	d := s.Language.Dialect()
	d.Redcode, d.Cwopt, d.Constants["PSPACESIZE"] = true, true, s.rules.PSpaceSize()
	return d
}

// Grammar has the parts that suit the rules.
func (s *genetics) Grammar() *parts.Grammar {
	folder, short := "parts/icws94", s.rules.Length < 10
	if s.rules.ICWS88 {
		folder = "parts/icws88"
	} else if short {
		folder = "parts/nano"
	}
	game, _ := redcode.New(s.rules) // The game has these rules.
	steps := impSteps(s.rules.Core)
	grammar := parts.Embedded(partFiles, folder, s.Dialect(), func(text string) (engine.Warrior, error) {
		w, err := game.Assemble(text)
		if err != nil {
			return nil, err
		}
		return w, s.Misfit(w)
	})
	grammar.Prelude = fmt.Sprintf("IMP equ %d\nIMP2 equ %d\n", steps[0], steps[1])
	grammar.FoundersOnly = short // In so few lines, token edits do all that markers can.
	if !s.rules.ICWS88 {
		grammar.AsPart = s.asPart
	}
	starts, _ := partFiles.ReadFile("starts/" + cmp.Or(sharedStarts[s.rules.Hill], s.rules.Hill) + ".txt") // Not every game has them.
	return grammar.WithStarts(string(starts))
}

// sharedStarts has the games that take another's good starts.
var sharedStarts = map[string]string{"94": "94nop"}

// asPart spells a warrior as a scanner, since those can be booted or run in place whatever they do.
func (s *genetics) asPart(w engine.Warrior) (kind, text string) {
	code, entry := s.Read(w)
	lines := strings.Split(w.String(), "\n")[:len(code)]
	return "scanner", fmt.Sprintf("entry~ equ (head~+%d)\nlast~ equ (head~+%d)\nhead~\n%s\n", entry, len(code)-1, strings.Join(lines, "\n"))
}

// impSteps returns those of the two rings with the fewest points, from three up. So many steps lead to the next cell.
func impSteps(core int) (steps []int) {
	for points := 3; len(steps) < 2; points++ {
		for laps := 1; laps < points; laps++ {
			if (laps*core+1)%points == 0 {
				steps = append(steps, (laps*core+1)/points)
			}
		}
	}
	return steps
}
