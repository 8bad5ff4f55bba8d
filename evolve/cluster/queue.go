package cluster

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// All that is on the server is one work queue in memory, which every run and worker
// shares. Whoever misses it makes it, and whoever leaves last removes it.

const (
	streamName   = "BROOD"
	consumerName = "workers"
	// ackWait is how long a worker may be silent about a job before another gets it.
	ackWait = 6 * time.Second
)

// A life is one coordinator's time, under a random name. These are its subjects.
type life string

func (l life) jobs() string     { return "brood.jobs." + string(l) }
func (l life) results() string  { return "brood.results." + string(l) }
func (l life) refusals() string { return "brood.refusals." + string(l) }
func (l life) content() string  { return "brood.content." + string(l) }
func (l life) over() string     { return "brood.over." + string(l) }

const everyLife life = "*"

// queue returns the workers' consumer, with fresh information.
func (l *link) queue(ctx context.Context) (jetstream.Consumer, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	consumer, err := l.js.Consumer(ctx, streamName, consumerName)
	if !errors.Is(err, jetstream.ErrStreamNotFound) && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return consumer, err
	}
	// Two that make it at once may fail each other, and then find it made.
	for range 3 {
		_, err = l.js.CreateStream(ctx, jetstream.StreamConfig{Name: streamName, Subjects: []string{everyLife.jobs()},
			Retention: jetstream.WorkQueuePolicy, Storage: jetstream.MemoryStorage, MaxAge: time.Minute})
		if err == nil || errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			consumer, err = l.js.CreateOrUpdateConsumer(ctx, streamName, jetstream.ConsumerConfig{Durable: consumerName,
				AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, InactiveThreshold: time.Minute,
				MaxDeliver: 10, MaxWaiting: 1 << 16, MaxAckPending: 1 << 16})
		}
		if err == nil || !sleep(ctx, patience/30) {
			break
		}
	}
	return consumer, err
}

// leave takes a life's jobs away, if there is one, and closes the link. What it cannot
// remove expires.
func (l *link) leave(of life) {
	defer l.Close()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	stream, err := l.js.Stream(ctx, streamName)
	if err != nil {
		return
	}
	if of != "" {
		_ = stream.Purge(ctx, jetstream.WithPurgeSubject(of.jobs()))
	}
	if consumer, err := stream.Consumer(ctx, consumerName); err == nil {
		if info := consumer.CachedInfo(); info.NumWaiting+info.NumAckPending == 0 && info.NumPending == 0 {
			_ = l.js.DeleteStream(ctx, streamName)
		}
	}
}
