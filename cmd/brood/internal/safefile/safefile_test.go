package safefile

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestWriteSweepsOnlyItsOwnOldDrafts(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, age := range map[string]time.Duration{".a.OLD.draft": time.Hour, ".a.NEW.draft": 0, ".a.b.OLD.draft": time.Hour, "a": time.Hour} {
		if os.WriteFile(name, []byte("before"), 0o666) != nil || os.Chtimes(name, time.Time{}, time.Now().Add(-age)) != nil {
			t.Fatal("cannot make", name)
		}
	}
	if err := Write("a", []byte("after")); err != nil {
		t.Fatal(err)
	}
	left, _ := filepath.Glob("*")
	if text, _ := os.ReadFile("a"); string(text) != "after" || !slices.Equal(left, []string{".a.NEW.draft", ".a.b.OLD.draft", "a"}) {
		t.Errorf("a holds %q, and the folder %v", text, left)
	}
}
