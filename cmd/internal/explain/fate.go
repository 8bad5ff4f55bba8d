package explain

import (
	"cmp"
	"maps"
	"slices"

	"brood/engine"
)

// A Fate is how a warrior's traced battles against one group have ended.
type Fate struct {
	// Group is "" for all opponents.
	Group string `json:"group"`
	engine.Tally
	// WinRounds and LossRounds are the median lengths, or 0.
	WinRounds  int `json:"win_rounds"`
	LossRounds int `json:"loss_rounds"`
	// Kills says what its opponents died of, and Deaths what it did. The commonest is first.
	Kills  []Cause `json:"kills"`
	Deaths []Cause `json:"deaths"`
}

// A Cause counts the battles that have ended in one way.
type Cause struct {
	// Of is bomb, damage, own bomb or strayed.
	Of string `json:"of"`
	// Words say that of a kill, or of a death.
	Words string `json:"words"`
	// Line counts from 1. Of a kill it is the warrior's line that dealt it, and of a death the one that was most often hit. It is 0 if there is none.
	Line    int `json:"line"`
	Battles int `json:"battles"`
	// Stunned counts those in which the loser had been made to split before.
	Stunned int `json:"stunned"`
}

func fateOf(group string, stories []story) Fate {
	f := Fate{Group: group}
	var wins, losses []int
	kills, deaths, hits := map[Cause]Cause{}, map[Cause]Cause{}, map[string][]int{}
	for _, b := range stories {
		switch f.Tally = engine.Sum(f.Tally, b.Tally); {
		case b.Wins > 0:
			wins = append(wins, b.rounds)
			count(kills, Cause{Of: b.end.cause, Line: b.end.by + 1}, b.end)
		case b.Losses > 0:
			losses, hits[b.end.cause] = append(losses, b.rounds), append(hits[b.end.cause], b.end.on+1)
			count(deaths, Cause{Of: b.end.cause}, b.end)
		}
	}
	f.WinRounds, f.LossRounds, f.Kills, f.Deaths = median(wins), median(losses), commonestFirst(kills), commonestFirst(deaths)
	for i, death := range f.Deaths {
		f.Deaths[i].Line, f.Deaths[i].Words = commonestLine(hits[death.Of]), death.asDeath()
	}
	for i, kill := range f.Kills {
		f.Kills[i].Words = kill.asKill()
	}
	return f
}

func count(causes map[Cause]Cause, kind Cause, end ending) {
	c := cmp.Or(causes[kind], kind)
	if c.Battles++; end.stunned {
		c.Stunned++
	}
	causes[kind] = c
}

func commonestFirst(causes map[Cause]Cause) []Cause {
	return append([]Cause{}, slices.SortedFunc(maps.Values(causes), func(a, b Cause) int {
		return cmp.Or(b.Battles-a.Battles, a.Line-b.Line, cmp.Compare(a.Of, b.Of))
	})...)
}

// commonestLine passes over 0, unless there is no other.
func commonestLine(lines []int) (commonest int) {
	counts := map[int]int{}
	for _, line := range slices.Sorted(slices.Values(lines)) {
		if counts[line]++; line > 0 && (commonest == 0 || counts[line] > counts[commonest]) {
			commonest = line
		}
	}
	return commonest
}

func median(numbers []int) int {
	if len(numbers) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)/2]
}

// asKill words the cause of an opponent's death.
func (c Cause) asKill() string {
	return map[string]string{bomb: "a bomb", damage: "a changed number", ownBomb: "the opponent's own bomb", strayed: "the opponent's own fault"}[c.Of]
}

// asDeath words that of the warrior's.
func (c Cause) asDeath() string {
	return map[string]string{bomb: "a bomb", damage: "a changed number", ownBomb: "its own bomb", strayed: "running off its code"}[c.Of]
}
