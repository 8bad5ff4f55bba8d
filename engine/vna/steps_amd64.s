//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This follows stepsInGo in steps.go, which explains it.

#define ARENA DI
#define RING SI // &ring[HERE]
#define HERE R8
#define THERE R9
#define SEAT R10 // the seat times the size of an op
#define CLOCK R11
#define PROBED R12
#define OP R13
#define AT R14 // the op's offsets, with its addends
#define EVENT R15

// The places of the arena's fields.
#define CORE (arena_state+state_core)
#define POINTERS (arena_state+state_pointers)
#define TO_MOVE (arena_state+state_seat)
#define VALUES (arena_state+state_registers+registers_values)
#define RESIDUES (arena_state+state_registers+registers_residues)
#define WILD (arena_state+state_registers+registers_wild)
#define HASH (arena_state+state_registers+registers_hash)
#define OPS (arena_table+table_ops)
#define ADDENDS (arena_table+table_addends)

// ADDEND sets r to the address of the addend whose number is in a field of the op.
#define ADDEND(field, r) \
	MOVL   field(OP), r; \
	IMUL3Q $addend__size, r, r; \
	ADDQ   ADDENDS(ARENA), r

// ASK takes a variable in AX and an offset in CX. It logs the probe, whose place is DX, and leaves the answer in CX.
#define ASK \
	MOVBLZX RESIDUES(ARENA)(AX*1), AX; \
	ADDL    CX, AX; \
	MOVBLZX (RING)(AX*1), AX; \
	MOVL    CORE(ARENA)(AX*4), CX; \
	ANDL    $const_termsMask, CX; \
	MOVWLZX PROBED, DX; \
	MOVB    AX, (arena_probes+sighting_address)(ARENA)(DX*2); \
	MOVB    CX, (arena_probes+sighting_terms)(ARENA)(DX*2); \
	INCL    PROBED

#define ASK_FIRST \
	MOVBLZX (addend_at+operand_variable)(BX), AX; \
	MOVBLZX (addend_at+operand_offset)(BX), CX; \
	ASK

// These set DX to a field of the offsets.
#define FIELD0 MOVWLZX AT, DX
#define FIELD1 MOVL AT, DX; SHRL $16, DX
#define FIELD2 MOVQ AT, DX; SHRQ $32, DX; MOVWLZX DX, DX
#define FIELD3 MOVQ AT, DX; SHRQ $48, DX

// ADDRESS sets r to where a field points, whose offset is in DX.
#define ADDRESS(field, r) \
	MOVBLZX (op_variables+field)(OP), r; \
	MOVBLZX RESIDUES(ARENA)(r*1), r; \
	ADDL    DX, r; \
	MOVBLZX (RING)(r*1), r

// NUMBER sets AX to the op's number. It uses DX.
#define NUMBER \
	MOVBLZX   op_variables(OP), AX; \
	CVTTSD2SL VALUES(ARENA)(AX*8), AX; \
	FIELD0; \
	ADDL      op_constant(OP), DX; \
	ADDL      DX, AX

// PASS moves the player to the address in AX, and gives the turn to the other.
#define PASS \
	CMPL AX, $const_Size; \
	JEQ  die; \
	MOVL THERE, HERE; \
	MOVL AX, THERE; \
	XORL $op__size, SEAT

// func stepsInAssembly(a *arena, resolved *op, stop uint32) pause
TEXT ·stepsInAssembly(SB), NOSPLIT, $0-25
	MOVQ    a+0(FP), ARENA
	MOVBLZX TO_MOVE(ARENA), AX
	IMUL3L  $op__size, AX, SEAT
	MOVBLZX POINTERS(ARENA)(AX*1), HERE
	XORL    $1, AX
	MOVBLZX POINTERS(ARENA)(AX*1), THERE
	MOVL    arena_clock(ARENA), CLOCK
	MOVL    arena_probed(ARENA), PROBED
	MOVQ    resolved+8(FP), OP
	TESTQ   OP, OP
	JNZ     step
	PCALIGN $32

