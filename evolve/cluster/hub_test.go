package cluster

import (
	"context"
	"crypto/tls"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
)

func TestAHubLetsInOnlyThoseWithItsInvitation(t *testing.T) {
	t.Parallel()
	hub := must(NewHub("127.0.0.1:0", Invitation{}))
	defer hub.Close()
	invitation := hub.Invitation
	connects(t, invitation.Server(), "")
	connects(t, Invitation{invitation.URL, "another"}.Server(), "not that of the hub")

	trusting := nats.Secure(&tls.Config{InsecureSkipVerify: true}) //nolint:gosec // A stranger need not know the hub's key.
	for name, options := range map[string][]nats.Option{
		"no token":    {trusting, nats.TLSHandshakeFirst()},
		"other token": {trusting, nats.TLSHandshakeFirst(), nats.Token("another")},
		"no TLS":      {nats.Token(invitation.Token), nats.Timeout(timeout / 10)},
	} {
		if conn, err := nats.Connect(strings.Replace(invitation.URL, "tls:", "nats:", 1), options...); err == nil {
			conn.Close()
			t.Errorf("a client with %s is let in", name)
		}
	}
	if _, err := NewHub(strings.TrimPrefix(invitation.URL, "tls://"), Invitation{}); err == nil || !strings.Contains(err.Error(), "cannot listen") {
		t.Errorf("a port in use gives %v", err)
	}
}

func TestAWorkerWaitsForItsHubAndRejoinsIt(t *testing.T) {
	t.Parallel()
	first := must(NewHub("127.0.0.1:0", Invitation{}))
	first.Close()
	s := &site{TB: t}
	server := first.Invitation.Server()
	server.Log = s.client().Log
	ctx, stop := context.WithCancel(t.Context())
	var working sync.WaitGroup
	defer working.Wait()
	defer stop()
	working.Go(func() { _ = Work(ctx, server, games, 1) })
	s.awaitLog("Waiting for the hub")
	for range 2 {
		hub, run := must(NewHub("127.0.0.1:0", first.Invitation)), runOf("nano", 0)
		c := must(Coordinate(t.Context(), hub.Server(), run))
		breedsAsAlone(t, run, c)
		c.Close()
		hub.Close()
	}
	other := must(NewHub("127.0.0.1:0", Invitation{URL: first.Invitation.URL}))
	defer other.Close()
	if s.awaitLog("is another run's"); s.logged("takes no jobs") {
		t.Error("a hub that stops was taken for one that refuses")
	}
}
