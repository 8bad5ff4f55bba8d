package inspect

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/live"
	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/cmd/internal/workbench"
)

type serveFlags struct {
	db     string
	listen *string
	rules  load.RuleFlags
}

func (c commands) serveCommand() terminal.Command {
	var f serveFlags
	return terminal.Command{
		Name:  "serve",
		Usage: "open the workbench in a browser",
		Description: terminal.Examples("Shows a run or a folder of them, live or finished, and never changes it. Without a run it offers the arena. "+
			"Off loopback it asks for a token, which it draws unless "+workbench.TokenVariable+" is set.",
			"brood serve", "brood serve --db rivals.db --listen 127.0.0.1:9000", "brood serve --db trial/", "brood serve --game nano"),
		Flags: append([]cli.Flag{terminal.DBFlag(&f.db), workbench.ListenFlag(&f.listen), c.WorkersFlag(1)}, c.load.RuleFlags(&f.rules, false)...),
		Run:   func([]string) error { return c.serve(f) },
	}
}

func (c commands) serve(f serveFlags) error {
	first := f.db
	if _, err := os.Stat(f.db); err != nil && (f.db == terminal.StandardDB || live.StartingAt(f.db) != "") {
		terminal.Say(c.Err, "There is no run at %s yet, so only the arena has anything to show.", terminal.Printable(f.db))
	} else {
		paths, err := load.RunsIn([]string{f.db})
		if err == nil {
			first = paths[0]
			err = c.load.ReadRun(first, func(r report.Run) error { return r.NeedGame(workbench.ServeItThere) })
		}
		if err != nil {
			return err
		}
	}
	g, err := c.load.ChosenGame(f.rules, first)
	if err != nil {
		return err
	}
	socket, err := workbench.Listen(c.Ctx, f.listen)
	if err != nil {
		return err
	}
	if f.rules.Game == "" && len(f.rules.Options) == 0 {
		g = nil
	}
	ctx, stop := signal.NotifyContext(c.Ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer socket.Open(c.Console, c.load, f.db, g, c.Cores())()
	<-ctx.Done()
	return nil
}
