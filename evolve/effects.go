package evolve

import (
	"math"
	"slices"

	"brood/evolve/climb"
	"brood/mutate/template"
)

// effects are what a tuning has seen of each marker, at no cost in battles. In a sweep that is the
// fitness of every choice, by its value. Otherwise it is how children that differ from their parent in only that
// marker fared against it. It goes by their first battles, which all of them play.
type effects struct {
	// Bins are by marker, then by equal stretches of its values.
	Bins [][]bin `json:"bins"`
	// Jobs has for each marker the mean change of each job's children. They share their battles, and so their luck.
	Jobs []bin `json:"generations,omitempty"`
	// Relative is set if they hold changes in fitness.
	Relative bool `json:"relative"`
}

// A bin has the weighted count of some figures, their sum, and the sum of their squares.
type bin [3]float64

func (b *bin) add(figure float64) {
	b[0], b[1], b[2] = b[0]+1, b[1]+figure, b[2]+float64(figure*figure)
}

const (
	// mostPoints are reported of a marker. A sweep has more bins than that, to tell the champion's value from its neighbours.
	mostPoints, mostSweepBins = 24, 1024
	// fading is what is left of an observation after a job, in which the leaders may have moved on.
	fading = 0.99
)

// observe counts the choices that a tuning's job has tried, and notes how they fared.
func (s *step) observe(order *Order, result *climb.Result) {
	if s.template == nil {
		return
	}
	t, sweep := &s.next.Tuning, order.Sweep.Count > 0
	t.Tried, t.Skipped = t.Tried+int64(result.Children), t.Skipped+int64(result.Skipped)
	for _, skip := range result.Skips {
		t.Skips = skip.AddTo(t.Skips)
	}
	s.next.Measured = append(s.next.Measured, result.Measurements...)
	if t.Bins == nil {
		most := mostPoints
		if sweep && len(s.template.Markers) > 1 {
			most = mostSweepBins
		}
		for _, m := range s.template.Markers {
			t.Bins = append(t.Bins, make([]bin, min(m.Len(), most)))
		}
		t.Relative = !sweep
	}
	if t.Jobs == nil && !sweep {
		t.Jobs = make([]bin, len(t.Bins))
	}
	// Children of a weak parent would tell of another warrior than the champion.
	near := s.points(5)
	nearTheBest := func(trial climb.Trial) bool { return trial.Fitness-trial.Lead >= s.last.Stats.Fitness-near }
	if !sweep && slices.ContainsFunc(result.Trials, nearTheBest) {
		t.fade()
	}
	changes := make([]bin, len(t.Bins))
	for _, trial := range result.Trials {
		choice, _ := s.template.Choice(trial.Genome) // One that cannot be read has no values.
		before, _ := s.template.Choice(trial.Parent)
		changed, alone := onlyDifference(before, choice)
		for marker, value := range choice {
			b := &t.Bins[marker][value*len(t.Bins[marker])/s.template.Markers[marker].Len()]
			if sweep {
				b.add(trial.Fitness)
			} else if alone && marker == changed && nearTheBest(trial) {
				b.add(trial.Lead)
				changes[marker].add(trial.Lead)
			}
		}
	}
	for marker, b := range changes {
		if b[0] > 0 {
			t.Jobs[marker].add(b[1] / b[0])
		}
	}
}

func (e *effects) fade() {
	for _, bins := range append([][]bin{e.Jobs}, e.Bins...) {
		for i, b := range bins {
			bins[i] = bin{fading * b[0], fading * b[1], fading * b[2]}
		}
	}
}

func onlyDifference(a, b template.Choice) (marker int, alone bool) {
	differences := 0
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			marker, differences = i, differences+1
		}
	}
	return marker, differences == 1
}

// A Tuning says how a run over a template stands.
type Tuning struct {
	// Start is the id of the member with the markers' own values, or 0 if there is none.
	Start uint64
	// Tried counts choices, and Skipped those of them that gave no warrior.
	Tried, Skipped int64
	// Swept is set if every choice is tried.
	Swept bool
	// Effects has one for each marker.
	Effects []Effect
}

