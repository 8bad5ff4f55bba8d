// Package cluster takes a run's jobs to other machines, over NATS JetStream.
//
// A run's [Coordinator] puts them in one work queue, and any number of processes that call [Work] take them.
// A result is a function of its job, so it does not matter who gives it or how often, and the history is that
// of one machine. docs/cluster.md describes the messages.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Server says where NATS is, and how to be let in. Only URL is needed.
type Server struct {
	// URL may list several, with commas between.
	URL string
	// Creds and NKey name files. A User without a Password is a token.
	Creds, NKey, User, Password, Token string
	// CA, Cert and Key name PEM files. TLSFirst is for a server with handshake_first.
	CA, Cert, Key string
	TLSFirst      bool
	// Log, if not nil, is told what a user should know, and no secret.
	Log func(message string)

	// hub is set if it is a [Hub], and has what its clients need.
	hub []nats.Option
}

// userInfo is what comes before the host in a URL, where NATS takes a password or a token.
var userInfo = regexp.MustCompile(`((?:nats|tls|wss?)://)(?:[^\s,]*@)|[^\s,"/]+:[^\s,"/\\]*@`)

// wellFormed refuses an unknown scheme, which NATS would take for one without TLS.
var wellFormed = regexp.MustCompile(`^((nats|tls|wss?)://)?([^/?#@\s]+@)?([\w.-]+|\[[\w:.%]+\])(:\d+)?(/[^@\s]*)?$`)

// Redact hides the secrets of any NATS URLs in a text.
func Redact(text string) string { return userInfo.ReplaceAllString(text, "${1}***@") }

// address is the hosts and ports of the URL. Any other part may be a secret, and so
// may all of a URL that is malformed.
func (s Server) address() string {
	var hosts []string
	for url := range strings.SplitSeq(s.URL, ",") {
		parts := wellFormed.FindStringSubmatch(strings.TrimSpace(url))
		if parts == nil {
			return "the given address"
		}
		scheme, userInfo, host, port := parts[1], parts[3], parts[4], parts[5]
		if userInfo != "" {
			scheme = ""
		}
		hosts = append(hosts, scheme+host+port)
	}
	return strings.Join(hosts, ",")
}

func (s Server) options() ([]nats.Option, error) {
	options := slices.Clone(s.hub)
	add := func(given bool, option nats.Option) {
		if given {
			options = append(options, option)
		}
	}
	if (s.Cert == "") != (s.Key == "") {
		return nil, errors.New("a client's certificate and its key go together; give both")
	}
	for what, path := range map[string]string{"credentials": s.Creds, "NKey": s.NKey, "key": s.Key, "certificate": s.Cert, "authority": s.CA} {
		// It may be the secret itself, so it is not quoted.
		if _, err := os.ReadFile(path); path != "" && err != nil {
			return nil, fmt.Errorf("the %s must be given as the name of a file, and that cannot be read: %w", what, errors.Unwrap(err))
		}
	}
	for url := range strings.SplitSeq(s.URL, ",") {
		if !wellFormed.MatchString(strings.TrimSpace(url)) {
			return nil, errors.New("the URL is malformed; write nats://host:port or tls://host:port, and in a password %-escape any of / ? # , @ %")
		}
	}
	add(s.Creds != "", nats.UserCredentials(s.Creds))
	add(s.Password != "", nats.UserInfo(s.User, s.Password))
	add(s.User != "" && s.Password == "", nats.Token(s.User))
	add(s.Token != "", nats.Token(s.Token))
	add(s.CA != "", nats.RootCAs(s.CA))
	add(s.Cert != "", nats.ClientCert(s.Cert, s.Key))
	add(s.TLSFirst, nats.TLSHandshakeFirst())
	if s.NKey == "" {
		return options, nil
	}
	option, err := nats.NkeyOptionFromSeed(s.NKey)
	return append(options, option), err
}

// timeout is how long the server may take to answer.
const timeout = 3 * time.Second

// A link is a connection that mends itself.
type link struct {
	*nats.Conn
	js     jetstream.JetStream
	server Server
	// metAnotherHub is set once a hub has shown another key than the join file's.
	metAnotherHub atomic.Bool

	mu sync.Mutex
	// said has when each kind of message was last logged.
	said map[string]time.Time
}

