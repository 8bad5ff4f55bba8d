package vna

import (
	"os"
	"path/filepath"
	"testing"

	"brood/engine"
)

func mustGame(t testing.TB, rules Rules) *Game {
	t.Helper()
	g, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustParse(t testing.TB, text string) *Warrior {
	t.Helper()
	w, err := parseWarrior(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return w
}

// files reads a folder of testdata, by file name.
func files(t testing.TB, folder string) (names, texts []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.vna"))
	if len(paths) == 0 {
		t.Fatalf("no warriors in %s", folder)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		names, texts = append(names, filepath.Base(path)), append(texts, string(text))
	}
	return names, texts
}

func warriorsIn(t testing.TB, folder string) (warriors []engine.Warrior) {
	t.Helper()
	_, texts := files(t, folder)
	for _, text := range texts {
		warriors = append(warriors, mustParse(t, text))
	}
	return warriors
}

// switchTo reuses a machine's memory for other rules.
func (m *machine) switchTo(g *Game) {
	m.game = g
	m.flush()
}

func (s startSet) has(i int) bool { return !s.and(only(i)).empty() }
