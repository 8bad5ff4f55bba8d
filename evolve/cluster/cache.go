package cluster

import (
	"errors"
	"sync"
)

// A cache has recent values. Each is made once, by whoever asks first.
type cache[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]func() (V, error)
}

// get remembers a failure too, unless asking again could help.
func (c *cache[K, V]) get(key K, create func() (V, error)) (V, error) {
	const most = 8 // With more it starts afresh.
	c.mu.Lock()
	value := c.values[key]
	if value == nil {
		if c.values == nil || len(c.values) >= most {
			c.values = map[K]func() (V, error){}
		}
		value = sync.OnceValues(create)
		c.values[key] = value
	}
	c.mu.Unlock()
	v, err := value()
	if errors.Is(err, errGone) || errors.Is(err, errSilent) {
		c.mu.Lock()
		delete(c.values, key)
		c.mu.Unlock()
	}
	return v, err
}
