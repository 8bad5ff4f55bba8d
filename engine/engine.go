// Package engine holds what all games share: warriors, matches and their
// tallies, and the pool that fights on every core.
//
// A battle is two warriors, or in some games more, and a start, which places them.
// A match is every start of the game in both seats. Nothing in a match is
// random, so its tally is exact and the same on every computer.
//
// Each game is a package below this one, and implements [Game]. Such a package
// also exports its instructions, from which operators build warriors; a program that
// only parses and fights needs just its New.
//
// What only some games can do is an optional interface, such as [Placed].
package engine

import "slices"

// A Warrior is a valid program of one game. It never changes, and may be used
// from many goroutines.
type Warrior interface {
	// String returns the normal spelling, without comments or a final newline.
	// Two warriors of a game are the same exactly when their strings are.
	String() string
	// Size is the warrior's weight: tokens or instructions, as its game counts.
	Size() int
}

// An Entrant is a warrior with what its file says about it.
type Entrant struct {
	Name   string
	Author string
	Notes  []string // one for each ;strategy comment
	// Warnings are about what the game accepts in the file, but its author may not mean.
	Warnings []*SyntaxError
	Warrior  Warrior
	// Group is the part of a hill that an opponent belongs to, if any.
	Group string
	// Keep has the lines that are marked ;keep, in order. They are lines of the normal spelling, counted from 0.
	Keep []int
	// Text is the file that it was read from, where that is known. Its descendants take their labels and comments from it.
	Text string
	// Own is set on a founder that the player has named. Its descendants keep a share of the search.
	Own bool
}

// Warriors returns the entrants' warriors, in order.
func Warriors(entrants []Entrant) []Warrior {
	warriors := make([]Warrior, len(entrants))
	for i, e := range entrants {
		warriors[i] = e.Warrior
	}
	return warriors
}

// A Game is a language and one choice of its rules. Its methods may be called
// from many goroutines, and take only warriors of the same language.
type Game interface {
	// Parse reads a warrior's file. A mistake in the text is a [*SyntaxError]:
	// the first, which leads to the others that were found.
	Parse(src []byte) (Entrant, error)
	// Format writes a file that Parse reads back as e, but for what its comments cannot hold.
	Format(e Entrant) string
	// Starts lists the starts that a match plays in each seat.
	Starts() []int
	// Load sets up one battle, to be played step by step. It fails on a start, or
	// a number of players, that the rules do not allow.
	Load(start int, players ...Warrior) (Battle, error)
	// NewMachine returns a fast player of matches.
	NewMachine() Machine
}

// A Lookup returns the game with a name and settings, as a run file or a cluster gives them.
// Both are spelt as on brood's command line. VNA.4 has the settings rules, fill, rounds and
// max-tokens, and a game in a core has a [Ring]'s fields, in lower case.
type Lookup func(name string, options map[string]string) (Game, error)

// A Machine plays matches as fast as it can, with the results that
// [Battle.Play] gives, unless a warrior remembers earlier battles of its match. It
// reuses its memory, so it serves one goroutine.
type Machine interface {
	// Match plays the sampled battles of a against b, and tallies them for a.
	Match(a, b Warrior, sample Sample) Tally
}

// A Remembering game lets a warrior remember the earlier battles of its match.
type Remembering interface {
	// LoadInMatch sets up a battle of a's match against b, with what both remember by then. In seat 0, a is the
	// first player. It reports false if neither remembers, or if start is not one of the match's.
	LoadInMatch(a, b Warrior, seat, start int) (Battle, bool)
}

// A Typesetter can spread a warrior's long lines over several.
type Typesetter interface {
	// LayOut is Format with the code in lines of at most width characters, as far as the
	// language allows. It breaks only lines that are too long.
	LayOut(e Entrant, width int) string
}

// A Lister has a way of showing a warrior that tells more than its normal spelling.
type Lister interface {
	// List returns a text that reads back as w.
	List(w Warrior) string
}

// A Labeller can write a warrior as a player would: with labels, named numbers and comments.
type Labeller interface {
	// Label is Format in that style. The warrior keeps the names and comments of the lines that
	// it shares with one of the models, whichever is most like it.
	Label(e Entrant, models ...Model) string
	// LinesOf returns for each instruction of a source the line, counted from 1, that it is written on.
	LinesOf(text string) []int
}

// A Model is the source of a warrior that another descends from.
type Model struct {
	Text string
	// Designed is set if a program put it together, so that its names matter only where they are used.
	Designed bool
}

// A Host knows what its game's hills accept.
type Host interface {
	// Admit is Parse, but also refuses what would not be a sound entry, though it may be an opponent.
	Admit(src []byte) (Entrant, error)
	// Entry returns a player's source of w as it can be sent: headed for this game, and such that every hill reads it as w.
	// It reports whether that has all of the player's text.
	Entry(text string, w Warrior) (entry string, whole bool)
}

// Admit is a [Host]'s, and Parse in another game.
func Admit(game Game, src []byte) (Entrant, error) {
	if host, ok := game.(Host); ok {
		return host.Admit(src)
	}
	return game.Parse(src)
}

// Names lists those of some entrants.
func Names(entrants []Entrant) []string {
	all := make([]string, len(entrants))
	for i, e := range entrants {
		all[i] = e.Name
	}
	return all
}

// IndexOf returns the place of the entrant that has w's code, or -1.
func IndexOf(entrants []Entrant, w Warrior) int {
	return slices.IndexFunc(entrants, func(e Entrant) bool { return e.Warrior.String() == w.String() })
}

// SameCode reports whether two entrants are one warrior, whatever their names.
func SameCode(a, b Entrant) bool { return a.Warrior.String() == b.Warrior.String() }
