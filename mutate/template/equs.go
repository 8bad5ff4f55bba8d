package template

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Redcode's EQUs give markers their names, and can be varied without any.

var (
	// equLine finds a name, if the line has one, and its value.
	equLine     = regexp.MustCompile(`^(?i) *(?:([a-z_]\w*)(?: *: *| +))?equ\b *(.*?) *$`)
	nameAlone   = regexp.MustCompile(`^(?i) *([a-z_]\w*) *:? *$`)
	numberAlone = regexp.MustCompile(`^\(? *[-+]? *\d+ *\)?$`)
)

// An equ has a cursor at its value.
type equ struct {
	cursor
	name, value string
}

func (s Source) equsIn(lines []line) (equs []equ) {
	waiting := "" // a name that has had a line to itself
	for _, l := range lines {
		code := string(l.code)
		if strings.TrimSpace(code) == "" || !s.Dialect.Redcode {
			continue
		}
		if span := equLine.FindStringSubmatchIndex(code); span != nil && (span[2] >= 0 || waiting != "") {
			e := equ{cursor{l, utf8.RuneCountInString(code[:span[4]])}, waiting, code[span[4]:span[5]]}
			if span[2] >= 0 {
				e.name = code[span[2]:span[3]]
			}
			equs = append(equs, e)
		}
		if waiting = ""; s.Dialect.Cwopt && nameAlone.MatchString(code) {
			waiting = nameAlone.FindStringSubmatch(code)[1]
		}
	}
	return equs
}

// equOn returns the name of the one on a line, or "".
func equOn(equs []equ, line int) string {
	if i := slices.IndexFunc(equs, func(e equ) bool { return e.number == line }); i >= 0 {
		return equs[i].name
	}
	return ""
}

// equs are those of one source.
type equs []equ

// CheckEqus fails on a name that no EQU has.
func (all equs) CheckEqus(names []string) error {
	var known []string
	for _, e := range all {
		known = append(known, e.name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no EQU %q; the file has %d: %.300s", name, len(known), strings.Join(known, ", "))
		}
	}
	return nil
}

// varied returns the EQUs that the source asks to vary, by their lines.
func (p *parser) varied(s Source) (map[int]equ, error) {
	if len(s.Vary) > 0 && !p.Redcode {
		return nil, errors.New("only Redcode has EQUs to vary; put markers in the file")
	}
	varied, all := map[int]equ{}, slices.Contains(s.Vary, "all")
	for _, e := range p.t.equs {
		if (slices.Contains(s.Vary, e.name) || all && numberAlone.MatchString(e.value)) && !slices.Contains(s.Except, e.number) {
			varied[e.number] = e
		}
	}
	if all && len(varied) == 0 {
		return nil, errors.New("no EQU is a plain number that the code uses; name those to vary, or leave out --vary")
	}
	return varied, p.t.equs.CheckEqus(slices.DeleteFunc(slices.Clone(s.Vary), func(name string) bool { return name == "all" }))
}

// varyEqu makes an EQU's value a marker over the whole core, which starts from that value.
func (p *parser) varyEqu(e equ) error {
	m := Marker{Name: e.name, Line: e.number, Column: e.at + 1, Spelling: "!", startText: e.value, varied: true}
	c := e.cursor
	n, err := p.sum(&c, 0)
	if err != nil || c.peek() != 0 {
		return e.errorf("put a marker such as !:100 in place of the part that may vary", "the EQU %s is not a number", m.Name)
	}
	p.wholeCore(&m)
	p.startAt(&m, n)
	return p.add(m, e.cursor, e.at+utf8.RuneCountInString(m.startText))
}
