package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"math/big"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// An Invitation is all that a worker needs in order to join a hub. It is the JSON of a join file.
type Invitation struct {
	// URL lists the hub's addresses, with commas between.
	URL string `json:"url"`
	// Token is the one secret. The hub asks its clients for it, and the hub's TLS key is derived from it.
	Token string `json:"token"`
}

// Server returns how to reach the hub. Its clients wait for it, since it runs only while its run does.
func (i Invitation) Server() Server {
	return Server{URL: i.URL, Token: i.Token, TLSFirst: true, hub: []nats.Option{nats.DontRandomize()}}
}

// trustOnlyTheHub accepts the one key that follows from the token, in place of any authority's word.
func (l *link) trustOnlyTheHub() nats.Option {
	own := Invitation{Token: l.server.Token}.certificate().Leaf
	return nats.Secure(&tls.Config{MinVersion: tls.VersionTLS13, InsecureSkipVerify: true, VerifyConnection: func(c tls.ConnectionState) error {
		if c.PeerCertificates[0].Equal(own) {
			return nil
		}
		l.metAnotherHub.Store(true)
		l.complain("The hub at %s is another run's; copy the join file again.", l.server.address())
		return errAnotherHub
	}})
}

var errAnotherHub = errors.New("the join file is not that of the hub")

const hubName = "brood-hub"

func (i Invitation) certificate() tls.Certificate {
	seed := sha256.Sum256([]byte(hubName + i.Token))
	key := ed25519.NewKeyFromSeed(seed[:])
	own := &x509.Certificate{SerialNumber: big.NewInt(1), DNSNames: []string{hubName}, NotAfter: time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC),
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageDigitalSignature | x509.KeyUsageCertSign}
	der, _ := x509.CreateCertificate(rand.Reader, own, own, key.Public(), key) // All that it is made of is sound.
	leaf, _ := x509.ParseCertificate(der)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}
}

// A Hub is a NATS server within this process, which lets in only those who have its invitation.
type Hub struct {
	Invitation Invitation
	server     *server.Server
	folder     string
}

// NewHub listens at HOST:PORT. If it takes the place of an earlier hub, it has that one's token, and with port 0 its port too.
func NewHub(address string, earlier Invitation) (_ *Hub, err error) {
	host, port, err := net.SplitHostPort(address)
	if port == "0" && earlier.URL != "" {
		port = earlier.URL[strings.LastIndexByte(earlier.URL, ':')+1:]
	}
	if _, notANumber := strconv.ParseUint(port, 10, 16); err != nil || notANumber != nil {
		return nil, errors.New("the hub's address must be HOST:PORT, such as :4222 for every network of this machine")
	}
	if port, err = checkedPort(net.JoinHostPort(host, port)); err != nil { // The server would only log why.
		return nil, fmt.Errorf("the hub cannot listen: %w", err)
	}
	h := &Hub{Invitation: Invitation{URL: urlsOf(host, port), Token: earlier.Token}}
	if h.Invitation.Token == "" {
		h.Invitation.Token = rand.Text() + rand.Text()
	}
	if h.folder, err = os.MkdirTemp("", hubName); err != nil { // JetStream wants one, though the queue is in memory.
		return nil, err
	}
	options := &server.Options{Host: host, Authorization: h.Invitation.Token, TLSHandshakeFirst: true, TLSTimeout: timeout.Seconds(),
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{h.Invitation.certificate()}, MinVersion: tls.VersionTLS13},
		JetStream: true, StoreDir: h.folder, NoSigs: true, NoLog: true}
	options.Port, _ = strconv.Atoi(port)
	if h.server, err = server.NewServer(options); err != nil {
		return nil, errors.Join(err, os.RemoveAll(h.folder))
	}
	if h.server.Start(); !h.server.ReadyForConnections(10 * timeout) {
		h.Close()
		return nil, fmt.Errorf("the hub cannot listen at %s", address)
	}
	return h, nil
}

// checkedPort returns that of an address at which it could listen. For port 0 it is any that is free.
func checkedPort(address string) (string, error) {
	listener, err := net.Listen("tcp", address) //nolint:noctx // It does not wait.
	if err != nil {
		return "", err
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), listener.Close()
}

// urlsOf lists, for a hub that listens everywhere, the machine's name and addresses.
func urlsOf(host, port string) string {
	hosts := []string{host}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		hosts = nil
		addresses, _ := net.InterfaceAddrs() // Without them there is still its name.
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, network.IP.String())
			}
		}
		if name, err := os.Hostname(); err == nil {
			hosts = append(hosts, name)
		}
		hosts = append(hosts, "127.0.0.1")
	}
	for i, host := range hosts {
		hosts[i] = "tls://" + net.JoinHostPort(host, port)
	}
	return strings.Join(hosts, ",")
}

// Server returns how the hub's own process reaches it.
func (h *Hub) Server() Server {
	url, _, _ := strings.Cut(h.Invitation.URL, ",")
	own := Invitation{url, h.Invitation.Token}.Server()
	own.hub = append(own.hub, nats.InProcessServer(h.server))
	return own
}

// Close stops the server.
func (h *Hub) Close() {
	h.server.Shutdown()
	h.server.WaitForShutdown()
	_ = os.RemoveAll(h.folder) // It holds nothing of the run.
}
