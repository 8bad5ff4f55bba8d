package template

import (
	"regexp"
	"slices"
	"strings"
)

// What is particular to markers in Redcode.

var (
	heading = regexp.MustCompile(`^(?i)redcode\b`)
	endLine = regexp.MustCompile(`^(?i) *(\w+:? +)?end\b`)
	// mistakenRange is what a range looks like in other notations.
	mistakenRange = regexp.MustCompile(`^\( *-?\d+ *(?:-|,|:|to|\.) *-?\d+ *\)`)
)

func isHeading(l line) bool {
	return strings.TrimSpace(string(l.code)) == "" && heading.MatchString(l.comment)
}

// assembled leaves out what comes before a ;redcode line, and after END. Either may be prose.
func assembled(lines []line) []line {
	lines = lines[1+slices.IndexFunc(lines, isHeading):]
	if end := slices.IndexFunc(lines, func(l line) bool { return endLine.MatchString(string(l.code)) }); end >= 0 {
		return lines[:end+1]
	}
	return lines
}

// isRedcodeMarker tells a marker from != and from a NOT. The cursor is just after the !.
func (p *parser) isRedcodeMarker(c cursor) bool {
	if c.peek() != '(' {
		if p.Cwopt && (c.peek() == '+' || c.peek() == '-') {
			return true
		}
		c.skipSpace()
		return c.peek() == 0 || strings.ContainsRune(",)*/%", c.peek())
	}
	const longest = 200
	begin, depth := c, 0
	inside := c.takeWhile(func(r rune) bool {
		depth += map[rune]int{'(': 1, ')': -1}[r]
		return depth > 0 && c.at < begin.at+longest
	})
	if mistakenRange.MatchString(inside+")") && len(p.warnings) < 10 {
		begin.at--
		p.warnings = append(p.warnings, begin.errorf(`for a marker, write ".." between its bounds`, "!%s) is a logical NOT, which gives 0 or 1", inside))
	}
	// In !(1+!(2..5)) only the inner one is a marker.
	before, _, isRange := strings.Cut(inside, "..")
	return isRange && !strings.Contains(before, "!")
}
