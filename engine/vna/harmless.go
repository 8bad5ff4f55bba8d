package vna

import "slices"

// Lines are only ever copied, with numbers for their capitals. So once the array has no bomb and no line that
// can fault, nobody can die. With a filler such as 1, that is how many battles begin.

// isHarmless reports whether a compiled line can neither kill, nor take a variable so far that another line could.
func (g *Game) isHarmless(e *entry) bool {
	if len(e.line) != Set {
		return !e.line.IsBomb() && !slices.ContainsFunc(e.tame, mayFault)
	}
	value := e.tame[1] // A SET's first term is never a call, and so cannot fault.
	if value.bound < tameLimit {
		return !mayFault(value)
	}
	// A counter must stay within tameBound, though it counts in every step of the battle. Its bound is
	// tameBound for the variable, plus the most that one step adds.
	isCounter := value.kind == nodeLinear && len(value.variables) == 1 && value.variables[0].factor == 1
	return isCounter && !mayFault(value) && (value.bound-tameBound)*float64(2*g.rounds) < tameBound-tameLimit
}

// mayFault reports whether n may fault, or be no line.
func mayFault(n node) bool {
	if n.kind == nodeCall && n.fn == Mod {
		if modulus, fixed := n.args[1].fixed(); !fixed || modulus == 0 {
			return true
		}
	}
	return n.bound >= maxSafe || slices.ContainsFunc(n.args, mayFault) ||
		slices.ContainsFunc(n.others, func(other scaled[*node]) bool { return mayFault(*other.of) })
}

// nobodyCanDie reports whether every line in the array is harmless. It looks first where the last harmful one was.
func (a *arena) nobodyCanDie() bool {
	if a.wild != needsResolving {
		return false
	}
	for range Size {
		id := a.core[a.harmful].id()
		if a.entries[id].tame == nil {
			a.compile(id)
		}
		if !a.entries[id].harmless {
			return false
		}
		a.harmful = ring[a.harmful+1]
	}
	return true
}
