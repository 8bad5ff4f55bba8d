// Package terminal has what all commands share: flags, help, errors, tables and progress. It has no command.
package terminal

import (
	"bufio"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"text/tabwriter"

	"golang.org/x/term"

	"brood/engine/source"

	"brood/cmd/internal/progress"
)

// A Console is what every command works with: the three streams, and the flags that most share.
type Console struct {
	Ctx context.Context
	In  io.Reader
	// Out takes results, and reports a failed write when it is flushed. It leads to unbuffered.
	Out             *bufio.Writer
	Unbuffered, Err io.Writer

	JSON bool
	// workers is --workers, or nil.
	workers *int
}

// Cores is --workers, or all that there are.
func (c *Console) Cores() int {
	if c.workers != nil {
		return *c.workers
	}
	return runtime.GOMAXPROCS(0)
}

// Say writes a line. A failed write of results is reported when they are
// flushed, and a failed write of progress stops nothing.
func Say(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) }

// Note tells of something that is allowed, but may not be what the user meant.
func (c *Console) Note(format string, args ...any) {
	progress.Interrupt(c.Err, "Note: "+Printable(fmt.Sprintf(format, args...)))
}

// Showing does work, and shows its progress if it takes long.
func Showing[T any](c *Console, label string, work func(context.Context) (T, error)) (T, error) {
	ctx, task := progress.Start(c.Ctx, c.Err, label)
	defer task.End()
	return work(ctx)
}

// PrintJSON writes a value on one line.
func (c *Console) PrintJSON(v any) error {
	encoder := json.NewEncoder(c.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// PrintTable aligns rows whose cells are separated by tabs.
func (c *Console) PrintTable(rows []string) error { return PrintTable(c.Out, rows) }

// PrintTable aligns rows whose cells are separated by tabs.
func PrintTable(out io.Writer, rows []string) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		Say(table, "%s", row)
	}
	return table.Flush()
}

// PrintCSV writes one row. Numbers are not rounded, and a nil one leaves its cell empty.
func (c *Console) PrintCSV(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		switch v := cell.(type) {
		case float64:
			row[i] = strconv.FormatFloat(v, 'f', -1, 64)
		case *float64:
			if v != nil {
				row[i] = strconv.FormatFloat(*v, 'f', -1, 64)
			}
		case string:
			if row[i] = Printable(v); strings.IndexAny(v, "=+-@") == 0 { // A spreadsheet would take it for a formula.
				row[i] = "'" + row[i]
			}
		default:
			row[i] = fmt.Sprint(v)
		}
	}
	_ = csv.NewWriter(c.Out).Write(row) // It uses the output's own buffer, which reports a failure when it is flushed.
}

// TerminalWidth is the width of the terminal that results go to, or 0.
func (c *Console) TerminalWidth() int {
	if file, ok := c.Unbuffered.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil {
			return width
		}
	}
	return 0
}

// Colourful reports whether results may have colours.
func (c *Console) Colourful() bool {
	return c.TerminalWidth() > 0 && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// New returns one whose results are buffered.
func New(in io.Reader, out, err io.Writer) *Console {
	return &Console{Ctx: context.Background(), In: in, Out: bufio.NewWriter(out), Unbuffered: out, Err: err}
}

// Warn tells of a likely mistake in a file.
func (c *Console) Warn(path string, warning error) {
	Say(c.Err, "%s", Printable(fmt.Sprintf("warning: %s:%v", path, warning)))
}

// CatchSignals makes the first signal end the console's context, and a second the process as usual.
func (c *Console) CatchSignals() {
	stops := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it stays ignored.
		stops = append(stops, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE) // A run outlives whoever was reading its output.
	ctx, stop := signal.NotifyContext(c.Ctx, stops...)
	context.AfterFunc(ctx, stop)
	c.Ctx = ctx
}

// PrintFile writes a user's file as it is, but to a terminal as plain text.
func (c *Console) PrintFile(text []byte) error {
	if file, ok := c.Unbuffered.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		text = []byte(source.Plain(text))
	}
	_, err := c.Out.Write(text)
	return err
}
