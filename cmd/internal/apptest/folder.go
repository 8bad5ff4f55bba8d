//go:build unix

package apptest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
)

// A Folder runs brood in a directory of its own.
type Folder struct {
	testing.TB
	Dir string
}

func NewFolder(t testing.TB) Folder { return Folder{t, t.TempDir()} }

// Command prepares a process that is killed when the test ends, or after LongestProcess.
func (f Folder) Command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(f.Context(), LongestProcess)
	f.Cleanup(cancel)
	command := exec.CommandContext(ctx, name, args...)
	command.Dir = f.Dir
	command.WaitDelay = 10 * time.Second // A child of the process may hold its output open.
	return command
}

func (f Folder) Brood(args ...string) string {
	f.Helper()
	var stderr strings.Builder
	command := f.Command("brood", args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		f.Fatalf("brood %q: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

// Start starts a command that the test itself waits for, unless it fails first.
func (f Folder) Start(command *exec.Cmd) *exec.Cmd {
	f.Helper()
	if err := command.Start(); err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = command.Wait() })
	return command
}

// Stop sends a signal, and returns how the process ended. It kills one that takes a minute.
func (f Folder) Stop(command *exec.Cmd, signal os.Signal) error {
	if err := command.Process.Signal(signal); err != nil {
		return err
	}
	killer := time.AfterFunc(time.Minute, func() { _ = command.Process.Kill() })
	defer killer.Stop()
	return command.Wait()
}

// Generation is the last one stored, or -1.
func (f Folder) Generation() int {
	generation := -1
	_ = BuiltIn.ReadRun(filepath.Join(f.Dir, terminal.StandardDB), func(r report.Run) error {
		generation = r.Latest.Stats.Generation
		return nil
	})
	return generation
}

func (f Folder) Await(what string, holds func() bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatal("never", what)
		}
	}
}

func (f Folder) AwaitGenerationAfter(generation int) {
	f.Helper()
	f.Await("passed generation "+strconv.Itoa(generation), func() bool { return f.Generation() > generation })
}

// EndsAsIfNeverStopped takes the run a little further, and compares it with a new one.
func (f Folder) EndsAsIfNeverStopped(run []string) {
	f.Helper()
	last, straight := strconv.Itoa(f.Generation()+3), NewFolder(f.TB)
	f.Brood("resume", "--generations", last)
	f.Brood("verify")
	straight.Brood(slices.Concat(run, []string{"--generations", last})...)
	f.HasTheHistoryOf(straight)
	left, _ := os.ReadDir(f.Dir)
	if left = slices.DeleteFunc(left, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".join" }); len(left) != 1 {
		f.Errorf("the folder holds %v", left)
	}
	f.Log("the same up to generation", last)
}

var QuickRun = strings.Fields("run --seed 4 --init random --hill bomber --hill hopper --holdout sitter --rounds 100 --max-tokens 40 --population 12 --children 2")

// QuickRuns has a run of brief battles in each game, by its name.
func QuickRuns() map[string][]string {
	runs := map[string][]string{}
	for _, name := range BuiltIn.Games.Names() {
		runs[name] = strings.Fields("run --seed 4 --init random --hill imp --hill pebble --cycles 40 --children 1 --placements 10 --game " + name)
	}
	runs["vna"] = QuickRun
	return runs
}
