package halite_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/internal/sketch"
)

func TestTurnsFollowTheRules(t *testing.T) {
	for name, c := range map[string]struct{ before, orders, after string }{
		"a piece that stays produces, up to the cap": {"a10/4 a254/4 7/4", "...", "a14 a255 7"},
		"a mover leaves an empty piece":              {"a10 a5", "E.", "a0 a16"},
		"swapping pieces pass":                       {"a10 a5", "EW", "a5 a10"},
		"capture needs more strength":                {"a10 9 a10 10", "E.E.", "a0 a1 a0 0"},
		"a failed capture wears the neutral down":    {"a10 25", "E.", "a0 15"},
		"the cap applies before combat":              {"a200 100 a200", "E.W", "a0 a155 a0"},
		"pieces fight across adjacent squares":       {"a40 0 b30/0", "E..", "a0 a10 0"},
		"overkill hits both sides in full":           {"b30/0 a40/0 b50/0", "...", "0 0 b10"},
		"an empty piece dies beside any enemy":       {"a0/0 b0/0", "..", "0 0"},
		"an empty piece takes an empty square":       {"a0 0", "E.", "a0 a0"},
		"a contested neutral takes both blows":       {"a10 50 b20", "E.W", "0 20 0"},
	} {
		m, f := sketch.Corridor(c.before)
		_, want := sketch.Corridor(c.after)
		halite.NewRules(m).Step(f, sketch.Orders(m, c.orders))
		assert.Equal(t, want, f, name)
	}
}

func TestUnknownDirectionsHoldWithoutProducing(t *testing.T) {
	m, f := sketch.Corridor("a10/4")
	moves := sketch.Orders(m, "")
	moves[0] = 5
	halite.NewRules(m).Step(f, moves)
	assert.EqualValues(t, 10, f.Strength[0])
}

func TestEjectedPiecesTurnNeutralAndKeepTheirStrength(t *testing.T) {
	m, f := sketch.Corridor("a10 # b20 b5")
	game := halite.NewGame(m, f, 2)
	game.Eject(2)
	game.Step(sketch.Orders(m, ""))
	_, want := sketch.Corridor("a11 # 20 5")
	assert.Equal(t, want, game.Frame)
	assert.True(t, game.Over())
	assert.Equal(t, []uint8{1, 2}, game.Ranking())
}

func TestRankingGoesBySurvivalThenLandThenHistoryThenSeat(t *testing.T) {
	m, f := sketch.Corridor("a9 a9 # b9 0 # c9 # d9 # e9 # f9 f9 f9")
	game := halite.NewGame(m, f, 6)
	game.Eject(6)
	game.Step(sketch.Orders(m, "...E"))
	game.Eject(5)
	for !game.Over() {
		game.Step(sketch.Orders(m, ""))
	}
	assert.Equal(t, m.TurnLimit(), game.Turn)
	assert.Equal(t, []uint8{1, 2, 4, 3, 5, 6}, game.Ranking())
}

// surroundings lists the land by distance from a player's start, which a fair map makes equal for all.
func surroundings(m *halite.Map, f halite.Frame, player uint8) (land []string) {
	walk := halite.NewWalk(m)
	walk.From([]int{slices.Index(f.Owner, player)}, halite.Far, halite.Anywhere)
	for square, distance := range walk.Distance {
		land = append(land, fmt.Sprint(distance, m.Production[square], f.Strength[square]))
	}
	slices.Sort(land)
	return land
}

func TestGeneratedMapsAreFairAndRepeatable(t *testing.T) {
	for seed := range uint64(100) {
		players, side := 2+int(seed%5), halite.MinGeneratedSide+int(seed/3)
		m, f, err := halite.Generate(side, side, players, seed)
		require.NoError(t, err)
		again, _, _ := halite.Generate(side, side, players, seed)
		require.Equal(t, m, again)
		assert.InDelta(t, 10.5, slices.Max(m.Production), 4.5)
		assert.GreaterOrEqual(t, slices.Max(f.Strength), uint8(150))
		for player := uint8(1); int(player) <= players; player++ {
			require.Equal(t, 1, m.Census(f)[player].Territory)
			require.Positive(t, m.Census(f)[player].Production)
			require.Equal(t, surroundings(m, f, 1), surroundings(m, f, player), "seed %d", seed)
		}
	}
}

func TestGenerateRefusesImpossibleGames(t *testing.T) {
	_, _, err := halite.Generate(20, 20, 7, 1)
	assert.ErrorContains(t, err, "2 to 6 players")
	_, _, err = halite.Generate(5, 20, 2, 1)
	assert.ErrorContains(t, err, "sides must be 6 to 80")
}
