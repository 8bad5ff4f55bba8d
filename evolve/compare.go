package evolve

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Comparison has two groups' means, and a 95% confidence interval for B's less A's.
type Comparison struct {
	MeanA, MeanB float64
	Low, High    float64
}

// Compare applies Welch's t-test to two groups of at least two scores each.
func Compare(a, b []float64) Comparison {
	meanA, varianceA := stat.MeanVariance(a, nil)
	meanB, varianceB := stat.MeanVariance(b, nil)
	errA, errB := varianceA/float64(len(a)), varianceB/float64(len(b))
	var margin float64
	if errA+errB > 0 {
		freedom := (errA + errB) * (errA + errB) / (errA*errA/float64(len(a)-1) + errB*errB/float64(len(b)-1))
		margin = distuv.StudentsT{Sigma: math.Sqrt(errA + errB), Nu: freedom}.Quantile(0.975)
	}
	return Comparison{meanA, meanB, meanB - meanA - margin, meanB - meanA + margin}
}
