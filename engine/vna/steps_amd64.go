//go:build !purego

package vna

func (a *arena) steps(resolved *op, stop uint32) pause {
	if a.inGo {
		return a.stepsInGo(resolved, stop)
	}
	return stepsInAssembly(a, resolved, stop)
}

// stepsInAssembly is [arena.stepsInGo]. It needs no extension of the instruction set.
//
//go:noescape
func stepsInAssembly(a *arena, resolved *op, stop uint32) pause
