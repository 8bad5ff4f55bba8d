package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"brood/engine"
	"brood/engine/cw1989"
	"brood/engine/redcode"
	"brood/engine/timecore"
	"brood/engine/vna"
)

// usualGames has one game of each language.
func usualGames(t *testing.T) map[string]engine.Game {
	t.Helper()
	games := map[string]engine.Game{}
	var errs [5]error
	var rules redcode.Rules
	rules, errs[0] = redcode.Hill("94")
	games["94"], errs[1] = redcode.New(rules)
	games["1989"], errs[2] = cw1989.New(cw1989.Defaults())
	games["timecore"], errs[3] = timecore.New(timecore.Defaults())
	games["vna"], errs[4] = vna.New(vna.Rules{})
	if err := errors.Join(errs[:]...); err != nil {
		t.Fatal(err)
	}
	return games
}

// linesOfMistakes returns the line of each mistake in a text.
func linesOfMistakes(game engine.Game, text string) (lines []int) {
	_, err := game.Parse([]byte(text))
	for m, _ := errors.AsType[*engine.SyntaxError](err); m != nil; m = m.More {
		lines = append(lines, m.Line)
	}
	return lines
}

func TestParseGivesEveryMistakeInOrder(t *testing.T) {
	games := usualGames(t)
	for name, text := range map[string]string{
		"94":       "jmp nowhere\nmov 0, 1\nmvo 0, 1\ndat 1/0",
		"1989":     "start: jmp nowhere\nmov 0 1\nmvo 0 1\nmov 0",
		"timecore": "Goto nowhere\nCp 0, 1\nnext: Cp 0, 1\nCp 0",
		"vna":      "sun(1)\n0 1 2\n-a\n1,5",
	} {
		if got := linesOfMistakes(games[name], text); !slices.Equal(got, []int{1, 3, 4}) {
			t.Errorf("%s finds mistakes in lines %v", name, got)
		}
	}
}

func TestHugeFilesGetFewMistakes(t *testing.T) {
	for name, game := range usualGames(t) {
		for _, part := range []string{"(", "?\n", "a:", "a:\n", "mov 0 1\n"} {
			if n := len(linesOfMistakes(game, strings.Repeat(part, 100_000))); n < 1 || n > 20 {
				t.Errorf("%s finds %d mistakes in many of %q", name, n, part)
			}
		}
	}
}
