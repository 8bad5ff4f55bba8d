package main

import (
	"strconv"

	"brood/engine"
	"brood/engine/redcode"
	"brood/engine/vna"
	"brood/mutate"
	mutateredcode "brood/mutate/redcode"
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

var games = append([]gameRow{{
	name: "vna", suffix: ".vna", seeds: []string{"vna"}, open: openVNA,
	options: []option{
		{name: "rules", standard: "written", choices: []string{"written", "emulator"}, usage: "`NAME` written follows the post's text, and emulator its code"},
		{name: "fill", standard: "x", usage: "the `LINE` that fills the empty array"},
		{name: "rounds", standard: "2000", usage: "a battle is a draw after `N` rounds", count: true},
		{name: "max-tokens", standard: "200", usage: "breed warriors of at most `N` tokens", count: true, breeding: true},
	},
}}, coreWarRows()...)

func openVNA(o options) (engine.Game, mutate.Genetics, error) {
	game, err := vna.New(vna.Rules{Emulator: o["rules"] == "emulator", Fill: o["fill"], Rounds: o.count("rounds")})
	if err != nil {
		return nil, nil, err
	}
	genetics, err := mutatevna.New(game, o.count("max-tokens"))
	return game, genetics, err
}

// coreWarRows has a row for each standard hill, whose settings flags can change.
func coreWarRows() (rows []gameRow) {
	seeds := map[string][]string{"nano": {"nano"}, "tiny": {"icws94", "tiny"}, "94nop": {"icws94", "94nop"}, "94": {"icws94", "94nop", "94"}, "88": {"88"}}
	for _, hill := range redcode.Hills() {
		count := func(name string, standard int, usage string) option {
			return option{name: name, standard: strconv.Itoa(standard), usage: usage, count: true}
		}
		rows = append(rows, gameRow{
			name: hill.Hill, suffix: ".red", seeds: seeds[hill.Hill],
			options: []option{
				count("core", hill.Core, "the core has `N` cells"),
				count("cycles", hill.Cycles, "a battle is a draw after `N` cycles"),
				count("processes", hill.Processes, "a warrior may have `N` processes"),
				count("length", hill.Length, "a warrior may have `N` instructions"),
				count("distance", hill.Distance, "warriors start at least `N` cells apart"),
				count("placements", hill.Placements, "a match has at most `N` battles"),
			},
			open: func(o options) (engine.Game, mutate.Genetics, error) {
				rules := hill
				rules.Core, rules.Cycles, rules.Processes = o.count("core"), o.count("cycles"), o.count("processes")
				rules.Length, rules.Distance, rules.Placements = o.count("length"), o.count("distance"), o.count("placements")
				game, err := redcode.New(rules)
				if err != nil {
					return nil, nil, err
				}
				return game, mutateredcode.New(game), nil
			},
		})
	}
	return rows
}
