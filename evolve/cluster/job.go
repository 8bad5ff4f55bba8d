package cluster

import (
	"encoding/binary"
	"time"

	"brood/engine"
	"brood/evolve/internal/race"
)

// Jobs and results, as they are sent.

// A header is what the jobs of one stage share. A stage is some legs for some runners.
type header struct {
	stage int
	// setup and hall name content.
	setup, hall string
	offset      int
	from, until int
	// banned are the workers that have given this run a wrong result.
	banned []string
}

// drops reports whether a runner may be dropped before the stage ends, so that its worker must know its standing.
func (h *header) drops() bool { return h.until > h.from+1 }

func (h *header) write(w *writer, id int) {
	w.number(id, h.stage)
	w.text(h.setup, h.hall)
	w.number(h.offset, h.from, h.until, len(h.banned))
	w.text(h.banned...)
}

func (h *header) read(r *reader) (id int) {
	id, h.stage = r.number(0, huge), r.number(0, huge)
	h.setup, h.hall, h.offset = r.text(), r.text(), r.number(0, 1<<30)
	h.from = r.number(0, race.Legs-1)
	h.until = r.number(h.from+1, race.Legs)
	for range r.number(0, len(r.data)) {
		h.banned = append(h.banned, r.text())
	}
	return id
}

// A task is one runner against the opponents from first up to end. Only a stage of one
// leg has tasks with less than all of them.
type task struct {
	runner *race.Runner
	// pace is the runner's, and spelt is all that a job has of the task besides.
	pace       *race.Pace
	spelt      writer
	first, end int
	// until is its stage's.
	until int
	// played is its result: for each leg that was run, a tally for each opponent.
	played []byte
	worker string
}

// spell gives a runner by how it differs from its parent.
func (h *header) spell(t *task) {
	r, text, base := t.runner, t.runner.Warrior.String(), ""
	if t.pace = r.Pace; t.pace != nil {
		base = t.pace.Source
	}
	head, tail := sharedEnds(text, base)
	t.spelt = make(writer, 0, 48+len(text)-head-tail)
	t.spelt.number(t.first, t.end, head, tail)
	t.spelt.text(text[head : len(text)-tail])
	if h.drops() {
		t.spelt.signed(r.Bars[0], r.Bars[1], r.Lead, r.Squares, r.Tally.Wins, r.Tally.Draws, r.Tally.Losses)
	}
}

// writeTask gives the parent only if the task before had another.
func (h *header) writeTask(w *writer, t *task, before *race.Pace) {
	switch t.pace {
	case nil:
		w.number(0)
	case before:
		w.number(1)
	default:
		w.number(2, t.pace.Points)
		w.text(t.pace.Source)
		for i := 0; i < len(t.pace.Marks) && h.drops(); i += race.Legs {
			w.number(t.pace.Marks[i+h.from : i+h.until]...)
		}
	}
	*w = append(*w, t.spelt...)
}

// sharedEnds returns how many bytes two texts share at their start, and at the end of the rest.
func sharedEnds(a, b string) (head, tail int) {
	n := min(len(a), len(b))
	for head < n && a[head] == b[head] {
		head++
	}
	for head+tail < n && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

func (h *header) readTask(r *reader, game engine.Game, c *race.Course, before *race.Pace) (*task, error) {
	runner, base, opponents := &race.Runner{LegsRun: h.from}, "", len(c.Opponents)
	switch r.number(0, 2) {
	case 1:
		runner.Pace = before
	case 2:
		runner.Pace = &race.Pace{Points: r.number(0, huge), Source: r.text(), Marks: make([]int, opponents*race.Legs)}
		for i := range runner.Pace.Marks {
			if leg := i % race.Legs; h.drops() && h.from <= leg && leg < h.until {
				runner.Pace.Marks[i] = r.number(0, 3*c.Length(leg))
			}
		}
	}
	if runner.Pace != nil {
		base = runner.Pace.Source
	}
	t := &task{runner: runner, first: r.number(0, opponents-1)}
	t.end = r.number(t.first+1, opponents)
	head := r.number(0, len(base))
	tail := r.number(0, len(base)-head)
	text := base[:head] + r.text() + base[len(base)-tail:]
	if h.drops() {
		runner.Bars, runner.Lead, runner.Squares = [2]int{r.signed(), r.signed()}, r.signed(), r.signed()
		runner.Tally = engine.Tally{Wins: r.signed(), Draws: r.signed(), Losses: r.signed()}
		if t.end-t.first < opponents {
			r.fail()
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	e, err := game.Parse([]byte(text))
	runner.Warrior = e.Warrior
	return t, err
}

// play runs a task on a copy of its runner. It gives up as soon as stop says so.
func (h *header) play(m engine.Machine, c *race.Course, t *task, stop func() bool) (played writer, finished bool) {
	r, tallies := *t.runner, make([]engine.Tally, t.end-t.first)
	r.Marks = nil
	for leg := h.from; leg < h.until && !r.Dropped; leg++ {
		for i := range tallies {
			if stop() {
				return nil, false
			}
			tallies[i] = c.Play(m, r.Warrior, leg, t.first+i)
			played.number(tallies[i].Wins*(c.Length(leg)+1) + tallies[i].Draws)
		}
		if h.drops() {
			c.Finish(&r, tallies)
		}
	}
	return played, true
}

// readLeg fills in one leg's tallies.
func readLeg(r *reader, battles int, tallies []engine.Tally) {
	for i := range tallies {
		n := r.number(0, battles*(battles+1))
		wins, draws := n/(battles+1), n%(battles+1)
		if wins+draws > battles {
			r.fail()
		}
		tallies[i] = engine.Tally{Wins: wins, Draws: draws, Losses: battles - wins - draws}
	}
}

// mostEach bounds the bytes that a result has for one runner against one opponent.
func (h *header) mostEach(c *race.Course) int {
	var longest writer
	for leg := h.from; leg < h.until; leg++ {
		longest.number(c.Length(leg) * (c.Length(leg) + 1))
	}
	return len(longest)
}

// mostPlayed bounds the bytes that a task adds to a result.
func mostPlayed(t *task, each int) int { return each*(t.end-t.first) + binary.MaxVarintLen32 }

// A result answers a job, with what was played in each of its tasks. One with none rejects the job.
type result struct {
	id      int
	worker  string
	cores   int
	battles int
	took    time.Duration
	played  [][]byte
}

// mostName bounds a worker's name, and mostPreamble all that comes before a result's tasks.
const (
	mostName     = 80
	mostPreamble = mostName + 64
)

func (res *result) write() writer {
	w := begin()
	w.text(res.worker)
	w.number(res.id, res.cores, res.battles, int(res.took))
	for _, played := range res.played {
		w.number(len(played))
		w = append(w, played...)
	}
	return w
}

func readResult(data []byte) (*result, error) {
	r := open(data)
	res := &result{worker: r.text(), id: r.number(0, huge), cores: r.number(1, 1<<16), battles: r.number(0, 1<<40), took: time.Duration(r.number(0, huge))}
	if res.worker == "" || len(res.worker) > mostName {
		r.fail()
	}
	for len(r.data) > 0 {
		res.played = append(res.played, r.bytes())
	}
	return res, r.end()
}

// A refusal is a worker's word that it will not serve a run. It is JSON, and stays the
// same in every version.
type refusal struct {
	Worker string `json:"worker"`
	Cores  int    `json:"cores"`
	Reason string `json:"reason"`
}
