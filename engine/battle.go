package engine

// A Battle is played by a game's plain simulator, which defines its rules.
type Battle interface {
	// Board shows the battle before it is played.
	Board() Board
	// Play may be called once. It calls trace, if that is not nil, after each step.
	// If trace returns false, the battle ends there as "stopped".
	Play(trace func(Step) bool) Outcome
}

// Fight plays one battle.
func Fight(game Game, start int, players ...Warrior) (Outcome, error) {
	battle, err := game.Load(start, players...)
	if err != nil {
		return Outcome{}, err
	}
	return battle.Play(nil), nil
}

// A Board is the memory, and where each player is in it.
type Board struct {
	// Unit is the game's word for a round, in which each player has a turn.
	Unit  string
	Cells []string
	// Seats has each player's place, in order.
	Seats []Seat
	// Variables names those that each player has. They begin at 0.
	Variables []string
}

// A Seat is the Length cells from First on, and the address of the first to run.
type Seat struct{ First, Length, Entry int }

// An Outcome is how a battle ended.
type Outcome struct {
	// Winner is a player, counted from 1, or 0 for a draw.
	Winner int `json:"winner"`
	// End names the cause in the game's own word, or is "limit" for a draw.
	End string `json:"end"`
	// Round is the last round begun, counted from 1.
	Round int `json:"round"`
	// Points has what each player earns, in a battle of more than two.
	Points []int `json:"points,omitempty"`
	// Core and Vars are the memory and each player's variables at the end.
	// They are empty where the game does not define them.
	Core []string    `json:"core,omitempty"`
	Vars [][]float64 `json:"vars,omitempty"`
}

// A Step is one instruction run by one player. Addresses are absolute.
type Step struct {
	Round   int    `json:"round"`
	Player  int    `json:"player"`
	Address int    `json:"address"`
	Line    string `json:"line"`
	// Reads lists the other cells that the instruction looked at.
	Reads  []int   `json:"reads,omitempty"`
	Writes []Write `json:"writes,omitempty"`
	// Set is the variable that the instruction assigned, if any.
	Set *Assignment `json:"set,omitempty"`
	// Next is where the player goes on, unless Death says why it does not.
	Next  int    `json:"next"`
	Death string `json:"death,omitempty"`
	// Note says in words why a trip was refused, or what a fault was, where a game tells.
	Note string `json:"note,omitempty"`
	// Processes is the number that the player has afterwards, where there can be several.
	Processes int `json:"processes,omitempty"`
	// Trip is set if the step sends something through time, or is its arrival.
	Trip *Trip `json:"trip,omitempty"`
}

// A Trip takes a thread, or else a cell, from one round to another.
type Trip struct {
	Thread  bool `json:"thread"`
	From    int  `json:"from"`
	To      int  `json:"to"`
	Arrives bool `json:"arrives"`
}

// Rewinds reports whether this is a departure for the past, after which the next step is in round To.
func (t Trip) Rewinds() bool { return !t.Arrives && t.To <= t.From }

// A Write is a cell's new content.
type Write struct {
	Address int    `json:"address"`
	Line    string `json:"line"`
	// Writer is set if the cell is not now the step's player's, but another's, or with 0 nobody's.
	Writer *int `json:"writer,omitempty"`
}

// An Assignment is a variable's new value.
type Assignment struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}
