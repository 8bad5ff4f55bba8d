package breed

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/live"
	"brood/cmd/internal/load"
	"brood/cmd/internal/progress"
	"brood/cmd/internal/terminal"
	"brood/cmd/internal/workbench"
	"brood/evolve"
	"brood/evolve/cluster"
	"brood/store"
	"brood/store/driver"
)

// What the commands that breed share: a driver, with signals, progress, the workbench and the cluster around it.

// driverFlags change nothing in a run's history.
type driverFlags struct {
	db            string
	time, stalled *time.Duration
	generations   *int
	battles       int64
	serve         bool
	listen        *string
	nats          natsFlags
	// hubAddress is where to host a hub, and hub is that, once it listens.
	hubAddress string
	hub        *cluster.Hub
	resumed    bool
	// output is where the result goes at the end, or nil. began is when the command did, or else the run under way.
	output *string
	began  time.Time
}

func (c commands) driverFlags(f *driverFlags) []cli.Flag {
	f.began = time.Now()
	return append([]cli.Flag{
		terminal.DBFlag(&f.db),
		terminal.OutputFlag(&f.output, "`FILE` export the champion there at the end"),
		terminal.DurationFlag(&f.time, "time", "`DURATION` stop after this long, such as 90s, 30m or 8h"),
		terminal.OptionalCountFlag(&f.generations, "generations", 0, "stop once generation `N` is stored"),
		c.WorkersFlag(0),
		terminal.BattlesFlag(&f.battles, "stop once the run has `N` battles in all, such as 5M"),
		terminal.DurationFlag(&f.stalled, "until-stalled", "`DURATION` stop once the run has bred this long without a gain"),
		terminal.SwitchFlag(&f.serve, "serve", "open the workbench on the run meanwhile"),
		workbench.ListenFlag(&f.listen),
		terminal.TextFlag(&f.hubAddress, "hub", "`HOST:PORT` let other machines join in, such as at :4222 on every network of this one; it writes the file that they need"),
	}, f.nats.flags("`URL` share the jobs with the workers of this NATS server")...)
}

// check is for before anything is read. A run joins a cluster only when --nats says so, since NATS_URL
// may be set for other work.
func (f *driverFlags) check(c *terminal.Console) error {
	if err := f.checkOutput(); err != nil {
		return err
	}
	switch {
	case f.listen != nil && !f.serve:
		return terminal.Usagef("--listen says where the workbench listens: add --serve")
	case f.stalled != nil && *f.stalled == 0:
		return terminal.Usagef("--until-stalled must be above 0")
	case f.nats.url != "" && f.hubAddress != "":
		return terminal.Usagef("--hub hosts a server and --nats joins one; give one of them")
	case f.nats.url != "":
		return nil
	case c.Cores() == 0 && f.hubAddress == "":
		return terminal.Usagef("--workers 0 leaves all the fighting to a cluster: add --hub HOST:PORT or --nats URL")
	case f.nats.given != "":
		return terminal.Usagef("--%s needs the address of a NATS server: --nats URL", f.nats.given)
	}
	return nil
}

// A display shows one run while a driver breeds it.
type display struct {
	commands
	flags *driverFlags
	path  string
	// closing is the time that the last scores take.
	closing time.Duration
	limits  driver.Limits
	// end is when --time is over, or zero.
	end time.Time
	// socket is the workbench's, under --serve.
	socket      *workbench.Socket
	coordinator atomic.Pointer[cluster.Coordinator]
	// endPreparing ends the progress that is shown until the run is open.
	endPreparing func()
	// opened, if not nil, is told of the run before any breeding.
	opened func(driver.Event)
	// Once the run has ended, bred is set if it has new generations, and idle if a limit came before any.
	bred, idle bool

	meter          *progress.Meter
	first          evolve.Stats
	closeWorkbench func()
	// ends is when a limit will be reached, once that is known.
	ends        atomic.Pointer[time.Time]
	stopPosting func()
}

