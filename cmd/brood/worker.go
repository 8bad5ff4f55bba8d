package main

import (
	"cmp"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"brood/evolve/cluster"
)

func workerCommand() *cli.Command {
	return &cli.Command{
		Name:  "worker",
		Usage: "fight for the runs of a NATS server",
		Description: examples("It needs no files and no settings, and serves any game and any number of runs. It may be stopped at any time.",
			"nats-server -js", "brood worker --nats nats://server:4222", "brood run --nats nats://server:4222"),
		Flags:  append([]cli.Flag{workersFlag(1)}, natsFlags("`URL` the server, in place of $NATS_URL or this machine's")...),
		Action: work,
	}
}

func work(c *cli.Context) error {
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // A worker outlives whoever was reading its log.
	server := chosenServer(c, cmp.Or(c.String("nats"), os.Getenv("NATS_URL"), "nats://127.0.0.1:4222"))
	go func() {
		for range time.Tick(time.Second) {
			steadyMemory(cores(c))
		}
	}()
	return cluster.Work(ctx, server, storedGame, cores(c))
}
