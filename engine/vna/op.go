package vna

// Both players' variables share one array: P1's bank of slots, then P2's.
const (
	bankSize = 32
	slots    = 2 * bankSize
	// negated is added to a slot to stand for minus its value.
	negated = slots
)

// bank returns the first slot of the variables that a term of a line reads.
func (g *Game) bank(seat uint8, term int) uint8 {
	if g.emulator && term > 0 {
		return 0
	}
	return seat * bankSize
}

// A slotSet has a bit for each slot.
type slotSet uint64

// needsResolving stands for a slot that is never tame, and no letter has.
const needsResolving slotSet = 1 << (slots - 1)

type opKind uint8

const (
	opDie opKind = iota
	opJump
	opIf     // compares the op's number with the variable in target
	opAdd    // target = the op's number
	opAddMod // target = mod(the op's number, modulus)
	opStore  // target = arena.stored
	opCopy
	opCopyRaw // a copy that leaves capitals as they are
	opSwap    // a switch whose two jumps are the same
	opSwitch
)

func (k opKind) sets() bool { return k == opAdd || k == opAddMod || k == opStore }

// An op is a line compiled for one seat. It has four fields, each the sum of a variable, a constant and some
// addends. They are the two addresses of a COPY or a SWITCH, and then the jumps. In a SET or an IF, field 0 is
// no address but the op's number, which is exact.
type op struct {
	// needs has the slots that must be tame for the op to run as it is.
	needs     slotSet
	offsets   offsets
	variables [fields]uint8
	// The op's addends are a stretch of the table's, sorted by kind. These are where each kind begins.
	firstProbe, firstPair, firstVariable, end uint32
	constant                                  int32 // of the number
	modulus                                   int32
	kind                                      opKind
	target                                    uint8
}

const (
	fields = 4
	// jump is the field that says where to go, or the first of those that do.
	jump = 2
	// lastJump is the field of an IF's third jump.
	lastJump = 1
)

// offsets has 16 bits for each field, so that one addition serves all four.
type offsets uint64

func inField(field int, offset uint16) offsets { return offsets(offset) << (16 * field) }

func (o offsets) of(field int) uint16 { return uint16(o >> (16 * field)) }

// An addend adds to a field of an op. There are three kinds:
//
//   - A probe asks num at an operand, and adds adds[answer].
//   - A pair goes on to ask num at the variable second plus via[answer], and adds times[answer] * adds[second answer].
//   - A further variable adds its value modulo Size, times adds[0].
type addend struct {
	at         operand
	second     uint8
	via, times [8]uint8
	adds       [8]offsets
}

// fieldOf returns the field that a term of a line goes to.
func fieldOf(line Line, term int) int {
	switch len(line) {
	case Jump:
		return jump
	case Set:
		return 0
	case If:
		return [If]int{0, 0, jump, jump + 1, lastJump}[term]
	default:
		return term
	}
}

// isNumber reports whether a term's whole value counts, and not just where it points.
func isNumber(line Line, term int) bool { return len(line) == Set || len(line) == If && term < jump }
