package evolve

import (
	"maps"
	"slices"
	"sync"

	"brood/mutate"
)

// A new idea is weak until it has been bred for a while. So each founder begins a line of its own, which competes
// only with lines that have had about as many jobs, until it is among the best of all.

// A Line is what the scheduler knows of the descendants of one founder.
type Line struct {
	Source source `json:"source"`
	// Own is set if it began with a warrior of the player's, or with a kick of such a line.
	Own bool `json:"own,omitempty"`
	// Jobs counts those that have been planned for it, and Busy those that are pending.
	Jobs int `json:"jobs"`
	Busy int `json:"busy,omitempty"`
	// Record is the highest merit that it has had in this league, and Idle its children since.
	Record float64 `json:"record"`
	Idle   int     `json:"idle,omitempty"`
}

// A line is one with its members, the best first.
type line struct {
	Line
	number  int
	members []*Member
	// family returns that of its leader, which takes a while to read.
	family func() string
}

func (l *line) leader() *Member { return l.members[0] }

// A line goes up a rung each time that its jobs have grown by rungRatio.
const rungRatio = 3

func (l *line) rung() (rung int) {
	for jobs := l.Jobs; jobs >= rungRatio; jobs /= rungRatio {
		rung++
	}
	return rung
}

func (s *step) stalled(l *line) bool { return l.Idle >= s.terrain.Patience }

// lines sorts the population by line, the best first.
func (s *step) lines() (lines []*line) {
	byNumber := map[int]*line{}
	for _, m := range ranked(s.next.Population) {
		if byNumber[m.Line] == nil {
			byNumber[m.Line] = &line{Line: s.next.Schedule.Lines[m.Line], number: m.Line,
				family: sync.OnceValue(func() string { return s.grammar.Family(m.Genome) })}
			lines = append(lines, byNumber[m.Line])
		}
		byNumber[m.Line].members = append(byNumber[m.Line].members, m)
	}
	return lines
}

// mostLeaders is the number of lines that are climbed and kicked for being among the best.
const mostLeaders = 12

// leaders lists so many of the best lines, of which no two are rivals.
func (s *step) leaders(lines []*line, most int) (leaders []*line) {
	for _, l := range lines {
		if len(leaders) < most && s.rivalAmong(leaders, l) == nil {
			leaders = append(leaders, l)
		}
	}
	return leaders
}

// rivalAmong returns the first of the others whose leader is of the same family as the line's, or if they have
// none, is of the same niche and much like it.
func (s *step) rivalAmong(others []*line, l *line) *line {
	for _, other := range others {
		a, b := l.leader(), other.leader()
		last := len(a.Niche) - 1 // How often they draw is left aside.
		if s.settings.uses(niches) && l.family() == other.family() &&
			(l.family() != "" || slices.Equal(a.Niche[:last], b.Niche[:last]) && s.rules.Genetics.Rivals(a.Warrior, b.Warrior)) {
			return other
		}
	}
	return nil
}

// prune keeps the members that there is room for. The leading lines, the rungs of each ladder, and the
// members of a line each take their turns, the best first.
func (s *step) prune() {
	const leadersPerTurn, mostInALine = 4, 12
	lines := s.lines()
	leaders, ownLeaders := s.leaders(lines, mostLeaders), s.leaders(own(lines), leadersPerTurn)
	turns, waiting := map[*Member]int{}, map[[2]int]int{}
	for _, l := range lines {
		rank, turn := slices.Index(leaders, l), mostLeaders
		rival := s.rivalAmong(leaders, l)
		if l.Own { // It is never dropped for one that is not the player's.
			rival = s.rivalAmong(ownLeaders, l)
		}
		if ownRank := slices.Index(ownLeaders, l); ownRank >= 0 {
			rank = ownRank
		}
		if rank >= 0 {
			turn = rank / leadersPerTurn
			hopeful := byHope(l.members[1:])
			for i, m := range hopeful[:min(len(hopeful), mostInALine)] {
				turns[m] = 1 + i + rank
			}
		} else if rival != nil && l.Jobs > 0 && (s.stalled(l) || l.rung() >= rival.rung()) {
			continue // It has had its chance to do better than its rival.
		}
		if rung := [2]int{int(l.Source), l.rung()}; !s.stalled(l) {
			turn = min(turn, waiting[rung])
			if l.Busy == 0 {
				waiting[rung]++
			}
		}
		turns[l.leader()] = turn
	}
	if len(ownLeaders) > 0 {
		turns[ownLeaders[0].leader()] = -1
	}
	turns[lines[0].leader()] = -2

	kept := slices.DeleteFunc(ranked(s.next.Population), func(m *Member) bool { _, has := turns[m]; return !has })
	slices.SortStableFunc(kept, func(a, b *Member) int { return turns[a] - turns[b] })
	kept = kept[:min(len(kept), s.settings.Population)]
	for _, id := range []uint64{s.last.Stats.Champion, s.next.Tuning.Start} {
		if m := withID(s.next.Population, id); id != 0 && m != nil && !slices.Contains(kept, m) {
			kept = append(kept, m)
		}
	}
	s.next.Population = ranked(kept)
	for _, m := range s.next.Population {
		s.identify(m)
	}
	maps.DeleteFunc(s.next.Schedule.Lines, func(number int, l Line) bool {
		return l.Busy == 0 && !slices.ContainsFunc(kept, func(m *Member) bool { return m.Line == number })
	})
}

// A Trait is a side of a warrior, with a few levels. It is here for packages that may not import mutate.
type Trait = mutate.Trait

// Traits lists what the niches of a game are told apart by: its own traits, and then how often a warrior draws.
func Traits(genetics mutate.Genetics) []mutate.Trait {
	return append(slices.Clip(genetics.Traits()), mutate.Trait{Name: "draws", Levels: []string{"seldom", "often"}})
}

// nicheOf returns a member's level in each trait.
func (s *step) nicheOf(m *Member) []int {
	draws := 0
	if 8*m.Tally.Draws > m.Tally.Battles() {
		draws = 1
	}
	return append(slices.Clip(s.rules.Genetics.Kind(m.Warrior)), draws)
}
