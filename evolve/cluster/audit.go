package cluster

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"brood/engine"
	"brood/evolve/internal/fight"
)

const (
	// An audit may take leastAuditTime, or one part in auditShare of the generation if that is more.
	leastAuditTime = time.Second / 4
	auditShare     = 10

	gaveWrongScore = "it gave a champion a wrong score"
)

// An auditLog has the jobs that workers have answered since the last audit.
type auditLog struct {
	// began is when the first batch since then did.
	began   time.Time
	batches []remoteBatch
}

type remoteBatch struct {
	*fight.Batch
	jobs []*job
}

func (l *auditLog) add(b *fight.Batch, j *job) {
	if len(l.batches) == 0 || l.batches[len(l.batches)-1].Batch != b {
		l.batches = append(l.batches, remoteBatch{Batch: b})
	}
	last := &l.batches[len(l.batches)-1]
	last.jobs = append(last.jobs, j)
}

// A claim is a worker's tally for one match.
type claim struct {
	worker   string
	opponent engine.Warrior
	sample   engine.Sample
	tally    engine.Tally
}

// claimsAbout returns those about one warrior, by their placements, and the number of them.
func (l *auditLog) claimsAbout(w engine.Warrior) (claims map[engine.Placements][]claim, n int) {
	claims = map[engine.Placements][]claim{}
	text := w.String()
	for _, b := range l.batches {
		index := slices.IndexFunc(b.Warriors, func(other engine.Warrior) bool { return other.String() == text })
		if index < 0 {
			continue
		}
		own := span{index * len(b.Matches), (index + 1) * len(b.Matches)}
		for _, j := range b.jobs {
			shared := span{max(own.first, j.span.first), min(own.end, j.span.end)}
			for number := shared.first; number < shared.end; number++ {
				_, match := matchAt(b.Batch, number)
				c := claim{j.worker, b.Opponents[match.Opponent], match.Sample, j.tallies[number-j.span.first]}
				claims[b.Placements] = append(claims[b.Placements], c)
				n++
			}
		}
	}
	return claims, n
}

// Audit implements [fight.Remote]. A ban lasts until the coordinator closes.
func (c *Coordinator) Audit(ctx context.Context, w engine.Warrior) (sound bool, err error) {
	log := c.unaudited
	c.unaudited = auditLog{}
	if w == nil {
		return true, nil
	}
	byPlacements, all := log.claimsAbout(w)
	allowed := max(leastAuditTime, time.Since(log.began)/auditShare)
	sound = true
	for placements, claims := range byPlacements {
		share := time.Duration(float64(allowed) * float64(len(claims)) / float64(all))
		right, err := c.check(ctx, w, placements, claims, share)
		if err != nil {
			return false, err
		}
		sound = sound && right
	}
	if !sound {
		c.link.log("A worker gave the new champion a wrong score, so this generation is bred again here.")
	}
	return sound, nil
}

// check plays claims again for about that long, and at least one. It bans whoever was wrong.
func (c *Coordinator) check(ctx context.Context, w engine.Warrior, placements engine.Placements, claims []claim, allowed time.Duration) (right bool, err error) {
	// However few of this order are reached, they are spread evenly.
	order := slices.Collect(engine.Sample{}.Battles(len(claims)))
	pool := c.local.Pool(placements)
	deadline := time.Now().Add(allowed)
	var wrong atomic.Bool
	err = pool.Each(engine.WithProgress(ctx, nil), len(order), func(m engine.Machine, i int) {
		if i > 0 && time.Now().After(deadline) {
			return
		}
		claim := claims[order[i]]
		if m.Match(w, claim.opponent, claim.sample) != claim.tally {
			c.roster.ban(claim.worker)
			wrong.Store(true)
		}
	})
	return !wrong.Load(), err
}
