package vna

import "math/bits"

// A startSet has a bit for each start, counted from FirstStart.
type startSet [2]uint64

func (s *startSet) add(i int)      { s[i>>6&1] |= 1 << (i & 63) }
func (s *startSet) remove(i int)   { s[i>>6&1] &^= 1 << (i & 63) }
func (s *startSet) has(i int) bool { return uint(i) < starts && s[i>>6&1]>>(i&63)&1 == 1 }
func (s startSet) count() int      { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

func (s *startSet) addAll(t startSet) { s[0], s[1] = s[0]|t[0], s[1]|t[1] }

// all yields the members in order.
func (s startSet) all(yield func(int) bool) {
	for half, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(half<<6 | bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// A verdict has the starts that are drawn, won by P1 and won by P2.
type verdict [3]startSet
