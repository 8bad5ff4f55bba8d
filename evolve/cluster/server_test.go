package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"
)

func file(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// connects wants a failure that has the text, and no secret. For "" it wants none.
func connects(t *testing.T, to Server, failure string) {
	t.Helper()
	l, err := connect(t.Context(), to, "test")
	if err == nil {
		l.Close()
	}
	if failure == "" && err != nil || failure != "" && (err == nil || !strings.Contains(err.Error(), failure) || strings.Contains(err.Error(), "sesame")) {
		t.Errorf("%+v gives %v, and not %q", to, err, failure)
	}
}

func TestAMissingServerOrJetStreamIsNamed(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(o *server.Options) { o.JetStream = false })
	connects(t, s.client(), "has no JetStream")
	s.server.Shutdown()
	connects(t, s.client(), "nothing answers there")
	for _, start := range []string{"tsl://", "nats://sesame/sesame@", "nats://me:sesame%zz@", "nats://me:sesame,sesame@", "nats://me:sesame:", "--token=sesame "} {
		connects(t, Server{URL: strings.Replace(s.client().URL, "nats://", start, 1)}, "malformed")
	}
	connects(t, Server{URL: s.client().URL + "/?token=sesame"}, "nothing answers there")
	connects(t, Server{URL: s.client().URL, CA: "sesame"}, "the name of a file")
}

func TestTokensAndPasswords(t *testing.T) {
	t.Parallel()
	url := newSite(t, func(o *server.Options) { o.Authorization = "sesame" }).client().URL
	connects(t, Server{URL: url, Token: "sesame"}, "")
	connects(t, Server{URL: url, User: "sesame"}, "")
	connects(t, Server{URL: strings.Replace(url, "//", "//sesame@", 1)}, "")
	connects(t, Server{URL: strings.Replace(url, "//", "//sesame2@", 1)}, "refuses these credentials")
	url = newSite(t, func(o *server.Options) { o.Username, o.Password = "me", "sesame" }).client().URL
	connects(t, Server{URL: url, User: "me", Password: "sesame"}, "")
	connects(t, Server{URL: url}, "wants some")
}

func TestKeysAndCredentialsFiles(t *testing.T) {
	t.Parallel()
	operator, system, account, user := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	url := newSite(t, func(o *server.Options) { o.Nkeys = []*server.NkeyUser{{Nkey: must(user.PublicKey())}} }).client().URL
	connects(t, Server{URL: url, NKey: file(t, must(user.Seed()))}, "")

	accounts := &server.MemAccResolver{}
	for _, key := range []nkeys.KeyPair{system, account} {
		claims := jwt.NewAccountClaims(must(key.PublicKey()))
		if key == account {
			claims.Limits.JetStreamLimits = jwt.JetStreamLimits{MemoryStorage: -1, DiskStorage: -1, Streams: -1, Consumer: -1}
		}
		_ = accounts.Store(claims.Subject, must(claims.Encode(operator)))
	}
	url = newSite(t, func(o *server.Options) {
		o.TrustedKeys, o.AccountResolver, o.SystemAccount = []string{must(operator.PublicKey())}, accounts, must(system.PublicKey())
	}).client().URL
	creds := must(jwt.FormatUserConfig(must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account)), must(user.Seed())))
	connects(t, Server{URL: url, Creds: file(t, creds)}, "")
	connects(t, Server{URL: url, Creds: "sesame"}, "the name of a file")
	connects(t, Server{URL: url}, "wants some")
}

func TestTLS(t *testing.T) {
	t.Parallel()
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true}
	template.Subject.CommonName = "test"
	cert := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: must(x509.CreateCertificate(rand.Reader, template, template, public, private))})
	key := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(private))})
	for _, first := range []bool{false, true} {
		url := newSite(t, func(o *server.Options) {
			o.TLSConfig = &tls.Config{Certificates: []tls.Certificate{must(tls.X509KeyPair(cert, key))}, ClientAuth: tls.RequireAnyClientCert}
			o.TLSTimeout, o.TLSHandshakeFirst = 30, first
		}).client().URL
		connects(t, Server{URL: url, CA: file(t, cert), Cert: file(t, cert), Key: file(t, key), TLSFirst: first}, "")
		connects(t, Server{URL: url, TLSFirst: first}, "unknown authority")
		connects(t, Server{URL: url, Cert: file(t, cert)}, "give both")
	}
}

func TestRedact(t *testing.T) {
	for text, want := range map[string]string{
		`not "nats://me:se@same@host:4222,tls://sesame@other"`: `not "nats://***@host:4222,tls://***@other"`,
		"me:sesame@host":     "***@host",
		"me@2x.vna:1:3: bad": "me@2x.vna:1:3: bad",
	} {
		if got := Redact(text); got != want {
			t.Errorf("%s becomes %s", text, got)
		}
	}
}

func TestAUserWithoutTheSubjectsIsTold(t *testing.T) {
	t.Parallel()
	allowed := &server.SubjectPermission{Allow: []string{"$JS.>", "_INBOX.>"}}
	client := newSite(t, func(o *server.Options) {
		o.Users = []*server.User{{Username: "me", Password: "sesame", Permissions: &server.Permissions{Publish: allowed, Subscribe: allowed}}}
	}).client()
	client.User, client.Password = "me", "sesame"
	_, err := Coordinate(t.Context(), client, runOf("vna", 0))
	for _, err := range []error{err, Work(t.Context(), client, games, 1)} {
		if err == nil || !strings.Contains(err.Error(), "must be allowed the subjects brood.>") {
			t.Errorf("got %v", err)
		}
	}
}
