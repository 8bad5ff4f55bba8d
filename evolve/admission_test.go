package evolve

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"brood/engine"
)

func TestTheFirstChampionIsTheBestOfManyFounders(t *testing.T) {
	const dwarf = "add #%d, 3\nmov 2, @2\njmp -2\ndat 0, 0"
	p := redcodeProblem("tiny", 600, fmt.Sprintf(dwarf, 44))
	game, _ := training.Of(p.Game)
	machine, whole := game.NewMachine(), engine.Sample{Count: 2 * len(game.Starts())}
	var founders []engine.Entrant
	scores := map[string]float64{}
	for step := 4; step <= 160; step += 4 {
		founder := must(game.Parse(fmt.Appendf(nil, dwarf, step)))
		founders = append(founders, founder)
		scores[founder.Warrior.String()] = machine.Match(founder.Warrior, p.Hill[0], whole).Score()
	}
	best := slices.Max(slices.Collect(maps.Values(scores)))

	for seed := range uint64(8) {
		settings := small(seed)
		settings.InitOnly = true
		g := must(must(New(p, settings, 1)).Found(t.Context(), founders))
		if got := scores[g.Champion().Warrior.String()]; got < best-3 {
			t.Errorf("with seed %d the champion scores %.1f, and the best founder %.1f", seed, got, best)
		}
	}
}

func TestMoreFoundersAreNotCutOnFewerBattles(t *testing.T) {
	s := must(New(redcodeProblem("tiny", 600, "jmp 0"), small(1), 1)).newStep(&Generation{})
	beforeFirstCut := func(founders int) (battles int) {
		for _, round := range s.admissionRounds(founders) {
			if round.members == founders {
				battles += round.battles
			}
		}
		return battles
	}
	if many, few := beforeFirstCut(400), beforeFirstCut(mostSharing); many < few {
		t.Errorf("400 founders are first cut after %d battles each, and %d founders after %d", many, mostSharing, few)
	}
}
