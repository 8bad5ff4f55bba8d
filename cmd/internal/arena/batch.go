package arena

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"brood/cmd/internal/load"
	"brood/engine"
	"brood/seeds/catalog"
)

// longestLine has room for two warriors of the largest size.
const longestLine = 4 << 20

// batch answers each line of JSON on standard input with one of its own.
func (c commands) batch(l load.Warriors) error {
	in, out := asUTF8(c.In), c.Out
	pool := engine.NewPool(l.Game.Game, c.Cores())
	bad, noted := 0, map[string]bool{}
	for {
		lines, ended := arrivedLines(in)
		answers := make([]batchAnswer, len(lines))
		err := pool.Each(c.Ctx, len(lines), func(_ engine.Machine, i int) { answers[i] = answer(l, lines[i]) })
		if err != nil {
			return err
		}
		for _, a := range answers {
			for _, key := range a.ignored {
				if !noted[key] && len(noted) < 20 {
					noted[key] = true
					c.Note("the key %.40q is no setting, and is ignored.", key)
				}
			}
			var printed any = a.outcome
			if a.err != nil {
				printed, bad = map[string]string{"error": a.err.Error()}, bad+1
			}
			err = cmp.Or(err, c.PrintJSON(printed))
		}
		switch err := cmp.Or(err, out.Flush(), ended); {
		case errors.Is(err, io.EOF) && bad > 0:
			return fmt.Errorf("%d of the lines could not be played; see \"error\" in their answers", bad)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
	}
}

// arrivedLines waits for one line, and takes some more if they are there already.
func arrivedLines(in *bufio.Reader) (lines [][]byte, err error) {
	for size := 0; err == nil && (len(lines) == 0 || in.Buffered() > 0 && len(lines) < 512 && size < longestLine); {
		var line []byte
		line, err = in.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return lines, fmt.Errorf("a line is over %d MiB; give one JSON object a line", longestLine>>20)
		}
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			lines, size = append(lines, bytes.Clone(line)), size+len(line)
		}
	}
	return lines, err
}

// asUTF8 decodes UTF-16, as PowerShell saves it.
func asUTF8(r io.Reader) *bufio.Reader {
	return bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), longestLine)
}

type batchAnswer struct {
	outcome engine.Outcome
	err     error
	// ignored has the keys that mean nothing.
	ignored []string
}

var batchKey = regexp.MustCompile(`^(p[1-9]\d*|start|game|options)$`)

func answer(l load.Warriors, line []byte) (a batchAnswer) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		return batchAnswer{err: errors.New(`the line is not a JSON object such as {"p1": "0", "p2": "0", "start": 100}`)}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !batchKey.MatchString(key) && !slices.ContainsFunc(l.Games.Options(), func(o catalog.Option) bool { return o.Name == key }) {
			a.ignored = append(a.ignored, key)
		}
	}
	a.outcome, a.err = batchBattle(l, fields)
	return a
}

// batchBattle plays one battle. The line's own settings override the command's.
func batchBattle(l load.Warriors, fields map[string]json.RawMessage) (none engine.Outcome, err error) {
	text := func(key string) (value string, ok bool) {
		raw := fields[key]
		if json.Unmarshal(raw, &value) != nil {
			value = strings.TrimSuffix(string(raw), ".0")
		}
		return value, raw != nil && string(raw) != "null"
	}
	name, chosen := l.Game.Entry.Name, maps.Clone(l.Game.Options)
	if other, ok := text("game"); ok && other != name {
		name, chosen = other, catalog.Options{}
	}
	for _, o := range l.Games.Options() {
		if value, ok := text(o.Name); ok {
			chosen[o.Name] = value
		}
	}
	if fields["options"] != nil {
		return none, errors.New("settings stand beside p1 and p2, not in options")
	}
	g, err := l.Games.Open(name, chosen)
	if err != nil {
		return none, err
	}
	var players []engine.Warrior
	for key := "p1"; len(players) < 2 || fields[key] != nil; key = fmt.Sprint("p", len(players)+1) {
		source, ok := text(key)
		if !ok {
			return none, fmt.Errorf("%s is missing", key)
		}
		e, err := g.Parse([]byte(source))
		if err != nil {
			return none, fmt.Errorf("%s:%w", key, err)
		}
		players = append(players, e.Warrior)
	}
	value, ok := text("start")
	start, err := strconv.Atoi(value)
	if !ok {
		return none, errors.New("start is missing")
	} else if err != nil {
		return none, fmt.Errorf("start must be a whole number, not %q", value)
	}
	return engine.Fight(g.Game, start, players...)
}
