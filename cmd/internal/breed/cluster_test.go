//go:build unix

package breed_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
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

func TestOneWorkerServesEveryGame(t *testing.T) {
	t.Parallel()
	server := apptest.StartNATS(t)
	server.Worker(nil)
	for _, run := range apptest.QuickRuns() {
		f := apptest.NewFolder(t)
		f.Brood(slices.Concat(run, []string{"--nats", server.URL(), "--workers", "0", "--generations", "3", "--time", "1m"})...)
		if f.Generation() != 3 {
			t.Errorf("%q ended at generation %d", run, f.Generation())
		}
		f.EndsAsIfNeverStopped(run)
	}
}

// BenchmarkCluster compares a run on two cores with one that only coordinates two
// workers of a core each. It breeds the same generations by turns.
func BenchmarkCluster(b *testing.B) {
	server := apptest.StartNATS(b)
	server.Worker(nil)
	server.Worker(nil)
	for name, run := range map[string]string{"vna": "--init random --generations 8", "nano": "--game nano --generations 150",
		"nano-1024": "--game nano --children 1024 --generations 25"} {
		b.Run(name, func(b *testing.B) {
			var seconds [2]float64
			for b.Loop() {
				for i, where := range []string{"--workers 2", "--workers 0 --nats " + server.URL()} {
					var status struct{ Seconds float64 }
					f := apptest.NewFolder(b)
					f.Brood(strings.Fields("run --seed 1 " + run + " " + where)...)
					_ = json.Unmarshal([]byte(f.Brood("status", "--json")), &status)
					seconds[i] += status.Seconds
				}
			}
			b.ReportMetric(100*seconds[0]/seconds[1], "%-of-local")
		})
	}
}
