package vna

import (
	"math"

	"brood/engine/vna/internal/jsmath"
)

// A Func is one spelling of a function. Aliases differ as a Func, because
// SWITCH tells them apart.
type Func uint8

// The functions, then their aliases.
const (
	Sum Func = iota
	Mul
	Inc
	Dec
	Neg
	Abs
	Inv
	Int
	Num
	Sub
	Div
	Pow
	Mod
	Log
	Add
	Mult
	Prd
	Incr
	Decr
)

var funcs = [...]struct {
	name    string
	meaning Func
	arity   int
}{
	Sum: {"sum", Sum, 0}, Add: {"add", Sum, 0},
	Mul: {"mul", Mul, 0}, Mult: {"mult", Mul, 0}, Prd: {"prd", Mul, 0},
	Inc: {"inc", Inc, 1}, Incr: {"incr", Inc, 1},
	Dec: {"dec", Dec, 1}, Decr: {"decr", Dec, 1},
	Neg: {"neg", Neg, 1}, Abs: {"abs", Abs, 1}, Inv: {"inv", Inv, 1}, Int: {"int", Int, 1}, Num: {"num", Num, 1},
	Sub: {"sub", Sub, 2}, Div: {"div", Div, 2}, Pow: {"pow", Pow, 2}, Mod: {"mod", Mod, 2}, Log: {"log", Log, 2},
}

// Funcs lists every function and alias.
func Funcs() []Func {
	all := make([]Func, len(funcs))
	for i := range all {
		all[i] = Func(i)
	}
	return all
}

// String returns the function's name.
func (f Func) String() string { return funcs[f].name }

// Meaning returns the function that f is an alias of, or f itself.
func (f Func) Meaning() Func { return funcs[f].meaning }

// Arity is the number of arguments that f takes, or 0 for one or more.
func (f Func) Arity() int { return funcs[f].arity }

// Takes reports whether f may be called with n arguments.
func (f Func) Takes(n int) bool { return n > 0 && (f.Arity() == 0 || f.Arity() == n) }

// fold takes argument number i, of value v, into the result so far. It is the
// arithmetic of every function but num, which needs the array.
func (f Func) fold(i int, sofar, v float64) float64 {
	if i == 0 {
		return f.Meaning().first(v)
	}
	return f.Meaning().next(sofar, v)
}

func (f Func) first(v float64) float64 {
	switch f {
	case Inc:
		return v + 1
	case Dec:
		return v - 1
	case Neg:
		return -v
	case Abs:
		return math.Abs(v)
	case Int:
		return math.Floor(v)
	case Inv:
		if v == 0 {
			return 0
		}
		return 1 / v
	default:
		return v
	}
}

func (f Func) next(a, b float64) float64 {
	switch f {
	case Sum:
		return a + b
	case Mul:
		return float64(a * b) // The conversion forbids fusing with a later sum.
	case Sub:
		return a - b
	case Div:
		return a / b
	case Mod:
		if isSafe(a) && isSafe(b) && b != 0 {
			return float64(int64(a) % int64(b))
		}
		return math.Mod(a, b)
	case Pow:
		return jsmath.Pow(a, b)
	default:
		return jsmath.Log(b) / jsmath.Log(a)
	}
}

// maxSafe is the size from which doubles skip whole numbers.
const maxSafe = 1 << 53

func finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }

// isSafe reports whether v may be used as a line.
func isSafe(v float64) bool { return math.Abs(v) < maxSafe && v == float64(int64(v)) }

// residue reduces an offset to the range from 0 to Size-1.
func residue(offset int64) uint8 {
	r := offset % Size
	return uint8(r + r>>63&Size)
}
