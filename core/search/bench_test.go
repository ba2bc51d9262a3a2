package search_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

var benchGoals = []struct {
	name string
	goal search.Goal
}{
	{"small", search.Goal{want(game.Dragoon, 6), want(game.Observer, 1)}},
	{"200-protoss", search.Goal{want(game.Dragoon, 38), want(game.Carrier, 10), want(game.Probe, 64)}},
	{"200-terran", search.Goal{want(game.Marine, 100), want(game.SiegeTank, 20), want(game.SCV, 60)}},
	{"200-zerg", search.Goal{want(game.Zergling, 160), want(game.Lurker, 30), want(game.Drone, 60)}},
}

func eachBenchRequest(b *testing.B, run func(*testing.B, *search.Request)) {
	for _, c := range benchGoals {
		b.Run(c.name+"/classic-fastest", func(b *testing.B) { run(b, fromStart(search.Fastest, c.goal...)) })
		b.Run(c.name+"/realistic-economy", func(b *testing.B) {
			r := fromStart(search.Economy, c.goal...)
			r.Model = sim.Realistic()
			run(b, r)
		})
	}
}

// BenchmarkFirstPlan is the time to a legal plan, with no search.
func BenchmarkFirstPlan(b *testing.B) {
	eachBenchRequest(b, func(b *testing.B, r *search.Request) {
		for b.Loop() {
			_, err := search.Plan(r, search.Budget{})
			require.NoError(b, err)
		}
	})
}

// BenchmarkOneMillisecond is how much work fits in the budget, and by how much the answer overruns it.
func BenchmarkOneMillisecond(b *testing.B) {
	eachBenchRequest(b, func(b *testing.B, r *search.Request) {
		var overruns []time.Duration
		var work []int64
		for b.Loop() {
			began := time.Now()
			result, err := search.Plan(r, search.Budget{Time: time.Millisecond})
			overruns, work = append(overruns, time.Since(began)-time.Millisecond), append(work, result.Work)
			require.NoError(b, err)
		}
		slices.Sort(overruns)
		slices.Sort(work)
		b.ReportMetric(float64(overruns[len(overruns)/2].Microseconds()), "µs-overrun")
		b.ReportMetric(float64(work[len(work)/2]), "work")
	})
}

// BenchmarkMemory is what a planner holds after a long search.
func BenchmarkMemory(b *testing.B) {
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	for b.Loop() {
		before, p := heap(), new(search.Planner)
		require.NoError(b, p.Start(fromStart(search.Fastest, benchGoals[3].goal...)))
		p.Improve(search.Budget{Work: 2_000_000})
		b.ReportMetric(float64(int64(heap()-before))/1024, "KiB-held")
		runtime.KeepAlive(p)
	}
}
