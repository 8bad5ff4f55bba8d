package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"brood/engine"
	"brood/evolve"
)

func TestARunComesBackWhole(t *testing.T) {
	_, generations := bred()
	r := must(Open(write(t, 60, 7), games))
	defer func() { _ = r.Close() }()
	if got, want := spell(r.Latest), spell(generations[60]); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	for i, g := range generations {
		if s := must(r.Stats(i)); spellStats(s) != spellStats(g.Stats) || must(r.Member(s.Champion)).Warrior.String() != g.Population[0].Warrior.String() {
			t.Errorf("generation %d came back as %+v", i, s)
		}
	}
	if next := must(breederFor(r.Setup).Next(t.Context(), r.Latest)); spell(next) != spell(must(breederFor(r.Setup).Next(t.Context(), generations[60]))) {
		t.Error("the stored run goes on differently")
	}
}

func TestAScoreOfNothingIsStoredAsItIs(t *testing.T) {
	_, generations := bred()
	m := *generations[0].Champion()
	m.Tally, m.Score = engine.Tally{Wins: 5, Losses: 5}, 0 // It beats only an opponent of weight 0.
	if score := recordOf(&m, 0).Score; score != 0 {
		t.Errorf("got %v", score)
	}
}

func TestOnlyLivingLinesAndChampionsAreKept(t *testing.T) {
	_, generations := bred()
	born, wanted := map[uint64]*evolve.Member{}, map[uint64]bool{}
	var keep func(id uint64)
	keep = func(id uint64) {
		if !wanted[id] {
			wanted[id] = true
			for _, parent := range born[id].Parents {
				keep(parent)
			}
		}
	}
	for _, g := range generations {
		for _, m := range append(living(g), g.Born...) {
			born[m.ID] = m
		}
		keep(g.Stats.Champion)
	}
	for _, m := range living(generations[60]) {
		keep(m.ID)
	}
	if len(wanted) == len(born) {
		t.Fatal("nothing died out")
	}
	for _, batch := range []int{1, 9, 60} {
		r := must(Open(write(t, 60, batch), games))
		for id := range born {
			if _, err := r.Member(id); wanted[id] && err != nil || !wanted[id] && !errors.Is(err, ErrNotFound) {
				t.Errorf("commits of %d: warrior %d is wanted: %v; the error is %v", batch, id, wanted[id], err)
			}
		}
		if n, err := r.Verify(); errors.Join(err, r.Close()) != nil || n != len(wanted) {
			t.Errorf("commits of %d: %d warriors, want %d: %v", batch, n, len(wanted), err)
		}
	}
}

func TestOneWriterAndNoOverwriting(t *testing.T) {
	setup, generations := bred()
	path := write(t, 3, 1)
	r, w := must(Open(path, games)), must(Resume(path, games)) // An open reader is in nobody's way.
	if _, err := Resume(path, games); !errors.Is(err, ErrBusy) || !r.Running() {
		t.Errorf("a second writer got %v", err)
	}
	if err := Compact(path, games); !errors.Is(err, ErrBusy) {
		t.Errorf("compacting got %v", err)
	}
	if err := w.Commit(generations[5]); err == nil {
		t.Error("a generation was skipped")
	}
	if err := w.Close(); err != nil || r.Running() {
		t.Errorf("still running after closing: %v", err)
	}
	if err := Create(path, setup, generations[0]); !errors.Is(err, os.ErrExist) {
		t.Errorf("creating got %v", err)
	}
	if err := errors.Join(r.Backup(path), r.Close()); !errors.Is(err, os.ErrExist) {
		t.Errorf("a backup got %v", err)
	}
	sameRun(t, path, write(t, 3, 3))
}

func TestReadersAndBackupsOfALiveRun(t *testing.T) {
	_, generations := bred()
	path := write(t, 0, 1)
	w, done := must(Resume(path, games)), make(chan error, 1)
	early := must(Open(path, games))
	go func() {
		var err error
		for _, g := range generations[1:] {
			err = errors.Join(err, w.Commit(g))
		}
		done <- errors.Join(err, w.Close())
	}()
	for running := true; running; {
		running = len(done) == 0
		r, backup := must(Open(path, games)), filepath.Join(t.TempDir(), "backup.db")
		if spell(r.Latest) != spell(generations[r.Latest.Stats.Generation]) {
			t.Fatalf("a reader saw a wrong generation %d", r.Latest.Stats.Generation)
		}
		if err := errors.Join(r.Backup(backup), r.Close()); err != nil {
			t.Fatal(err)
		}
		finish(t, backup, 60, 60)
		sameRun(t, backup, write(t, 60, 60))
	}
	lineage, err := early.Lineage(generations[0].Stats.Champion, true) // Its pages have long been reused.
	if err := errors.Join(<-done, err, early.Close()); err != nil || len(lineage) != 1 {
		t.Fatal(lineage, err)
	}
}

func TestCompactShrinksAndSweeps(t *testing.T) {
	path := write(t, 50, 1)
	stray, bystander := filepath.Join(filepath.Dir(path), ".run.db.KILLED.draft"), filepath.Join(filepath.Dir(path), ".run.db.2.OTHER.draft")
	if err := errors.Join(os.WriteFile(stray, nil, 0o666), os.WriteFile(bystander, nil, 0o666), os.Chmod(path, 0o660)); err != nil {
		t.Fatal(err)
	}
	before := must(os.Stat(path))
	if err := Compact(path, games); err != nil {
		t.Fatal(err)
	}
	if after := must(os.Stat(path)); after.Size() >= before.Size() || after.Mode() != before.Mode() {
		t.Errorf("from %d bytes and %v to %d and %v", before.Size(), before.Mode(), after.Size(), after.Mode())
	}
	if left := must(filepath.Glob(filepath.Join(filepath.Dir(path), "*"))); !slices.Equal(left, []string{bystander, path}) {
		t.Errorf("the folder holds %v", left)
	}
	finish(t, path, 60, 1)
	sameRun(t, path, write(t, 60, 60))
}

func TestAWriterNoticesThatItsFileIsGone(t *testing.T) {
	_, generations := bred()
	path := write(t, 1, 1)
	w := must(Resume(path, games))
	defer func() { _ = w.Close() }()
	if err := os.Remove(path); err != nil {
		t.Skip("an open file cannot be deleted here")
	}
	if err := w.Commit(generations[2]); !errors.Is(err, ErrMoved) {
		t.Errorf("got %v", err)
	}
}

func TestResumeSweepsADraftThatIsALinkToTheRun(t *testing.T) {
	path := write(t, 1, 1)
	draft := filepath.Join(filepath.Dir(path), ".run.db.KILLED.draft")
	if err := os.Link(path, draft); err != nil {
		t.Skip("there are no links here")
	}
	finish(t, path, 2, 1)
	if _, err := os.Stat(draft); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the draft is still there: %v", err)
	}
}
