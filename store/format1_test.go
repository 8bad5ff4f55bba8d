package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"brood/evolve"
)

// asFormat1 writes out what format 1 holds, as testdata/format-1.txt has it.
func asFormat1(path string) string {
	r := must(Open(path, games))
	defer func() { _ = r.Close() }()
	list := func(values ...any) string { return "{" + strings.TrimSpace(fmt.Sprintln(values...)) + "}" }
	stats := func(s evolve.Stats) string {
		return fmt.Sprintln(list(s.Generation, s.Champion, s.Fitness, s.Best, s.Mean, s.Q1, s.Median, s.Q3, s.StdDev, s.Size, s.Diversity, nil, s.Battles, 0), *s.Holdout)
	}
	record := func(r Record) string {
		return fmt.Sprintf("{%v %v %v %v %v %v %v %v %v}", r.ID, r.Generation, r.Parents, r.Operators, r.Stock, r.Tally, r.Name, r.Author, r.Source)
	}
	var search struct { // Only that release's search read these.
		Population, Hall []struct{ Island int }
		Operators        []struct {
			Tried int `json:"recent_tried"`
			Gains int `json:"recent_gains"`
		}
	}
	must(0, json.Unmarshal(r.storedHead, &search))
	var operators, records []string
	for i, o := range r.Latest.Operators {
		operators = append(operators, list(o.Name, o.Tried, o.Kept, o.Alone, o.Neutral, o.Fatal, o.Better, o.Moves, search.Operators[i].Tried, search.Operators[i].Gains))
	}
	text := string(must(json.Marshal(storedSetup{r.Setup, Texts(r.Setup.Hill), Texts(r.Setup.Holdout)}))) + "\n"
	text += fmt.Sprintln(stats(r.Latest.Stats), r.Latest.LastID, operators)
	for i, m := range living(r.Latest) {
		text += fmt.Sprintln(record(recordOf(m, 0)), append(search.Population, search.Hall...)[i].Island, m.Niche)
	}
	var ids []uint64
	must(0, r.History(func(s evolve.Stats) { text, ids = text+stats(s), append(ids, s.Champion) }))
	for _, m := range living(r.Latest) {
		ids = append(ids, m.ID)
	}
	for _, ancestor := range must(r.ancestors(ids, map[uint64]int{}, true)) {
		records = append(records, record(ancestor))
	}
	return text + fmt.Sprintln(records)
}

func formatOf(path string) int {
	r := must(Open(path, games))
	defer func() { _ = r.Close() }()
	return r.format
}

// Every later brood must pass this test on this file, which never changes.
func TestFormat1IsReadAsItIsAndUpgradedToGoOn(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "run.db"), filepath.Join(t.TempDir(), "backup.db")
	sample, want := must(os.ReadFile("testdata/format-1.db")), string(must(os.ReadFile("testdata/format-1.txt")))
	must(0, os.WriteFile(path, sample, 0o666))
	r, w := must(Open(path, games)), must(Resume(path, games))
	must(0, errors.Join(r.Backup(backup), r.Close(), w.Commit(), w.Close(), Compact(backup, games)))
	if !bytes.Equal(must(os.ReadFile(path)), sample) || formatOf(backup) != 1 {
		t.Error("it was upgraded without need")
	}

	for _, copy := range []string{path, backup} {
		if got := asFormat1(copy); got != want {
			t.Errorf("%s reads as\n%s", copy, got)
		}
	}

	for _, copy := range []string{path, backup} {
		w := must(Resume(copy, games))
		must(0, errors.Join(w.Commit(must(breederFor(w.Setup).Next(t.Context(), w.Latest))), w.Close()))
		r := must(Open(copy, games))
		if _, err := r.Verify(); errors.Join(err, r.Close()) != nil || r.Latest.Stats.Generation != 21 || r.format != 3 {
			t.Errorf("at generation %d, in format %d: %v", r.Latest.Stats.Generation, r.format, err)
		}
	}
	sameRun(t, path, backup)
}

func TestARunOfAnUnknownGameReadsAsText(t *testing.T) {
	_, generations := bred()
	r := must(Open(write(t, 5, 5), AsText))
	defer func() { _ = r.Close() }()
	if got, want := spell(r.Latest), spell(generations[5]); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
