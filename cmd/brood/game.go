package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
	"brood/mutate"
)

// A game is a row, opened with a value for each of its options.
type game struct {
	engine.Game
	row      gameRow
	options  options
	genetics mutate.Genetics
}

func openGame(name string, chosen options) (*game, error) {
	i := slices.IndexFunc(games, func(row gameRow) bool { return row.name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no game %q; this brood plays %s", name, strings.Join(gameNames(), ", "))
	}
	g := &game{row: games[i], options: options{}}
	for _, o := range g.row.options {
		value, ok := chosen[o.name]
		if !ok {
			value = o.standard
		}
		if n, err := strconv.Atoi(value); o.count && (err != nil || n < 1) {
			return nil, fmt.Errorf("%s must be a whole number above 0, not %q", o.name, value)
		} else if o.count {
			value = strconv.Itoa(n)
		} else if o.choices != nil && !slices.Contains(o.choices, value) {
			return nil, fmt.Errorf("%s must be %s, not %q", o.name, strings.Join(o.choices, " or "), value)
		} else if value == "" {
			return nil, fmt.Errorf("%s must not be empty", o.name)
		}
		g.options[o.name] = value
	}
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		if _, ok := g.options[key]; !ok {
			return nil, fmt.Errorf("%s has no setting %s; it has --%s, and --game picks another game", name, key, strings.Join(slices.Sorted(maps.Keys(g.options)), ", --"))
		}
	}
	var err error
	g.Game, g.genetics, err = g.row.open(g.options)
	if bound, ok := errors.AsType[*engine.RangeError](err); ok && chosen[bound.Name] == "" { // Another setting bounds it.
		return nil, fmt.Errorf("%w, which is its default; set --%s too", err, bound.Name)
	}
	return g, err
}

// storedGame is how the store finds a run's game. The result is a *game.
func storedGame(name string, chosen map[string]string) (engine.Game, error) {
	return openGame(name, chosen)
}

func gameNames() (names []string) {
	for _, row := range games {
		names = append(names, row.name)
	}
	return names
}

// gamesWhere names those for which, under their usual rules, something holds.
func gamesWhere(holds func(*game) bool) (names []string) {
	for _, row := range games {
		if g, _ := openGame(row.name, nil); holds(g) { // The usual rules are valid.
			names = append(names, row.name)
		}
	}
	return names
}
