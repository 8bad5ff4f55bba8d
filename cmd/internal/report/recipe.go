package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
	"brood/store"
)

// Recipe has all that decides what a run breeds but its seed, as text by the names of the flags.
func Recipe(setup store.Setup, g *catalog.Game) map[string]string {
	hill := setup.Benchmark()
	recipe := map[string]string{"game": setup.Game, "hill": terminal.Counted(len(hill.Opponents), "opponent") + checksum(hill.Opponents, hill.Weights)}
	for name, value := range settingsOf(setup, g) {
		text, _ := json.Marshal(value) // It has been stored so.
		recipe[name] = strings.NewReplacer(`"`, "", "[", "", "]", "").Replace(string(text))
	}
	if t := setup.Template; t != nil {
		recipe["init"] = t.Path + checksum(t.Text, t.Vary, t.Except)
	}
	if setup.Series != nil && setup.Founders != nil {
		recipe["init"] += checksum(setup.Series.Founders)
	}
	if setup.Parts != nil {
		recipe["parts"] += checksum(setup.Parts)
	}
	delete(recipe, "seed")
	return recipe
}

// checksum tells apart things with one name.
func checksum(content ...any) string {
	return fmt.Sprintf(" (%08x)", crc32.ChecksumIEEE(fmt.Append(nil, content...)))
}

// A Differing is a setting in which two groups of runs differ, with the values that each has. One that is not set is "none".
type Differing struct {
	Name string   `json:"name"`
	A    []string `json:"a"`
	B    []string `json:"b"`
}

// Differences lists those between two groups of recipes, and any within a group.
func Differences(a, b []map[string]string) []Differing {
	names := map[string]string{}
	for _, recipe := range slices.Concat(a, b) {
		maps.Copy(names, recipe)
	}
	all := []Differing{}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		values := func(recipes []map[string]string) (values []string) {
			for _, recipe := range recipes {
				values = append(values, cmp.Or(recipe[name], "none"))
			}
			return slices.Compact(slices.Sorted(slices.Values(values)))
		}
		if d := (Differing{name, values(a), values(b)}); len(d.A) > 1 || !slices.Equal(d.A, d.B) {
			all = append(all, d)
		}
	}
	return all
}
