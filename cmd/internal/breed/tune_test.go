//go:build unix

package breed_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/report"
)

func TestAStoppedTuningStillWritesItsResult(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	if err := os.WriteFile(filepath.Join(f.Dir, "mine.vna"), []byte("a sum(a,!(1..9999):3)\n1 sum(a,!(1..9999):16) -1\nx\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	tune := f.Start(f.Command("brood", "tune", "mine.vna", "--hill", "bomber", "--children", "8", "--workers", "1", "-o", "best.vna"))
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if out, _ := f.Command("brood", "history").Output(); strings.Count(string(out), "\n") > 2 {
			break
		}
	}
	if err := f.Stop(tune, syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	f.Brood("check", "best.vna")
}

// The children of a generation share their luck, so a margin that took them as independent would miss 0 about one time in three.
func TestAnIdleMarkersEffectIsWithinItsMarginOfZero(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	const source = ";redcode-tiny\nspl #0, <400\nl mov b, *a\nadd.f #!:-17, a\ndjn.f l, <-300\na dat -17, -17\nb dat 0, 0\ndat !:5, 0\n"
	if err := os.WriteFile(filepath.Join(f.Dir, "idle.red"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	misses := 0
	for seed := 1; seed <= 12; seed++ {
		db := fmt.Sprint(seed, ".db")
		f.Brood("tune", "idle.red", "--db", db, "--seed", fmt.Sprint(seed), "--hill", "stone", "--hill", "paper", "--hill", "clear",
			"--holdout", "none", "--placements", "10", "--cycles", "600", "--children", "4", "--generations", "3", "--workers", "1")
		var status struct{ Tuning report.Tuning }
		if err := json.Unmarshal([]byte(f.Brood("status", "--json", "--db", db)), &status); err != nil {
			t.Fatal(err)
		}
		if idle := status.Tuning.Markers[1]; math.Abs(idle.Effect) > idle.Margin || idle.Margin == 0 {
			misses++
		}
	}
	if misses > 2 {
		t.Errorf("%d of 12 intervals miss 0", misses)
	}
}
