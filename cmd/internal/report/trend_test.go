package report

import (
	"strings"
	"testing"

	"brood/evolve"
)

// night has ten generations for each of the champion's scores against the holdout.
func night(margin float64, holdout ...float64) (rows []evolve.Stats) {
	for i, score := range holdout {
		rows = append(rows, evolve.Stats{Generation: 10 * i, Seconds: float64(15 * i), Battles: int64(1000 * i), Holdout: new(score), HoldoutMargin: margin})
	}
	return rows
}

func TestTrend(t *testing.T) {
	for name, c := range map[string]struct {
		rows            []evolve.Stats
		gain            float64
		aimsAtStrangers bool
		want            string
	}{
		"the first seconds":                     {night(0, 10, 100), 90, true, "early"},
		"a rise":                                {night(0, 10, 100, 110, 115, 120), 8, true, "gaining"},
		"no new champion":                       {night(0, 10, 100, 110, 110, 110), 0, true, "flat"},
		"a gain that strangers do not show":     {night(0, 10, 100, 110, 109, 109), 8, true, "flat"},
		"the same, where the hill is the aim":   {night(0, 10, 100, 110, 109, 109), 8, false, "gaining"},
		"a fall":                                {night(0, 10, 100, 140, 120, 110), 8, false, "overfitting"},
		"a fall that few battles could explain": {night(25, 10, 100, 140, 120, 110), 0, false, "flat"},
	} {
		if got := trendOf(c.rows, c.gain, c.aimsAtStrangers, false); got.Name != c.want {
			t.Errorf("%s: got %+v, want %s", name, got, c.want)
		}
	}
}

func TestOnlyALongFlatRunIsAdvisedToStop(t *testing.T) {
	rows := night(0, 10, 100, 110, 110, 110)
	short := trendOf(rows, 0, true, false)
	rows[4].Seconds = 3600
	if long := trendOf(rows, 0, true, false); !strings.Contains(short.Advice, "worth going on") || !strings.Contains(long.Advice, "unlikely to help") {
		t.Errorf("after a minute: %s After an hour: %s", short.Advice, long.Advice)
	}
}
