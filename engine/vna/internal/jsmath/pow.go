package jsmath

import "math"

// A pair is a value with extra precision: a head whose low 32 bits are zero, so
// that products of heads are exact, plus a tail.
type pair struct{ head, tail float64 }

func head(x float64) float64 { return math.Float64frombits(math.Float64bits(x) &^ 0xffffffff) }

// join returns big + small as a pair.
func join(big, small float64) pair {
	h := head(big + small)
	return pair{h, small - (h - big)}
}

// Pow returns x to the power y, for finite x and y.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	switch {
	case y == 0:
		return 1
	case y == 1:
		return x
	case y == -1:
		return 1 / x
	case y == 2:
		return mul(x, x)
	case x < 0 && !whole:
		return math.NaN()
	case y == 0.5:
		return math.Sqrt(x)
	case x == 0, math.Abs(x) == 1, math.IsInf(x, 0), math.IsNaN(x), math.IsInf(y, 0), math.IsNaN(y):
		return math.Pow(x, y) // 0, 1 or not finite: nothing to round.
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	}
	x = math.Abs(x)

	var l pair
	switch {
	case math.Abs(y) < 1<<31+2048:
		l = log2(x)
	case 1-0x1p-21 <= x && x < 1+0x1p-20:
		l = log2NearOne(x - 1)
	case x > 1 == (y > 0):
		return math.Inf(1)
	default:
		return 0
	}
	yHead := head(y)
	return exp2(mul(yHead, l.head), mul(y-yHead, l.head)+mul(y, l.tail))
}

func log2NearOne(t float64) pair {
	rest := mul(mul(t, t), 0.5-mul(t, 0.3333333333333333333333-mul(t, 0.25)))
	return join(mul(1.44269502162933349609e+00, t), mul(t, 1.92596299112661746887e-08)-mul(rest, 1.44269504088896338700e+00))
}

func log2(x float64) pair {
	// Write x as m * 2^k, with m near a centre of 1 or 1.5.
	m, k, top := split(x)
	centre, logCentre := 1.0, pair{}
	switch {
	case top >= 0xbb67a:
		m, k = m/2, k+1
	case top > 0x3988e:
		centre, logCentre = 1.5, pair{5.84962487220764160156e-01, 1.35003920212974897128e-08}
	}

	// s = (m - centre) / (m + centre).
	difference, inverse := m-centre, 1/(m+centre)
	s := mul(difference, inverse)
	roughSum := math.Float64frombits((math.Float64bits(m)>>33 | 0x20000000 + 0x80000 + uint64(2*centre-2)<<18) << 32)
	sHead := head(s)
	sTail := mul(inverse, (difference-mul(sHead, roughSum))-mul(sHead, m-(roughSum-centre)))

	// ln(m/centre) = 2/3 * s * (3 + s² + rest).
	s2 := mul(s, s)
	rest := mul(mul(s2, s2), horner(s2, 5.99999999999994648725e-01, 4.28571428578550184252e-01, 3.33333329818377432918e-01,
		2.72728123808534006489e-01, 2.30660745775561754067e-01, 2.06975017800338417784e-01))
	rest += mul(sTail, sHead+s)
	square := mul(sHead, sHead)
	factorHead := head(3 + square + rest)
	factorTail := rest - ((factorHead - 3) - square)
	product := join(mul(sHead, factorHead), mul(sTail, factorHead)+mul(factorTail, s))

	// Multiply by 2 / (3 ln 2), and add the logarithms of the centre and of 2^k.
	big := mul(9.61796700954437255859e-01, product.head)
	small := mul(-7.02846165095275826516e-09, product.head) + mul(product.tail, 9.61796693925975554329e-01) + logCentre.tail
	h := head(big + small + logCentre.head + float64(k))
	return pair{h, small - (h - float64(k) - logCentre.head - big)}
}

// exp2 returns 2 to the power big + small.
func exp2(big, small float64) float64 {
	sum := small + big
	switch {
	case sum > 1024, sum == 1024 && small+8.0085662595372944372e-17 > sum-big:
		return math.Inf(1)
	case sum < -1075, sum == -1075 && small <= sum-big:
		return 0
	}
	var n float64
	if rough := head(sum); math.Abs(rough) > 0.5 {
		n = math.Round(rough)
	}
	big -= n

	// What is left, times ln 2, is z + zTail; its exponential is near 1.
	t := head(small + big)
	u := mul(t, 6.93147182464599609375e-01)
	v := mul(small-(t-big), 6.93147180559945286227e-01) + mul(t, -1.90465429995776804525e-09)
	z := u + v
	zTail := v - (z - u)
	z2 := mul(z, z)
	c := z - mul(z2, horner(z2, 1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
		-1.65339022054652515390e-06, 4.13813679705723846039e-08))
	// V8 divides by the tail's share too, where fdlibm subtracts it afterwards.
	r := mul(z, c) / ((c - 2) - (zTail + mul(z, zTail)))
	return math.Ldexp(1-(r-z), int(n))
}
