package timecore

// A cell is an instruction as the simulator holds it: three fields of 16 bits, the opcode, and a bit for each
// operand that is indirect. A Data's number takes the first two fields. Equal cells are equal in Go.
type cell uint64

const (
	opcodeShift   = 48
	indirectShift = 56
)

func pack(in Instruction) cell {
	if in.Op == Data {
		return datum(int32(in.Fields[0]))
	}
	c := cell(in.Op) << opcodeShift
	for side, field := range in.Fields {
		if c |= cell(uint16(field)) << (16 * side); in.Indirect[side] {
			c |= 1 << (indirectShift + side)
		}
	}
	return c
}

func datum(n int32) cell { return cell(uint32(n)) }

func (c cell) op() Opcode               { return Opcode(c >> opcodeShift) }
func (c cell) isData() bool             { return c>>opcodeShift == 0 }
func (c cell) value() int32             { return int32(c) }
func (c cell) field(side int) uint16    { return uint16(c >> (16 * side)) }
func (c cell) hasIndirect() bool        { return c>>indirectShift != 0 }
func (c cell) isIndirect(side int) bool { return c>>(indirectShift+side)&1 != 0 }
