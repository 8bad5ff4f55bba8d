package parts

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/mutate/template"
)

// A part is one file of a grammar.
type part struct {
	name, kind string
	// about is the comment that it begins with.
	about    string
	minor    bool
	weight   int
	slots    []string
	template *template.Template
}

var (
	// directive finds the lines that are not for the game.
	directive = regexp.MustCompile(`^;(part|minor|weight)\b[ \t]*(.*)`)
	slotKind  = regexp.MustCompile(`^[\w-]+$`)
)

// readPart takes a path that ends in KIND/NAME. A mistake in the text is an [*engine.SyntaxError].
func readPart(file, text string, dialect template.Dialect) (p *part, err error) {
	const mostWeight = 9
	p = &part{name: strings.TrimSuffix(path.Base(file), path.Ext(file)), kind: path.Base(path.Dir(file)), weight: 1}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r", ""), "\n"), "\n")
	for i, line := range lines {
		found := directive.FindStringSubmatch(strings.TrimSpace(line))
		if about, isComment := strings.CutPrefix(line, "; "); isComment && !slices.ContainsFunc(lines[:i], isNoComment) {
			p.about, lines[i] = strings.TrimSpace(p.about+" "+about), ";"
		}
		switch {
		case found == nil:
		case found[1] == "minor":
			p.minor, lines[i] = true, ";"
		case found[1] == "part" && slotKind.MatchString(found[2]):
			p.slots, lines[i] = append(p.slots, found[2]), slotMark
		case found[1] == "part":
			return nil, &engine.SyntaxError{Line: i + 1, Column: 1, Cause: "the slot needs one kind", Remedy: "write it as in ;part clear"}
		default:
			if p.weight, err = strconv.Atoi(found[2]); err != nil || p.weight < 1 || p.weight > mostWeight {
				return nil, &engine.SyntaxError{Line: i + 1, Column: 1, Cause: "the weight is no number from 1 to 9", Remedy: "write it as in ;weight 2"}
			}
			lines[i] = ";"
		}
	}
	p.template, _, err = template.Source{Text: []byte(strings.Join(lines, "\n") + "\n"), Dialect: dialect}.Parse()
	return p, err
}

func isNoComment(line string) bool { return !strings.HasPrefix(line, ";") }

// slotMark is the line that stands for a slot in a part's template.
const slotMark = ";part"

// A textLine is one of a design's.
type textLine struct {
	// text has its newline, and its names are spelt out.
	text string
	// of is the node that it is from, and number its place in that one's file.
	of     *node
	number int
}

// walk visits a node's lines, with those of its slots in their places. Its names end in suffix, and those of the part above it in outer.
func (n *node) walk(suffix, outer string, visit func(textLine)) {
	slot, number := 0, 0
	for line := range strings.Lines(string(n.template.Fill(n.choice))) {
		if number++; line == slotMark+"\n" {
			slot++
			n.children[slot-1].walk(suffix+strconv.Itoa(slot), suffix, visit)
		} else if line != ";\n" { // The number of a slot stays after its ~, as the end of that part's suffix.
			visit(textLine{strings.ReplaceAll(strings.ReplaceAll(line, "~0", outer), "~", suffix), n, number})
		}
	}
}

// lines lists those of a whole design.
func (n *node) lines() (lines []textLine) {
	n.walk("_", "", func(l textLine) { lines = append(lines, l) })
	return lines
}

// built returns the warrior of some lines.
func (g *Grammar) built(lines []textLine) (engine.Warrior, error) {
	var text strings.Builder
	text.WriteString(g.Prelude)
	for _, l := range lines {
		text.WriteString(l.text)
	}
	return g.build(text.String())
}
