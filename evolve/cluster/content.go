package cluster

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/nats-io/nats.go"

	"brood/engine"
	"brood/evolve"
	"brood/evolve/climb"
)

// Jobs name their setup and their field by the hash of its JSON. A worker asks the run for content that it
// lacks, a message at a time, so none has to outlast a restart of the server.

// A setup is what stays the same for a whole run.
type setup struct {
	Game     string
	Options  map[string]string
	Settings evolve.Settings
	Template *evolve.Template
	Parts    map[string]string `json:",omitempty"`
	// A short climb against the Probes gives Fingerprint, in the run's program.
	Probes      []text
	Fingerprint string
}

type field struct {
	climb.Field
	Sources []text
}

// rules reads a setup, and gives its fingerprint in this program. Another one may read warriors,
// draw placements, play battles or make children in another way.
func (s setup) rules(ctx context.Context, games evolve.Catalog) (_ *climb.Rules, fingerprint string, err error) {
	p := evolve.Problem{Template: s.Template, Parts: s.Parts}
	if p.Game, p.Genetics, err = games.Breeding(s.Game, s.Options); err == nil && s.Settings.Fitness != "" {
		p.Fitness, err = games.Fitness(s.Settings.Fitness)
	}
	if err != nil {
		return nil, "", err
	}
	rules, err := p.Rules(s.Settings)
	probes, badProbes := parse(p.Game, s.Probes)
	if err := errors.Join(err, badProbes); err != nil {
		return nil, "", err
	}
	const steps, least, most = 20_000_000, 32, 200
	job := climb.Job{Sample: 8, Budget: min(max(steps/max(p.Genetics.Terrain().Steps, 1), least), most),
		Field: &climb.Field{Opponents: probes, Weights: slices.Repeat([]float64{1}, len(probes)), Placements: engine.Placements{Use: engine.Training}}}
	result, err := (&climb.Climber{Rules: rules}).Do(ctx, job)
	tested, _ := engine.Placements{Use: engine.Test}.Of(p.Game)
	return rules, hashOf(fmt.Append(nil, answerOf(result).digest(), p.Game.Starts(), tested.Starts())), err
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:12])
}

// A content is something that workers may ask for.
type content struct {
	hash string
	json []byte
}

func contentOf(v any) content {
	text, _ := json.Marshal(v) // It is made of strings and finite numbers.
	return content{hashOf(text), text}
}

// giveContent takes a hash and an offset, and gives what follows that. Nothing marks the end.
func (c *Coordinator) giveContent(request *nats.Msg) {
	var hash string
	var offset uint
	_, _ = fmt.Sscan(string(request.Data), &hash, &offset) // A bad request gets nothing.
	var whole []byte
	c.mu.Lock()
	for _, open := range c.open {
		if open.field.hash == hash {
			whole = open.field.json
		}
	}
	c.mu.Unlock()
	if hash == c.setup.hash {
		whole = c.setup.json
	}
	rest := whole[min(offset, uint(len(whole))):]
	_ = request.Respond(rest[:min(len(rest), int(c.link.MaxPayload()))]) // The job will be sent again.
}

var (
	// errGone means that a run has ended or moved on, and no longer needs a job.
	errGone   = errors.New("its run no longer needs it")
	errSilent = errors.New("its run does not answer")
)

// fetch reads content from a run into v.
func (l *link) fetch(ctx context.Context, from runID, hash string, v any) error {
	const most = 256 << 20
	var text []byte
	for len(text) < most {
		asking, cancel := context.WithTimeout(ctx, timeout)
		part, err := l.RequestWithContext(asking, from.content(), fmt.Append(nil, hash, " ", len(text)))
		cancel()
		if errors.Is(err, nats.ErrNoResponders) || err == nil && len(part.Data) == 0 {
			return errGone
		} else if err != nil {
			return errSilent
		}
		if text = append(text, part.Data...); hashOf(text) == hash {
			return json.Unmarshal(text, v)
		}
	}
	return errors.New("its opponents take over 256 MB")
}
