//go:build unix

package inspect_test

import (
	"bufio"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"brood/cmd/internal/apptest"
)

func TestTheTopAreDifferentOnceMinimised(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	f.Brood("run", "--seed", "1", "--init", "random", "--hill", "sitter", "--rounds", "6", "--generations", "2")
	f.Brood("export", "--top", "64", "--raw", "-o", "all")
	if files, _ := os.ReadDir(filepath.Join(f.Dir, "all")); len(files) != strings.Count(f.Brood("population"), "\n")-1 {
		t.Errorf("only %d members were exported raw", len(files))
	}
	f.Brood("export", "--top", "64", "-o", "top")
	var top []struct{ Source string }
	if err := json.Unmarshal([]byte(f.Brood("check", "top", "--json")), &top); err != nil || len(top) < 2 {
		t.Fatalf("%d were exported: %v", len(top), err)
	}
	for i, w := range top {
		if slices.Contains(top[:i], w) {
			t.Errorf("%q is there twice", w.Source)
		}
	}
}

func TestTheTopShowTheirProgressAndCanBeStopped(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	f.Brood(strings.Fields("run --game 94nop --seed 1 --init papers --init stone-imps --init-only --hill papers --holdout none --placements 120 --children 1 --generations 0")...)
	export := f.Command("brood", "export", "--top", "1000", "-o", "top", "--workers", "1")
	messages, err := export.StderrPipe()
	apptest.Must(t, err)
	f.Start(export)
	for lines := bufio.NewScanner(messages); !strings.HasPrefix(lines.Text(), "Exporting the best"); {
		if !lines.Scan() {
			t.Fatal("it ends without having shown its progress")
		}
	}
	if err := f.Stop(export, os.Interrupt); err == nil {
		t.Error("it was not stopped")
	}
}
