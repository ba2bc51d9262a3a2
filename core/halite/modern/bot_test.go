package modern

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/internal/sketch"
)

const midgame = 100

func planned(m *halite.Map, f halite.Frame, turnsLeft int) *planner {
	p := newPlanner(m, 1)
	p.plan(f, takeStance(m, f, 1, turnsLeft))
	return p
}

func TestPlannerOrders(t *testing.T) {
	for name, c := range map[string][2]string{
		"tunnels to rich land far away":            {"30/2 a50 40 40 40 40 9/15 9/15", ".E"},
		"starts a wave as soon as it will suffice": {"a10/2 a10/5 24/5", "E."},
		"holds a wave that would fall short":       {"a40/2 a10/5 90/5", ".."},
		"captures from barren land":                {"a50/0 30/5", "E"},
		"captures from two sides at once":          {"a20 30/5 a20", "E.W"},
		"lets weak pieces grow":                    {"a20/5 a0 a0 0 b9", "."},
		"gives way rather than merge past the cap": {"a250 a200 a0/0 255/9", "EE"},
		"leaves a wall standing among three":       {"a200 9/9 b200 # c200", "."},
		"keeps clear of a neighbour's next square": {"a200 9/9 9/9 b200 # c200", "."},
		"takes land that a neighbour cannot reach": {"a200 9/9 99/9 b90 # c200", "E"},
		"breaks a much weaker neighbour's wall":    {"a200 9/9 b20 # c200", "E"},
		"breaks the walls of an attacker":          {"a200 9/9 b200 0 a9 # c200", "E"},
	} {
		m, f := sketch.Corridor(c[0])
		assert.Equal(t, c[1], sketch.Letters(planned(m, f, midgame).moves, len(c[1])), name)
	}
}

func TestADuelStartsOnceWeAreFledged(t *testing.T) {
	for territory, want := range map[int]bool{fledged - 1: false, fledged: true} {
		m, f := sketch.Corridor(strings.Repeat("a1 ", territory) + "9 b200")
		assert.Equal(t, want, takeStance(m, f, 1, midgame).hostile[2])
	}
}

func TestEndgameBreaksWallsAndTakesBarrenLand(t *testing.T) {
	for _, row := range []string{"a200 9/9 b200 # c200", "a200 9/0 # b200 # c200"} {
		m, f := sketch.Corridor(row)
		assert.Equal(t, halite.East, planned(m, f, endgameTurns).moves[0], row)
	}
}

func TestRehearsalImprovesTheOpening(t *testing.T) {
	m, f, err := halite.Generate(20, 20, 2, 3)
	require.NoError(t, err)
	o := newOpening(halite.Setup{Me: 1, Map: m, Start: f})
	before, turns := o.play(f, steady, mostTurns, int(horizonGrowth*o.share)+2)
	after, _ := o.play(f, o.rehearse(f, steady, turnWork), turns, m.Squares())
	assert.Greater(t, after, before)
}

func TestPiecesGoThroughAGapOneAtATime(t *testing.T) {
	m, f := sketch.Board(
		"# #    #    #    # #",
		"# a0   a120 #    # #",
		"# a120 0    b250 # #",
		"# a0   a120 #    # #",
		"# #    #    #    # #")
	p := planned(m, f, midgame)
	p.moves = make(halite.Moves, m.Squares())
	newBattle(m, 1).improve(p)
	p.moves[m.At(3, 2)] = halite.West
	halite.NewRules(m).Step(f, p.moves)
	census := m.Census(f)
	assert.LessOrEqual(t, 360-census[1].Strength, 250-census[2].Strength, "we lose no more than we destroy")
}

// The annealer's running score is only useful if it is what the rules would give.
func TestBattleScoreAgreesWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 200 {
		// Enemy pieces without strength never move, so every predicted plan is exact.
		squares := []string{"a0/2", "a90/3", "a200/1", "0/1", "0/4", "b0/0", "b0/9"}
		var rows []string
		for range 6 {
			var row []string
			for range 6 {
				row = append(row, squares[random.IntN(len(squares))])
			}
			rows = append(rows, strings.Join(row, " "))
		}
		m, f := sketch.Board(rows...)
		p, b := planned(m, f, midgame), newBattle(m, 1)
		b.improve(p)
		after := f.Clone()
		halite.NewRules(m).Step(after, p.moves)
		for _, square := range b.zone.Order {
			s := b.sites[square]
			require.InDelta(t, when(after.Owner[square] == 1, float32(after.Strength[square])+s.land), s.kept, 0.01)
			if f.Owner[square] == 2 {
				left := when(after.Owner[square] == 2, float32(after.Strength[square])+s.land)
				require.InDelta(t, float32(m.Production[square])+s.land-left, s.destroyed, 0.01)
			}
		}
	}
}

func TestRouteHeapPopsInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var heap routeHeap
	efforts := make([]float32, 500)
	for square := range efforts {
		efforts[square] = 10 * random.Float32()
		heap.push(square, efforts[square])
	}
	for _, want := range slices.Sorted(slices.Values(efforts)) {
		square, effort := heap.pop()
		require.Equal(t, want, effort)
		require.Equal(t, want, efforts[square])
	}
}
