package game_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
)

func TestEveryTypeIsFoundByEachOfItsNamesAndNumbers(t *testing.T) {
	for want := range game.All() {
		spaced := strings.ReplaceAll(want.String(), "_", " ")
		for _, name := range []string{want.String(), want.Label(), strings.ToUpper(spaced), " " + strings.ToLower(want.Label()) + "\r"} {
			got, err := game.Parse(name)
			require.NoError(t, err)
			assert.Equal(t, want, got, name)
		}
		assert.Equal(t, want, game.FromID(want.Kind(), want.ID()))
		got, err := game.FromCode(want.Code())
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestNamesAsPeopleWriteThem(t *testing.T) {
	for name, want := range map[string]game.MetaType{
		"siege tank tank mode": game.SiegeTank, "Terran_Siege_Tank_Siege_Mode": game.SiegeTank, "tanks": game.SiegeTank,
		"siege mode": game.TankSiegeMode, "U-238 shells": game.U238Shells, "queen's nest": game.QueensNest,
		"dragoons": game.Dragoon, "nexus": game.Nexus, "carapace": game.Carapace, "scout": game.Scout,
		"Zerg Lurker Aspect": game.LurkerAspect,
	} {
		got, err := game.Parse(name)
		require.NoError(t, err)
		assert.Equal(t, want, got, name)
	}
}

func TestAnUnknownNameGetsTheNearestOnes(t *testing.T) {
	for name, message := range map[string]string{
		"dragon":                 `unknown type "dragon"; did you mean Dragoon`,
		"cybernetics":            "did you mean Cybernetics Core?",
		"Terran_Probe":           `unknown type "Terran_Probe"`,
		"":                       `unknown type ""`,
		strings.Repeat("x", 1e6): `unknown type "xxx`,
	} {
		_, err := game.Parse(name)
		require.ErrorContains(t, err, message)
		assert.Less(t, len(err.Error()), 200)
	}
}

func TestANameLikeNoneGetsNoSuggestion(t *testing.T) {
	_, err := game.Parse("드라군드라")
	assert.EqualError(t, err, `unknown type "드라군드라"`)
}

func TestNumbersThatAreNoType(t *testing.T) {
	const scannerSweep = 4 // a tech that is never researched
	assert.Equal(t, game.None, game.FromID(game.Tech, scannerSweep))
	assert.Equal(t, game.None, game.FromID(game.UnitKind, -1))
	assert.Equal(t, game.None, game.FromID(9, 0))
	for _, code := range []uint32{0, 64, 4 << 16, 1<<24 | game.Probe.Code(), 1<<16 | 256 + 64} {
		_, err := game.FromCode(code)
		assert.Error(t, err, code)
	}
}

func TestEachWayOfMakingThings(t *testing.T) {
	type brief struct {
		method                   game.Method
		source, attached         game.MetaType
		supply, yields, consumes int32
	}
	for made, want := range map[game.MetaType]brief{
		game.Zealot:         {game.Train, game.Gateway, game.None, 4, 1, 0},
		game.SiegeTank:      {game.Train, game.Factory, game.MachineShop, 4, 1, 0},
		game.Ghost:          {game.Train, game.Barracks, game.None, 2, 1, 0},
		game.Zergling:       {game.Hatch, game.Larva, game.None, 2, 2, 0},
		game.Barracks:       {game.Construct, game.SCV, game.None, 0, 1, 0},
		game.SpawningPool:   {game.Construct, game.Drone, game.None, -2, 1, 1},
		game.ComsatStation:  {game.Attach, game.CommandCenter, game.None, 0, 1, 0},
		game.Hive:           {game.MorphBuilding, game.Lair, game.None, 0, 1, 1},
		game.Lurker:         {game.MorphUnit, game.Hydralisk, game.None, 2, 1, 1},
		game.Guardian:       {game.MorphUnit, game.Mutalisk, game.None, 0, 1, 1},
		game.Archon:         {game.Merge, game.HighTemplar, game.None, 0, 1, 2},
		game.NuclearMissile: {game.Load, game.NuclearSilo, game.None, 16, 1, 0},
		game.Antennae:       {game.Research, game.Lair, game.None, 0, 1, 0},
	} {
		r := made.Recipe(0)
		assert.Equal(t, want, brief{r.Method, r.Source, r.Attached, r.Supply, r.Yields, r.Consumes}, made)
	}
	assert.Contains(t, game.Gateway.Recipe(0).Needs, game.Pylon)
	assert.Nil(t, game.Larva.Recipe(0))
	assert.Equal(t, []game.MetaType{game.Hive}, game.Carapace.Recipe(2).Needs)
	assert.Nil(t, game.Carapace.Recipe(3))
}

func TestLaterFormsCountAsEarlierOnes(t *testing.T) {
	counts := game.Counts{game.Hatchery: 2, game.Hive: 1}
	assert.EqualValues(t, 3, counts.Total(game.Hatchery))
	assert.EqualValues(t, 1, counts.Total(game.Lair))
}

func TestClockReadsBackWhatItWrites(t *testing.T) {
	assert.Equal(t, "1:00", game.Clock(1429))
	for frame := int32(0); frame < 100_000; frame += 997 {
		back, err := game.ParseClock(game.Clock(frame))
		require.NoError(t, err)
		assert.Equal(t, game.Clock(frame), game.Clock(back))
		assert.LessOrEqual(t, back, frame)
	}
	for _, bad := range []string{"", "6:5", "6:60", "-1", "1:2:3", "99999:00", "six"} {
		_, err := game.ParseClock(bad)
		assert.Error(t, err, bad)
	}
}
