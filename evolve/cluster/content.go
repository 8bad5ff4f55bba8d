package cluster

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/nats-io/nats.go"

	"brood/engine"
	"brood/evolve/internal/race"
	"brood/mutate"
)

// Jobs name their rules and opponents by the hash of their JSON. A worker asks the run
// for content that it lacks, a message at a time, so none has to outlast a restart.

// A setup is what stays the same for a whole run.
type setup struct {
	Game    string            `json:"game"`
	Options map[string]string `json:"options"`
	Hill    []string          `json:"hill"`
	// Probes are warriors whose battles against the hill give Proof, in the run's engine.
	Probes []string `json:"probes"`
	Proof  string   `json:"proof"`
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:12])
}

func sources(warriors []engine.Warrior) (all []string) {
	for _, w := range warriors {
		all = append(all, w.String())
	}
	return all
}

func parseAll(game engine.Game, sources []string) (all []engine.Warrior, err error) {
	for _, source := range sources {
		e, err := game.Parse([]byte(source))
		if err != nil {
			return nil, fmt.Errorf("a warrior does not read here: %w", err)
		}
		all = append(all, e.Warrior)
	}
	return all, nil
}

// probes are opponents, mutants of them, and random warriors: always the same.
func probes(genetics mutate.Genetics, hill []engine.Warrior) (all []engine.Warrior) {
	rng := rand.New(rand.NewPCG(0, 0))
	for range 8 {
		opponent, mutant := hill[rng.IntN(len(hill))], genetics.Random(rng)
		if all = append(all, opponent, genetics.Random(rng)); genetics.Misfit(opponent) == nil {
			mutant = mutate.Breed(rng, genetics.Operators(), opponent, nil, 3).Warrior
		}
		all = append(all, mutant)
	}
	return all
}

// proof sums up how an engine reads and plays the probes, through two legs of a race.
func proof(ctx context.Context, game engine.Game, hill, probes []engine.Warrior) (string, error) {
	c := &race.Course{Opponents: hill, Hill: len(hill), Battles: 2 * len(game.Starts())}
	runners := make([]*race.Runner, len(probes))
	for i, w := range probes {
		runners[i] = &race.Runner{Warrior: w}
	}
	err := race.Local{Pool: engine.NewPool(game, 1)}.Run(ctx, c, runners, 2)
	all := fmt.Append(nil, game.Starts())
	for leg := range race.Legs {
		all = fmt.Append(all, c.Length(leg))
	}
	for _, r := range runners {
		all = fmt.Append(all, r.Warrior.String(), r.Marks)
	}
	return hashOf(all), err
}

// A shelf is the content that a run offers: its setup, and its latest halls.
type shelf struct {
	mu      sync.Mutex
	content map[string][]byte
	order   []string
}

// offer returns the hash of v's JSON.
func (s *shelf) offer(v any) string {
	const kept = 8
	content, _ := json.Marshal(v) // It is made of strings.
	hash := hashOf(content)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.content[hash] == nil {
		s.content[hash], s.order = content, append(s.order, hash)
	}
	if len(s.order) > kept { // The first is the setup.
		delete(s.content, s.order[1])
		s.order = append(s.order[:1], s.order[2:]...)
	}
	return hash
}

// answer takes a hash and an offset, and gives what follows that. Nothing marks the end.
func (s *shelf) answer(request *nats.Msg, most int) {
	var hash string
	var offset uint
	_, _ = fmt.Sscan(string(request.Data), &hash, &offset) // A bad request gets nothing.
	s.mu.Lock()
	rest := s.content[hash][min(offset, uint(len(s.content[hash]))):]
	s.mu.Unlock()
	_ = request.Respond(rest[:min(len(rest), most)]) // The worker will ask again.
}

// errGone means that a run has ended or moved on, and no longer needs a job.
var errGone = errors.New("its run no longer needs it")

// fetch reads content from a run into v.
func (l *link) fetch(ctx context.Context, from life, hash string, v any) error {
	const most = 256 << 20
	var content []byte
	for len(content) < most {
		asking, cancel := context.WithTimeout(ctx, patience)
		part, err := l.RequestWithContext(asking, from.content(), fmt.Append(nil, hash, " ", len(content)))
		cancel()
		if err != nil || len(part.Data) == 0 {
			return errGone
		}
		if content = append(content, part.Data...); hashOf(content) == hash {
			return json.Unmarshal(content, v)
		}
	}
	return errors.New("its opponents take over 256 MB")
}

// A cache has what was made of recent content. Each value is made once, by whoever asks first.
type cache[V any] struct {
	mu     sync.Mutex
	values map[string]func() (V, error)
}

// get remembers a failure too, unless asking again could help.
func (c *cache[V]) get(key string, make func() (V, error)) (V, error) {
	const most = 64
	c.mu.Lock()
	value := c.values[key]
	if value == nil {
		if len(c.values) == 0 || len(c.values) >= most {
			c.values = map[string]func() (V, error){}
		}
		value = sync.OnceValues(make)
		c.values[key] = value
	}
	c.mu.Unlock()
	v, err := value()
	if errors.Is(err, errGone) {
		c.mu.Lock()
		delete(c.values, key)
		c.mu.Unlock()
	}
	return v, err
}
