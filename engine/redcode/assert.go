package redcode

import (
	"slices"
	"strings"
)

// assert fails if the condition is 0. One that cannot be worked out passes, with a warning.
func (a *assembler) assert(at token, condition line) error {
	v, err := a.value(at, condition, a.address, a.address)
	if err == nil && v != 0 {
		return nil
	} else if err == nil {
		return a.failedAssertion(at, condition)
	}
	a.work += errorWork
	if assigns(condition.String()) {
		a.warn(at, "compare with ==", "this ;assert has a single =, so it is not checked here, and may fail in pMARS")
		return nil
	}
	a.warn(at, "write a condition such as CORESIZE == 8000, or 1", "this ;assert cannot be worked out, so it is not checked")
	a.postponed = append(a.postponed, statement{at, condition, a.address})
	return nil
}

func (a *assembler) failedAssertion(at token, condition line) error {
	return at.misfitf("its ;assert %.200s fails in %s", condition, a.rules.Hill)
}

// assertPostponed checks the assertions that stand above the names that they use. pMARS does not.
func (a *assembler) assertPostponed() error {
	for _, s := range a.postponed {
		if v, err := a.value(s.head, s.rest, s.address, s.address); err == nil && v == 0 {
			return a.failedAssertion(s.head, s.rest)
		}
	}
	return nil
}

// isChecked reports whether a line has a postponed assertion that can be worked out in the end.
func (a *assembler) isChecked(line int) bool {
	return slices.ContainsFunc(a.postponed, func(s statement) bool {
		_, err := a.value(s.head, s.rest, s.address, s.address)
		return int(s.head.line) == line && err == nil
	})
}

// comparisons removes the operators that have an = in them.
var comparisons = strings.NewReplacer("==", "", "!=", "", "<=", "", ">=", "")

// assigns reports whether an expression has a single =.
func assigns(expression string) bool { return strings.Contains(comparisons.Replace(expression), "=") }
