package report

import (
	"fmt"
	"math"
	"slices"

	"brood/evolve"
)

// A Trend says how a run is going, and so whether to go on.
type Trend struct {
	// Name is early, gaining, flat or overfitting, and Advice says the same in a sentence.
	Name, Advice string
}

const (
	// A stretch of a run has no trend before so many seconds and generations.
	earlySeconds, earlyGenerations = 20, 8
	// Before so many seconds, a flat stretch is often followed by a jump.
	shortSeconds = 30 * 60
	// leastGain is the points that the later half of a stretch must add, to count as gaining.
	leastGain = 0.5
	// Champions differ against a few strangers by chance too, so a fall is overfitting only if it is this share of the score.
	leastFall = 0.04
)

// HoldoutSince is the generation from which the run has had its present holdout.
func (r Run) HoldoutSince() int { return slices.Max(append([]int{0}, r.Setup.HoldoutChanges...)) }

// Trend goes by the gains against the run's aim, and by whether they show against the holdout.
func (r Run) Trend(gains Gains) (Trend, error) {
	rows, err := r.Thinned(r.Setup.EpochBegan(), r.Latest.Stats.Generation, 200)
	if err != nil {
		return Trend{}, err
	}
	for i := range rows {
		if rows[i].Generation < r.HoldoutSince() {
			rows[i].Holdout = nil
		}
	}
	return trendOf(rows, gains.Recent, r.Setup.Settings.Coevolve, r.Latest.Finished), nil
}

// trendOf takes the generations of an epoch, and what its later half has gained. Only those against the present holdout have a score for that.
func trendOf(rows []evolve.Stats, gain float64, aimsAtStrangers, finished bool) Trend {
	first, now := rows[0], rows[len(rows)-1]
	if !finished && (now.Seconds-first.Seconds < earlySeconds || now.Generation-first.Generation < earlyGenerations) {
		return Trend{"early", "It is too early to tell whether the run is gaining, so let it go on."}
	}
	half, peak := first, now
	for _, s := range rows {
		if 2*s.Battles <= first.Battles+now.Battles {
			half = s
		}
		if s.Holdout != nil && *s.Holdout-s.HoldoutMargin > *peak.Holdout-peak.HoldoutMargin {
			peak = s
		}
	}
	var rise, fall float64
	if now.Holdout != nil {
		fall = *peak.Holdout - *now.Holdout
	}
	if half.Holdout != nil {
		rise = *now.Holdout - *half.Holdout
	}
	outlook := "so more time is unlikely to help much."
	if now.Seconds-first.Seconds < shortSeconds {
		outlook = "but gains come in jumps, so a run this short is still worth going on."
	}
	switch {
	case fall > 0 && fall > leastFall**peak.Holdout+math.Hypot(peak.HoldoutMargin, now.HoldoutMargin):
		return Trend{"overfitting", fmt.Sprintf("The run is overfitting: its champion scores %.1f less against strangers than the one that \"export --generation %d\" gives, "+
			"so add other kinds to the hill before you go on.", fall, peak.Generation)}
	case finished:
		return Trend{"flat", "The run has tried all that there is, so it will gain no more."}
	case gain < leastGain:
		return Trend{"flat", "The run is flat: its later half has gained next to nothing, " + outlook}
	case rise > max(leastGain, math.Hypot(half.HoldoutMargin, now.HoldoutMargin)/2):
		return Trend{"gaining", fmt.Sprintf("The run is gaining: its later half has added %.1f against strangers, so it is worth going on.", rise)}
	case half.Holdout == nil || !aimsAtStrangers:
		return Trend{"gaining", fmt.Sprintf("The run is gaining: its later half has added %.1f against its own opponents, so it is worth going on.", gain)}
	}
	return Trend{"flat", "The run is flat: what its later half has gained does not show against strangers, " + outlook}
}
