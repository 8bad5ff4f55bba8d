package engine

import (
	"fmt"
	"runtime/debug"
)

// A SyntaxError is a mistake in a warrior's text.
type SyntaxError struct {
	Line   int    // counted from 1
	Column int    // in characters, counted from 1
	Cause  string // what is wrong
	Remedy string // what to do about it
	// Runaway is set if the text takes too much work to read, so that it is no use trying other rules.
	Runaway bool
	// More is the next mistake in the same text, or nil. Error leaves it out.
	More *SyntaxError
}

// Error gives "line:column: cause; remedy", to follow a file's name and a colon.
func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%d:%d: %s; %s", e.Line, e.Column, e.Cause, e.Remedy)
}

// A RangeError is a setting that is out of its bounds, which other settings may narrow.
type RangeError struct {
	Name               string
	Value, Least, Most int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d", e.Name, e.Least, e.Most, e.Value)
}

// Panicked turns what recover returned into an error, with the stack that led to the panic.
// Call it in the deferred function.
func Panicked(bug any) error { return fmt.Errorf("internal error: %v\n%s", bug, debug.Stack()) }

// Guarded does work, and turns a panic in it into an error.
func Guarded(work func() error) (err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = Panicked(bug)
		}
	}()
	return work()
}
