//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A folder runs brood in a directory of its own.
type folder struct {
	testing.TB
	dir string
}

func newFolder(t testing.TB) folder { return folder{t, t.TempDir()} }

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

// background starts a command that is killed when the test ends.
func (f folder) background(command *exec.Cmd) *exec.Cmd {
	f.Helper()
	f.Cleanup(func() { _ = command.Wait() })
	return f.start(command)
}

func (f folder) await(what string, holds func() bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatal("never", what)
		}
	}
}

func (f folder) awaitGenerationAfter(generation int) {
	f.Helper()
	f.await("passed generation "+strconv.Itoa(generation), func() bool { return f.generation() > generation })
}

// endsAsIfNeverStopped takes the run a little further, and compares it with a new one.
func (f folder) endsAsIfNeverStopped(run []string) {
	f.Helper()
	last, straight := strconv.Itoa(f.generation()+3), newFolder(f.TB)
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

// quickRuns has a run of brief battles in each game, by its name.
func quickRuns() map[string][]string {
	runs := map[string][]string{}
	for _, row := range games {
		runs[row.name] = strings.Fields("run --seed 4 --init random --hill imp --hill pebble --cycles 150 --placements 10 --game " + row.name)
	}
	runs["vna"] = quickRun
	return runs
}
