package breed

import (
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/progress"
	"brood/cmd/internal/terminal"
	"brood/evolve/cluster"
)

// What run, resume and worker share to reach a NATS server.

// natsSettings have the flags and variables of NATS's own command-line tool.
var natsSettings = []struct {
	flag, variable, usage string
	field                 func(*cluster.Server) *string
}{
	{"creds", "NATS_CREDS", "`FILE` NATS credentials", func(s *cluster.Server) *string { return &s.Creds }},
	{"nkey", "NATS_NKEY", "`FILE` a NATS NKey's seed", func(s *cluster.Server) *string { return &s.NKey }},
	{"user", "NATS_USER", "`NAME` a NATS user", func(s *cluster.Server) *string { return &s.User }},
	{"password", "NATS_PASSWORD", "`TEXT` that user's password", func(s *cluster.Server) *string { return &s.Password }},
	{"token", "NATS_TOKEN", "`TEXT` a NATS token", func(s *cluster.Server) *string { return &s.Token }},
	{"tlsca", "NATS_CA", "`FILE` the authority of the server's certificate", func(s *cluster.Server) *string { return &s.CA }},
	{"tlscert", "NATS_CERT", "`FILE` this client's certificate", func(s *cluster.Server) *string { return &s.Cert }},
	{"tlskey", "NATS_KEY", "`FILE` that certificate's key", func(s *cluster.Server) *string { return &s.Key }},
}

type natsFlags struct {
	url    string
	server cluster.Server
	// given names a flag other than --nats that was.
	given string
}

func (f *natsFlags) flags(usage string) []cli.Flag {
	flags := []cli.Flag{terminal.TextFlag(&f.url, "nats", usage)}
	for _, s := range natsSettings {
		flags = append(flags, &cli.StringFlag{Name: s.flag, Usage: s.usage, DefaultText: "$" + s.variable, Action: terminal.Set(func(value string) error {
			*s.field(&f.server), f.given = value, s.flag
			return nil
		})})
	}
	return append(flags, &cli.BoolFlag{Name: "tlsfirst", Usage: "begin TLS before NATS's greeting", DisableDefaultText: true, Action: terminal.Set(func(on bool) error {
		f.server.TLSFirst, f.given = on, "tlsfirst"
		return nil
	})})
}

// natsServer takes from the environment what the flags leave out.
func (c commands) natsServer(f natsFlags, url string) cluster.Server {
	server := f.server
	server.URL = url
	for _, s := range natsSettings {
		*s.field(&server) = cmp.Or(*s.field(&server), os.Getenv(s.variable))
	}
	return c.logging(server)
}

func (c commands) logging(server cluster.Server) cluster.Server {
	server.Log = func(message string) { progress.Interrupt(c.Err, terminal.Printable(message)) }
	return server
}
