package store

import (
	"fmt"
	"slices"
	"time"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
)

// A Setup is what a run breeds for. Only a new epoch, or another holdout, changes it.
type Setup struct {
	Game string `json:"game"`
	// Options are the game's own settings, by the names of their flags.
	Options  map[string]string `json:"options"`
	Settings evolve.Settings   `json:"settings"`
	// Init says where the founders came from.
	Init []string `json:"init"`
	// Founders names those that the user gave as files.
	Founders []string  `json:"founders,omitempty"`
	Created  time.Time `json:"created"`
	// Hill is that of the latest epoch.
	Hill    []engine.Entrant `json:"-"`
	Holdout []engine.Entrant `json:"-"`
	// NoHoldout is set if it is not to get its game's own. HoldoutChanges has each generation from which it was another than before.
	NoHoldout      bool  `json:"no_holdout,omitempty"`
	HoldoutChanges []int `json:"holdout_changes,omitempty"`
	// League is an earlier run's, for a new one to begin with. The file keeps it only as contestants.
	League []engine.Entrant `json:"-"`
	// Weights says how many times an opponent or a group counts, by its name, where that is not once.
	Weights map[string]float64 `json:"weights,omitempty"`
	// Template is that of a tuning, or nil.
	Template *evolve.Template `json:"template,omitempty"`
	// Parts has the texts of the player's own, by their paths.
	Parts map[string]string `json:"parts,omitempty"`
	// Series is set if it is one of several runs that differ only in their seeds.
	Series *Series `json:"series,omitempty"`
	// Epochs has those after the first, which is epoch 0.
	Epochs []Epoch `json:"epochs,omitempty"`
}

// A Series is what it takes to start the runs of its seeds.
type Series struct {
	Seeds    []uint64  `json:"seeds"`
	Founders []Founder `json:"founders,omitempty"`
}

// A Founder is an entrant, with all that its descendants inherit.
type Founder struct {
	Text
	Genome string `json:"genome,omitempty"`
	Keep   []int  `json:"keep,omitempty"`
	File   string `json:"file,omitempty"`
	Own    bool   `json:"own,omitempty"`
}

// NewSeries returns that of some seeds.
func NewSeries(seeds []uint64, founders []engine.Entrant) *Series {
	s := &Series{Seeds: seeds}
	for i, t := range Texts(founders) {
		_, genome := mutate.Split(founders[i].Warrior)
		s.Founders = append(s.Founders, Founder{t, genome, founders[i].Keep, founders[i].Text, founders[i].Own})
	}
	return s
}

// Entrants returns the founders as they were given.
func (s *Series) Entrants(game engine.Game) (founders []engine.Entrant, err error) {
	for _, f := range s.Founders {
		loaded, err := loadEntrants(game, []Text{f.Text})
		if err != nil {
			return nil, err
		}
		e := loaded[0]
		e.Warrior, e.Keep, e.Text, e.Own = mutate.Join(e.Warrior, f.Genome), f.Keep, f.File, f.Own
		founders = append(founders, e)
	}
	return founders, nil
}

// An Epoch is a stretch of a run with one hill, and says what changed when it began.
type Epoch struct {
	// Generation is its first, in which the population was scored again.
	Generation int `json:"generation"`
	// Added and Dropped are opponents, and Newcomers are warriors that joined the population.
	Added     []Text `json:"added,omitempty"`
	Dropped   []Text `json:"dropped,omitempty"`
	Newcomers []Text `json:"newcomers,omitempty"`
	// Weights has those that were set.
	Weights map[string]float64 `json:"weights,omitempty"`
	// Steering has the new values of any of the settings design, avoid and at-least, and under "parts" the paths of new parts.
	Steering map[string][]string `json:"steering,omitempty"`
}

// A Text is an entrant as the file keeps it.
type Text struct {
	Name   string   `json:"name"`
	Author string   `json:"author,omitempty"`
	Notes  []string `json:"notes,omitempty"`
	Group  string   `json:"group,omitempty"`
	Source string   `json:"source"`
}

// Texts returns entrants as the file keeps them.
func Texts(entrants []engine.Entrant) []Text {
	texts := make([]Text, len(entrants))
	for i, e := range entrants {
		texts[i] = Text{e.Name, e.Author, e.Notes, e.Group, e.Warrior.String()}
	}
	return texts
}

// Benchmark returns what the latest epoch's scores are measured against.
func (s Setup) Benchmark() evolve.Benchmark { return evolve.NewBenchmark(s.Hill, s.Weights) }

// EpochBegan returns the first generation of the latest epoch.
func (s Setup) EpochBegan() int {
	if len(s.Epochs) == 0 {
		return 0
	}
	return s.Epochs[len(s.Epochs)-1].Generation
}

// Own names the founders that the user gave, at the start or since.
func (s Setup) Own() []string {
	names := slices.Clone(s.Founders)
	for _, epoch := range s.Epochs {
		for _, newcomer := range epoch.Newcomers {
			names = append(names, newcomer.Name)
		}
	}
	return names
}

// Problem returns what a breeder needs in order to go on with the run.
func (s Setup) Problem(games evolve.Catalog) (p evolve.Problem, err error) {
	hill := s.Benchmark()
	p = evolve.Problem{Hill: hill.Opponents, Weights: hill.Weights, Groups: hill.Groups, League: s.League,
		Holdout: engine.Warriors(s.Holdout), Template: s.Template, Parts: s.Parts}
	if p.Floors, err = evolve.Floors(s.Settings.AtLeast, s.Hill, hill.Weights); err != nil {
		return p, err
	}
	if p.Game, p.Genetics, err = games.Breeding(s.Game, s.Options); err != nil {
		return p, err
	}
	if s.Settings.Fitness != "" {
		p.Fitness, err = games.Fitness(s.Settings.Fitness)
	}
	return p, err
}

// storedSetup is the value of setupKey, as JSON.
type storedSetup struct {
	Setup
	Hill    []Text `json:"hill"`
	Holdout []Text `json:"holdout"`
}

func loadEntrants(game engine.Game, texts []Text) ([]engine.Entrant, error) {
	var entrants []engine.Entrant
	for _, t := range texts {
		e, err := game.Parse([]byte(t.Source))
		if err != nil {
			return nil, fmt.Errorf("opponent %q: %w", t.Name, err)
		}
		entrants = append(entrants, engine.Entrant{Name: t.Name, Author: t.Author, Notes: t.Notes, Group: t.Group, Warrior: e.Warrior})
	}
	return entrants, nil
}
