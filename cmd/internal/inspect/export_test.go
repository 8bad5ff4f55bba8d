//go:build unix

package inspect_test

import (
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
