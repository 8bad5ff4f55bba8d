package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"brood/engine"
)

// say writes a line. A failed write of results is reported when they are
// flushed, and a failed write of progress stops nothing.
func say(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) }

func printJSON(c *cli.Context, v any) error {
	encoder := json.NewEncoder(c.App.Writer)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// printTable aligns rows whose cells are separated by tabs.
func printTable(c *cli.Context, rows []string) error {
	table := tabwriter.NewWriter(c.App.Writer, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		say(table, "%s", row)
	}
	return table.Flush()
}

// printable replaces what could steer a terminal, in text that came from a user.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, s)
}

// rawOutput is where results go, without the buffer that reports failed writes.
func rawOutput(c *cli.Context) io.Writer { return c.App.Metadata["stdout"].(io.Writer) }

// terminalWidth is the width of the terminal that results go to, or 0.
func terminalWidth(c *cli.Context) int {
	if file, ok := rawOutput(c).(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil {
			return width
		}
	}
	return 0
}

func colourful(c *cli.Context) bool {
	return terminalWidth(c) > 0 && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// commas writes a count with its thousands apart.
func commas[T int | int64](n T) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func indent(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }

// counted writes a count and its noun.
func counted(n int, one string) string {
	if n == 1 {
		return "1 " + one
	} else if strings.HasSuffix(one, "s") {
		one += "e"
	}
	return fmt.Sprintf("%d %ss", n, one)
}

func describeTally(t engine.Tally) string {
	return counted(t.Wins, "win") + ", " + counted(t.Draws, "draw") + ", " + counted(t.Losses, "loss")
}
