package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"brood/engine"
	"brood/evolve"
	"brood/mutate"
)

// What a warrior is called, and whom it credits, when it leaves its run.

const (
	BredAuthor = "bred by brood"
	// creditSeparator comes before each credit in the author of a founder that an earlier run bred.
	creditSeparator = ", from "
)

var (
	// bredCredit matches a name from BredName, alone or with its author in parentheses.
	bredCredit = regexp.MustCompile(`^brood-\d+-\d+(?: \((` + BredAuthor + `.*)\))?$`)
	// RunOrigin matches what follows a run's path in a setup's Init.
	RunOrigin = regexp.MustCompile(` \(seed \d+, generation \d+\)$`)
)

// BredName is what a member is called outside its run.
func (r Run) BredName(m *evolve.Member) string {
	return fmt.Sprintf("brood-%d-%d", r.Setup.Settings.Seed, m.ID)
}

// Inherited reports whether m was bred by an earlier run, whose population founded this one.
func (r Run) Inherited(m *evolve.Member) bool {
	return bredCredit.MatchString(m.Name) && strings.HasPrefix(m.Author, BredAuthor) && slices.ContainsFunc(r.Setup.Init, RunOrigin.MatchString)
}

// EpochOf returns the one against whose hill a member has its score.
func (r Run) EpochOf(m *evolve.Member) (epoch int) {
	if slices.Contains(r.Latest.Population, m) {
		return r.Latest.Stats.Epoch
	}
	for epoch < len(r.Setup.Epochs) && r.Setup.Epochs[epoch].Generation <= m.Generation {
		epoch++
	}
	return epoch
}

// Credits names the founders among m's ancestors, with their authors, each once. A founder
// that an earlier run bred stands for its own founders.
func (r Run) Credits(m *evolve.Member) (credits []string, err error) {
	for _, id := range m.Stock {
		founder, err := r.Member(id)
		if err != nil {
			return nil, err
		}
		more := []string{founder.Name}
		if r.Inherited(founder) {
			more = creditsIn(founder.Author)
		} else if founder.Author != "" {
			more[0] += " (" + founder.Author + ")"
		}
		for _, credit := range more {
			if !slices.Contains(credits, credit) {
				credits = append(credits, credit)
			}
		}
	}
	return credits, nil
}

// creditsIn reads an inherited founder's author. In a run of format 1, credits may nest.
func creditsIn(author string) (credits []string) {
	var open string // is a credit whose parentheses are not closed yet.
	for _, part := range strings.Split(author, creditSeparator)[1:] {
		credit := open + part
		if strings.Count(credit, "(") > strings.Count(credit, ")") {
			open = credit + creditSeparator
			continue
		}
		open = ""
		if nested := bredCredit.FindStringSubmatch(credit); nested != nil {
			credits = append(credits, creditsIn(nested[1])...)
		} else {
			credits = append(credits, credit)
		}
	}
	if open != "" {
		credits = append(credits, strings.TrimSuffix(open, creditSeparator))
	}
	return credits
}

// Original returns the opponent or named founder that m is, unchanged, if it is somebody's own work.
func (r Run) Original(m *evolve.Member) (engine.Entrant, bool) {
	if r.Inherited(m) {
		return engine.Entrant{}, false
	}
	if i := engine.IndexOf(r.Setup.Hill, m.Warrior); i >= 0 {
		return r.Setup.Hill[i], true
	}
	return m.Entrant, m.Name != ""
}

// AsFounders returns members as another run takes them. Their authors keep the credit for their ancestors.
func (r Run) AsFounders(members []*evolve.Member) (founders []engine.Entrant, err error) {
	for _, m := range members {
		founder := m.Entrant
		if r.Setup.Template == nil { // A choice of values means nothing without its template.
			founder.Warrior = mutate.Join(m.Warrior, m.Genome)
		}
		credits, err := r.Credits(m)
		if err != nil {
			return nil, err
		}
		if founder.Text, err = r.textOf(m); err != nil {
			return nil, err
		}
		if founder.Name == "" || r.Inherited(m) {
			founder.Name, founder.Author = r.BredName(m), strings.Join(append([]string{BredAuthor}, credits...), creditSeparator)
		}
		founders = append(founders, founder)
	}
	return founders, nil
}

// textOf returns a source that hands on the labels and comments which a member has from a player's file, or "".
func (r Run) textOf(m *evolve.Member) (string, error) {
	labeller, labels := r.Game.(engine.Labeller)
	if r.Setup.Template != nil && labels {
		return r.Filled(m, false)
	}
	models, err := r.Models(m, nil)
	if err != nil || models == nil || !labels || m.Text != "" {
		return m.Text, err
	}
	return labeller.Label(engine.Entrant{Warrior: m.Warrior}, models...), nil
}
