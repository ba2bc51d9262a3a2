//go:build conformance

package game_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
)

// reported is one row of a dump of BWAPI 4.4's type tables.
type reported struct {
	ID                    int32
	Name                  string
	Race                  game.Race
	Minerals, Gas, Frames int32
	SupplyRequired        int32                 `json:"supply_required"`
	SupplyProvided        int32                 `json:"supply_provided"`
	WhatBuilds            struct{ Name string } `json:"what_builds"`
	WhatResearches        string                `json:"what_researches"`
	WhatUpgrades          string                `json:"what_upgrades"`
	RequiredUnits         map[string]int        `json:"required_units"`
	RequiredUnit          string                `json:"required_unit"`
	RequiredTech          string                `json:"required_tech"`
	Flags                 map[string]bool
	Levels                []reported
}

var traitsByFlag = map[string]game.Traits{
	"building": game.IsBuilding, "addon": game.IsAddon, "worker": game.IsWorker, "refinery": game.IsRefinery,
	"depot": game.IsDepot, "two_in_one_egg": game.Twins, "requires_psi": game.NeedsPower,
	"requires_creep": game.NeedsCreep, "detector": game.IsDetector, "cloakable": game.CanCloak,
	"permanent_cloak": game.AlwaysCloaked, "produces_larva": game.SpawnsLarvae, "can_lift": game.CanLift,
}

func TestConformanceOfTheFactsToBWAPI(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(os.Getenv("QM_DATA"), "types.json"))
	require.NoError(t, err)
	var dump struct{ Units, Techs, Upgrades []reported }
	require.NoError(t, json.Unmarshal(text, &dump))

	seen := map[game.MetaType]bool{}
	find := func(kind game.Kind, row reported) game.MetaType {
		ours, err := game.Parse(row.Name)
		require.NoError(t, err)
		assert.Equal(t, ours, game.FromID(kind, row.ID), row.Name)
		assert.Equal(t, row.Race, ours.Race(), row.Name)
		seen[ours] = true
		return ours
	}
	for _, row := range dump.Units {
		ours := find(game.UnitKind, row)
		assert.Equal(t, []int32{row.SupplyRequired, row.SupplyProvided}, []int32{ours.SupplyUsed(), ours.SupplyProvided()}, row.Name)
		for flag, has := range row.Flags {
			assert.Equal(t, has, ours.Is(traitsByFlag[flag]), "%s: %s", row.Name, flag)
		}
		if placeholder := row.Minerals == 1; assert.Equal(t, !placeholder, ours.Makeable(), row.Name) && !placeholder {
			delete(row.RequiredUnits, row.WhatBuilds.Name)
			needs := append(slices.Collect(maps.Keys(row.RequiredUnits)), row.RequiredTech)
			if row.Flags["requires_psi"] {
				needs = append(needs, game.Pylon.String())
			}
			checkRecipe(t, ours.Recipe(0), row, row.WhatBuilds.Name, needs...)
		}
	}
	for _, row := range dump.Techs {
		if row.WhatResearches != "" {
			checkRecipe(t, find(game.Tech, row).Recipe(0), row, row.WhatResearches, row.RequiredUnit)
		}
	}
	for _, row := range dump.Upgrades {
		ours := find(game.Upgrade, row)
		require.Len(t, row.Levels, int(ours.MaxLevel()), row.Name)
		for i, level := range row.Levels {
			checkRecipe(t, ours.Recipe(int32(i)), level, row.WhatUpgrades, level.RequiredUnit)
		}
	}
	assert.Len(t, seen, game.NumTypes-1)
}

func checkRecipe(t *testing.T, ours *game.Recipe, row reported, source string, needs ...string) {
	t.Helper()
	assert.Equal(t, []int32{row.Minerals, row.Gas, row.Frames}, []int32{ours.Minerals, ours.Gas, ours.Frames}, row.Name)
	assert.Equal(t, source, ours.Source.String(), row.Name)
	var names []string
	for _, need := range ours.Needs {
		names = append(names, need.String())
	}
	assert.ElementsMatch(t, slices.DeleteFunc(needs, func(name string) bool { return name == "" }), names, row.Name)
}
