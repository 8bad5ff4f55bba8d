package cluster

import (
	"context"

	"brood/engine"
	"brood/evolve/internal/race"
)

// record takes each runner through what was played for it, deciding anew whether it is
// dropped. Whatever is then missing, or made no sense, is played here.
func (s *stage) record(ctx context.Context) error {
	n := len(s.tasks) / s.parts
	err := s.each(ctx, n, func(i int) { s.recordRunner(s.tasks[i*s.parts:][:s.parts]) })
	if err != nil {
		return err
	}
	var unfinished []*race.Runner
	for i := range n {
		if r := s.tasks[i*s.parts].runner; r.LegsRun < s.until && !r.Dropped {
			unfinished = append(unfinished, r)
		}
	}
	s.sent = append(s.sent, s.tasks...)
	return s.pool.Run(ctx, s.course, unfinished, s.until)
}

func (s *stage) recordRunner(parts []*task) {
	tallies := make([]engine.Tally, len(s.course.Opponents))
	for r := parts[0].runner; r.LegsRun < s.until && !r.Dropped; s.course.Finish(r, tallies) {
		for _, t := range parts {
			played := reader{data: t.played}
			readLeg(&played, s.course.Length(r.LegsRun), tallies[t.first:t.end])
			if t.played = played.data; played.err != nil {
				if t.worker != "" {
					s.link.complain("Rejected a result from %s: %v.", t.worker, played.err)
				}
				return
			}
		}
	}
}
