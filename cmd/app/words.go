package app

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"brood/engine"
)

// Putting numbers and users' text into sentences.

// printable replaces what could steer a terminal or reorder a line, in text that came from a user.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return '?'
		}
		return r
	}, s)
}

var shellSafe = regexp.MustCompile(`^[\w./:@+-]+$`)

// shellWord quotes a word for a suggested command.
func shellWord(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(printable(word), "'", `'\''`) + "'"
}

// dbArgument is what a suggested command needs in order to find the run.
func dbArgument(path string) string {
	if path == standardDB {
		return ""
	}
	return " --db " + shellWord(path)
}

// withMargin writes a score, and half its interval if it has one.
func withMargin(score, margin float64) string {
	if margin == 0 {
		return fmt.Sprintf("%.1f", score)
	}
	return fmt.Sprintf("%.1f +/- %.1f", score, margin)
}

func names(entrants []engine.Entrant) []string {
	all := make([]string, len(entrants))
	for i, e := range entrants {
		all[i] = e.Name
	}
	return all
}

// someOf lists the first few of many words.
func someOf(words []string) string {
	const most = 6
	if len(words) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(words[:most-1], ", "), len(words)-most+1)
	}
	return strings.Join(words, ", ")
}

// commas writes a count with its thousands apart.
func commas[T int | int64](n T) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func indent(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }

// counted writes a count and its noun.
func counted(n int, one string) string {
	if n == 1 {
		return "1 " + one
	} else if strings.HasSuffix(one, "s") {
		one += "e"
	}
	return fmt.Sprintf("%d %ss", n, one)
}

func describeTally(t engine.Tally) string {
	return counted(t.Wins, "win") + ", " + counted(t.Draws, "draw") + ", " + counted(t.Losses, "loss")
}

const estimateNote = "A score with ~ is an estimate from training, and may be several points too high."

// scoreText marks a score that is an estimate.
func scoreText(score float64, estimated bool) string {
	if estimated {
		return fmt.Sprintf("~%.1f", score)
	}
	return fmt.Sprintf("%.1f", score)
}
