package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/terminal"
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
