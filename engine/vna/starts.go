package vna

import "math/bits"

// A startSet has a bit for each start, counted from FirstStart. It is a struct
// because the compiler keeps those in registers, and not arrays.
type startSet struct{ low, high uint64 }

func only(i int) startSet { return startSet{1 << uint(i), 1 << uint(i-64)} }

func (s startSet) or(t startSet) startSet      { return startSet{s.low | t.low, s.high | t.high} }
func (s startSet) and(t startSet) startSet     { return startSet{s.low & t.low, s.high & t.high} }
func (s startSet) without(t startSet) startSet { return startSet{s.low &^ t.low, s.high &^ t.high} }
func (s startSet) empty() bool                 { return s.low|s.high == 0 }
func (s startSet) count() int                  { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

func (s *startSet) add(i int) { *s = s.or(only(i)) }

// all yields the members in order.
func (s startSet) all(yield func(int) bool) {
	for ; !s.empty(); s.low &= s.low - 1 {
		i := bits.TrailingZeros64(s.low)
		if s.low == 0 {
			i, s.high = 64+bits.TrailingZeros64(s.high), s.high&(s.high-1)
		}
		if !yield(i) {
			return
		}
	}
}

// A verdict has the starts that are drawn, won by P1 and won by P2.
type verdict [3]startSet

// An addressSet has a bit for each address, twice over, so that it can be read
// from any address on without wrapping.
type addressSet [8]uint64

func (s *addressSet) flip(address uint8) {
	again := uint(address) + Size
	s[address>>6] ^= 1 << (address & 63)
	s[again>>6] ^= 1 << (again & 63)
}

// window returns the 128 bits from address on.
func (s *addressSet) window(address uint8) startSet {
	word, shift := address>>6, address&63
	return startSet{s[word]>>shift | s[word+1]<<1<<(63-shift), s[word+1]>>shift | s[word+2]<<1<<(63-shift)}
}
