// Package jsmath computes log and pow with the bits that Node 20 gives, on
// every processor.
//
// The last bit matters: log(14,196) is a line only if it comes to exactly 2.
// Package math differs from JavaScript there, and from one processor to the
// next. These functions use the method and coefficients that V8 takes from
// Sun's fdlibm, and round every product on its own, since Go may otherwise
// fuse it with a sum.
package jsmath

import "math"

// mul returns a product that is rounded before it is used.
func mul(a, b float64) float64 { return float64(a * b) }

// horner evaluates c[0] + x*(c[1] + x*(c[2] + ...)).
func horner(x float64, c ...float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = c[i] + mul(x, sum)
	}
	return sum
}

// split returns m in [1, 2) and k with x = m * 2^k, and the top 20 bits of m's fraction.
func split(x float64) (m float64, k int, top uint32) {
	m, k = math.Frexp(x)
	return 2 * m, k - 1, uint32(math.Float64bits(m)>>32) & 0xfffff
}

// Log returns the natural logarithm of a finite x.
func Log(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 0) {
		return math.Log(x)
	}
	// Write x as (1+f) * 2^k, with 1+f within a factor of √2 of 1.
	m, exponent, top := split(x)
	if top >= 0x6a09c {
		m, exponent = m/2, exponent+1
	}
	f, k := m-1, float64(exponent)
	// k*ln 2, in a part that is exact and the rest.
	high, low := mul(k, 6.93147180369123816490e-01), mul(k, 1.90821492927058770002e-10)

	if (top+2)&0xfffff < 3 { // f is tiny, and two terms of the series do.
		return high - ((mul(mul(f, f), 0.5-mul(0.33333333333333333, f)) - low) - f)
	}
	s := f / (2 + f)
	s2 := mul(s, s)
	s4 := mul(s2, s2)
	series := mul(s2, horner(s4, 6.666666666666735130e-01, 2.857142874366239149e-01, 1.818357216161805012e-01, 1.479819860511658591e-01)) +
		mul(s4, horner(s4, 3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01))
	if 0x6147a <= top && top <= 0x6b851 { // f is large, and needs the more careful form.
		halfSquare := mul(mul(0.5, f), f)
		return high - ((halfSquare - (mul(s, halfSquare+series) + low)) - f)
	}
	return high - ((mul(s, f-series) - low) - f)
}
