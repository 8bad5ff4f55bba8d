package evolve

import "context"

// Where fitness is estimated, one small sample cannot tell the best of many founders, and the scheduler may never come back to
// one that was unlucky. So they are admitted by successive halving: each round shares as many battles among half as many members.

// mostSharing is the most members that share a round's battles. In a larger round each gets as many as those do,
// since on thinner shares the first cut is too often of the best member.
const mostSharing = 24

// An admissionRound gives so many battles to each of so many members, which are those that may be best.
type admissionRound struct{ members, battles int }

func (s *step) admissionRounds(members int) []admissionRound {
	if s.exact {
		return []admissionRound{{members, s.wholeBattles()}}
	}
	const jobShare, fewest = 16, 8
	least := max(s.budget()/jobShare, fewest)
	rounds := []admissionRound{{members, least}}
	for ; members > 1; members /= 2 {
		battles := s.scaledByChildren(s.mostBudget()) / min(members, mostSharing)
		rounds = append(rounds, admissionRound{members, max(battles, least)})
	}
	return rounds
}

// admissionBattles is all that it takes to admit so many members.
func (s *step) admissionBattles(members int) (battles int) {
	for _, round := range s.admissionRounds(members) {
		battles += round.members * round.battles
	}
	return battles
}

// admit measures members that have not met this hill, and adds them to the population. Each begins a line.
func (s *step) admit(ctx context.Context, members []*Member) error {
	for _, round := range s.admissionRounds(len(members)) {
		if err := s.measure(ctx, byHope(members)[:round.members], same(s.spreadMatches(round.battles))); err != nil {
			return err
		}
	}
	schedule := &s.next.Schedule
	for _, m := range members {
		own := m.Own || m.ID != 0 && s.last.Schedule.Lines[m.Line].Own
		schedule.Lines[schedule.Planned] = Line{Source: given, Record: m.merit(), Own: own}
		m.Line, m.Niche, m.Own = schedule.Planned, s.nicheOf(m), false // Its line has that from now on.
		schedule.Planned++
	}
	s.next.Population = append(s.next.Population, members...)
	return nil
}
