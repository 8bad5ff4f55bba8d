package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
)

const (
	standardAddress = "127.0.0.1:8420"
	TokenVariable   = "BROOD_TOKEN"
)

// ListenFlag is --listen.
func ListenFlag(to **string) cli.Flag {
	return &cli.StringFlag{Name: "listen", Value: standardAddress, Usage: "`HOST:PORT` where the workbench listens", Action: terminal.Set(func(address string) error {
		*to = &address
		_, port, _ := net.SplitHostPort(address)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return terminal.Usagef("--listen must be a host and a port, such as %s, not %q", standardAddress, address)
		}
		return nil
	})}
}

// A Socket is where the workbench listens.
type Socket struct {
	net.Listener
	host string
}

// Listen takes the given address, or without one the usual port or any other.
func Listen(ctx context.Context, given *string) (*Socket, error) {
	address := *cmp.Or(given, new(standardAddress))
	host, _, _ := net.SplitHostPort(address)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil && given == nil { // Another workbench has the usual port.
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, "0"))
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; name another address with --listen", address, cause.Err)
	}
	return &Socket{listener, host}, err
}

// Open serves until stop is called. The arena begins with g, or if that is nil, the run's game.
func (s *Socket) Open(c *terminal.Console, l load.Loader, path string, g *catalog.Game, workers int) (stop func()) {
	runs := &servedRuns{Loader: l, path: path, open: map[string]servedRun{}}
	site := Site{Runs: runs.names, Read: runs.read, Workers: workers, Games: l.Games.Names(), Host: s.host, Token: os.Getenv(TokenVariable),
		Open: func(name string, chosen map[string]string) (Game, error) {
			opened, err := l.Games.Open(name, chosen)
			if err != nil {
				return Game{}, err
			}
			return forWorkbench(opened), nil
		},
	}
	if g != nil {
		site.First = new(forWorkbench(g))
	}
	server := Serve(s.Listener, site)
	terminal.Say(c.Err, "The workbench is at %s", server.URL)
	if server.Public {
		terminal.Say(c.Err, "Other machines can reach that address, so it needs its token. It is not encrypted.")
	}
	return func() {
		server.Close()
		runs.close()
	}
}
