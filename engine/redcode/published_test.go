package redcode

import (
	"fmt"
	"path/filepath"
	"strconv"
	"testing"

	"brood/engine"
)

func TestPublishedBattles(t *testing.T) {
	t.Parallel()
	games := map[string]*Game{"nano": gameOf("nano"), "94": gameOf("94")}
	warriors := map[string]map[string]*Warrior{"nano": published(t, games["nano"], "nano*/*"), "94": published(t, games["94"], "[cw]*/*")}
	machines := map[string]*machine{"nano": games["nano"].NewMachine().(*machine), "94": games["94"].NewMachine().(*machine)}
	for i, row := range rows(filepath.Join(shared, "battles.tsv")) {
		if testing.Short() && i%20 != 0 {
			continue
		}
		g, m, start := games[row[0]], machines[row[0]], must(strconv.Atoi(row[3]))
		players := [2]*Warrior{warriors[row[0]][row[1]], warriors[row[0]][row[2]]}
		m.memories = g.rules.newMemories(players)
		if got := m.battle(players[0], players[1], start); strconv.Itoa(got) != row[4] {
			t.Errorf("%v: the fast simulator gives %d", row, got)
		}
		if i%20 == 0 && strconv.Itoa(must(engine.Fight(g, start, players[0], players[1])).Winner) != row[4] {
			t.Errorf("%v: the plain simulator differs", row)
		}
	}
}

func TestPublishedNanoMatches(t *testing.T) {
	t.Parallel()
	g := gameOf("nano")
	warriors, m := published(t, g, "nano*/*"), g.NewMachine()
	for _, row := range rows(filepath.Join(shared, "nano-matches.tsv")) {
		if got := m.Match(warriors[row[0]], warriors[row[1]], engine.Sample{}); fmt.Sprint([]int{got.Wins, got.Draws, got.Losses}) != fmt.Sprint(row[2:]) {
			t.Errorf("%v: got %+v", row, got)
		}
	}
}