next:
	CMPL   CLOCK, stop+16(FP)
	JAE    watch
	MOVL   CORE(ARENA)(HERE*4), AX
	SHRL   $4, AX
	IMUL3L $(2*op__size), AX, AX
	ADDL   SEAT, AX
	LEAQ   OPS(ARENA)(AX*1), OP
	MOVQ   WILD(ARENA), AX
	TESTQ  AX, op_needs(OP)
	JNZ    resolve

step:
	LEAQ ·ring(SB), RING
	ADDQ HERE, RING
	MOVQ op_offsets(OP), AT
	MOVL op_firstProbe(OP), AX
	CMPL AX, op_end(OP)
	JEQ  log

	// BX is the addend, and EVENT the end of its kind.
	ADDEND(op_firstProbe, BX)
	ADDEND(op_firstPair, EVENT)
	CMPQ BX, EVENT
	JEQ  pairs

probe:
	ASK_FIRST
	ADDQ addend_adds(BX)(CX*8), AT
	ADDQ $addend__size, BX
	CMPQ BX, EVENT
	JNE  probe

pairs:
	MOVL op_firstPair(OP), AX
	CMPL AX, op_end(OP)
	JEQ  log
	ADDEND(op_firstVariable, EVENT)
	CMPQ BX, EVENT
	JEQ  variables

pair:
	ASK_FIRST
	MOVBLZX addend_times(BX)(CX*1), AX
	MOVQ    AX, X0
	MOVBLZX addend_second(BX), AX
	MOVBLZX addend_via(BX)(CX*1), CX
	ASK
	MOVQ    X0, AX
	IMULQ   addend_adds(BX)(CX*8), AX
	ADDQ    AX, AT
	ADDQ    $addend__size, BX
	CMPQ    BX, EVENT
	JNE     pair

variables:
	ADDEND(op_end, EVENT)

variable:
	CMPQ    BX, EVENT
	JEQ     log
	MOVBLZX (addend_at+operand_variable)(BX), AX
	MOVBLZX RESIDUES(ARENA)(AX*1), AX
	IMULQ   addend_adds(BX), AX
	ADDQ    AX, AT
	ADDQ    $addend__size, BX
	JMP     variable

log:
	INCL    CLOCK
	MOVL    CLOCK, AX
	ANDL    $(const_logSize-1), AX
	IMUL3L  $event__size, AX, AX
	LEAQ    arena_log(ARENA)(AX*1), EVENT
	MOVL    CORE(ARENA)(HERE*4), AX
	MOVL    AX, event_line(EVENT)
	MOVB    HERE, event_here(EVENT)
	MOVL    PROBED, event_probed(EVENT)
	MOVBLZX op_kind(OP), CX
	MOVB    CX, event_kind(EVENT)
	CMPL    CX, $const_opCopy
	JB      noWrite

	// AX and BX are the addresses, and CX and DX what they hold.
	FIELD0
	ADDRESS(0, AX)
	FIELD1
	ADDRESS(1, BX)
	MOVL CORE(ARENA)(AX*4), CX
	MOVL CORE(ARENA)(BX*4), DX
	MOVB AX, event_a(EVENT)
	MOVB BX, event_b(EVENT)
	MOVL CX, event_atA(EVENT)
	MOVL DX, event_atB(EVENT)
	MOVL CX, CORE(ARENA)(BX*4)
	CMPB op_kind(OP), $const_opSwap
	JB   copy
	MOVL DX, CORE(ARENA)(AX*4)
	JEQ  firstJump
	CMPL CX, DX
	JEQ  firstJump

secondJump:
	FIELD3
	ADDRESS(3, AX)
	JMP pass

copy:
	TESTL $const_capitalBit, CX
	JNZ   capitals

firstJump:
	FIELD2
	ADDRESS(2, AX)

