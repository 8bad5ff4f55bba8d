package main

import (
	"strconv"

	"brood/engine"
	"brood/engine/cw1989"
	"brood/engine/redcode"
	"brood/engine/timecore"
	"brood/engine/vna"
	"brood/mutate"
	mutate1989 "brood/mutate/cw1989"
	mutateredcode "brood/mutate/redcode"
	mutatetimecore "brood/mutate/timecore"
	mutatevna "brood/mutate/vna"
)

// A gameRow ties a game to its operators and its built-in hill.
type gameRow struct {
	name    string
	suffix  string
	seeds   []string // folders
	options []option
	open    func(options) (engine.Game, mutate.Genetics, error)
}

// An option is a setting of one game: a flag, and a key of --batch and of the run file.
type option struct {
	name, standard, usage string
	choices               []string // are all its values, if they are few.
	count                 bool     // It is a whole number above 0.
	breeding              bool     // Battles do not depend on it.
}

type options map[string]string

func (o options) count(name string) int {
	n, _ := strconv.Atoi(o[name]) // openGame has checked it.
	return n
}

// games is the one list of them. The first is the default.
var games = []gameRow{
	{name: "vna", suffix: ".vna", seeds: []string{"vna"}, open: openVNA, options: []option{
		{name: "rules", standard: "written", choices: []string{"written", "emulator"}, usage: "`NAME` follow the post's text, or its code: written, emulator"},
		{name: "fill", standard: "x", usage: "the `LINE` that fills the empty array"},
		{name: "rounds", standard: "2000", usage: "a battle is a draw after `N` rounds", count: true},
		{name: "max-tokens", standard: "200", usage: "breed warriors of at most `N` tokens", count: true, breeding: true},
	}},
	coreWarRow("nano", "nano"),
	coreWarRow("tiny", "icws94", "tiny"),
	coreWarRow("94nop", "icws94", "94nop"),
	coreWarRow("94", "icws94", "94nop"),
	coreWarRow("88", "88"),
	ringRow(gameRow{name: "1989", suffix: ".cw", seeds: []string{"1989"}}, cw1989.Defaults(), cw1989.New, mutate1989.New),
	ringRow(gameRow{name: "timecore", suffix: ".tcw", seeds: []string{"timecore"}}, timecore.Defaults(), timecore.New, mutatetimecore.New),
}

func openVNA(o options) (engine.Game, mutate.Genetics, error) {
	game, err := vna.New(vna.Rules{Emulator: o["rules"] == "emulator", Fill: o["fill"], Rounds: o.count("rounds")})
	if err != nil {
		return nil, nil, err
	}
	genetics, err := mutatevna.New(game, o.count("max-tokens"))
	return game, genetics, err
}

func coreWarRow(hill string, seeds ...string) gameRow {
	usual, _ := redcode.Hill(hill)
	return ringRow(gameRow{name: hill, suffix: ".red", seeds: seeds}, usual.Ring, func(ring engine.Ring) (*redcode.Game, error) {
		rules := usual
		rules.Ring = ring
		return redcode.New(rules)
	}, mutateredcode.New)
}

// ringRow completes the row of a game in a core.
func ringRow[G engine.Game](row gameRow, usual engine.Ring, open func(engine.Ring) (G, error), genetics func(G) mutate.Genetics) gameRow {
	count := func(name string, standard int, usage string) option {
		return option{name: name, standard: strconv.Itoa(standard), usage: usage, count: true}
	}
	row.options = []option{
		count("core", usual.Core, "the core has `N` cells"),
		count("cycles", usual.Cycles, "a battle is a draw after `N` cycles, or ticks"),
		count("processes", usual.Processes, "a warrior may have `N` processes, or threads"),
		count("length", usual.Length, "a warrior may have `N` instructions"),
		count("distance", usual.Distance, "warriors start at least `N` cells apart"),
		count("placements", usual.Placements, "a match has at most `N` battles"),
	}
	row.open = func(o options) (engine.Game, mutate.Genetics, error) {
		game, err := open(engine.Ring{Core: o.count("core"), Cycles: o.count("cycles"), Processes: o.count("processes"),
			Length: o.count("length"), Distance: o.count("distance"), Placements: o.count("placements")})
		if err != nil {
			return nil, nil, err
		}
		return game, genetics(game), nil
	}
	return row
}
