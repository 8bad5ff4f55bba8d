package vna

import (
	"embed"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"brood/engine"
	"brood/engine/vna"
	"brood/mutate/parts"
	"brood/mutate/template"
)

//go:embed parts
var partFiles embed.FS

// Dialect leaves a lone ! to the game.
func (genetics) Dialect() template.Dialect {
	return template.Dialect{Core: vna.Size, Constants: map[string]int{"CORESIZE": vna.Size}, LoneBang: true}
}

// Grammar has parts in which macros stand for long rows of probes, and for walls. docs/parts.md has their notation.
func (s genetics) Grammar() *parts.Grammar {
	parse := parts.Parsing(s.game, s)
	grammar := parts.Embedded(partFiles, "parts", s.Dialect(), func(text string) (engine.Warrior, error) {
		text = difference.ReplaceAllStringFunc(text, spellDifference)
		draft := findRows(wallMacro.ReplaceAllStringFunc(text, spellWall))
		w, err := parse(draft.spell(0))
		if mistake, ok := errors.AsType[*engine.SyntaxError](err); ok {
			mistake.Line = lineBeforeWalls(text, mistake.Line)
		}
		if err != nil {
			return nil, err
		}
		return parse(draft.spell(s.maxTokens - w.Size()))
	})
	grammar.Parse = parse
	return grammar
}

var (
	difference = regexp.MustCompile(`\b\d+-\d+`)
	wallMacro  = regexp.MustCompile(`wall\((\d+), *(-?\d+)\)`)
	rowMacro   = regexp.MustCompile(`(lowest|highest)\((-?\d+), *(\d+), *(\d+), *(-?\d+), *(-?\d+), *(\w)\)`)
)

func spellDifference(text string) string {
	var from, less int
	_, _ = fmt.Sscanf(text, "%d-%d", &from, &less) // The pattern is two numbers'.
	return strconv.Itoa(from - less)
}

func spellWall(macro string) string {
	found := wallMacro.FindStringSubmatch(macro)
	jump, _ := strconv.Atoi(found[1]) // The pattern is a number's.
	return strings.Repeat(found[2]+"\n", min(max(jump-1, 0), vna.Size))
}

// lineBeforeWalls returns the line of a text that has become another once its walls are spelt.
func lineBeforeWalls(text string, spelt int) (line int) {
	for own := range strings.Lines(text) {
		if spelt > 0 {
			line, spelt = line+1, spelt-strings.Count(wallMacro.ReplaceAllStringFunc(own, spellWall), "\n")
		}
	}
	return line
}

// A row is what a macro says.
type row struct {
	lowest                               bool
	first, tenths, share, aim, otherwise int
	variable                             string
}

// A draft is a text with rows yet to be spelt.
type draft struct {
	rows []row
	// around has the text before each row, and that after the last.
	around []string
}

func findRows(text string) (d draft) {
	for _, found := range rowMacro.FindAllStringSubmatch(text, -1) {
		number := func(i int) int {
			n, _ := strconv.Atoi(found[i]) // The pattern is a number's.
			return n
		}
		before, after, _ := strings.Cut(text, found[0])
		d.rows = append(d.rows, row{found[1] == "lowest", number(2), number(3), number(4), number(5), number(6), found[7]})
		d.around, text = append(d.around, before), after
	}
	d.around = append(d.around, text)
	return d
}

// spell spends up to so many tokens on probes.
func (d draft) spell(tokens int) string {
	shares := 0
	for _, r := range d.rows {
		shares += r.share
	}
	text := []byte(d.around[0])
	for i, r := range d.rows {
		probes := tokens * r.share / max(shares, 1) / r.tokensEach()
		tokens, shares = tokens-probes*r.tokensEach(), shares-r.share
		text = append(append(text, r.spell(probes)...), d.around[i+1]...)
	}
	return string(text)
}

func (r row) tokensEach() int {
	if r.variable == "0" {
		return 4
	}
	return 6
}

// spell weighs each probe by a power of ten, whose exponent is its address. The greatest term of their
// sum outweighs all the others, so the whole part of the sum's logarithm is that address.
func (r row) spell(probes int) string {
	const widest = 150
	moved := func(term string) string {
		if r.variable == "0" {
			return term
		}
		return "sum(" + r.variable + "," + term + ")"
	}
	base, weight := "10", func(address int) string { return "1.5e" + strconv.Itoa(address) }
	if r.lowest {
		base, weight = "0.1", func(address int) string { return "1.5e" + strconv.Itoa(-address-1) }
	}
	var terms []string
	last := r.first
	for i := 0; i < probes && i*r.tenths/10 < widest; i++ {
		last = r.first + i*r.tenths/10
		terms = append(terms, "mul("+weight(last+r.aim)+",num("+moved(strconv.Itoa(last))+"))")
	}
	// The same line, a lap away, so that every probe outweighs it.
	otherwise := r.otherwise
	for r.lowest && otherwise <= last+r.aim {
		otherwise += vna.Size
	}
	for !r.lowest && otherwise >= r.first+r.aim {
		otherwise -= vna.Size
	}
	return moved(fmt.Sprintf("int(log(%s,sum(%s)))", base, strings.Join(append(terms, weight(otherwise)), ",")))
}
