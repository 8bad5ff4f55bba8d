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

// A RangeError is a setting that is out of its bounds, which other settings may narrow.
type RangeError struct {
	Name               string
	Value, Least, Most int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d", e.Name, e.Least, e.Most, e.Value)
}
