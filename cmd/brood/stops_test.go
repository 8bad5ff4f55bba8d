//go:build unix

package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 4, "how often to kill a run")

// A folder runs brood in a directory of its own.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder { return folder{t, t.TempDir()} }

func (f folder) command(name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(f.Context(), name, args...)
	command.Dir = f.dir
	return command
}

func (f folder) brood(args ...string) string {
	f.Helper()
	var stderr strings.Builder
	command := f.command("brood", args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		f.Fatalf("brood %q: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

func (f folder) start(command *exec.Cmd) *exec.Cmd {
	f.Helper()
	if err := command.Start(); err != nil {
		f.Fatal(err)
	}
	return command
}

// generation is the last one stored, or -1.
func (f folder) generation() int {
	generation := -1
	_ = readRun(filepath.Join(f.dir, standardDB), func(r run) error {
		generation = r.Latest.Stats.Generation
		return nil
	})
	return generation
}

func (f folder) awaitGenerationAfter(generation int) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); f.generation() <= generation; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("the run never passed generation %d", generation)
		}
	}
}

// endsAsIfNeverStopped takes the run a little further, and compares it with a new one.
func (f folder) endsAsIfNeverStopped(run []string) {
	f.Helper()
	last, straight := strconv.Itoa(f.generation()+3), newFolder(f.T)
	f.brood("resume", "--generations", last)
	f.brood("verify")
	straight.brood(slices.Concat(run, []string{"--generations", last})...)
	for _, view := range []string{"history", "lineage", "population", "stats"} {
		if clock.ReplaceAllString(f.brood(view, "--json"), "") != clock.ReplaceAllString(straight.brood(view, "--json"), "") {
			f.Errorf("its %s differs after generation %s", view, last)
		}
	}
	if left, _ := os.ReadDir(f.dir); len(left) != 1 {
		f.Errorf("the folder holds %v", left)
	}
	f.Log("the same up to generation", last)
}

var quickRun = strings.Fields("run --seed 4 --init random --hill bomber --hill hopper --holdout sitter --rounds 100 --max-tokens 40 --population 12")

func TestKilledAtAnyInstant(t *testing.T) {
	for _, run := range [][]string{quickRun, append(slices.Clip(quickRun), "--coevolve"),
		strings.Fields("run --seed 4 --init random --hill imp --hill pebble --cycles 100 --game nano")} {
		t.Run(run[len(run)-1], func(t *testing.T) {
			t.Parallel()
			f, rng := newFolder(t), rand.New(rand.NewPCG(1, uint64(len(run))))
			for i := 0; i < *kills || f.generation() < 1; i++ {
				args, longest := []string{"resume", "--workers", strconv.Itoa(1 + i%3)}, 1500*time.Millisecond
				if f.generation() < 0 {
					args, longest = run, time.Duration(1+i)*40*time.Millisecond
				} else if i%4 == 3 {
					args, longest = []string{"compact"}, 40*time.Millisecond
				} else if i%4 == 2 { // Right at a commit.
					longest = 0
				}
				before := f.generation()
				process := f.start(f.command("brood", args...))
				if longest == 0 {
					f.awaitGenerationAfter(before)
				}
				time.Sleep(time.Duration(rng.Float64() * float64(longest)))
				_, _ = process.Process.Kill(), process.Wait()
			}
			f.endsAsIfNeverStopped(run)
		})
	}
}

func TestSignalsStopCleanlyAndClosedPipesDoNot(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.brood(append(slices.Clip(quickRun), "--generations", "0")...)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		script := "exec brood resume"
		if signal == syscall.SIGTERM {
			script = "trap '' HUP; " + script
		}
		unread, closed, _ := os.Pipe()
		_ = unread.Close()
		process := f.command("sh", "-c", script)
		process.Stdout, process.Stderr = closed, closed
		f.start(process)
		f.awaitGenerationAfter(f.generation())
		if signal == syscall.SIGTERM { // An ignored hang-up stays ignored.
			_ = process.Process.Signal(syscall.SIGHUP)
			f.awaitGenerationAfter(f.generation())
			if !strings.Contains(f.brood("status"), "running") {
				t.Fatal("an ignored hang-up stopped the run")
			}
		}
		_ = process.Process.Signal(signal)
		if err := process.Wait(); err != nil {
			t.Errorf("%v: %v", signal, err)
		}
	}
	f.endsAsIfNeverStopped(quickRun)
}

func TestALimitOnFileSize(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	limited := func(blocks int64, args ...string) {
		t.Helper()
		out, err := f.command("sh", "-c", "ulimit -f "+strconv.FormatInt(blocks, 10)+"; exec brood "+strings.Join(args, " ")).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "file too large") {
			t.Fatalf("%q: %v\n%s", args, err, out)
		}
	}
	limited(8, quickRun...)
	f.brood(append(slices.Clip(quickRun), "--generations", "3")...)
	limited(8, "compact")
	limited(8, "backup", "copy.db")
	limited(1, "plot", "-o", "fitness.png")
	limited(0, "export", "--raw", "-o", "champion.vna")
	f.brood("compact")
	limited(16, "resume")
	f.endsAsIfNeverStopped(quickRun)
}
