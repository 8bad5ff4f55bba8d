package main

import (
	"fmt"
	"slices"

	"brood/engine"
	"brood/evolve"
)

// What a warrior is called, and whom it credits, when it leaves its run.

func (r run) bredName(m *evolve.Member) string {
	return fmt.Sprintf("brood-%d-%d", r.Setup.Settings.Seed, m.ID)
}

// entrant gives a pick its name and comments.
func (r run) entrant(p pick, confirmed string) (engine.Entrant, error) {
	m, tally := p.member, p.tally
	original, unchanged := r.original(m)
	var minimised string
	if tally != m.Tally {
		minimised = fmt.Sprintf("Before it was minimised it scored %.2f.", m.Tally.Score())
	}
	e := engine.Entrant{Name: r.bredName(m), Author: "bred by brood", Warrior: p.warrior, Notes: []string{
		fmt.Sprintf("Score %.2f against a hill of %d: %s.", tally.Score(), len(r.Setup.Hill), describeTally(tally)),
		fmt.Sprintf("%s a brood run with seed %d: generation %d, id %d.", map[bool]string{false: "Bred by", true: "A founder of"}[unchanged], r.Setup.Settings.Seed, m.Generation, m.ID),
		"Rules: " + r.game.ruleFlags() + ".",
		minimised, confirmed, // An empty note is not written.
	}}
	if unchanged {
		e.Name, e.Author, e.Notes = original.Name, original.Author, slices.Concat(original.Notes, e.Notes)
		return e, nil
	}
	credits, err := r.credits(m)
	for _, credit := range credits {
		e.Notes = append(e.Notes, "Descends from "+credit+".")
	}
	return e, err
}

// credits names the founders among m's ancestors, with their authors.
func (r run) credits(m *evolve.Member) (credits []string, err error) {
	for _, id := range m.Stock {
		founder, err := r.Member(id)
		if err != nil {
			return nil, err
		}
		credit := founder.Name
		if founder.Author != "" {
			credit += " (" + founder.Author + ")"
		}
		credits = append(credits, credit)
	}
	return credits, nil
}

// original returns the opponent or named founder that m is, unchanged.
func (r run) original(m *evolve.Member) (engine.Entrant, bool) {
	if i := indexOf(r.Setup.Hill, m.Warrior); i >= 0 {
		return r.Setup.Hill[i], true
	}
	return m.Entrant, m.Name != ""
}
