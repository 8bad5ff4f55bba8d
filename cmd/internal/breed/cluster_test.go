//go:build unix

package breed_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/terminal"
)

func TestAClusterOfProcessesSurvivesEverything(t *testing.T) {
	for _, run := range [][]string{append(slices.Clip(apptest.QuickRun), "--coevolve"), apptest.QuickRuns()["nano"]} {
		t.Run(run[len(run)-1], func(t *testing.T) {
			t.Parallel()
			server, f := apptest.StartNATS(t), apptest.NewFolder(t)
			log, _ := os.Create(filepath.Join(t.TempDir(), "log"))
			t.Cleanup(func() {
				said, _ := os.ReadFile(log.Name())
				t.Logf("the run and its workers said:\n%s", said)
			})
			killed, frozen := server.Worker(log), server.Worker(log)
			breeding := f.Command("brood", slices.Concat(run, []string{"--nats", server.URL(), "--workers", "0"})...)
			breeding.Stderr = log
			f.Start(breeding)
			f.AwaitGenerationAfter(0)
			f.Await("status showed two workers", func() bool {
				var status struct{ Workers []map[string]any }
				_ = json.Unmarshal([]byte(f.Brood("status", "--json")), &status)
				return len(status.Workers) == 2 && status.Workers[1]["battles_per_second"] != 0.0
			})
			for _, mishap := range []func(){
				func() { _ = frozen.Process.Signal(syscall.SIGSTOP) },
				func() { _, _ = killed.Process.Kill(), frozen.Process.Signal(syscall.SIGCONT) },
				server.Restart,
			} {
				mishap()
				time.Sleep(time.Second) // What was bred before it has now been stored.
				f.AwaitGenerationAfter(f.Generation())
			}
			_, _ = breeding.Process.Kill(), breeding.Wait()

			for _, path := range []string{log.Name(), filepath.Join(f.Dir, terminal.StandardDB)} {
				if content, _ := os.ReadFile(path); len(content) == 0 || bytes.Contains(content, []byte(apptest.NATSToken)) {
					t.Errorf("%s is empty, or has the token", path)
				}
			}
			f.EndsAsIfNeverStopped(run)
		})
	}
}

var onAHub = strings.Fields("--hub 127.0.0.1:0 --workers 0")

// join starts a worker for the folder's run, once that has written its join file.
func join(f apptest.Folder) {
	f.Await("there was a join file", func() bool {
		_, err := os.Stat(filepath.Join(f.Dir, "brood.db.join"))
		return err == nil
	})
	f.Start(f.Command("brood", "worker", "--join", "brood.db.join", "--workers", "1"))
}

func TestEveryGameHasOneHistoryThroughAHub(t *testing.T) {
	for name, run := range apptest.QuickRuns() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := apptest.NewFolder(t)
			breeding := f.Start(f.Command("brood", slices.Concat(run, onAHub, []string{"--generations", "3", "--time", "1m"})...))
			join(f)
			if err := breeding.Wait(); err != nil || f.Generation() != 3 {
				t.Errorf("it ended at generation %d: %v", f.Generation(), err)
			}
			f.EndsAsIfNeverStopped(run)
		})
	}
}

func TestAWorkerRejoinsAResumedRunButNoOther(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	path := filepath.Join(f.Dir, "brood.db.join")
	breeding := f.Start(f.Command("brood", slices.Concat(apptest.QuickRun, onAHub)...))
	join(f)
	f.AwaitGenerationAfter(0)
	_, _ = breeding.Process.Kill(), breeding.Wait()
	first, goal := apptest.ContentOf(t, path), f.Generation()+2
	f.Brood(slices.Concat([]string{"resume", "--generations", fmt.Sprint(goal), "--time", "1m"}, onAHub)...)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 || f.Generation() != goal {
		t.Errorf("the run is at generation %d, and its join file is %v, %v", f.Generation(), info, err)
	}
	f.EndsAsIfNeverStopped(apptest.QuickRun)

	apptest.Must(t, os.Remove(filepath.Join(f.Dir, terminal.StandardDB)))
	f.Brood(slices.Concat(apptest.QuickRun, []string{"--hub", "127.0.0.1:0", "--generations", "0"})...)
	if token := regexp.MustCompile(`"token":.*`); bytes.Equal(token.Find(first), token.Find(apptest.ContentOf(t, path))) {
		t.Error("a new run has the old token")
	}
}

// BenchmarkCluster compares a run on two cores with one that only coordinates two workers of a core each, through
// its hub. It breeds the same generations by turns.
func BenchmarkCluster(b *testing.B) {
	for _, game := range []string{"vna", "nano"} {
		b.Run(game, func(b *testing.B) {
			var seconds [2]float64
			for b.Loop() {
				for i, where := range [][]string{{"--workers", "2"}, onAHub} {
					f := apptest.NewFolder(b)
					breeding := f.Start(f.Command("brood", append(strings.Fields("run --seed 1 --init random --battles 30M --game "+game), where...)...))
					for range 2 * i {
						join(f)
					}
					apptest.Must(b, breeding.Wait())
					history := apptest.JSONOf[[]struct{ Seconds float64 }](f, "history")
					seconds[i] += history[len(history)-1].Seconds - history[0].Seconds
				}
			}
			b.ReportMetric(100*seconds[0]/seconds[1], "%-of-local")
		})
	}
}
