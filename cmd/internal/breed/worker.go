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

func (c commands) workerCommand() terminal.Command {
	var f natsFlags
	return terminal.Command{
		Name:  "worker",
		Usage: "fight for the runs of a NATS server",
		Description: terminal.Examples("It needs no files and no settings, and serves any game and any number of runs. It may be stopped at any time.",
			"nats-server -js", "brood worker --nats nats://server:4222", "brood run --nats nats://server:4222"),
		Flags: append([]cli.Flag{c.WorkersFlag(1)}, f.flags("`URL` the server, in place of $NATS_URL or this machine's")...),
		Run:   func([]string) error { return c.work(f) },
	}
}

func (c commands) work(f natsFlags) error {
	ctx, stop := signal.NotifyContext(c.Ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // A worker outlives whoever was reading its log.
	server := c.natsServer(f, cmp.Or(f.url, os.Getenv("NATS_URL"), "nats://127.0.0.1:4222"))
	go func() {
		for range time.Tick(time.Second) {
			steadyMemory(c.Cores())
		}
	}()
	return cluster.Work(ctx, server, c.load.Games.Lookup, c.Cores())
}
