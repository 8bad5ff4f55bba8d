package main

import (
	"slices"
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

var games = slices.Concat([]gameRow{{
	name: "vna", suffix: ".vna", seeds: []string{"vna"}, open: openVNA,
	options: []option{
		{name: "rules", standard: "written", choices: []string{"written", "emulator"}, usage: "`NAME` written follows the post's text, and emulator its code"},
		{name: "fill", standard: "x", usage: "the `LINE` that fills the empty array"},
		{name: "rounds", standard: "2000", usage: "a battle is a draw after `N` rounds", count: true},
		{name: "max-tokens", standard: "200", usage: "breed warriors of at most `N` tokens", count: true, breeding: true},
	},
}}, coreWarRows(), []gameRow{row1989(), timeCoreRow()})

func openVNA(o options) (engine.Game, mutate.Genetics, error) {
	game, err := vna.New(vna.Rules{Emulator: o["rules"] == "emulator", Fill: o["fill"], Rounds: o.count("rounds")})
	if err != nil {
		return nil, nil, err
	}
	genetics, err := mutatevna.New(game, o.count("max-tokens"))
	return game, genetics, err
}

// ringOptions are the settings of every game in a core.
var ringOptions = []option{
	{name: "core", usage: "the core has `N` cells"},
	{name: "cycles", usage: "a battle is a draw after `N` cycles, or ticks"},
	{name: "processes", usage: "a warrior may have `N` processes, or threads"},
	{name: "length", usage: "a warrior may have `N` instructions"},
	{name: "distance", usage: "warriors start at least `N` cells apart"},
	{name: "placements", usage: "a match has at most `N` battles"},
}

// ringRow makes the row of such a game. fields has its rules' numbers in the order of ringOptions.
func ringRow[R any, G engine.Game](row gameRow, usual R, fields func(*R) []*int, open func(R) (G, error), genetics func(G) mutate.Genetics) gameRow {
	for i, o := range ringOptions {
		o.standard, o.count = strconv.Itoa(*fields(&usual)[i]), true
		row.options = append(row.options, o)
	}
	row.open = func(chosen options) (engine.Game, mutate.Genetics, error) {
		rules := usual
		for i, field := range fields(&rules) {
			*field = chosen.count(ringOptions[i].name)
		}
		game, err := open(rules)
		if err != nil {
			return nil, nil, err
		}
		return game, genetics(game), nil
	}
	return row
}

// coreWarRows has a row for each standard hill.
func coreWarRows() (rows []gameRow) {
	seeds := map[string][]string{"nano": {"nano"}, "tiny": {"icws94", "tiny"}, "94nop": {"icws94", "94nop"}, "94": {"icws94", "94nop", "94"}, "88": {"88"}}
	for _, hill := range redcode.Hills() {
		rows = append(rows, ringRow(gameRow{name: hill.Hill, suffix: ".red", seeds: seeds[hill.Hill]}, hill, func(r *redcode.Rules) []*int {
			return []*int{&r.Core, &r.Cycles, &r.Processes, &r.Length, &r.Distance, &r.Placements}
		}, redcode.New, mutateredcode.New))
	}
	return rows
}

func row1989() gameRow {
	return ringRow(gameRow{name: "1989", suffix: ".cw", seeds: []string{"1989"}}, cw1989.Defaults(), func(r *cw1989.Rules) []*int {
		return []*int{&r.Core, &r.Cycles, &r.Processes, &r.Length, &r.Distance, &r.Placements}
	}, cw1989.New, mutate1989.New)
}

func timeCoreRow() gameRow {
	return ringRow(gameRow{name: "timecore", suffix: ".tcw", seeds: []string{"timecore"}}, timecore.Defaults(), func(r *timecore.Rules) []*int {
		return []*int{&r.Core, &r.Ticks, &r.Threads, &r.Length, &r.Gap, &r.Placements}
	}, timecore.New, mutatetimecore.New)
}