// breed calls work with a driver for the run at path, and then prints its champion. The label names what
// comes before the first generation.
func (d *display) breed(label string, work func(context.Context, driver.Driver) (*evolve.Generation, error)) (err error) {
	f := d.flags
	d.limits = driver.Limits{Generation: f.generations, Battles: f.battles}
	if f.time != nil {
		d.end = f.began.Add(*f.time)
		d.limits.Deadline = d.end.Add(-min(d.closing, *f.time/8))
	}
	if f.stalled != nil {
		d.limits.Stalled = *f.stalled
	}
	if f.serve { // The port is taken before anything is bred, so that one in use is found at once.
		if d.socket, err = workbench.Listen(d.Ctx, f.listen); err != nil {
			return err
		}
	}
	run := driver.Driver{Path: d.path, Games: d.load.Games, Workers: d.Cores(), Limits: d.limits, Report: d.show}
	if f.nats.url != "" || f.hubAddress != "" {
		run.Join = d.join
	}

	ctx, giveUp := context.WithCancelCause(d.Ctx)
	defer giveUp(nil)
	latest, err := work(d.prepare(ctx, label, giveUp), run)
	d.close()
	if _, resumable := errors.AsType[*driver.Failure](err); resumable {
		return fmt.Errorf("%w Once the cause is mended, continue with: brood resume%s", err, terminal.DBArgument(d.path))
	} else if errors.Is(err, driver.ErrStopped) && d.Ctx.Err() == nil {
		return context.Cause(ctx)
	} else if err != nil {
		return load.WithRemedy(d.path, err)
	}
	d.bred = latest.Stats.Generation > d.first.Generation
	d.idle = !d.bred && !latest.Finished && d.Ctx.Err() == nil
	defer func() { f.began = time.Now() }() // The next run has the limits to itself.
	return d.summarise()
}

// prepare shows the progress of what comes before breeding, here and to other commands. The time limit
// ends that only if no core and no worker is there to fight.
func (d *display) prepare(ctx context.Context, label string, giveUp func(error)) context.Context {
	ctx, task := progress.Start(ctx, d.Err, label)
	_, missing := os.Lstat(d.path)
	stopWatching := live.Repeatedly(func() {
		if missing != nil {
			live.Status{Starting: task.String()}.Post(d.path)
		}
		coordinator, late := d.coordinator.Load(), !d.limits.Deadline.IsZero() && time.Now().After(d.limits.Deadline)
		if late && coordinator != nil && d.Cores() == 0 && len(coordinator.Workers()) == 0 {
			giveUp(errors.New("no worker answered within --time, so nothing was bred"))
		}
	})
	d.endPreparing = sync.OnceFunc(func() {
		stopWatching()
		task.End()
		if missing != nil {
			live.Remove(d.path)
		}
	})
	return ctx
}

func (d *display) join(ctx context.Context, setup store.Setup, problem evolve.Problem) (evolve.Cluster, error) {
	if err := d.openHub(d.flags); err != nil { // The run's file is locked by now, so its join file is not another process's.
		return nil, err
	}
	server := d.natsServer(d.flags.nats, d.flags.nats.url)
	if hub := d.flags.hub; hub != nil {
		server = d.logging(hub.Server())
	}
	coordinator, err := cluster.Coordinate(ctx, server, cluster.Run{Games: d.load.Games, Game: setup.Game, Options: setup.Options,
		Settings: setup.Settings, Template: setup.Template, Parts: setup.Parts, Hill: problem.Hill, Cores: d.Cores()})
	if err != nil {
		return nil, err
	}
	d.coordinator.Store(coordinator)
	return coordinator, nil
}

func (d *display) show(e driver.Event) {
	switch e.Kind {
	case driver.Opened:
		d.endPreparing()
		if d.opened != nil {
			d.opened(e)
		}
		d.first = e.Generation.Stats
		d.meter = progress.New(d.Err, d.first, d.limits)
		d.stopPosting = live.Repeatedly(d.postLiveStatus)
		if d.socket != nil {
			g, _ := d.load.Games.Open(e.Setup.Game, e.Setup.Options) // The driver has opened it.
			d.closeWorkbench = d.socket.Open(d.Console, d.load, d.path, g, 1)
		}
	case driver.Bred:
		d.meter.Show(e.Generation.Stats)
	case driver.Stored:
		if d.socket == nil { // One replay can need more than a whole run.
			steadyMemory(d.Cores())
		}
		if left, known := d.limits.Left(d.first, e.Generation.Stats); known {
			d.ends.Store(new(time.Now().Add(left)))
		}
	}
}

// postLiveStatus goes on while a generation takes long, so that silence means that the process is suspended.
func (d *display) postLiveStatus() {
	live := live.Status{Ends: *cmp.Or(d.ends.Load(), &d.end)}
	if coordinator := d.coordinator.Load(); coordinator != nil {
		live.Workers = coordinator.Workers()
	}
	live.Post(d.path)
}

func (d *display) close() {
	d.endPreparing()
	if d.meter != nil {
		d.meter.Close()
		d.stopPosting()
		live.Remove(d.path)
	}
	if d.closeWorkbench != nil {
		d.closeWorkbench()
	} else if d.socket != nil {
		_ = d.socket.Close() // Nothing was served.
	}
	if coordinator := d.coordinator.Load(); coordinator != nil {
		coordinator.Close()
	}
}

// stoppedEarly is the error of a command that a signal has stopped before it bred.
func stoppedEarly(ctx context.Context) error {
	if ctx.Err() != nil {
		return driver.ErrStopped
	}
	return nil
}