// connect fails at once if the server is not there, unless that is a hub, or if it has no JetStream. Later it
// waits for the server for ever.
func connect(ctx context.Context, server Server, name string) (*link, error) {
	l := &link{server: server, said: map[string]time.Time{}}
	options, err := server.options()
	lost, back := "Lost the NATS server; trying again until it is back.", "The NATS server is back."
	if server.hub != nil {
		options = append(options, l.trustOnlyTheHub())
		lost, back = "The hub has gone: its run has stopped, or cannot be reached. Waiting for it.", "The hub is back."
	}
	options = append(options, nats.Name("brood "+name), nats.Timeout(timeout), nats.FlusherTimeout(timeout),
		nats.MaxReconnects(-1), nats.ReconnectWait(time.Second/4), nats.ReconnectBufSize(-1), nats.IgnoreAuthErrorAbort(),
		nats.PingInterval(5*time.Second), nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { l.log("%s", lost) }),
		nats.ReconnectHandler(func(*nats.Conn) { l.log("%s", back) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { l.complain("The NATS server reports: %v", err) }))
	if err == nil {
		l.Conn, err = nats.Connect(server.URL, options...)
	}
	for server.hub != nil && isAway(err) && !l.metAnotherHub.Load() {
		if l.complain("Waiting for the hub at %s: is its run going, and its port open?", server.address()); !sleep(ctx, time.Second) {
			return nil, ctx.Err()
		}
		l.Conn, err = nats.Connect(server.URL, options...)
	}
	if err != nil && l.metAnotherHub.Load() {
		return nil, errAnotherHub
	} else if err != nil {
		return nil, fmt.Errorf("cannot connect to NATS at %s: %s", server.address(), advice(err))
	}
	l.js, err = jetstream.New(l.Conn)
	if err == nil {
		err = l.checkStream(ctx)
	}
	if err == nil {
		_, err = l.queue(ctx)
	}
	if err != nil {
		l.Close()
		if errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
			return nil, fmt.Errorf(`the NATS server at %s has no JetStream for this user; start it with "nats-server -js"`, server.address())
		}
		return nil, cmp.Or(l.denied(), fmt.Errorf("cannot use JetStream at %s: %w", server.address(), withQueueAdvice(err)))
	}
	return l, nil
}

func isAway(err error) bool {
	_, ofTheNetwork := errors.AsType[*net.OpError](err)
	return ofTheNetwork || errors.Is(err, nats.ErrNoServers)
}

// permitted fails if the server has denied anything that was asked of it so far.
func (l *link) permitted() error { return cmp.Or(l.FlushTimeout(timeout), l.denied()) }

func (l *link) denied() error {
	if errors.Is(l.LastError(), nats.ErrPermissionViolation) {
		return withPermissions(l.LastError())
	}
	return nil
}

func withPermissions(err error) error {
	return fmt.Errorf("this NATS user must be allowed the subjects brood.>, $JS.API.>, $JS.ACK.> and _INBOX.>: %w", err)
}

// advice words a failure to connect. One that quotes a URL may quote its secret.
func advice(err error) string {
	switch text := err.Error(); {
	case strings.HasPrefix(text, "parse "):
		return "its URL is malformed; it should be like nats://host:4222"
	case errors.Is(err, nats.ErrNoServers):
		return `nothing answers there; start a server with "nats-server -js"`
	case errors.Is(err, nats.ErrAuthorization):
		return "it refuses these credentials, or wants some"
	case strings.Contains(text, "unknown authority"):
		return "its certificate is from an unknown authority; name that with --tlsca"
	case strings.Contains(text, "after TLS handshake"), strings.Contains(text, "certificate required"):
		return "it ends the TLS connection; it may want a client's certificate, by --tlscert and --tlskey"
	case strings.Contains(text, "not look like a TLS handshake"):
		return "it does not begin with TLS; leave out --tlsfirst"
	case strings.Contains(text, "i/o timeout"):
		return "it does not answer; it may be frozen, behind a firewall, or want --tlsfirst"
	default:
		return Redact(text)
	}
}

func (l *link) log(format string, args ...any) {
	if l.server.Log != nil {
		l.server.Log(Redact(fmt.Sprintf(format, args...)))
	}
}

// complain logs a kind of message at most once in ten seconds.
func (l *link) complain(format string, args ...any) {
	l.mu.Lock()
	fresh := time.Since(l.said[format]) > 10*time.Second
	if fresh {
		l.said[format] = time.Now()
	}
	l.mu.Unlock()
	if fresh {
		l.log(format, args...)
	}
}

// sleep reports whether ctx lasted that long.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
