package catalog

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
	"brood/seeds"
)

// BuiltIn returns the games that come with brood.
func BuiltIn() Catalog {
	return Catalog{Games: []Entry{
		vnaEntry(),
		coreWar("nano", "nano"),
		coreWar("tiny", "icws94", "tiny"),
		coreWar("94nop", "icws94", "94nop"),
		coreWar("94", "icws94", "94nop"),
		coreWar("88", "88"),
		coreWar("lp", "icws94", "lp"),
		coreWar("94x", "icws94", "94x"),
		inCore(Entry{Name: "1989", Suffix: ".cw", Hill: builtIn("1989"), Holdout: builtIn("holdout/1989")}, cw1989.Defaults(), cw1989.New, mutate1989.New),
		inCore(Entry{Name: "timecore", Suffix: ".tcw", Hill: builtIn("timecore"), Holdout: builtIn("holdout/timecore")}, timecore.Defaults(), timecore.New, mutatetimecore.New),
	}}
}

func builtIn(folders ...string) func(engine.Game) ([]seeds.Seed, error) {
	return func(game engine.Game) ([]seeds.Seed, error) { return seeds.Read(game, folders...) }
}

func vnaEntry() Entry {
	return Entry{Name: "vna", Suffix: ".vna", Hill: builtIn("vna"), Holdout: builtIn("holdout/vna"), Open: openVNA,
		Options: []Option{
			{Name: "rules", Default: "written", Choices: []string{"written", "emulator"}, Usage: "`NAME` follow the post's text, or its code: written, emulator"},
			{Name: "fill", Default: "x", Usage: "the `LINE` that fills the empty array"},
			{Name: "rounds", Default: "2000", Count: true, Usage: "a battle is a draw after `N` rounds"},
			{Name: "max-tokens", Default: "200", Count: true, Breeding: true, Usage: "breed warriors of at most `N` tokens"},
		},
		Original: Program{Name: "the 2009 page", Options: Options{"rules": "emulator"}, CodeOnly: true,
			HowToBreed: `For that page, breed or tune with "--rules emulator".`,
			HowToSend:  `Comments hang the 2009 page, so paste what "brood export --bare" prints.`},
	}
}

func openVNA(o Options) (engine.Game, mutate.Genetics, error) {
	game, err := vna.New(vna.Rules{Emulator: o["rules"] == "emulator", Fill: o["fill"], Rounds: o.Count("rounds")})
	if err != nil {
		return nil, nil, err
	}
	genetics, err := mutatevna.New(game, o.Count("max-tokens"))
	return game, genetics, err
}

// RedcodeSuffix is that of the games of Core War.
const RedcodeSuffix = ".red"

// Heading returns a file's ;redcode line, or "", and those of the catalog's games that it may mean, the likeliest first.
func (c Catalog) Heading(src []byte) (line string, games []string) {
	line, hills := redcode.Heading(src)
	return line, slices.DeleteFunc(slices.Clone(hills), func(hill string) bool { return !slices.Contains(c.Names(), hill) })
}

func coreWar(hill string, folders ...string) Entry {
	usual, _ := redcode.Hill(hill) // It is a standard one.
	open := func(ring engine.Ring) (*redcode.Game, error) {
		rules := usual
		rules.Ring = ring
		return redcode.New(rules)
	}
	e := Entry{Name: hill, Suffix: RedcodeSuffix, Hill: coreWarHill(folders), Holdout: builtIn("holdout/" + folders[len(folders)-1])}
	return inCore(e, usual.Ring, open, mutateredcode.New)
}

// coreWarHill adds the warriors that were bred for the last folder's game, but for those that changed rules refuse.
func coreWarHill(folders []string) func(engine.Game) ([]seeds.Seed, error) {
	return func(game engine.Game) ([]seeds.Seed, error) {
		hill, err := seeds.Read(game, folders...)
		bred, _ := seeds.Read(game, "bred/"+folders[len(folders)-1])
		return append(hill, bred...), err
	}
}

// inCore completes the entry of a game that is played in a core.
func inCore[G engine.Game](e Entry, usual engine.Ring, open func(engine.Ring) (G, error), genetics func(G) mutate.Genetics) Entry {
	count := func(name string, standard int, usage string) Option {
		return Option{Name: name, Default: strconv.Itoa(standard), Usage: usage, Count: true}
	}
	e.Options = []Option{
		count("core", usual.Core, "the core has `N` cells"),
		count("cycles", usual.Cycles, "a battle is a draw after `N` cycles, or ticks"),
		count("processes", usual.Processes, "a warrior may have `N` processes, or threads"),
		count("length", usual.Length, "a warrior may have `N` instructions"),
		count("distance", usual.Distance, "warriors start at least `N` cells apart"),
		count("placements", usual.Placements, "a match has at most `N` battles"),
	}
	e.Open = func(o Options) (engine.Game, mutate.Genetics, error) {
		game, err := open(engine.Ring{Core: o.Count("core"), Cycles: o.Count("cycles"), Processes: o.Count("processes"),
			Length: o.Count("length"), Distance: o.Count("distance"), Placements: o.Count("placements")})
		if err != nil {
			return nil, nil, err
		}
		return game, genetics(game), nil
	}
	return e
}
