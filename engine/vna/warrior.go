package vna

import (
	"errors"
	"fmt"
	"strings"
)

// Limits that no real warrior comes near, so that a stray file is refused quickly.
const (
	// MaxTokens is the size of the largest warrior.
	MaxTokens = 10_000
	maxDepth  = 64
)

// A Warrior is 1 to 40 valid lines. It implements [engine.Warrior].
type Warrior struct {
	lines []Line
	text  string
	size  int
}

// NewWarrior returns the warrior with those lines, if they are valid. It keeps
// them, so the caller must not change them afterwards.
func NewWarrior(lines []Line) (*Warrior, error) {
	if len(lines) < 1 || len(lines) > maxLines {
		return nil, fmt.Errorf("a warrior has 1 to %d lines, not %d", maxLines, len(lines))
	}
	w := &Warrior{lines: lines}
	for i, line := range lines {
		if _, problem := line.check(); problem != nil {
			return nil, fmt.Errorf("line %d: %s", i+1, problem.cause)
		}
		if !wellFormed(line, 0) {
			return nil, fmt.Errorf("line %d has a malformed term", i+1)
		}
		w.size += line.Size()
	}
	if w.size > MaxTokens {
		return nil, errors.New(tooManyTokens.cause)
	}
	text := make([]byte, 0, 5*w.size)
	for _, line := range lines {
		text = append(line.appendTo(text, ' '), '\n')
	}
	w.text = string(text[:len(text)-1])
	return w, nil
}

// Lines returns a copy of the warrior's lines, for the caller to edit.
func (w *Warrior) Lines() []Line {
	lines := make([]Line, len(w.lines))
	spare := make([]Term, w.size)
	for i, line := range w.lines {
		lines[i] = line.cloneInto(&spare)
	}
	return lines
}

// String returns the normal spelling, which the 2009 page reads.
func (w *Warrior) String() string { return w.text }

// Size counts the tokens: numbers, variables, function names and "!".
func (w *Warrior) Size() int { return w.size }

// spellings yields each line's number and normal spelling.
func (w *Warrior) spellings(yield func(int, string) bool) {
	i := 0
	for text := range strings.SplitSeq(w.text, "\n") {
		if !yield(i, text) {
			return
		}
		i++
	}
}

// A problem is a broken rule of the language, without its position.
type problem struct{ cause, remedy string }

var (
	tooManyTokens = &problem{"the warrior has over 10,000 tokens", "shorten it"}
	misplacedBang = &problem{`"!" is only allowed as the last term of a line of 4 or 5 terms`, "put the line to jump to in its place"}
)

// check tests the rules on whole terms, and says which term breaks one.
func (l Line) check() (int, *problem) {
	if len(l) == 0 {
		return 0, &problem{"the line is empty", "remove it"}
	}
	if len(l) > If {
		return If, &problem{fmt.Sprintf("the line has %d terms, and the most is 5", len(l)),
			"split it in two, or start a comment with ;"}
	}
	for i := range l {
		if l[i].Kind == Bang && (i != len(l)-1 || len(l) < Switch) {
			return i, misplacedBang
		}
	}
	if len(l) == Set && l[0].Kind == Call {
		return 0, &problem{"a line of 2 terms sets a variable, and a call cannot be set",
			"put one letter first, or add a term to make it a copy"}
	}
	return 0, nil
}

// wellFormed reports whether the parser could have made these terms.
func wellFormed(terms []Term, depth int) bool {
	for i := range terms {
		t := &terms[i]
		var ok bool
		switch t.Kind {
		case Number:
			ok = finite(t.Value) && t.Equal(Const(t.Value))
		case Variable:
			ok = isLetter(rune(t.Letter)) && t.Equal(Var(t.Letter))
		case Call:
			ok = depth < maxDepth && int(t.Func) < len(funcs) && t.Func.Takes(len(t.Args)) &&
				t.Letter == 0 && t.Value == 0 && wellFormed(t.Args, depth+1)
		case Bang:
			ok = depth == 0 && t.Equal(Term{Kind: Bang})
		}
		if !ok {
			return false
		}
	}
	return true
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
