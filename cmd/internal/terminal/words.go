package terminal

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"brood/engine"
)

// Putting numbers and users' text into sentences.

// Printable replaces what could steer a terminal or reorder a line, in text that came from a user.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return '?'
		}
		return r
	}, s)
}

var shellSafe = regexp.MustCompile(`^[\w./:@+-]+$`)

// ShellWord quotes a word for a suggested command.
func ShellWord(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(Printable(word), "'", `'\''`) + "'"
}

// DBArgument is what a suggested command needs in order to find the run.
func DBArgument(path string) string {
	if path == StandardDB {
		return ""
	}
	return " --db " + ShellWord(path)
}

// WithMargin writes a score, and half its interval if it has one.
func WithMargin(score, margin float64) string {
	if margin == 0 {
		return fmt.Sprintf("%.1f", score)
	}
	return fmt.Sprintf("%.1f +/- %.1f", score, margin)
}

// SomeOf lists the first few of many words.
func SomeOf(words []string) string {
	const most = 6
	if len(words) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(words[:most-1], ", "), len(words)-most+1)
	}
	return strings.Join(words, ", ")
}

// Commas writes a count with its thousands apart.
func Commas[T int | int64](n T) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Indent moves each line to the right.
func Indent(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }

// Counted writes a count and its noun.
func Counted(n int, one string) string {
	if n == 1 {
		return "1 " + one
	} else if strings.HasSuffix(one, "s") {
		one += "e"
	}
	return fmt.Sprintf("%d %ss", n, one)
}

// DescribeTally words wins, draws and losses.
func DescribeTally(t engine.Tally) string {
	return Counted(t.Wins, "win") + ", " + Counted(t.Draws, "draw") + ", " + Counted(t.Losses, "loss")
}

// EstimateNote explains the mark of [ScoreText].
const EstimateNote = "A score with ~ is an estimate from training, and may be several points too high."

// ScoreText marks a score that is an estimate.
func ScoreText(score float64, estimated bool) string {
	if estimated {
		return fmt.Sprintf("~%.1f", score)
	}
	return fmt.Sprintf("%.1f", score)
}

// LayoutWidth is the same on every terminal, so that a file does not depend on where it was made.
const LayoutWidth = 80

// Row wraps a text of any length into a table's second column.
func Row(name, text string) string { return name + "\t" + Wrapped(Printable(text), 64, "\t") }
