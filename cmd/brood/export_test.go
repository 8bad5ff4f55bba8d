//go:build unix

package main

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestTheTopAreDifferentOnceMinimised(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.brood("run", "--seed", "1", "--init", "random", "--hill", "sitter", "--rounds", "3", "--generations", "2")
	f.brood("export", "--top", "64", "-o", "top")
	var top []struct{ Source string }
	if err := json.Unmarshal([]byte(f.brood("check", "top", "--json")), &top); err != nil || len(top) < 2 {
		t.Fatalf("%d were exported: %v", len(top), err)
	}
	for i, w := range top {
		if slices.Contains(top[:i], w) {
			t.Errorf("%q is there twice", w.Source)
		}
	}
}