// An Effect is how fitness goes with one marker's value.
type Effect struct {
	// Cost is about how much fitness a value drawn at random loses against the champion's: with the other markers
	// as the champion has them, or in a sweep averaged over all their values. Margin is half its 95% interval.
	// Both are 0 while there are no Points.
	Cost, Margin float64
	Points       []Point
}

// A Point is the mean fitness over some of a marker's values, by their indexes, and half its 95% interval.
type Point struct {
	First, Last     int
	Fitness, Margin float64
}

// DescribeTuning reports on a generation of a run over that template.
func (g *Generation) DescribeTuning(t *template.Template) (Tuning, error) {
	state := &g.Tuning
	choice, err := t.Choice(g.Champion().Genome)
	if err != nil {
		return Tuning{}, err
	}
	report := Tuning{Start: state.Start, Tried: state.Tried, Skipped: state.Skipped, Swept: state.Swept > 0, Effects: make([]Effect, len(t.Markers))}
	variance := pooledVariance(slices.Concat(state.Bins...))
	if !state.Relative && g.Champion().Margin == 0 && g.Finished { // Every figure is exact, and none is left out.
		variance = 0
	}
	for marker := range state.Bins {
		report.Effects[marker] = state.effectOf(marker, t.Markers[marker].Len(), choice[marker], g.Champion(), variance)
	}
	return report, nil
}

// pooledVariance is that of the figures within a bin. It is pooled, since a bin may hold a single figure.
func pooledVariance(bins []bin) float64 {
	const guess = 20 * 20 // It counts as one observation.
	squares, freedom := float64(guess), 1.0
	for _, b := range bins {
		if b[0] > 1 {
			squares, freedom = squares+b[2]-b[1]*b[1]/b[0], freedom+b[0]-1
		}
	}
	return squares / freedom
}

func (e *effects) effectOf(marker, values, chosen int, champion *Member, variance float64) (effect Effect) {
	bins := e.Bins[marker]
	margin := func(b bin) float64 { return z95 * math.Sqrt(variance/b[0]) }
	var sum, weights, squares float64
	for i, n := 0, min(len(bins), mostPoints); i < n; i++ {
		from, to := stretch(i, n, len(bins))
		var p Point
		var b bin
		p.First, _ = stretch(from, len(bins), values)
		_, p.Last = stretch(to, len(bins), values)
		for _, part := range bins[from : to+1] {
			b[0], b[1] = b[0]+part[0], b[1]+part[1]
		}
		switch {
		case e.Relative && p.First == chosen && p.Last == chosen:
			p.Fitness = champion.Fitness
		case b[0] == 0:
			continue
		case e.Relative:
			p.Fitness, p.Margin = champion.Fitness+b[1]/b[0], margin(b)
		default:
			p.Fitness, p.Margin = b[1]/b[0], margin(b)
		}
		weight := float64(p.Last - p.First + 1)
		effect.Points = append(effect.Points, p)
		sum, weights, squares = sum+weight*p.Fitness, weights+weight, squares+weight*weight*p.Margin*p.Margin
	}
	if effect.Points == nil {
		return effect
	}
	own, ownMargin := champion.Fitness, champion.Margin
	effect.Margin = math.Sqrt(squares) / weights
	if b := bins[chosen*len(bins)/values]; !e.Relative && len(e.Bins) > 1 && b[0] > 0 {
		// The champion's own fitness would credit this marker with the gains of the others.
		own, ownMargin = b[1]/b[0], margin(b)
	} else if e.Jobs != nil && e.Jobs[marker][0] > 0 {
		means := e.Jobs[marker : marker+1]
		effect.Margin = max(effect.Margin, z95*math.Sqrt(pooledVariance(means)/means[0][0]))
	}
	effect.Cost, effect.Margin = own-sum/weights, math.Hypot(effect.Margin, ownMargin)
	return effect
}

// stretch returns the first and the last of the indexes below total that fall in the ith of n equal parts.
func stretch(i, n, total int) (first, last int) {
	return (i*total + n - 1) / n, ((i+1)*total+n-1)/n - 1
}
