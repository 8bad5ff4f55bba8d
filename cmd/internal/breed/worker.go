package breed

import (
	"cmp"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/terminal"
	"brood/evolve/cluster"
)

type workerFlags struct {
	join string
	nats natsFlags
}

func (c commands) workerCommand() terminal.Command {
	var f workerFlags
	return terminal.Command{
		Name:  "worker",
		Usage: "lend this machine's cores to a run on another",
		Description: terminal.Examples("It needs no settings, serves any game, and may be stopped at any time. Start the run with --hub, and copy the join file that it writes.",
			"brood run --hub :4222", "brood worker --join brood.db.join", "brood worker --nats nats://server:4222"),
		Flags: append([]cli.Flag{terminal.TextFlag(&f.join, "join", "`FILE` the join file of a run that has --hub"), c.WorkersFlag(1)},
			f.nats.flags("`URL` or a NATS server of your own, in place of $NATS_URL or this machine's")...),
		Run: func([]string) error { return c.work(f) },
	}
}

func (c commands) work(f workerFlags) error {
	server := c.natsServer(f.nats, cmp.Or(f.nats.url, os.Getenv("NATS_URL"), "nats://127.0.0.1:4222"))
	if f.join != "" && f.nats.url+f.nats.given != "" {
		return terminal.Usagef("--join needs nothing else, so it does not go with --%s", cmp.Or(f.nats.given, "nats"))
	} else if f.join != "" {
		invitation, err := c.readJoinFile(f.join)
		if err != nil {
			return err
		}
		server = c.logging(invitation.Server())
	}
	ctx, stop := signal.NotifyContext(c.Ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // A worker outlives whoever was reading its log.
	go func() {
		for range time.Tick(time.Second) {
			steadyMemory(c.Cores())
		}
	}()
	if err := cluster.Work(ctx, server, c.load.Games, c.Cores()); ctx.Err() == nil {
		return err
	}
	return nil
}
