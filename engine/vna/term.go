package vna

import (
	"bytes"
	"math"
	"slices"
	"strconv"
)

// A Kind says what a [Term] is.
type Kind uint8

// The kinds of term.
const (
	Number   Kind = iota
	Variable      // a letter
	Call          // a function and its arguments
	Bang          // "!", the same jump as the term before it
)

// A Term is an expression: one token, and those of its arguments.
type Term struct {
	Kind   Kind
	Letter byte    // of a Variable: 'a' to 'z', or a capital
	Func   Func    // of a Call
	Value  float64 // of a Number
	Args   []Term  // of a Call
}

// Const returns the term that is a number.
func Const(value float64) Term { return Term{Kind: Number, Value: unsigned(value)} }

// Var returns the term that is a variable.
func Var(letter byte) Term { return Term{Kind: Variable, Letter: letter} }

// Of returns the term that calls f.
func (f Func) Of(args ...Term) Term { return Term{Kind: Call, Func: f, Args: args} }

// unsigned turns -0, which the game cannot spell, into 0.
func unsigned(v float64) float64 {
	if v == 0 {
		return 0
	}
	return v
}

// isCapital reports whether t is a variable that COPY replaces by its value.
func (t Term) isCapital() bool { return t.Kind == Variable && t.Letter < 'a' }

// variable numbers a Variable from 0, whatever its case.
func (t Term) variable() int { return int(t.Letter|0x20) - 'a' }

// Size counts the tokens in t.
func (t Term) Size() int { return 1 + Line(t.Args).Size() }

// Equal reports whether two terms have the same normal spelling.
func (t Term) Equal(u Term) bool {
	return t.Kind == u.Kind && t.Letter == u.Letter && t.Func == u.Func && t.Value == u.Value &&
		slices.EqualFunc(t.Args, u.Args, Term.Equal)
}

// Constant returns the value of a term that has no variable or num in it.
// It reports false for any other term, and for one that faults.
func (t Term) Constant() (float64, bool) {
	if t.Kind != Call || t.Func == Num {
		return t.Value, t.Kind == Number
	}
	var result float64
	for i, arg := range t.Args {
		v, ok := arg.Constant()
		if !ok {
			return 0, false
		}
		result = t.Func.fold(i, result, v)
	}
	return result, finite(result)
}

// String returns the normal spelling.
func (t Term) String() string { return string(t.appendTo(nil)) }

func (t *Term) appendTo(text []byte) []byte {
	switch t.Kind {
	case Number:
		return appendNumber(text, t.Value)
	case Variable:
		return append(text, t.Letter)
	case Call:
		text = append(append(text, t.Func.String()...), '(')
		return append(Line(t.Args).appendTo(text, ','), ')')
	default:
		return append(text, '!')
	}
}

// appendNumber spells a number as JavaScript does.
func appendNumber(text []byte, v float64) []byte {
	size := math.Abs(v)
	if size < maxSafe && v == math.Trunc(v) {
		return strconv.AppendInt(text, int64(v), 10)
	}
	if size >= 1e-6 && size < 1e21 {
		return strconv.AppendFloat(text, v, 'f', -1, 64)
	}
	return append(text, bytes.Replace(strconv.AppendFloat(nil, v, 'e', -1, 64), []byte("e-0"), []byte("e-"), 1)...)
}

// A Line is one to five terms.
type Line []Term

// The structures, by their number of terms.
const (
	Jump   = 1 // a
	Set    = 2 // v b
	Copy   = 3 // a b c
	Switch = 4 // a b c d
	If     = 5 // a b c d e
)

// IsBomb reports whether the line is a lone x or X.
func (l Line) IsBomb() bool { return len(l) == 1 && l[0].Kind == Variable && l[0].Letter|0x20 == 'x' }

// Size counts the tokens in l.
func (l Line) Size() int {
	n := len(l)
	for i := range l {
		if len(l[i].Args) > 0 {
			n += Line(l[i].Args).Size()
		}
	}
	return n
}

// Clone returns a copy that shares nothing with l.
func (l Line) Clone() Line {
	spare := make([]Term, l.Size())
	return l.cloneInto(&spare)
}

func (l Line) cloneInto(spare *[]Term) Line {
	clone := (*spare)[:len(l):len(l)]
	*spare = (*spare)[len(l):]
	copy(clone, l)
	for i := range clone {
		if len(clone[i].Args) > 0 {
			clone[i].Args = Line(clone[i].Args).cloneInto(spare)
		}
	}
	return clone
}

// Walk calls visit for every token of l, from left to right.
func (l Line) Walk(visit func(t *Term)) {
	for i := range l {
		visit(&l[i])
		if len(l[i].Args) > 0 {
			Line(l[i].Args).Walk(visit)
		}
	}
}

// String returns the normal spelling.
func (l Line) String() string { return string(l.appendTo(nil, ' ')) }

func (l Line) appendTo(text []byte, separator byte) []byte {
	for i := range l {
		if i > 0 {
			text = append(text, separator)
		}
		text = l[i].appendTo(text)
	}
	return text
}

// A letterSet has a bit for each variable.
type letterSet uint32

// letters returns the variables in l, and those of them that are capitals.
func (l Line) letters() (all, capitals letterSet) {
	l.Walk(func(t *Term) {
		if t.Kind == Variable {
			all |= 1 << t.variable()
		}
		if t.isCapital() {
			capitals |= 1 << t.variable()
		}
	})
	return all, capitals
}

// substitute returns l with the capitals of those letters replaced by their values.
func (l Line) substitute(letters letterSet, values []float64) Line {
	if letters == 0 {
		return l
	}
	clone := l.Clone()
	clone.Walk(func(t *Term) {
		if t.isCapital() && letters>>t.variable()&1 == 1 {
			*t = Const(values[t.variable()])
		}
	})
	return clone
}
