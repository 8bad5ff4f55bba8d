// Package template reads the markers in a warrior's source, in any game. A marker stands for a
// choice of tokens, such as !(10..40) for a number. Values are put in as text, so the rest of
// the file stays as it is, byte for byte. docs/tuning.md has the notation.
package template

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brood/mutate"
)

// A Dialect is what markers need to know of a game.
type Dialect struct {
	// Core is the number of cells that a marker without a range covers, or 0.
	Core int `json:"core,omitempty"`
	// Constants are the names that bounds may use.
	Constants map[string]int `json:"constants,omitempty"`
	// LoneBang is set if a ! on its own is part of the language.
	LoneBang bool `json:"lone_bang,omitempty"`
	// Redcode is set if ! is an operator too, values can have names by EQU, and code lies between ;redcode and END.
	Redcode bool `json:"redcode,omitempty"`
	// Cwopt is set if !+5 and !%20 are read as that program does, and an EQU's name may stand on the line before.
	Cwopt bool `json:"cwopt,omitempty"`
}

// DialectOf returns what a game's genetics says in a method Dialect, if it has one.
func DialectOf(genetics mutate.Genetics) Dialect {
	if d, ok := genetics.(interface{ Dialect() Dialect }); ok {
		return d.Dialect()
	}
	return Dialect{}
}

// A Source is a file, and how to read its markers. It is all that a run needs to store.
type Source struct {
	// Path is where the file was.
	Path    string  `json:"path"`
	Text    []byte  `json:"text"`
	Dialect Dialect `json:"dialect"`
	// Unmarked is the file as it was, if Text has markers that were proposed for it.
	Unmarked []byte `json:"unmarked,omitempty"`
	// Vary names EQUs whose values count as markers over the whole core. "all" names each that is a plain number.
	Vary []string `json:"vary,omitempty"`
	// Except has the lines of those EQUs that stay as they are all the same.
	Except []int `json:"except,omitempty"`
}

// A Template is a source whose markers have been read. It never changes.
type Template struct {
	Markers []Marker

	text   text
	core   int
	places []place
	equs   equs
}

// A place is where a marker stands in the text, or a reference to one.
type place struct {
	from, to, marker int
	// refers is set if it only names the marker.
	refers bool
}

// A Marker is one choice.
type Marker struct {
	// Name is its own or its EQU's, or else tells where it is.
	Name         string
	Line, Column int
	// Spelling is the marker as it was written, without its start.
	Spelling string
	// Numbers are its values, in order, unless it has a list of Tokens.
	Numbers []int
	Tokens  []string
	// Start is the index of the value to start from, or -1.
	Start int

	// startText is the start as it was written.
	startText string
	// wraps is set if its numbers go round the core.
	wraps bool
	// varied is set if it stands for an EQU that [Source.Vary] names.
	varied bool
}

// Len is the number of its values.
func (m *Marker) Len() int { return len(m.Numbers) + len(m.Tokens) }

// Value returns one of them as text.
func (m *Marker) Value(i int) string {
	switch {
	case m.Tokens != nil:
		return m.Tokens[i]
	case i == m.Start:
		return m.startText
	}
	return strconv.Itoa(m.Numbers[i])
}

// A Choice has the index of a value for each marker.
type Choice []int

// Start returns the markers' own choice, and whether each has one. The others get their middle value.
func (t *Template) Start() (c Choice, complete bool) {
	complete = true
	for _, m := range t.Markers {
		if m.Start < 0 {
			m.Start, complete = m.Len()/2, false
		}
		c = append(c, m.Start)
	}
	return c, complete
}

// Choices is how many there are, or limit if there are more.
func (t *Template) Choices(limit int) int {
	n := 1
	for _, m := range t.Markers {
		if m.Len() > limit/n {
			return limit
		}
		n *= m.Len()
	}
	return n
}

// nth returns each choice for one n below their number.
func (t *Template) nth(n int) (c Choice) {
	for _, m := range t.Markers {
		c, n = append(c, n%m.Len()), n/m.Len()
	}
	return c
}

// Spread is like nth among total choices, but in an order of which any beginning has values from all over each marker's range.
func (t *Template) Spread(n, total int) Choice {
	// Of the strides that reach every choice, it takes the evenest near the golden section.
	const tries = 64
	stride, least := 1, math.MaxInt
	for s, golden := total*618/1000, total*618/1000; s < min(golden+tries, total); s++ {
		if gcd(s, total) != 1 {
			continue
		}
		u, choices := 0, 1
		for _, m := range t.Markers {
			choices *= m.Len()
			u += unevenness(s, choices)
		}
		if u < least {
			stride, least = s, u
		}
	}
	return t.nth(int(int64(n) * int64(stride) % int64(total)))
}

// Fill returns the file with the chosen values in place of the markers.
func (t *Template) Fill(c Choice) []byte {
	return t.text.replace(t.places, func(p place) string { return t.Markers[p.marker].Value(c[p.marker]) })
}

// Marked returns the file with its markers, and the chosen values as their starts.
func (t *Template) Marked(c Choice) []byte {
	return t.text.replace(t.places, func(p place) string {
		m := &t.Markers[p.marker]
		switch value := m.Value(c[p.marker]); {
		case p.refers:
			return "!" + m.Name
		case m.Tokens == nil && !plainNumber.MatchString(value):
			return markedExpression(value, m.Numbers[c[p.marker]])
		default:
			return m.Spelling + ":" + value
		}
	})
}

var lastNumber = regexp.MustCompile(`^(.*)\b(\d+\b\D*)$`)

// markedExpression marks a number within an EQU's expression. Its value would not do, since an EQU is put in as text.
func markedExpression(expression string, value int) string {
	if found := lastNumber.FindStringSubmatch(expression); found != nil {
		return found[1] + "!:" + found[2]
	}
	return "!:" + strconv.Itoa(value)
}

// Genome spells a choice: each number, or the index in each list of tokens.
func (t *Template) Genome(c Choice) string {
	words := make([]string, len(c))
	for i, index := range c {
		if numbers := t.Markers[i].Numbers; numbers != nil {
			index = numbers[index]
		}
		words[i] = strconv.Itoa(index)
	}
	return strings.Join(words, " ")
}

// Choice reads what Genome has spelt.
func (t *Template) Choice(genome string) (Choice, error) {
	words := strings.Fields(genome)
	c := make(Choice, len(words))
	fits := len(words) == len(t.Markers)
	for i := 0; fits && i < len(words); i++ {
		n, err := strconv.Atoi(words[i])
		c[i], fits = n, err == nil && 0 <= n && n < len(t.Markers[i].Tokens)
		if numbers := t.Markers[i].Numbers; numbers != nil && err == nil {
			c[i], fits = slices.BinarySearch(numbers, n)
		}
	}
	if !fits {
		return nil, fmt.Errorf("%q is no choice of the template's values", genome)
	}
	return c, nil
}
