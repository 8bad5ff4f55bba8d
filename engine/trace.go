package engine

// An Outcome is how a battle ended.
type Outcome struct {
	// Winner is 1 or 2, or 0 for a draw.
	Winner int `json:"winner"`
	// End names the cause in the game's own word, or is "limit" for a draw.
	End string `json:"end"`
	// Round is the last round begun, counted from 1.
	Round int `json:"round"`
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
}

// A Write is a cell's new content.
type Write struct {
	Address int    `json:"address"`
	Line    string `json:"line"`
}

// An Assignment is a variable's new value.
type Assignment struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}
