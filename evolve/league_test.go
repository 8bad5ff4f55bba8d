package evolve

import (
	"math"
	"slices"
	"testing"

	"brood/engine"
)

// leagueOf returns a step with one member, which wins so many of 100 battles against each seat.
func leagueOf(t *testing.T, wins ...int) *step {
	judge := onIsland(0, 200)
	judge.Training = make([]engine.Tally, 2)
	last := &Generation{Population: []*Member{judge}}
	for seat, n := range wins {
		last.Hall = append(last.Hall, onIsland(seat+1, float64(n)))
		judge.Training = append(judge.Training, engine.Tally{Wins: n, Losses: 100 - n})
	}
	s := stepAfter(t, problem(bomber, hopper), small(1), last)
	s.setHall(last.Hall, s.leagueWeights([]uint64{judge.ID}))
	return s
}

func TestThoseThatStillWinWeighMostInTheLeague(t *testing.T) {
	// It drops 60, 120 and 240 points. Three seats have 3/16 of the whole weight, beside a hill of two.
	for seat, share := range []float64{1, 2, 4} {
		if got, want := leagueOf(t, 80, 60, 20).next.HallWeights[seat], exactLeagueShare*2*3.0/16*share/7; math.Abs(got-want) > 1e-6 {
			t.Errorf("seat %d weighs %v, want %v", seat, got, want)
		}
	}
}

func TestAFullLeagueGivesUpItsOldestMember(t *testing.T) {
	wins := slices.Repeat([]int{50}, leagueSize)
	wins[3], wins[7] = 10, 85
	s := leagueOf(t, wins...)
	if weight := s.next.HallWeights[0]; math.Abs(weight-exactLeagueShare*2*150.0/(30*150+270+45)) > 1e-6 {
		t.Errorf("a seat weighs %v, so the league does not have its whole weight", weight)
	}
	new(seating).makeSeatFor(s, onIsland(99, 1))
	want := wins[1:]
	for seat, tally := range s.next.Population[0].Training[2:] {
		if int(s.next.Hall[seat].Fitness) != want[seat] || tally.Wins != want[seat] || len(s.next.Hall) != len(want) {
			t.Fatalf("seat %d of %d has %v, with the tally %v", seat, len(s.next.Hall), s.next.Hall[seat].Fitness, tally)
		}
	}
}

func TestAnIslandHasAtMostTwoSeats(t *testing.T) {
	s := leagueOf(t, 40, 90, 60)
	s.next.Hall[2].Island = s.next.Hall[1].Island
	new(seating).makeSeatFor(s, onIsland(s.next.Hall[1].Island, 1))
	if got := fitnesses(s.next.Hall); !slices.Equal(got, []float64{40, 60}) {
		t.Errorf("%v are left", got)
	}
}

func TestAFamilyHasAtMostTwoSeatsWhateverItsIslands(t *testing.T) {
	s := leagueOf(t, 40, 90, 60)
	newcomer := onIsland(99, 1)
	s.next.Hall[0].Genome = "edited counting-sniper"
	s.next.Hall[1].Genome, s.next.Hall[2].Genome, newcomer.Genome = "edited fixed-sniper", "parts fixed-sniper 3", "edited fixed-sniper"
	new(seating).makeSeatFor(s, newcomer)
	if got := fitnesses(s.next.Hall); !slices.Equal(got, []float64{40, 60}) {
		t.Errorf("%v are left", got)
	}
}

func TestAVeteranKeepsItsSeat(t *testing.T) {
	s := leagueOf(t, slices.Repeat([]int{50}, leagueSize+1)...)
	for seat, m := range s.next.Hall {
		m.ID = uint64(100 + seat)
	}
	(&seating{Veterans: []uint64{100}}).makeSeatFor(s, onIsland(99, 1))
	if first, second := s.next.Hall[0].ID, s.next.Hall[1].ID; first != 100 || second != 102 {
		t.Errorf("the first seats have #%d and #%d", first, second)
	}
}

func TestALeadThatRestsOnOneSeatTakesNoTitle(t *testing.T) {
	s := leagueOf(t, 50, 50, 50, 50)
	s.settings.Coevolve = true
	holder := s.next.Population[0]
	holder.Training[0].Wins, holder.Training[1].Wins = 1, 1
	holder.Fitness = s.fitness(holder.Training)
	for _, c := range []struct {
		wins       []int
		takesTitle bool
	}{{[]int{100, 40, 40, 40}, false}, {[]int{52, 53, 52, 51}, true}} {
		challenger := &Member{Training: slices.Clone(holder.Training[:2])}
		for _, n := range c.wins {
			challenger.Training = append(challenger.Training, engine.Tally{Wins: n, Losses: 100 - n})
		}
		challenger.Fitness = s.fitness(challenger.Training)
		if took := s.fittest([]*Member{challenger, holder}, holder) == challenger; took != c.takesTitle || challenger.Fitness <= holder.Fitness {
			t.Errorf("with the wins %v, and the fitness %v against %v, it takes the title: %v", c.wins, challenger.Fitness, holder.Fitness, took)
		}
	}
}

func TestAChampionThatComesBackIsNoGain(t *testing.T) {
	s := leagueOf(t, 50)
	s.settings.Coevolve, s.last.LastGain = true, 10
	v, holder := &validator{Record: 280}, &Member{Fitness: 200}
	for _, c := range []struct {
		champion Member
		gain     bool
	}{
		{Member{Generation: 8, Score: 279, Fitness: 210}, false},
		{Member{Generation: 8, Score: 281, Fitness: 210}, true},
		{Member{Generation: 11, Score: 279, Fitness: 210}, true},
	} {
		if gain := v.isGain(s, &c.champion, holder); gain != c.gain {
			t.Errorf("born in generation %d with the score %v, it is a gain: %v", c.champion.Generation, c.champion.Score, gain)
		}
	}
}
