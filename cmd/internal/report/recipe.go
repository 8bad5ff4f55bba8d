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
	"brood/evolve"
)

// Recipe has all that decides what a run breeds but its seed, as text by the names of the flags.
func (r Run) Recipe() map[string]string {
	recipe := map[string]string{"game": r.Setup.Game, "hill": describeHill(r.Setup.Benchmark())}
	for name, value := range r.Settings() {
		text, _ := json.Marshal(value) // It has been stored so.
		recipe[name] = strings.NewReplacer(`"`, "", "[", "", "]", "").Replace(string(text))
	}
	if t := r.Setup.Template; t != nil {
		recipe["init"] = fmt.Sprintf("%s (%08x)", t.Path, crc32.ChecksumIEEE(fmt.Append(nil, t.Text, t.Vary, t.Except)))
	}
	delete(recipe, "seed")
	return recipe
}

// describeHill is the same only for the same opponents and weights.
func describeHill(b evolve.Benchmark) string {
	return fmt.Sprintf("%s (%08x)", terminal.Counted(len(b.Opponents), "opponent"), crc32.ChecksumIEEE(fmt.Append(nil, b.Opponents, b.Weights)))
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
