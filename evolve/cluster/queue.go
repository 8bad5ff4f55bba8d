package cluster

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// All that is on the server is one work queue, which every run and worker shares.
// Whoever misses it makes it, and whoever leaves last removes it. One that an
// administrator made is used as it is, and stays.

const (
	streamName   = "BROOD"
	consumerName = "workers"
	// ackWait is how long a worker may be silent about a job before another gets it.
	ackWait = 3 * time.Second
	// ownStream is the description that tells brood's stream from an administrator's.
	ownStream = "Temporary: the last brood to leave deletes this stream"

	// Workers report on one subject, twice a second and at a roll call.
	reports, rollCall = "brood.reports", "brood.roll-call"
)

// A runID is the random name of one coordinator, new at each resume. These are its subjects.
type runID string

func (id runID) jobs() string     { return "brood.jobs." + string(id) }
func (id runID) results() string  { return "brood.results." + string(id) }
func (id runID) refusals() string { return "brood.refusals." + string(id) }
func (id runID) content() string  { return "brood.content." + string(id) }

const everyRun runID = "*"

// runOfSubject returns the run that one of those subjects belongs to.
func runOfSubject(subject string) runID {
	return runID(subject[strings.LastIndexByte(subject, '.')+1:])
}

// queue returns the workers' consumer, with fresh information.
func (l *link) queue(ctx context.Context) (jetstream.Consumer, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// Two that make it at once may fail each other, and then find it made.
	const tries = 3
	for try := 1; ; try++ {
		consumer, err := l.findOrCreateQueue(ctx)
		if err == nil || try == tries || !sleep(ctx, timeout/30) {
			return consumer, err
		}
	}
}

func (l *link) findOrCreateQueue(ctx context.Context) (jetstream.Consumer, error) {
	consumer, err := l.js.Consumer(ctx, streamName, consumerName)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		return l.createConsumer(ctx)
	}
	if !errors.Is(err, jetstream.ErrStreamNotFound) {
		return consumer, err
	}
	err = l.createStream(ctx)
	if err != nil {
		return nil, err
	}
	return l.createConsumer(ctx)
}

// createStream creates one within the account's limits, unless there is one.
func (l *link) createStream(ctx context.Context) error {
	account, err := l.js.AccountInfo(ctx)
	if err != nil {
		return err
	}
	config := jetstream.StreamConfig{Name: streamName, Description: ownStream, Subjects: []string{everyRun.jobs()},
		Retention: jetstream.WorkQueuePolicy, MaxAge: time.Minute, Replicas: 1, Storage: jetstream.MemoryStorage,
		Discard: jetstream.DiscardNew} // A full queue refuses a job, so the run hears of it.
	_, hasThree := account.Tiers["R3"]
	if l.ConnectedClusterName() != "" && (hasThree || len(account.Tiers) == 0 && len(l.Servers()) >= 3) {
		config.Replicas = 3
	}
	tier, hasTier := account.Tiers[fmt.Sprint("R", config.Replicas)]
	if !hasTier {
		tier = account.Tier
	}
	for _, storage := range []struct {
		kind               jetstream.StorageType
		all, reserved, one int64
	}{
		{jetstream.MemoryStorage, tier.Limits.MaxMemory, int64(tier.ReservedMemory), tier.Limits.MemoryMaxStreamBytes},
		{jetstream.FileStorage, tier.Limits.MaxStore, int64(tier.ReservedStore), tier.Limits.StoreMaxStreamBytes},
	} {
		// A size is reserved in the account whether or not it is used, so it is only as large as a thousand jobs need.
		const leastBytes, mostBytes = 256 << 10, 16 << 20
		config.Storage, config.MaxBytes = storage.kind, mostBytes
		if storage.all >= 0 {
			config.MaxBytes = min(mostBytes, (storage.all-storage.reserved)/int64(config.Replicas))
		}
		if storage.one > 0 {
			config.MaxBytes = min(config.MaxBytes, storage.one)
		}
		if err = errors.New("the account has no room"); config.MaxBytes >= leastBytes {
			_, err = l.js.CreateStream(ctx, config) // The server's own limits cannot be read.
		}
		if err == nil || errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			return nil
		}
	}
	return fmt.Errorf("the server refuses to create the stream %s (%w); ask its administrator to allow one stream "+
		"of 256 KiB or more on the subjects %s, in memory or on disk", streamName, err, everyRun.jobs())
}

// createConsumer leaves it to the server how many jobs may be out at once: a thousand, or its limit.
func (l *link) createConsumer(ctx context.Context) (jetstream.Consumer, error) {
	const mostCores = 1 << 16
	consumer, err := l.js.CreateConsumer(ctx, streamName, jetstream.ConsumerConfig{
		Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxWaiting: mostCores})
	if _, refused := errors.AsType[*jetstream.APIError](err); refused {
		return nil, fmt.Errorf("the server refuses to create the consumer %s (%w); ask its administrator to allow it "+
			"as the only consumer of the stream %s", consumerName, err, streamName)
	}
	return consumer, err
}

// checkStream fails if an administrator's stream would not receive the jobs.
func (l *link) checkStream(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	stream, err := l.js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, subject := range stream.CachedInfo().Config.Subjects {
		if subject == everyRun.jobs() || subject == "brood.jobs.>" {
			return nil
		}
	}
	return fmt.Errorf("its stream %s is not for jobs; ask its administrator to give it the subjects %s and no other of brood's, or to delete it",
		streamName, everyRun.jobs())
}

// leave takes a run's jobs away, if there is one, and closes the link. What it cannot
// remove expires.
func (l *link) leave(of runID) {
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
	if stream.CachedInfo().Config.Description != ownStream {
		return
	}
	consumer, err := stream.Consumer(ctx, consumerName)
	if err != nil {
		return
	}
	info := consumer.CachedInfo()
	if info.NumWaiting == 0 && info.NumAckPending == 0 && info.NumPending == 0 {
		_ = l.js.DeleteStream(ctx, streamName)
	}
}

// withQueueAdvice adds a remedy to a failure to reach the queue, if it has none.
func withQueueAdvice(err error) error {
	const (
		codeNoQuorum        = 10008
		codeStreamOffline   = 10118
		codeConsumerOffline = 10119
	)
	offline := errors.Is(err, context.DeadlineExceeded)
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	if ok {
		code := refusal.ErrorCode
		offline = code == codeNoQuorum || code == codeStreamOffline || code == codeConsumerOffline
	}
	if !offline {
		return err
	}
	return fmt.Errorf("the stream %s does not answer (%w); if that lasts, start the NATS nodes that are down", streamName, err)
}
