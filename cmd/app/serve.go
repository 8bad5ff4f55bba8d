package app

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/workbench"
	"brood/seeds/catalog"
)

type serveFlags struct {
	db     string
	listen *string
	rules  ruleFlags
}

func (c *console) serveCommand() command {
	var f serveFlags
	return command{
		name:  "serve",
		usage: "open the workbench in a browser",
		description: examples("Shows a run or a folder of them, live or finished, and never changes it. Without a run it offers the arena. "+
			"Off loopback it asks for a token, which it draws unless "+tokenVariable+" is set.",
			"brood serve", "brood serve --db rivals.db --listen 127.0.0.1:9000", "brood serve --db trial/", "brood serve --game nano"),
		flags: append([]cli.Flag{dbFlag(&f.db), listenFlag(&f.listen), c.workersFlag(1)}, c.ruleFlags(&f.rules, false)...),
		run:   func([]string) error { return c.serve(f) },
	}
}

const (
	standardAddress = "127.0.0.1:8420"
	tokenVariable   = "BROOD_TOKEN"
)

func listenFlag(to **string) cli.Flag {
	return &cli.StringFlag{Name: "listen", Value: standardAddress, Usage: "`HOST:PORT` where the workbench listens", Action: set(func(address string) error {
		*to = &address
		_, port, _ := net.SplitHostPort(address)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return usagef("--listen must be a host and a port, such as %s, not %q", standardAddress, address)
		}
		return nil
	})}
}

func (c *console) serve(f serveFlags) error {
	first := f.db
	if _, err := os.Stat(f.db); err != nil && (f.db == standardDB || startingAt(f.db) != "") {
		say(c.err, "There is no run at %s yet, so only the arena has anything to show.", printable(f.db))
	} else {
		paths, err := runsIn([]string{f.db})
		if err == nil {
			first = paths[0]
			err = c.readRun(first, func(r run) error { return r.needGame(serveItThere) })
		}
		if err != nil {
			return err
		}
	}
	g, err := c.chosenGame(f.rules, first)
	if err != nil {
		return err
	}
	socket, err := c.listen(f.listen)
	if err != nil {
		return err
	}
	if f.rules.game == "" && len(f.rules.options) == 0 {
		g = nil
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer c.openWorkbench(socket, f.db, g, c.cores())()
	<-ctx.Done()
	return nil
}

// A socket is where the workbench listens.
type socket struct {
	net.Listener
	host string
}

// listen takes the given address, or without one the usual port or any other.
func (c *console) listen(given *string) (*socket, error) {
	address := *cmp.Or(given, new(standardAddress))
	host, _, _ := net.SplitHostPort(address)
	listener, err := new(net.ListenConfig).Listen(c.ctx, "tcp", address)
	if err != nil && given == nil { // Another workbench has the usual port.
		listener, err = new(net.ListenConfig).Listen(c.ctx, "tcp", net.JoinHostPort(host, "0"))
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; name another address with --listen", address, cause.Err)
	}
	return &socket{listener, host}, err
}

// openWorkbench serves until stop is called. The arena begins with g, or if that is nil, the run's game.
func (c *console) openWorkbench(s *socket, path string, g *catalog.Game, workers int) (stop func()) {
	runs := &servedRuns{console: c, path: path, open: map[string]servedRun{}}
	site := workbench.Site{Runs: runs.names, Read: runs.read, Workers: workers, Games: c.games.Names(), Host: s.host, Token: os.Getenv(tokenVariable),
		Open: func(name string, chosen map[string]string) (workbench.Game, error) {
			opened, err := c.games.Open(name, chosen)
			if err != nil {
				return workbench.Game{}, err
			}
			return forWorkbench(opened), nil
		},
	}
	if g != nil {
		site.First = new(forWorkbench(g))
	}
	server := workbench.Serve(s.Listener, site)
	say(c.err, "The workbench is at %s", server.URL)
	if server.Public {
		say(c.err, "Other machines can reach that address, so it needs its token. It is not encrypted.")
	}
	return func() {
		server.Close()
		runs.close()
	}
}
