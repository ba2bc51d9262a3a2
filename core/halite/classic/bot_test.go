package classic

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/internal/sketch"
)

func seated(m *halite.Map, f halite.Frame) *bot {
	b := newBot(halite.Setup{Me: 1, Map: m, Start: f})
	b.observe(f)
	return b
}

func TestExpansionScoreLooksTwoStepsAheadAndCountsLostProduction(t *testing.T) {
	b := seated(sketch.Corridor("a0 18/1 18/1 11/8 0/15"))
	assert.InDelta(t, 10.0/60, b.expansionScore(1), 1e-9)
}

func TestExpansionOrders(t *testing.T) {
	for name, c := range map[string][2]string{
		"tunnels through poor land to rich":    {"30/2 a50 40/1 10/9", ".E"},
		"enlists future strength":              {"a10 a10/5 24/5", "E."},
		"waits until there is enough":          {"a10 a10/5 90/5", ".."},
		"gives what is left to the next best":  {"20/4 a30 a30 20/5", ".WE"},
		"saves for the best before the second": {"20/4 a30 a10 35/9", ".E."},
	} {
		b := seated(sketch.Corridor(c[0]))
		b.expand()
		assert.Equal(t, c[1], sketch.Letters(b.moves, len(c[1])), name)
	}
}

func TestMarchingPiecesKeepTheirTarget(t *testing.T) {
	m, f := sketch.Corridor("40/4 a0/0 a0/0 a50/0 a0/0 a0/0 40/5")
	b := seated(m, f)
	halite.NewRules(m).Step(f, b.Play(f))
	require.EqualValues(t, 50, f.Strength[4])
	f.Strength[0] = 30
	assert.Equal(t, halite.East, b.Play(f)[4])
	assert.Equal(t, halite.West, seated(m, f).Play(f)[4], "a bot without the memory turns back")
}

func TestExpansionEndsForGoodOnSeeingAnEnemy(t *testing.T) {
	m, f := sketch.Corridor("a9 50 50 50 b9 # #")
	b := seated(m, f)
	for _, owner := range []uint8{halite.Neutral, 2} {
		f.Owner[3] = owner
		b.Play(f)
		assert.Equal(t, owner == halite.Neutral, b.expanding)
	}
	f.Owner[3] = halite.Neutral
	b.Play(f)
	assert.False(t, b.expanding)
}

func TestCheapLandNeedsNoTunnelling(t *testing.T) {
	assert.True(t, seated(sketch.Board("a9 8/2 8/2")).landIsCheap())
	assert.False(t, seated(sketch.Board("a9 80/2 8/2")).landIsCheap())
}

func TestBattleOrders(t *testing.T) {
	for name, c := range map[string][2]string{
		"inner pieces head for the nearest border": {"50 a0 a9 a0 a0 a9 a0 50", "..W..E."},
		"pieces wait for six turns' production":    {"50 a0 a29/5 a30/5 a0 a0 a0 a0 50", "...W"},
		"strong pieces do not linger":              {"50 a0 a200/50 a0 a0 50", "..W"},
		"valuable borders pull harder":             {"50/1 a0 a9 a0 a0 50/9", "..E"},
		"takes the best production for strength":   {"10/2 a30/9 20/9", ".E"},
		"waits until it can take it":               {"10/2 a20/9 20/9", ".."},
		"prefers players to neutrals":              {"1/9 a30 0 b10", ".E"},
		"attacks for the most damage":              {"b10 0 a90 0 b60", "..E"},
	} {
		b := seated(sketch.Corridor(c[0]))
		b.fight()
		assert.Equal(t, c[1], sketch.Letters(b.moves, len(c[1])), name)
	}
}

func TestCombatEnlistsTheNearest255Strength(t *testing.T) {
	b := seated(sketch.Corridor("a100 a100 a100 a100 0 b10"))
	b.callForHelp(3)
	assert.Equal(t, ".EE.", sketch.Letters(b.moves, 4))
}

func TestSplashSumsOverEnemiesAndStopsAt255PerSquare(t *testing.T) {
	b := seated(sketch.Corridor("b250 0 b29/0"))
	assert.Equal(t, 100+30, b.splash(1, 100))
	b.dealt[0] = 200
	assert.Equal(t, 55+30, b.splash(1, 100))
}

func TestRepulsionKeepsLargePiecesApart(t *testing.T) {
	for row, want := range map[string]string{"a90 a100 0 b10": ".E", "a10 a100 0 b10": "EE"} {
		b := seated(sketch.Corridor(row))
		b.fight()
		assert.Equal(t, want, sketch.Letters(b.moves, 2), row)
	}
}

func TestCollisions(t *testing.T) {
	for name, c := range map[string][3]string{
		"no merge past 255":                       {"a200 0 a100", "E.W", "E.."},
		"a strong piece moves onto a weak one":    {"a90 a10", "E.", "E."},
		"a weak piece stays off a strong one":     {"a10 a90", "E.", ".."},
		"a piece in the way swaps places":         {"a200 a100", "E.", "EW"},
		"a piece about to be absorbed goes ahead": {"a90 a2 0 b50", "E.", "EE"},
	} {
		b := seated(sketch.Corridor(c[0]))
		b.expanding, b.moves = false, sketch.Orders(b.m, c[1])
		b.resolveCollisions()
		assert.Equal(t, c[2], sketch.Letters(b.moves, len(c[2])), name)
	}
}

func TestPlayLeavesTheFrameAloneAndOrdersOnlyOurPieces(t *testing.T) {
	m, f, err := halite.Generate(20, 20, 2, 1)
	require.NoError(t, err)
	b, rules := seated(m, f), halite.NewRules(m)
	for range m.TurnLimit() {
		before := f.Clone()
		moves := b.Play(f)
		require.Equal(t, before, f)
		for square, d := range moves {
			require.True(t, d == halite.Still || b.mine(square))
		}
		rules.Step(f, moves)
	}
	assert.False(t, slices.Contains(f.Owner, 2), "an idle rival is wiped out")
}
