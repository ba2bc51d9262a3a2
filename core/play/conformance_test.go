//go:build conformance

package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/strategy"
)

func realStrategies(t *testing.T, names ...string) (all []*strategy.Strategy) {
	data := os.Getenv("QM_DATA")
	require.NotEmpty(t, data, "QM_DATA names the folder with other bots' files")
	for _, name := range names {
		file, err := strategy.Load(filepath.Join(data, "configs", name))
		require.NoError(t, err)
		all = append(all, file.Strategies...)
	}
	return all
}

func TestConformanceUAlbertaBotsStrategiesPlayWithoutAJam(t *testing.T) {
	strategies := realStrategies(t, "ualbertabot.txt")
	require.Len(t, strategies, 13)
	for _, s := range strategies {
		g, err := play.New(play.Config{Strategy: s, Arena: arena.Config{Script: []arena.Disturbance{
			{Frame: 5 * minute, Kind: arena.Kill, Type: s.Race.Worker()},
			{Frame: 7 * minute, Kind: arena.Kill, Type: [...]game.MetaType{game.SpawningPool, game.Barracks, game.Gateway}[s.Race]},
			{Frame: 9 * minute, Kind: arena.CloakedEnemy},
		}}})
		require.NoError(t, err)
		require.NoError(t, g.Run(15*minute), s.Name)
		assert.Greater(t, g.Summary().ArmyValue, int32(2000), s.Name)
	}
}

// With the deadlock trigger off, a book that runs out of supply is repaired, so each is played to its end.
func TestConformanceEveryOpeningPlaysToItsEnd(t *testing.T) {
	strategies := realStrategies(t, "ualbertabot.txt", "akbot.json", "commandcenter.txt", "steamhammer-1.2.2.json", "bluebluesky.json", "volasbot.json")
	require.Len(t, strategies, 340)
	var steps, dropped int
	for _, s := range strategies {
		for _, off := range []production.TriggerSet{0, 1 << production.SupplyDeadlock} {
			options := production.DefaultOptions()
			options.TriggersOff = off
			g, err := play.New(play.Config{Strategy: s, Options: options})
			require.NoError(t, err)
			open := map[uint32]bool{}
			for _, item := range g.Manager.Items() {
				open[item.ID] = true
			}
			inBook := func(item queue.Item) bool { return item.Origin == queue.FromOpening }
			for slices.ContainsFunc(g.Manager.Items(), inBook) {
				require.NoError(t, g.Run(g.Arena.Frame()+100), s.Name)
				require.Less(t, g.Arena.Frame(), int32(30*minute), s.Name)
			}
			require.NoError(t, g.Run(g.Arena.Frame()+2*minute), s.Name)
			assert.Zero(t, g.Summary().Retries, s.Name)
			if off == 0 {
				continue
			}
			steps += len(open)
			for _, entry := range g.Timeline {
				if entry.Kind == production.EventDrop && open[entry.Item] {
					dropped++
					t.Log(s.Name, entry)
					assert.Contains(t, []production.Reason{production.AlreadyStarted, production.Geyser, production.NoParent}, entry.Reason, s.Name)
				}
				if entry.Kind == production.EventStart || entry.Kind == production.EventDrop {
					delete(open, entry.Item)
				}
			}
			assert.Empty(t, open, "%s has steps that were neither started nor dropped", s.Name)
		}
	}
	t.Logf("%d steps, %d dropped", steps, dropped)
}
