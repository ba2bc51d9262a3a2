// The C interface of include/quartermaster.h, built with -buildmode=c-shared. It keeps handles,
// copies values and recovers from panics, and decides nothing about the game.
package main

// #cgo CFLAGS: -I${SRCDIR}/../include
// #include "capi.h"
import "C"

import (
	"runtime"
	"slices"
)

func main() {}

//export qm_get_stats
func qm_get_stats(collect C.int32_t, stats *C.qm_stats) C.qm_status {
	return guard(func() error {
		if stats == nil {
			return null("stats")
		}
		if collect != 0 {
			runtime.GC()
		}
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		*stats = C.qm_stats{
			handles: C.uint64_t(liveHandles.Load()), heap_bytes: C.uint64_t(m.HeapAlloc), allocations: C.uint64_t(m.Mallocs),
			collections: C.uint64_t(m.NumGC), pause_ns: C.uint64_t(m.PauseTotalNs), longest_pause_ns: C.uint64_t(slices.Max(m.PauseNs[:])),
		}
		return nil
	})
}
