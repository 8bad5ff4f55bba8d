package redcode

import (
	"slices"
	"strings"

	"brood/engine"
	"brood/engine/internal/source"
)

// What brood writes as an entry is legal on its hill and headed for it, and assembles to the code that
// brood has fought, in pMARS 0.9.2 and in 0.9.4.

var _ engine.Host = (*Game)(nil)

func usesPSpace(in Instruction) bool { return in.Op == LDP || in.Op == STP }

// allows reports whether the hill takes a warrior that assembles under its rules.
func (r Rules) allows(w *Warrior) bool {
	return r.Hill != "94nop" || !slices.ContainsFunc(w.code, usesPSpace)
}

// Admit implements [engine.Host]. It refuses P-space on the hill that forbids it, and checks every ;assert.
func (g *Game) Admit(src []byte) (engine.Entrant, error) {
	a := newAssembler(g.rules)
	e, err := g.parse(src, a)
	if err != nil {
		return e, err
	} else if err := a.assertPostponed(); err != nil {
		return engine.Entrant{}, err
	}
	e.Warnings = slices.DeleteFunc(e.Warnings, func(w *engine.SyntaxError) bool { return a.isChecked(w.Line) })
	for _, s := range a.statements {
		if (s.head.is("ldp") || s.head.is("stp")) && !g.rules.allows(e.Warrior.(*Warrior)) {
			return engine.Entrant{}, s.head.errorf("take it out, or use the game 94", "the %s hill allows no P-space, and so no %s", g.rules.Hill, s.head.text)
		}
	}
	return e, nil
}

// Entry implements [engine.Host]. If the versions of pMARS could differ on the source, it is written afresh as by [Game.Label].
func (g *Game) Entry(text string, w engine.Warrior) (entry string, whole bool) {
	rules := g.rules
	if !rules.allows(w.(*Warrior)) {
		rules.Hill, rules.PSpace = "94", true
	}
	file, _ := source.Lines([]byte(source.Plain([]byte(text))))
	before, body, after := split(file)
	body = rules.soundAssertions(body)
	entry = fitted(rules.headingAfter(before) + rules.withAssertions(body))
	if rules.isPortable(entry, w.(*Warrior)) {
		return entry, len(after) == 0 && !slices.ContainsFunc(before, hasCode) && (len(before) <= 1 || rules.heading() != "")
	}
	model := g.outlineOf(engine.Model{Text: text})
	directives := slices.DeleteFunc(body, func(l source.Line) bool { return hasCode(l) || !directive.MatchString(l.Comment) || isAssertion(l) })
	for i := range directives {
		directives[i].Number = i
	}
	return fitted(rules.headingAfter(before) + rules.withAssertions(directives) + "\n" + g.labelled(w.(*Warrior), model.kept(), model)), false
}

// soundAssertions returns some lines without an assertion that pMARS would stumble over. One that is too long becomes
// several if it can. Any other becomes a plain comment.
func (r Rules) soundAssertions(body []source.Line) (sound []source.Line) {
	a := newAssembler(r)
	lines, _ := scanLines(body, true)
	_, _ = a.assemble(lines) // Only its postponed assertions matter.
	added := 0
	for _, l := range body {
		isPostponed := slices.ContainsFunc(a.postponed, func(s statement) bool { return int(s.head.line) == l.Number })
		l.Number += added
		switch splits := !strings.ContainsAny(l.Comment, "(|;"); {
		case !isAssertion(l):
		case isPostponed || assigns(l.Comment) || !fits(";"+l.Comment) && !splits:
			l.Comment = " - " + l.Comment
		case !fits(";" + l.Comment):
			conditions := strings.Split(l.Comment, "&&")
			for _, next := range conditions[1:] {
				l.Comment, conditions[0] = conditions[0], "assert "+strings.TrimSpace(next)
				sound, l.Number, added = append(sound, l), l.Number+1, added+1
			}
			l.Comment = conditions[0]
		}
		sound = append(sound, l)
	}
	return sound
}

func isAssertion(l source.Line) bool {
	return !hasCode(l) && beginsWith(strings.TrimSpace(l.Comment), "assert")
}

// headingAfter returns the comments that a file has before its heading, and the heading that it should have.
// Its own stays if it means this hill.
func (r Rules) headingAfter(before []source.Line) string {
	heading := r.heading()
	if heading == "" || len(before) == 0 {
		return heading
	}
	own := headingName.FindStringSubmatch(before[len(before)-1].Comment)
	if named := headings[strings.ToLower(own[1])]; len(named) > 0 && named[0] == r.Hill {
		return spell(slices.DeleteFunc(slices.Clone(before), hasCode))
	}
	return spell(slices.DeleteFunc(slices.Clone(before[:len(before)-1]), hasCode)) + strings.TrimSuffix(heading, "\n") + own[2] + "\n"
}

// withAssertions spells some lines, with the game's assertions after their first comments, unless they have their own.
func (r Rules) withAssertions(lines []source.Line) string {
	if slices.ContainsFunc(lines, isAssertion) && r.heading() != "" {
		return spell(lines)
	}
	at := 0
	for at < len(lines) && !hasCode(lines[at]) && directive.MatchString(lines[at].Comment) {
		at++
	}
	all, text := spell(lines), spell(lines[:at])
	rest := all[len(text):]
	for assertion := range strings.Lines(r.assertions()) {
		if !strings.Contains(all, assertion) {
			text += assertion
		}
	}
	return text + rest
}

// spell returns some lines as text, with the empty ones between them.
func spell(lines []source.Line) string {
	var text strings.Builder
	for i, l := range lines {
		if i > 0 {
			text.WriteString(strings.Repeat("\n", l.Number-lines[i-1].Number-1))
		}
		if text.WriteString(l.Code); l.Commented {
			text.WriteString(";" + l.Comment)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// isPortable reports whether a source gives w without a warning about its code, whatever the version of pMARS and the length of the match.
func (r Rules) isPortable(text string, w *Warrior) bool {
	file, _ := source.Lines([]byte(text))
	_, body, _ := split(file)
	lines, _ := scanLines(body, true)
	for _, constants := range [][2]int{{92, 1}, {94, 200}, {94, 250}} {
		a := newAssembler(r)
		a.setConstant("VERSION", constants[0])
		a.setConstant("ROUNDS", constants[1])
		other, err := a.assemble(lines)
		a.warnOfLongLines(body)
		harmless := int(truth(w.entry >= len(w.code))) // That is warned of, and read alike.
		if err != nil || other.text != w.text || len(a.warnings) > harmless {
			return false
		}
	}
	return true
}
