package main

import (
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/progress"
	"brood/engine"
	"brood/evolve"
	"brood/evolve/cluster"
	"brood/store"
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

func natsFlags(usage string) []cli.Flag {
	flags := []cli.Flag{&cli.StringFlag{Name: "nats", Usage: usage}}
	for _, s := range natsSettings {
		flags = append(flags, &cli.StringFlag{Name: s.flag, Usage: s.usage, DefaultText: "$" + s.variable})
	}
	return append(flags, switchFlag("tlsfirst", "begin TLS before NATS's greeting"))
}

func chosenServer(c *cli.Context, url string) cluster.Server {
	server := cluster.Server{URL: url, TLSFirst: c.Bool("tlsfirst"), Log: func(message string) {
		progress.Interrupt(c.App.ErrWriter, printable(message))
	}}
	for _, s := range natsSettings {
		*s.field(&server) = cmp.Or(c.String(s.flag), os.Getenv(s.variable))
	}
	return server
}

// checkClusterFlags is for run and resume. They join a cluster only when --nats says
// so, since NATS_URL may be set for other work.
func checkClusterFlags(c *cli.Context) error {
	if c.String("nats") != "" {
		return nil
	}
	if c.IsSet("workers") && c.Int("workers") == 0 {
		return usagef("--workers 0 leaves all the fighting to a cluster: add --nats URL")
	}
	for _, flag := range natsFlags("") {
		if name := flag.Names()[0]; c.IsSet(name) {
			return usagef("--%s needs the address of a NATS server: --nats URL", name)
		}
	}
	return nil
}

// breeder joins the cluster too, if there is one, until the sitting ends.
func (s *sitting) breeder(g *game, setup store.Setup) (*evolve.Breeder, error) {
	problem := evolve.Problem{Game: g, Genetics: g.genetics, Hill: engine.Warriors(setup.Hill), Holdout: engine.Warriors(setup.Holdout)}
	breeder, err := evolve.New(problem, setup.Settings, s.c.Int("workers"))
	if err != nil || !s.c.IsSet("nats") {
		return breeder, err
	}
	run := cluster.Run{Problem: problem, Game: setup.Game, Options: setup.Options, Cores: cores(s.c)}
	s.coordinator, err = unlessStopped(s, func() (*cluster.Coordinator, error) {
		return cluster.Coordinate(s.signalled, chosenServer(s.c, s.c.String("nats")), run)
	})
	if err != nil {
		return nil, err
	}
	breeder.Use(s.coordinator.Cluster())
	return breeder, nil
}
