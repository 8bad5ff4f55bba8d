//go:build !amd64 || purego

package vna

func (a *arena) steps(resolved *op, stop uint32) pause { return a.stepsInGo(resolved, stop) }
