package breed

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
)

// steadyMemory makes the collector run at a fixed size, with room for each
// worker's caches. By default it runs at twice the live heap, which rises and
// falls with those caches, so that a run's peak would creep up all night. Call it
// now and then: it gives more room to a run that needs more.
func steadyMemory(workers int) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const base, perWorker = 20 << 20, 12 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(base + max(perWorker*int64(max(workers, 1)), 3*int64(live[0].Value.Uint64())/2))
	debug.SetGCPercent(-1)
}
