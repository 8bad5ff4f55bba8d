package vna

import (
	"slices"

	"brood/engine"
	"brood/engine/vna"
)

func (s genetics) Simpler(w engine.Warrior) (simpler []engine.Warrior) {
	original := w.(*vna.Warrior)
	try := func(step func(g *genome)) {
		g := &genome{lines: original.Lines()}
		step(g)
		child, err := vna.NewWarrior(g.lines)
		if err == nil && (child.Size() < w.Size() || child.Size() == w.Size() && len(child.String()) < len(w.String())) {
			simpler = append(simpler, child)
		}
	}
	whole := &genome{lines: original.Lines()}
	for i, n := 0, len(whole.lines); i < n; i++ {
		try(func(g *genome) { g.arrange(slices.Delete(upTo(n), i, i+1), n) })
		try(func(g *genome) { g.arrange(slices.Delete(upTo(n), i, i+1), 0) })
		try(func(g *genome) { g.lines[i] = g.lines[i][:len(g.lines[i])-1] })
	}
	for i, at := range slices.Collect(whole.sites) {
		for _, step := range simplifications(at) {
			try(func(g *genome) { step(g, g.site(i)) })
		}
	}
	return simpler
}

// simplifications lists the steps that are worth trying at one token.
func simplifications(at site) (steps []func(*genome, site)) {
	add := func(step func(*genome, site)) { steps = append(steps, step) }
	if at.parent != nil && at.parent.Func.Takes(len(at.parent.Args)-1) {
		add(func(_ *genome, s site) { s.drop() })
	}
	if isWhole(*at.Term) {
		add(func(_ *genome, s site) { *s.Term = number(nearest(int(s.Value))) })
	}
	if at.parent == nil && at.position >= vna.Copy {
		add(func(_ *genome, s site) { *s.Term = vna.Term{Kind: vna.Bang} })
	}
	if !isCall(at) {
		return steps
	}
	add(func(_ *genome, s site) { fold(s.Term) })
	add(func(_ *genome, s site) { s.Func = s.Func.Meaning() })
	add(func(g *genome, s site) { // It may never see anything that matters.
		idle, _ := g.blind(*s.Term, s.line)
		if *s.Term = number(idle); s.parent != nil {
			fold(s.parent)
		}
	})
	for i := range min(len(at.Args), 2) {
		add(func(_ *genome, s site) { *s.Term = s.Args[i] })
	}
	return steps
}

// tidy drops the lines that the parent does not run, and folds its constants.
func tidy(g *genome) bool {
	if run := g.game.Alone(g.parent, 4*watched).Lines; g.oneIn(2) {
		n := len(g.lines)
		g.arrange(slices.DeleteFunc(upTo(n), func(i int) bool { return run>>i&1 == 0 }), n)
	}
	for _, line := range g.lines {
		for i := range line {
			fold(&line[i])
		}
	}
	return true
}

// fold works out the parts of a term that never change, and flattens its sums.
func fold(t *vna.Term) {
	if v, ok := t.Constant(); ok {
		*t = vna.Const(v)
	}
	for i := range t.Args {
		fold(&t.Args[i])
	}
	if !isSum(t) {
		return
	}
	var parts []vna.Term
	constant := 0.0
	for _, arg := range t.Args {
		for _, part := range addends(arg) {
			if isWhole(part) {
				constant += part.Value
			} else {
				parts = append(parts, part)
			}
		}
	}
	if constant != 0 || len(parts) == 0 {
		parts = append(parts, vna.Const(constant))
	}
	*t = sumOf(parts...)
}
