package cluster

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// configured starts a server with some lines of a configuration file.
func configured(t *testing.T, config string) *site {
	return newSite(t, func(o *server.Options) {
		err := o.ProcessConfigString(config)
		if err != nil {
			t.Fatal(err)
		}
	})
}

// account is the configuration of one account, which every client joins.
func account(limits string) string {
	return "accounts {A {users [{user: a, password: a}], jetstream {" + limits + "}}}\nno_auth_user: a"
}

func (s *site) administrator() jetstream.JetStream {
	conn := must(nats.Connect(s.client().URL))
	s.Cleanup(conn.Close)
	return must(jetstream.New(conn))
}

// breedsAsAlone wants generation 0 on the cluster to be that of one machine.
func breedsAsAlone(t *testing.T, run Run, c *Coordinator) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	want := must(breederOf(run, nil).Found(ctx, nil))
	got, err := breederOf(run, c).Found(ctx, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got.Stats.Seconds = want.Stats.Seconds; !reflect.DeepEqual(got.Stats, want.Stats) {
		t.Errorf("got %+v, want %+v", got.Stats, want.Stats)
	}
}

// breedWithAWorker starts a worker and a run without cores, and breeds a generation.
func (s *site) breedWithAWorker(t *testing.T) *Coordinator {
	t.Helper()
	s.worker(games, 1)
	s.awaitLog("is waiting for jobs")
	run := runOf("nano", 0)
	c := s.coordinate(run)
	breedsAsAlone(t, run, c)
	return c
}

func TestTheQueueFitsTheServersLimits(t *testing.T) {
	t.Parallel()
	const memory, disk = jetstream.MemoryStorage, jetstream.FileStorage
	for _, test := range []struct {
		name, config string
		storage      jetstream.StorageType
		bytes        int64
		pending      int
	}{
		{"none", "jetstream: enabled", memory, 16 << 20, 1000},
		{"server's acks", "jetstream {limits {max_ack_pending: 500}}", memory, 16 << 20, 500},
		{"account's acks", account("max_ack_pending: 7"), memory, 16 << 20, 7},
		{"size required", account("max_bytes_required: true"), memory, 16 << 20, 1000},
		{"small streams", account("max_bytes_required: true, memory_max_stream_bytes: 2MB"), memory, 2 << 20, 1000},
		{"server without memory", "jetstream {max_mem: 0, max_file: 1GB}", disk, 16 << 20, 1000},
		{"all at once", account("max_mem: 0, max_file: 5MB, max_bytes_required: true, max_ack_pending: 7"), disk, 5 << 20, 7},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			s := configured(t, test.config)
			c := s.breedWithAWorker(t)
			if len(c.roster.list()) != 1 || s.logged("done here") {
				t.Error("the worker did not play the jobs")
			}
			stream := must(c.link.js.Stream(t.Context(), streamName)).CachedInfo().Config
			pending := must(c.link.queue(t.Context())).CachedInfo().Config.MaxAckPending
			if stream.Storage != test.storage || stream.MaxBytes != test.bytes || pending != test.pending {
				t.Errorf("got %v storage, %d bytes and %d pending", stream.Storage, stream.MaxBytes, pending)
			}
		})
	}
}

func TestAServerWithNoRoomIsNamed(t *testing.T) {
	t.Parallel()
	s := configured(t, account("max_mem: 1KB, max_file: 1KB, max_bytes_required: true"))
	connects(t, s.client(), "allow one stream of 256 KiB")
}

func TestAnAdministratorsStreamStaysAsItIs(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	js := s.administrator()
	config := jetstream.StreamConfig{Name: streamName, Subjects: []string{"other"}, Retention: jetstream.WorkQueuePolicy}
	must(js.CreateStream(t.Context(), config))
	connects(t, s.client(), "give it the subjects brood.jobs.*")

	config.Subjects = []string{"brood.jobs.>"}
	config.ConsumerLimits = jetstream.StreamConsumerLimits{MaxAckPending: 5, InactiveThreshold: 30 * time.Second}
	want := must(js.UpdateStream(t.Context(), config)).CachedInfo().Config
	must(Coordinate(t.Context(), s.client(), runOf("nano", 0))).Close()
	stream, err := js.Stream(t.Context(), streamName)
	if err != nil {
		t.Fatal(err)
	}
	got := stream.CachedInfo().Config
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	s.breedWithAWorker(t)
}

