//go:build unix

package breed_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
)

var kills = flag.Int("kills", 4, "how often to kill a run. With more than the default, it is done in every game")

func TestKilledAtAnyInstant(t *testing.T) {
	runs := apptest.QuickRuns()
	if *kills <= 4 { // These have the engine and the search of tiny.
		for _, game := range []string{"94nop", "94", "88", "lp", "94x"} {
			delete(runs, game)
		}
	}
	if testing.Short() {
		clear(runs)
	}
	runs["coevolve"] = append(slices.Clip(apptest.QuickRun), "--coevolve")
	for name, run := range runs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f, rng := apptest.NewFolder(t), rand.New(rand.NewPCG(1, uint64(len(name))))
			for i := 0; i < *kills || f.Generation() < 1; i++ {
				args, longest := []string{"resume", "--workers", strconv.Itoa(1 + i%3)}, 1500*time.Millisecond
				if f.Generation() < 0 {
					args, longest = run, time.Duration(1+i)*40*time.Millisecond
				} else if i%4 == 3 {
					args, longest = []string{"compact"}, 40*time.Millisecond
				} else if i%4 == 2 { // Right at a commit.
					longest = 0
				}
				before := f.Generation()
				process := f.Start(f.Command("brood", args...))
				if longest == 0 {
					f.AwaitGenerationAfter(before)
				}
				time.Sleep(time.Duration(rng.Float64() * float64(longest)))
				_, _ = process.Process.Kill(), process.Wait()
			}
			f.EndsAsIfNeverStopped(run)
		})
	}
}

func TestSignalsStopCleanlyAndClosedPipesDoNot(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	f.Brood(append(slices.Clip(apptest.QuickRun), "--generations", "0")...)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		script := "exec brood resume"
		if signal == syscall.SIGTERM {
			script = "trap '' HUP; " + script
		}
		unread, closed, _ := os.Pipe()
		_ = unread.Close()
		process := f.Command("sh", "-c", script)
		process.Stdout, process.Stderr = closed, closed
		f.Start(process)
		_ = closed.Close()
		f.AwaitGenerationAfter(f.Generation())
		if signal == syscall.SIGTERM { // An ignored hang-up stays ignored.
			_ = process.Process.Signal(syscall.SIGHUP)
			f.AwaitGenerationAfter(f.Generation())
			if !strings.Contains(f.Brood("status"), "running") {
				t.Fatal("an ignored hang-up stopped the run")
			}
		}
		if err := f.Stop(process, signal); err != nil {
			t.Errorf("%v: %v", signal, err)
		}
	}
	f.EndsAsIfNeverStopped(apptest.QuickRun)
}

func TestALimitOnFileSize(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	limited := func(blocks int64, args ...string) {
		t.Helper()
		out, err := f.Command("sh", "-c", "ulimit -f "+strconv.FormatInt(blocks, 10)+"; exec brood "+strings.Join(args, " ")).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "file too large") {
			t.Fatalf("%q: %v\n%s", args, err, out)
		}
	}
	limited(8, apptest.QuickRun...)
	f.Brood(append(slices.Clip(apptest.QuickRun), "--generations", "3")...)
	limited(8, "compact")
	limited(8, "backup", "copy.db")
	limited(1, "plot", "-o", "fitness.png")
	limited(0, "export", "--raw", "-o", "champion.vna")
	f.Brood("compact")
	limited(16, "resume")
	f.EndsAsIfNeverStopped(apptest.QuickRun)
}

func TestTimeSpentSuspendedIsNoBreeding(t *testing.T) {
	t.Parallel()
	const suspension = 4 * time.Second
	f, began := apptest.NewFolder(t), time.Now()
	run := f.Start(f.Command("brood", apptest.QuickRunWith("--workers 1")...))
	f.AwaitGenerationAfter(0)
	_ = run.Process.Signal(syscall.SIGSTOP)
	time.Sleep(suspension)
	_ = run.Process.Signal(syscall.SIGCONT)
	f.AwaitGenerationAfter(f.Generation() + 1)
	apptest.Must(t, f.Stop(run, syscall.SIGINT))
	awake := time.Since(began) - suspension
	if bred := apptest.JSONOf[struct{ Seconds float64 }](f, "status").Seconds; bred > awake.Seconds()+1 {
		t.Errorf("it has bred for %.1f s, and was awake for %v", bred, awake)
	}
}

func TestAStopInALaterSeedDoesNotDenyTheEarlier(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	var said strings.Builder
	run := f.Command("brood", strings.Fields("run --game 94nop --hill papers --holdout none --placements 10 --children 8 --workers 1 --generations 0 --seeds 1-9 --db runs")...)
	run.Stdout, run.Stderr = &said, &said
	f.Start(run)
	f.Await("the second seed", func() bool { _, err := os.Stat(filepath.Join(f.Dir, "runs", ".seed-2.db.live")); return err == nil })
	_ = f.Stop(run, syscall.SIGINT) // Its status is that of a signal, or not.
	if strings.Contains(said.String(), "nothing was changed") || !strings.Contains(said.String(), "seed-1.db") {
		t.Errorf("it says:\n%s", &said)
	}
}
