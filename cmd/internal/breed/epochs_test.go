//go:build unix

package breed_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/terminal"
)

// goOnWithARival upgrades a run of format 1, and begins an epoch in it.
var goOnWithARival = strings.Fields("resume --add-hill rival.vna --generations 14")

func withReleasedRun(t testing.TB) apptest.Folder {
	f := apptest.NewFolder(t)
	f.CopyIn("../../app/testdata/runs/format-1-vna.db", terminal.StandardDB)
	apptest.Must(t, os.WriteFile(filepath.Join(f.Dir, "rival.vna"), []byte("9 100 0\n"), 0o666))
	return f
}

func TestKilledAroundAnUpgradeAndAnEpoch(t *testing.T) {
	t.Parallel()
	straight := withReleasedRun(t)
	began := time.Now()
	straight.Brood("resume", "--add-hill", "rival.vna", "--generations", "0")
	toEpoch := time.Since(began)
	if lineage := straight.Brood("lineage"); !strings.HasPrefix(lineage, "generation 0 ") {
		t.Errorf("the lineage is\n%s", lineage)
	}
	straight.Brood(goOnWithARival...)
	rng := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		f := withReleasedRun(t)
		for i := range 5 {
			process := f.Start(f.Command("brood", append(slices.Clip(goOnWithARival), "--workers", strconv.Itoa(1+i))...))
			time.Sleep(time.Duration((0.3 + rng.Float64()) * float64(toEpoch)))
			_, _ = process.Process.Kill(), process.Wait()
			f.Brood("verify")
		}
		f.Brood(goOnWithARival...)
		f.HasTheHistoryOf(straight)
		if left, _ := os.ReadDir(f.Dir); len(left) != 2 {
			t.Errorf("the folder holds %v", left)
		}
	}
}

func TestAnEpochOnACluster(t *testing.T) {
	t.Parallel()
	server, f, straight := apptest.StartNATS(t), withReleasedRun(t), withReleasedRun(t)
	server.Worker(nil)
	f.Brood(append(slices.Clip(goOnWithARival), "--nats", server.URL(), "--workers", "0")...)
	straight.Brood(goOnWithARival...)
	f.HasTheHistoryOf(straight)
}

func TestARunThatIsStartingSaysSo(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	f.Start(f.Command("brood", "run", "--game", "94nop", "--cycles", "50000000", "--workers", "1"))
	f.Await("said that it is starting", func() bool {
		out, err := f.Command("brood", "status").CombinedOutput()
		return err != nil && strings.Contains(string(out), "is starting") && strings.Contains(string(out), "Scoring generation 0")
	})
}
