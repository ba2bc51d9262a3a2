package production_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/search"
)

// lateGame is a state of that many units in which all producers are busy, and a manager that has planned for it.
func lateGame(t testing.TB, units int) (*production.Manager, *game.State) {
	types := append(times(3, game.Nexus), game.CyberneticsCore, game.Forge, game.Assimilator, game.Assimilator)
	types = append(append(append(types, times(10, game.Gateway)...), times(18, game.Pylon)...), times(60, game.Probe)...)
	s := stateOf(game.Protoss, 90, append(types, times(units-len(types), game.Zealot)...)...)
	s.SupplyUsed = 320
	for i := range s.Units {
		switch u := &s.Units[i]; u.Type {
		case game.Nexus:
			u.Making, u.Queued, u.Remaining = game.Probe, 1, 200
		case game.Gateway:
			u.Making, u.Queued, u.Remaining = game.Dragoon, 1, 400
		case game.Probe:
			u.Flags |= game.OnMinerals
		}
	}
	m := newManager(t)
	require.NoError(t, m.SetGoal(search.Goal{{Type: game.Dragoon, Count: 22}, {Type: game.Observer, Count: 1}}))
	update(t, m, s, 100)
	require.Greater(t, len(m.Items()), 10)
	return m, s
}

func nextFrame(m *production.Manager, s *game.State) {
	s.Frame = min(s.Frame+1, game.MaxFrame)
	s.Minerals ^= 8
	if _, err := m.Update(s); err != nil {
		panic(err)
	}
}

func TestOrdinaryFramesAllocateNothing(t *testing.T) {
	m, s := lateGame(t, 200)
	// The count is the whole process's: over several runs, the runtime's own odd allocation rounds away.
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for i := range 500 {
			s.Units[40+i%50].Flags ^= game.Constructing
			nextFrame(m, s)
		}
	}))
}

// BenchmarkOrdinaryFrame includes the reviews, with their forecasts, that come every eighth frame.
func BenchmarkOrdinaryFrame(b *testing.B) {
	for _, units := range []int{200, 2000} {
		b.Run(fmt.Sprint(units, " units"), func(b *testing.B) {
			m, s := lateGame(b, units)
			b.ReportAllocs()
			for b.Loop() {
				nextFrame(m, s)
			}
		})
	}
}

func BenchmarkReplanFrame(b *testing.B) {
	m, s := lateGame(b, 200)
	b.ReportAllocs()
	for b.Loop() {
		require.NoError(b, m.Trigger(production.CriticalLoss))
		nextFrame(m, s)
	}
}
