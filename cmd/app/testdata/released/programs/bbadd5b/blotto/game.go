package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"brood/engine/source"
)

// In Colonel Blotto each player spreads soldiers over fields, and the bigger force takes each.
const fields, soldiers = 5, 100

// An army is a warrior: the soldiers on each field.
type army [fields]int

func (a army) String() string { return strings.Trim(fmt.Sprint([fields]int(a)), "[]") }
func (a army) Size() int      { return fields }

func parse(words []source.Word) (a army, err error) {
	if len(words) != fields {
		return a, fmt.Errorf("an army is %d numbers, not %d", fields, len(words))
	}
	left := soldiers
	for i, word := range words {
		a[i], err = strconv.Atoi(word.Text)
		if err != nil || a[i] < 0 || a[i] > left {
			return a, word.Errorf(fmt.Sprint("write a number from 0 to ", left), "%q soldiers cannot be sent", word.Text)
		}
		left -= a[i]
	}
	return a, nil
}

// winner is whoever takes more fields. The start turns the second army by that many places.
func winner(start int, p1, p2 army) int {
	lead := 0
	for i := range fields {
		lead += cmp.Compare(p1[i], p2[(i+start)%fields])
	}
	switch {
	case lead > 0:
		return 1
	case lead < 0:
		return 2
	}
	return 0
}
