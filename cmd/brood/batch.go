package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding/unicode"

	"brood/engine"
)

// batch answers each line of JSON on standard input with one of its own.
func (g *game) batch(c *cli.Context) error {
	in, out := asUTF8(c.App.Reader), c.App.Writer.(*bufio.Writer)
	pool := engine.NewPool(g, c.Int("workers"))
	bad := 0
	for done := false; !done; {
		// Take the lines that have arrived, and answer them before waiting for more.
		var lines [][]byte
		for !done && (len(lines) == 0 || in.Buffered() > 0 && len(lines) < 512) {
			line, err := in.ReadBytes('\n')
			if done = err != nil; done && !errors.Is(err, io.EOF) {
				return err
			}
			if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
				lines = append(lines, line)
			}
		}
		outcomes, errs := make([]engine.Outcome, len(lines)), make([]error, len(lines))
		err := pool.Each(c.Context, len(lines), func(_ engine.Machine, i int) { outcomes[i], errs[i] = g.batchLine(lines[i]) })
		for i := range lines {
			var answer any = outcomes[i]
			if errs[i] != nil {
				answer, bad = map[string]string{"error": errs[i].Error()}, bad+1
			}
			err = cmp.Or(err, printJSON(c, answer))
		}
		if err := cmp.Or(err, out.Flush()); err != nil {
			return err
		}
	}
	if bad > 0 {
		return fmt.Errorf("%d of the lines could not be played; see \"error\" in their answers", bad)
	}
	return nil
}

// asUTF8 decodes UTF-16, as PowerShell saves it.
func asUTF8(r io.Reader) *bufio.Reader {
	in := bufio.NewReaderSize(r, 1<<20)
	if mark, _ := in.Peek(2); string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
		return bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in))
	}
	return in
}

// batchLine plays one battle. The line's own settings override the command's.
func (g *game) batchLine(line []byte) (none engine.Outcome, err error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		return none, errors.New(`the line is not a JSON object such as {"p1": "0", "p2": "0", "start": 100}`)
	}
	text := func(key string) (value string, ok bool) {
		raw := fields[key]
		if json.Unmarshal(raw, &value) != nil {
			value = strings.TrimSuffix(string(raw), ".0")
		}
		return value, raw != nil && string(raw) != "null"
	}
	name, chosen := g.row.name, maps.Clone(g.options)
	if other, ok := text("game"); ok && other != name {
		name, chosen = other, options{}
	}
	for _, o := range allOptions() {
		if value, ok := text(o.name); ok {
			chosen[o.name] = value
		}
	}
	if fields["options"] != nil {
		return none, errors.New("settings stand beside p1 and p2, not in options")
	}
	if g, err = openGame(name, chosen); err != nil {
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
	return engine.Fight(g, start, players...)
}
