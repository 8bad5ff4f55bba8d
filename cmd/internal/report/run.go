package report

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"brood/cmd/internal/live"
	"brood/cmd/internal/terminal"
	"brood/evolve"
	"brood/mutate/parts"
	"brood/seeds/catalog"
	"brood/store"
)

// A Run is an open run file.
type Run struct {
	*store.Reader
	Path string
	// Known is its game, or nil if this program does not know that. The run's warriors are then only text.
	Known *catalog.Game
	// Grammar returns its parts, the player's own among them, or nil.
	Grammar func() *parts.Grammar
}

// NewRun takes a nil game if that is unknown.
func NewRun(reader *store.Reader, path string, known *catalog.Game) Run {
	grammar := func() *parts.Grammar {
		if known == nil {
			return nil
		}
		g, _ := parts.Of(known.Genetics).Adding(reader.Setup.Parts) // A later brood may refuse them, and then has none to tell of.
		return g
	}
	return Run{reader, path, known, sync.OnceValue(grammar)}
}

// NeedGame fails if the run's game is unknown, and says what would work.
func (r Run) NeedGame(instead string) error {
	if r.Known == nil {
		return fmt.Errorf("%s is a run of %q, which this brood does not play; %s", r.Path, r.Setup.Game, instead)
	}
	return nil
}

// RuleFlags spell out a game, and the options that its battles depend on: all of them, or only those that are unusual.
func RuleFlags(g *catalog.Game, all bool) string {
	flags := "--game " + terminal.ShellWord(g.Entry.Name)
	for _, o := range g.Entry.Options {
		if value := g.Options[o.Name]; !o.Breeding && (all || value != o.Default) {
			flags += " --" + o.Name + " " + terminal.ShellWord(value)
		}
	}
	return flags
}

// Rules are all of the run's [RuleFlags]. Of an unknown game, every stored option counts.
func (r Run) Rules() string {
	if r.Known != nil {
		return RuleFlags(r.Known, true)
	}
	stored := catalog.Game{Entry: catalog.Entry{Name: r.Setup.Game}, Options: r.Setup.Options}
	for _, name := range slices.Sorted(maps.Keys(r.Setup.Options)) {
		stored.Entry.Options = append(stored.Entry.Options, catalog.Option{Name: name})
	}
	return RuleFlags(&stored, true)
}

// Meaning is the same for two runs if their scores on these benchmarks can be compared.
func (r Run) Meaning(b evolve.Benchmark) string {
	parts := []string{r.Rules()}
	for i, w := range b.Opponents {
		parts = append(parts, fmt.Sprint(w, b.Weights[i]))
	}
	return fmt.Sprintf("%q", slices.Sorted(slices.Values(parts)))
}

// Settings returns a run's, by the names of their flags.
func (r Run) Settings() map[string]any { return settingsOf(r.Setup, r.Known) }

// settingsOf takes a nil game if that is unknown.
func settingsOf(setup store.Setup, g *catalog.Game) map[string]any {
	all := map[string]any{"init": setup.Init}
	for _, field := range setup.Settings.Fields() {
		if text, _ := json.Marshal(field.Value); !field.Silent {
			all[field.Name] = json.RawMessage(text)
		}
	}
	if setup.Parts != nil {
		all["parts"] = slices.Sorted(maps.Keys(setup.Parts))
	}
	for name, value := range setup.Options {
		all[name] = value
	}
	if g != nil {
		for _, o := range g.Entry.Options {
			if all[o.Name] = g.Options[o.Name]; o.Count {
				all[o.Name] = g.Options.Count(o.Name)
			}
		}
	}
	return all
}

// Suffix ends the name of a warrior's file.
func (r Run) Suffix() string {
	if r.Known == nil {
		return ".txt"
	}
	return r.Known.Entry.Suffix
}

// Title heads a plot.
func (r Run) Title() string {
	return terminal.Printable(fmt.Sprintf("%s: %s, seed %d", filepath.Base(r.Path), r.Setup.Game, r.Setup.Settings.Seed))
}

// Filled returns a tuning's file with a member's values, in place of its markers or as their starts.
func (r Run) Filled(m *evolve.Member, marked bool) (string, error) {
	t, choice, err := r.Template(m)
	if err != nil {
		return "", err
	} else if marked {
		return string(t.Marked(choice)), nil
	}
	return string(t.Fill(choice)), nil
}

// Live is empty for a stopped run, whatever a killed one has left.
func (r Run) Live() live.Status {
	if !r.Running() {
		return live.Status{}
	}
	return live.Read(r.Path)
}
