package redcode

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const shared = "../../../shared/redcode"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func rulesOf(hill string) Rules {
	return hills()[slices.IndexFunc(hills(), func(r Rules) bool { return r.Hill == hill })]
}

func gameOf(hill string) *Game { return must(New(rulesOf(hill))) }

func parse(t testing.TB, g *Game, text string) *Warrior {
	t.Helper()
	e, err := g.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return e.Warrior.(*Warrior)
}

// published reads the warriors in ../shared/redcode that match, by their paths there.
func published(t testing.TB, g *Game, pattern string) map[string]*Warrior {
	t.Helper()
	paths := must(filepath.Glob(filepath.Join(shared, pattern)))
	if len(paths) == 0 {
		t.Skip("needs the published warriors in ../shared/redcode")
	}
	warriors := map[string]*Warrior{}
	for _, path := range paths {
		e, err := g.Parse(must(os.ReadFile(path)))
		if err != nil {
			t.Errorf("%s:%v", path, err)
			continue
		}
		warriors[filepath.ToSlash(must(filepath.Rel(shared, path)))] = e.Warrior.(*Warrior)
	}
	return warriors
}

func rows(path string) (all [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		all = append(all, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return all[1:]
}
