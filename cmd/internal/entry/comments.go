package entry

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
)

// commented gives a pick its name and comments. Those begin with any scores from elsewhere.
func commented(r report.Run, p pick, unseen, elsewhere string) (engine.Entrant, error) {
	m := p.member
	original, unchanged := r.Original(m)
	var minimised string
	if p.fought && p.tally.Battles() == m.Tally.Battles() && p.tally != m.Tally && r.EpochOf(m) == r.Latest.Stats.Epoch {
		minimised = fmt.Sprintf("Before it was minimised it scored %.2f.", m.Score)
	}
	against := fmt.Sprintf("a hill of %d", len(r.Setup.Hill))
	if epoch := r.EpochOf(m); epoch != r.Latest.Stats.Epoch && !p.fought {
		against = fmt.Sprintf("the hill of epoch %d", epoch)
	}
	if m.Estimated && !p.fought {
		against += ", estimated from its training"
	}
	role := "Bred by"
	if unchanged || r.Inherited(m) {
		role = "A founder of"
	}
	e := engine.Entrant{Name: r.BredName(m), Author: report.BredAuthor, Warrior: p.warrior, Notes: []string{
		unseen, // An empty note is not written.
		fmt.Sprintf("Score %.2f against %s: %s.", p.score, against, terminal.DescribeTally(p.tally)),
		elsewhere,
		fmt.Sprintf("%s a brood run with seed %d: generation %d, id %d.", role, r.Setup.Settings.Seed, m.Generation, m.ID),
		"Rules: " + r.Rules() + ".",
		minimised,
	}}
	if unchanged {
		e.Name, e.Author, e.Notes = original.Name, original.Author, slices.Concat(e.Notes, original.Notes)
		return e, nil
	}
	if parts := report.Parts(m.Genome); parts != "" {
		e.Notes = append(e.Notes, "Parts: "+parts+".")
	}
	credits, err := r.Credits(m)
	for _, credit := range credits {
		e.Notes = append(e.Notes, "Descends from "+credit+".")
	}
	return e, err
}

// Download returns the name and the text of what export --raw gives.
func Download(r report.Run, m *evolve.Member) (name, text string, err error) {
	if source := r.Setup.Template; source != nil {
		text, err = r.Filled(m, false)
		return filepath.Base(source.Path), text, err
	}
	e, err := commented(r, rawPick(m), "", "")
	return cmp.Or(m.Name, r.BredName(m)) + r.Suffix(), r.Game.Format(e), err
}
