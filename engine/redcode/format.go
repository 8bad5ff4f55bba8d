package redcode

import (
	"cmp"
	"fmt"

	"brood/engine"
	"brood/engine/internal/source"
)

// Format implements [engine.Game]. The file is ready to send to the hill. Under other
// rules than the hill's it has no ;redcode line, since even a bare one selects a hill.
func (g *Game) Format(e engine.Entrant) string { return fitted(g.header(e) + source.Code(e)) }

// header is all that comes before the code.
func (g *Game) header(e engine.Entrant) string {
	e.Name, e.Author = cmp.Or(source.OneLine(e.Name), "Unknown"), cmp.Or(source.OneLine(e.Author), "Anonymous")
	return g.rules.heading() + source.Header(e) + g.rules.assertions()
}

func (r Rules) heading() string {
	usual, err := Hill(r.Hill)
	usual.Placements = r.Placements
	switch {
	case err != nil || r != usual:
		return ""
	case r.ICWS88:
		return ";redcode\n"
	}
	return ";redcode-" + r.Hill + "\n"
}

// assertions pin the core's size, and every setting that is not the hill's. The lp hill has
// the standard core, so they also pin the processes wherever those tell it from another hill.
func (r Rules) assertions() string {
	usual, _ := Hill(r.Hill) // If there is no such hill, every setting differs.
	text := fmt.Sprintf(";assert CORESIZE == %d\n", r.Core)
	add := func(constant string, value, usual int) {
		if value != usual {
			text += fmt.Sprintf(";assert %s == %d\n", constant, value)
		}
	}
	add("MAXCYCLES", r.Cycles, usual.Cycles)
	if lp, _ := Hill("lp"); r.Processes != usual.Processes || r.Core == lp.Core || r.Processes == lp.Processes {
		text += fmt.Sprintf(";assert MAXPROCESSES == %d\n", r.Processes)
	}
	add("MAXLENGTH", r.Length, usual.Length)
	add("MINDISTANCE", r.Distance, usual.Distance)
	return text
}
