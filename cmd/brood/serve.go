package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/workbench"
	"brood/evolve"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "open the workbench in a browser",
		Description: examples("Shows a run, live or finished, and never changes it. Without a run it offers the arena. "+
			"Off loopback it asks for a token, which it draws unless "+tokenVariable+" is set.",
			"brood serve", "brood serve --db rivals.db --listen 127.0.0.1:9000", "brood serve --game nano"),
		Flags:  append([]cli.Flag{dbFlag(), listenFlag(), workersFlag(1)}, gameFlags(false)...),
		Action: serve,
	}
}

const (
	standardAddress = "127.0.0.1:8420"
	tokenVariable   = "BROOD_TOKEN"
)

func listenFlag() cli.Flag {
	return &cli.StringFlag{Name: "listen", Value: standardAddress, Usage: "`HOST:PORT` where the workbench listens",
		Action: func(_ *cli.Context, address string) error {
			_, port, _ := net.SplitHostPort(address)
			if _, err := strconv.ParseUint(port, 10, 16); err != nil {
				return usagef("--listen must be a host and a port, such as %s, not %q", standardAddress, address)
			}
			return nil
		}}
}

func serve(c *cli.Context) error {
	g, err := gameFollowing(c, c.String("db"))
	if err != nil {
		return err
	}
	path := c.String("db")
	if _, err := os.Stat(path); err == nil || c.IsSet("db") {
		if err := readRun(path, func(run) error { return nil }); err != nil {
			return err
		}
	} else {
		say(c.App.ErrWriter, "There is no run at %s yet, so only the arena has anything to show.", path)
	}
	b, err := listen(c)
	if err != nil {
		return err
	}
	if !c.IsSet("game") && len(chosenOptions(c)) == 0 {
		g = nil
	}
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer b.open(c, path, g, c.Int("workers"))()
	<-ctx.Done()
	return nil
}

// A bench is the workbench's socket. It is taken before anything is bred, so that a
// port in use is found at once.
type bench struct {
	net.Listener
	host string
}

func listen(c *cli.Context) (*bench, error) {
	host, _, _ := net.SplitHostPort(c.String("listen"))
	listener, err := new(net.ListenConfig).Listen(c.Context, "tcp", c.String("listen"))
	if err != nil && !c.IsSet("listen") { // Another workbench has the usual port.
		listener, err = new(net.ListenConfig).Listen(c.Context, "tcp", net.JoinHostPort(host, "0"))
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; name another address with --listen", c.String("listen"), cause.Err)
	}
	return &bench{listener, host}, err
}

// open serves until stop is called. The arena begins with g, or if that is nil, the run's game.
func (b *bench) open(c *cli.Context, path string, g *game, workers int) (stop func()) {
	site := workbench.Site{Workers: workers, Games: gameNames(), Host: b.host, Token: os.Getenv(tokenVariable),
		Open: func(name string, chosen map[string]string) (workbench.Game, error) {
			opened, err := openGame(name, chosen)
			if err != nil {
				return workbench.Game{}, err
			}
			return opened.forWorkbench(), nil
		},
		Read: func(use func(workbench.Run) error) error {
			if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
				return workbench.ErrNoRun
			}
			return readRun(path, func(r run) error {
				return use(workbench.Run{Run: r.Run, File: filepath.Base(path), Game: r.game.forWorkbench(), Status: r.status,
					Export: func(m *evolve.Member) (string, string, error) {
						e, err := r.entrant(pick{m, m.Warrior, m.Tally}, "")
						return cmp.Or(m.Name, r.bredName(m)) + r.game.row.suffix, r.game.Format(e), err
					}})
			})
		},
	}
	if g != nil {
		site.First = new(g.forWorkbench())
	}
	server := workbench.Serve(b.Listener, site)
	say(c.App.ErrWriter, "The workbench is at %s", server.URL)
	if server.Public {
		say(c.App.ErrWriter, "Other machines can reach that address, so it needs its token. It is not encrypted.")
	}
	return server.Close
}

func (g *game) forWorkbench() workbench.Game {
	shown := workbench.Game{Game: g.Game, Genetics: g.genetics, Name: g.row.name, Seeds: g.builtInSeeds}
	for _, o := range g.row.options {
		if !o.breeding {
			shown.Options = append(shown.Options, workbench.Option{Name: o.name, Value: g.options[o.name], Standard: o.standard, Choices: o.choices})
		}
	}
	return shown
}
