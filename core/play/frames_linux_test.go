package play_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/queue"
	"quartermaster/core/search"
)

// BenchmarkSlowestFrame times each frame, the arena's share included, under the default options.
func BenchmarkSlowestFrame(b *testing.B) {
	b.Run("rough games", func(b *testing.B) {
		var starts []func() *play.Game
		for seed, s := range testStrategies(b) {
			starts = append(starts, func() *play.Game {
				g, err := play.New(play.Config{Strategy: s, Arena: arena.Config{Chaos: arena.Rough(), Seed: uint64(seed)}})
				require.NoError(b, err)
				return g
			})
		}
		timeFrames(b, 20*minute, starts...)
	})
	b.Run("200-supply goal", func(b *testing.B) {
		timeFrames(b, 3*minute, richZerg(b, func(g *play.Game) error {
			return g.Manager.SetGoal(search.Goal{{Type: game.Zergling, Count: 240}, {Type: game.Ultralisk, Count: 8}, {Type: game.Carapace, Count: 3}})
		}))
	})
	for name, blocking := range map[string]bool{"full queue": true, "full non-blocking queue": false} {
		b.Run(name, func(b *testing.B) {
			timeFrames(b, minute, richZerg(b, func(g *play.Game) (err error) {
				for i := 0; err == nil && len(g.Manager.Items()) < queue.MaxItems-64; i++ {
					t := []game.MetaType{game.Zergling, game.Lurker, game.Guardian, game.Carapace, game.Marine}[i%5]
					_, err = g.Manager.QueueAsLowestPriority(queue.Item{Type: t, Blocking: blocking})
				}
				return err
			}))
		})
	}
}

func richZerg(b *testing.B, setUp func(*play.Game) error) func() *play.Game {
	return func() *play.Game {
		g, err := play.New(play.Config{Arena: arena.Config{Race: game.Zerg}})
		require.NoError(b, err)
		require.NoError(b, g.Arena.SetBank(5000, 1000))
		require.NoError(b, setUp(g))
		return g
	}
}

// timeFrames reads the thread's own clock, and takes each frame at the least of three exact repeats,
// which leaves out what else the machine was doing.
func timeFrames(b *testing.B, frames int, starts ...func() *play.Game) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	now := func() time.Duration {
		var t unix.Timespec
		_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // this clock always exists
		return time.Duration(t.Nano())
	}
	var costs []time.Duration
	for b.Loop() {
		costs = costs[:0]
		for _, start := range starts {
			least := slices.Repeat([]time.Duration{time.Hour}, frames)
			for range 3 {
				g := start()
				for frame := range least {
					began := now()
					err := g.Step()
					least[frame] = min(least[frame], now()-began)
					require.NoError(b, err)
				}
			}
			costs = append(costs, least...)
		}
	}
	slices.Sort(costs)
	b.ReportMetric(float64(costs[len(costs)-1].Microseconds()), "µs/slowest")
	b.ReportMetric(float64(costs[len(costs)/2].Nanoseconds())/1000, "µs/median")
}