pass:
	PASS
	TESTL $1, CLOCK
	JNZ   next

	// Look at the situation.
	MOVL    THERE, AX
	SUBL    HERE, AX
	LEAL    const_Size(AX), DX
	CMOVLCS DX, AX
	MOVL    CORE(ARENA)(HERE*4), DX
	SHLQ    $8, DX
	ADDQ    HASH(ARENA), AX
	ADDQ    DX, AX
	IMUL3L  $const_markScatter, AX, DX
	SHRL    $(32-const_markBits), DX
	CMPQ    AX, (arena_watch+watch_situations)(ARENA)(DX*8)
	JEQ     watch
	CMPQ    AX, (arena_watch+watch_far+mark_situation)(ARENA)
	JNE     next

watch:
	MOVB $const_toWatch, ret+24(FP)

leave:
	XORL  AX, AX
	TESTL SEAT, SEAT
	SETNE AX
	MOVB  AX, TO_MOVE(ARENA)
	MOVB  HERE, POINTERS(ARENA)(AX*1)
	XORL  $1, AX
	MOVB  THERE, POINTERS(ARENA)(AX*1)
	MOVL  CLOCK, arena_clock(ARENA)
	MOVL  PROBED, arena_probed(ARENA)
	RET

noWrite:
	CMPL CX, $const_opAdd
	JB   noSet

	// BX is the slot, and AX its new value.
	MOVBLZX op_target(OP), BX
	MOVB    BX, event_a(EVENT)
	MOVQ    VALUES(ARENA)(BX*8), AX
	MOVQ    AX, event_before(EVENT)
	NUMBER
	CMPL    CX, $const_opAddMod
	JB      set
	JA      store
	CDQ
	IDIVL   op_modulus(OP)
	MOVL    DX, AX

set:
	XORPS    X0, X0
	CVTSL2SD AX, X0
	LEAL     (const_tameLimit-1)(AX), DX
	CMPL     DX, $(2*const_tameLimit-1)
	JAE      notTame
	MOVSD    X0, VALUES(ARENA)(BX*8)
	MOVQ     WILD(ARENA), DX
	BTRQ     BX, DX
	MOVQ     DX, WILD(ARENA)

	// Take AX modulo Size, dividing by a multiplication.
	ADDL    $(const_Size*const_tameLimit), AX
	IMUL3Q  $((1<<38)/const_Size+1), AX, DX
	SHRQ    $38, DX
	IMUL3L  $const_Size, DX, DX
	SUBL    DX, AX
	MOVBLZX RESIDUES(ARENA)(BX*1), CX
	MOVB    AX, RESIDUES(ARENA)(BX*1)
	MOVL    $const_Size, DX
	SUBL    AX, DX
	MOVB    DX, (RESIDUES+const_negated)(ARENA)(BX*1)
	SUBQ    CX, AX
	LEAQ    ·slotHashes(SB), DX
	IMULQ   (DX)(BX*8), AX
	ADDQ    AX, HASH(ARENA)
	MOVBLZX 1(RING), AX
	JMP     pass

noSet:
	CMPL      CX, $const_opJump
	JEQ       firstJump
	JB        die
	NUMBER
	MOVBLZX   op_target(OP), BX
	CVTTSD2SL VALUES(ARENA)(BX*8), BX
	CMPL      AX, BX
	JEQ       firstJump
	JGT       secondJump
	FIELD1
	ADDRESS(1, AX)
	JMP       pass

notTame:
	MOVSD X0, arena_stored(ARENA)

store:
	MOVB $const_toStore, ret+24(FP)

passAndLeave:
	FIELD2
	ADDRESS(2, AX)
	PASS
	JMP leave

capitals:
	CMPB op_kind(OP), $const_opCopyRaw
	JEQ  firstJump
	MOVB $const_toSubstitute, ret+24(FP)
	JMP  passAndLeave

resolve:
	MOVB $const_toResolve, ret+24(FP)
	JMP  leave

die:
	MOVB $const_toDie, ret+24(FP)
	JMP  leave
