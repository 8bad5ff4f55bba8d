package engine

import "fmt"

// A SyntaxError is a mistake in a warrior's text.
type SyntaxError struct {
	Line   int    // counted from 1
	Column int    // in characters, counted from 1
	Cause  string // what is wrong
	Remedy string // what to do about it
}

// Error gives "line:column: cause; remedy", to follow a file's name and a colon.
func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%d:%d: %s; %s", e.Line, e.Column, e.Cause, e.Remedy)
}