func TestJobsThatTheStreamRefusesArePlayedByTheRun(t *testing.T) {
	t.Parallel()
	s := newSite(t, nil)
	config := jetstream.StreamConfig{Name: streamName, Subjects: []string{everyRun.jobs()}, MaxMsgSize: 10}
	must(s.administrator().CreateStream(t.Context(), config))
	s.breedWithAWorker(t)
	s.awaitLog("A job is done here, since the server refuses it (message size exceeds")
}

func TestAWorkerSaysWhyItsPullsAreRefused(t *testing.T) {
	t.Parallel()
	for want, config := range map[string]jetstream.ConsumerConfig{"": {MaxRequestExpires: time.Second}, "Exceeded MaxWaiting": {MaxWaiting: 1}} {
		s := newSite(t, nil)
		js := s.administrator()
		config.Durable, config.AckPolicy = consumerName, jetstream.AckExplicitPolicy
		stream := must(js.CreateStream(t.Context(), jetstream.StreamConfig{Name: streamName, Subjects: []string{everyRun.jobs()}}))
		consumer := must(stream.CreateConsumer(t.Context(), config))
		if want == "" { // It keeps to that limit.
			s.breedWithAWorker(t)
			continue
		}
		must(consumer.Fetch(1, jetstream.FetchMaxWait(10*time.Minute)))
		s.await("saw the only place taken", func() bool { return must(consumer.Info(t.Context())).NumWaiting == 1 })
		s.worker(games, 1)
		s.coordinate(runOf("nano", 0))
		s.awaitLog("This worker takes no jobs: the server refuses its pulls", want)
		s.await("told the run", func() bool { return s.logged("Worker " + s.workerName() + " takes no jobs") })
	}
}

func (s *site) workerName() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Fields(s.lines[slices.IndexFunc(s.lines, func(line string) bool { return strings.Contains(line, "is waiting for jobs") })])[1]
}

// denied is the configuration of a user who may not publish on some subjects.
func denied(subjects string) string {
	return fmt.Sprintf("authorization {users [{user: a, password: a, permissions {publish {deny: %q}}}]}\nno_auth_user: a", subjects)
}

func TestJobsThatTheUserMayNotPublishArePlayedByTheRun(t *testing.T) {
	t.Parallel()
	s := configured(t, denied(everyRun.jobs()))
	s.breedWithAWorker(t)
	s.awaitLog("must be allowed the subjects", "A job is done here")
}

func TestAWorkerThatMayNotPublishResultsDoesNotStart(t *testing.T) {
	t.Parallel()
	s := configured(t, denied(everyRun.results()))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	err := Work(ctx, s.client(), games, 1)
	if err == nil || !strings.Contains(err.Error(), "must be allowed the subjects") {
		t.Errorf("got %v", err)
	}
}

// threeNodes starts a JetStream cluster.
func threeNodes(t *testing.T) []*site {
	var nodes []*site
	var routes []*url.URL
	var ports []int
	for range 3 {
		port := freePort(t)
		ports = append(ports, port)
		routes = append(routes, must(url.Parse(fmt.Sprint("nats://127.0.0.1:", port))))
	}
	for i, port := range ports {
		nodes = append(nodes, newSite(t, func(o *server.Options) {
			o.ServerName = fmt.Sprint("node", i)
			o.Cluster = server.ClusterOpts{Name: "three", Host: "127.0.0.1", Port: port, PoolSize: -1}
			o.Routes = routes
		}))
	}
	nodes[0].await("formed a cluster", func() bool {
		return slices.ContainsFunc(nodes, func(s *site) bool { return len(s.server.JetStreamClusterPeers()) == 3 })
	})
	return nodes
}

func freePort(t *testing.T) int {
	listener := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	defer func() { _ = listener.Close() }()
	return listener.Addr().(*net.TCPAddr).Port
}

func TestARunOutlivesTheNodeThatLeadsItsStream(t *testing.T) {
	t.Parallel()
	nodes := threeNodes(t)
	nodes[0].worker(games, 1)
	nodes[0].awaitLog("is waiting for jobs")
	run := runOf("nano", 0)
	c := nodes[0].coordinate(run)
	leader := must(c.link.js.Stream(t.Context(), streamName)).CachedInfo().Cluster.Leader
	sameHistory(t, run, c, func(generation int) {
		for _, node := range nodes {
			if generation == 3 && node.server.Name() == leader {
				node.server.Shutdown()
			}
		}
	})
	if nodes[0].logged("done here") {
		t.Error("the worker did not play the jobs")
	}
}
