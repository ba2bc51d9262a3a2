package search

import (
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// inventory is what a player has, or has started, when planning begins.
type inventory struct {
	race     game.Race
	have     game.Counts
	unusable game.Counts // lifted, scouting: they satisfy prerequisites but make nothing
	bare     game.Counts // usable buildings with no add-on
	fitted   game.Counts // add-ons on usable buildings
	geysers  int32       // free ones
	sites    int32       // negative for no limit
	perBase  int32       // geysers at a new base
}

func takeInventory(m *sim.Model, from *sim.Position, opening []game.MetaType) inventory {
	v := inventory{race: from.Race, have: from.Counts(), sites: from.FreeSites, perBase: m.Expansion.Geysers}
	for i := range from.Things {
		thing := &from.Things[i]
		if thing.BusyUntil >= sim.Never {
			v.unusable[thing.Type]++
		} else if v.fitted[thing.Addon]++; thing.Addon == game.None {
			v.bare[thing.Type]++
		}
		if thing.Type == v.race.Depot() || thing.Type.Is(game.SpawnsLarvae) {
			v.geysers += thing.Base.Geysers
		}
	}
	v.geysers -= v.have[v.race.Refinery()]
	for _, t := range opening {
		v.add(t)
	}
	return v
}

// add counts one more step of a type, and what it uses up.
func (v *inventory) add(t game.MetaType) {
	if recipe := t.Recipe(v.have[t]); recipe != nil {
		v.have[t] += recipe.Yields
		v.have[recipe.Source] -= recipe.Consumes
		if v.bare[t]++; recipe.Method == game.Attach {
			v.bare[recipe.Source]--
			v.fitted[t]++
		}
	}
	switch {
	case t == v.race.Refinery():
		v.geysers--
	case t == v.race.Depot() && v.sites != 0:
		v.sites--
		v.geysers += v.perBase
	}
}

// needs works out the fewest steps of each type that reach some totals, money and supply aside.
type needs struct {
	inventory              // as it is after the steps
	steps      game.Counts // the answer
	wanted     game.Counts
	total      int32
	forGeysers int32 // depots among the steps that are there only for their geysers
	err        error // why the totals are out of reach
}

// reach adds steps until there are that many of a type, and all that those steps need in turn.
func (n *needs) reach(t game.MetaType, count int32) {
	n.wanted[t] = max(n.wanted[t], count)
	for n.err == nil && (n.have.Total(t) < n.wanted[t] || n.have[t] < 0) {
		n.make(t)
	}
}

// make adds one step, and all that it needs.
func (n *needs) make(t game.MetaType) {
	recipe := t.Recipe(n.have[t])
	switch {
	case n.err != nil:
	case t.Race() != n.race:
		n.err = fmt.Errorf("%s is a %v type, and the player is %v", t.Label(), t.Race(), n.race)
	case !t.Makeable():
		n.err = fmt.Errorf("%s cannot be made by ordering it", t.Label())
	case recipe == nil:
		n.err = fmt.Errorf("%s has no level %d", t.Label(), n.have[t]+1)
	case n.total == MaxPlanSteps:
		n.err = fmt.Errorf("the goal needs more than %d steps", MaxPlanSteps)
	}
	if n.err != nil {
		return
	}
	n.add(t)
	n.steps[t]++
	n.total++
	for _, need := range recipe.Needs {
		n.reach(need, 1)
	}
	n.provideSource(t, recipe)
	for t == n.race.Refinery() && n.geysers < 0 && n.err == nil {
		if n.sites == 0 || n.perBase == 0 {
			n.err = fmt.Errorf("there is no free geyser for another %s", t.Label())
		}
		n.make(n.race.Depot())
		n.forGeysers++
	}
}

func (n *needs) provideSource(t game.MetaType, recipe *game.Recipe) {
	switch source := recipe.Source; {
	case recipe.Method == game.Hatch:
		n.reach(game.Hatchery, 1)
	case recipe.Consumes > 0:
		for n.have[source] < n.unusable[source] && n.err == nil {
			n.make(source)
		}
		n.reach(source, 0)
	case recipe.Method == game.Load:
		capacity := max(game.Capacity(t, &n.have), game.Capacity(t, &n.wanted))
		n.reach(source, (n.have[t]+capacity-1)/capacity)
	case recipe.Method == game.Attach:
		if n.bare[source] < 0 {
			n.make(source)
		}
	case recipe.Attached != game.None:
		if n.fitted[recipe.Attached] == 0 {
			n.make(recipe.Attached)
		}
	default:
		n.reach(source, n.unusable[source]+1)
	}
}
