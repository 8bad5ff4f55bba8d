package timecore

import "slices"

// A trip is a thread or a cell, and where and when it arrives.
type trip struct {
	owner              int
	departure, arrival int
	sender             int32
	address            uint16
	thread             bool
	cell               cell
}

// A booking is a trip in the ledger. Its serial becomes a thread's id.
type booking struct {
	trip
	serial int32
}

// An overwritten is what a store replaced.
type overwritten struct {
	cell    cell
	address uint16
	writer  uint8
}

// A mark is how far the journal and the saved threads had got when a tick began.
type mark struct{ journal, threads int }

// A standing is one player's, when a tick began, and once that tick's trips had arrived.
type standing struct{ energy, threads, balance, count int }

// A history is all that is needed to go back to any tick of the present one. Memory is
// not copied, but undone from the journal.
type history struct {
	journal []overwritten
	threads []thread
	// marks is by tick, and standings by tick, then by player.
	marks     []mark
	standings []standing
	// ledger is in order of arrival, then of booking. It outlasts every rewind. due is
	// the first booking that has not yet arrived in this history.
	ledger []booking
	due    int
}

func (h *history) forget() {
	*h = history{journal: h.journal[:0], threads: h.threads[:0], marks: h.marks[:0], standings: h.standings[:0], ledger: h.ledger[:0]}
}

// checkpoint notes the world as a tick begins, before any energy is gained.
func (b *battle) checkpoint(gain int) {
	b.marks = append(b.marks, mark{len(b.journal), len(b.threads)})
	threads, standings := b.threads, b.standings
	for i := range b.players {
		p := &b.players[i]
		standings = append(standings, standing{energy: p.energy, threads: len(p.threads), balance: p.energy + gain, count: len(p.threads)})
		if len(p.threads) == 1 { // Copying a slice takes a call.
			threads = append(threads, p.threads[0])
		} else {
			threads = append(threads, p.threads...)
		}
	}
	b.threads, b.standings = threads, standings
}

func (b *battle) isDue() bool { return b.due < len(b.ledger) && b.ledger[b.due].arrival == b.tick }

// arrive applies this tick's trips, and notes what each player then has.
func (b *battle) arrive() {
	for ; b.isDue(); b.due++ {
		t := &b.ledger[b.due]
		p := &b.players[t.owner]
		p.energy -= max(t.departure+1-t.arrival, 0)
		if !t.thread {
			b.store(t.address, t.cell, t.owner)
		} else if len(p.threads) < b.rules.Processes {
			p.threads = append(p.threads, thread{t.serial, t.address})
		} else {
			continue
		}
		if b.tracer != nil {
			b.tracer.arrived(t.trip)
		}
	}
	for i := range b.players {
		s := &b.standings[b.tick*len(b.players)+i]
		s.balance, s.count = b.players[i].energy, len(b.players[i].threads)
	}
}

// firstArriving returns the place in the ledger of the first trip that arrives at tick or later.
func (b *battle) firstArriving(tick int) int {
	i, _ := slices.BinarySearchFunc(b.ledger, tick, func(t booking, tick int) int { return t.arrival - tick })
	return i
}

const tooManyTrips = "its owner has made its last"

func (b *battle) refuse(why string) fate {
	if b.tracer != nil {
		b.note = "the trip is refused, since " + why
	}
	return goesOn
}

// depart sends a trip n ticks into the past, or if n is negative the future. One that is refused goes on.
func (b *battle) depart(t trip, n int) fate {
	p := &b.players[t.owner]
	switch t.departure, t.arrival = b.tick, b.tick+1-n; {
	case n == 0:
		return goesOn
	case t.arrival < 0 || t.arrival >= b.rules.Cycles:
		return b.refuse("it would arrive outside the battle's time")
	case n > 0:
		switch then := &b.standings[t.arrival*len(b.players)+t.owner]; {
		case then.balance < n:
			return b.refuse("its owner had too little energy then")
		case p.trips == mostTrips:
			return b.refuse(tooManyTrips)
		case p.rewound+n > b.rules.Cycles/2:
			return b.refuse("its owner may rewind no more than half the battle")
		case t.thread && then.count >= b.rules.Processes:
			return b.refuse("its owner had no room for a thread then")
		}
		p.rewound += n
		b.book(t)
		b.rewind(t.arrival)
	default:
		if p.energy < -n {
			return b.refuse("its owner has too little energy")
		}
		replayed := slices.ContainsFunc(b.ledger[b.firstArriving(t.arrival):b.firstArriving(t.arrival+1)], func(other booking) bool { return other.trip == t })
		if !replayed && p.trips == mostTrips {
			return b.refuse(tooManyTrips)
		}
		if p.energy += n; !replayed {
			b.book(t)
		}
	}
	if b.tracer != nil {
		b.tracer.departed(t)
	}
	if n > 0 {
		return rewinds
	}
	return departs
}

func (b *battle) book(t trip) {
	p := &b.players[t.owner]
	p.trips++
	if b.ledger = slices.Insert(b.ledger, b.firstArriving(t.arrival+1), booking{t, int32(p.trips)}); t.thread {
		p.awaited = max(p.awaited, t.arrival)
	}
}

// rewind restores the world as it was when a tick began.
func (b *battle) rewind(tick int) {
	m, n := b.marks[tick], len(b.players)
	for _, was := range slices.Backward(b.journal[m.journal:]) {
		if b.core[was.address], b.writers[was.address] = was.cell, was.writer; b.tracer != nil {
			b.tracer.wrote(was.address)
		}
	}
	saved := b.threads[m.threads:]
	for i, s := range b.standings[tick*n:][:n] {
		p := &b.players[i]
		p.energy, p.threads, saved = s.energy, append(p.threads[:0], saved[:s.threads]...), saved[s.threads:]
	}
	b.journal, b.threads, b.marks, b.standings = b.journal[:m.journal], b.threads[:m.threads], b.marks[:tick], b.standings[:tick*n]
	b.tick, b.due = tick, b.firstArriving(tick)
}
