package breed

import (
	"context"
	"time"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/save"
	"brood/cmd/internal/series"
	"brood/cmd/internal/terminal"
)

// What -o does for a command that breeds.

func (f *driverFlags) checkOutput() error {
	switch {
	case f.output == nil || *f.output == "-":
		return nil
	case load.SamePath(*f.output, f.db):
		return terminal.Usagef("-o names the run's own file; give it another name")
	}
	return save.Check(*f.output)
}

// thenExport breeds, and then exports the champion of the run, or of the best run in the folder.
func (c commands) thenExport(f *driverFlags, breed func() error) error {
	began := time.Now()
	if err := breed(); err != nil || f.output == nil {
		return err
	}
	stopped := c.Ctx.Err() != nil
	c.Ctx = context.WithoutCancel(c.Ctx) // Ctrl-C is the usual end of a run, and a second one ends the process.
	path, err := series.Best(c.Console, c.load, f.db)
	if err != nil {
		return err
	}
	return c.load.ReadRun(path, func(r report.Run) error {
		x := entry.Exporter{Console: c.Console, Games: c.load.Games, Run: r, Began: began}
		x.Raw = stopped || f.time != nil // Minimising could take longer than the user means to wait.
		written, err := x.Write(r.Latest.Champion(), f.output)
		if err == nil && written != "" {
			terminal.Say(c.Err, "Wrote %s.", terminal.Printable(written))
		}
		return err
	})
}
