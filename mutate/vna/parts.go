package vna

import (
	"embed"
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

// Grammar has parts in which two macros stand for long rows of probes:
//
//	lowest(first, tenths, share, aim, otherwise, v)
//	highest(first, tenths, share, aim, otherwise, v)
//
// They look at lines from first on, so many tenths of a line apart, and give the address of the lowest or the highest
// that is in use, plus aim. If none is, they give otherwise. The variable v, unless it is 0, moves all of that on.
// Rows get as many probes as the limit on tokens leaves room for, in proportion to their shares.
//
// A line wall(jump, decoy) stands for as many lines of decoy as a jump of that length passes over. Anywhere, a difference
// such as 42-9 stands for its value.
func (s genetics) Grammar() *parts.Grammar {
	grammar := parts.Embedded(partFiles, "parts", s.Dialect(), func(text string) (engine.Warrior, bool) {
		text = difference.ReplaceAllStringFunc(text, spellDifference)
		draft := findRows(wallMacro.ReplaceAllStringFunc(text, spellWall))
		e, err := s.game.Parse(draft.spell(0))
		if err == nil && e.Warrior.Size() <= s.maxTokens {
			e, err = s.game.Parse(draft.spell(s.maxTokens - e.Warrior.Size()))
		}
		return e.Warrior, err == nil && s.Misfit(e.Warrior) == nil
	})
	grammar.Parse = parts.Parsing(s.game, s)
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
	return strings.Repeat(found[2]+"\n", max(jump-1, 0))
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
func (d draft) spell(tokens int) []byte {
	shares := 0
	for _, r := range d.rows {
		shares += r.share
	}
	text := []byte(d.around[0])
	for i, r := range d.rows {
		probes := tokens * r.share / shares / r.tokensEach()
		tokens, shares = tokens-probes*r.tokensEach(), shares-r.share
		text = append(append(text, r.spell(probes)...), d.around[i+1]...)
	}
	return text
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
