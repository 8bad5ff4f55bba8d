package arena

import (
	"fmt"
	"slices"

	"brood/cmd/internal/load"
	"brood/cmd/internal/progress"
	"brood/cmd/internal/terminal"
	"brood/engine"
)

type meleeReport struct {
	Name     string `json:"name"`
	Points   int    `json:"points"`
	Wins     int    `json:"wins"`
	Survived int    `json:"survived"`
}

// melee plays more than two warriors at every start, with each in turn moving first.
func (c commands) melee(l load.Warriors, players []engine.Entrant) error {
	n, starts, warriors := len(players), l.Game.Starts(), engine.Warriors(players)
	if _, err := l.Game.Load(starts[0], warriors...); err != nil {
		return terminal.Usage(err)
	}
	outcomes := make([]engine.Outcome, n*len(starts))
	ctx, task := progress.Start(c.Ctx, c.Err, "Fighting")
	err := engine.NewPool(l.Game.Game, c.Cores()).Each(ctx, len(outcomes), func(_ engine.Machine, i int) {
		outcomes[i], _ = engine.Fight(l.Game.Game, starts[i/n], slices.Concat(warriors[i%n:], warriors[:i%n])...) // They have been seen to fit.
	})
	task.End()
	if err != nil {
		return err
	}
	reports := make([]meleeReport, n)
	for i, o := range outcomes {
		for seat, points := range o.Points {
			r := &reports[(i+seat)%n]
			if r.Points += points; o.Winner == seat+1 {
				r.Wins++
			}
			if points > 0 && o.End != "both" {
				r.Survived++
			}
		}
	}
	rows := []string{fmt.Sprintf("warrior\tpoints\twins\tsurvived, of %d", len(outcomes))}
	for i := range reports {
		r := &reports[i]
		r.Name = players[i].Name
		rows = append(rows, fmt.Sprintf("%d. %s\t%d\t%d\t%d", i+1, r.Name, r.Points, r.Wins, r.Survived))
	}
	if c.JSON {
		return c.PrintJSON(map[string]any{"battles": len(outcomes), "warriors": reports})
	}
	return c.PrintTable(rows)
}
