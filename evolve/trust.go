package evolve

import (
	"context"
	"fmt"

	"brood/evolve/internal/race"
)

// A Cluster races children on other machines. Package cluster makes one.
type Cluster = race.Handle

// Use makes the breeder race on a cluster, which changes nothing in the history.
func (b *Breeder) Use(cluster Cluster) { b.cluster = race.RemoteOf(cluster) }

// breedOnCluster fights a new champion again. If the cluster gave it a wrong score, none
// of its results is trusted, and the generation is bred again here.
func (b *Breeder) breedOnCluster(ctx context.Context, of brood) (*Generation, error) {
	var champion *Member
	for _, track := range []race.Track{b.cluster, b.local} {
		next, err := b.breed(ctx, track, of)
		if err != nil || next.Stats.Champion == of.last.Stats.Champion {
			return next, err
		}
		champion = next.Population[0]
		if sound, err := b.refight(ctx, b.course(next.Hall), champion); err != nil || sound {
			return next, err
		}
	}
	// Only a change in the hall makes an old member the champion.
	return nil, fmt.Errorf("a worker gave #%d a wrong score in generation %d; start a new run from this one with --init", champion.ID, champion.Generation)
}

// refight reports whether a member's marks are right, and tells the cluster of one that is not.
func (b *Breeder) refight(ctx context.Context, c *race.Course, m *Member) (sound bool, err error) {
	again := []*race.Runner{{Warrior: m.Warrior}}
	if err := b.local.Run(ctx, c, again, race.Heats); err != nil {
		return false, err
	}
	if err := b.local.Finals(ctx, c, again); err != nil {
		return false, err
	}
	for i, mark := range m.Marks {
		if mark != again[0].Marks[i] {
			b.cluster.Doubt(m.Warrior, i%legs, i/legs)
			return false, nil
		}
	}
	if m.Tally != again[0].Tally { // The points are right, so it is not known where.
		b.cluster.Doubt(m.Warrior, legs, 0)
	}
	return m.Tally == again[0].Tally, nil
}
