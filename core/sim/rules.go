package sim

import (
	"quartermaster/core/game"
)

// Rules is a model compiled for one position and a set of possible steps. A State tracks only what
// those steps can ask about, which keeps it small enough to copy at every turn of a search.
// Compile may be called again, and then reuses the memory; the earlier States become invalid.
type Rules struct {
	model                    Model
	race                     game.Race
	begin                    int32 // the position's frame
	mineralRate, crowdedRate int32
	changes, supplies        ring
	larvae                   ring
	rules                    []rule
	types                    [256]typeEntry
	pools                    []pool
	initial                  State
}

// The cells that every State has.
const (
	unused      = iota // always 0: no cell, no ring, no room, ready since frame 0
	discarded          // takes the writes that nothing reads
	freeGeysers        // geysers with no refinery
	fixedCells
)

// typeEntry locates a type's rules and cells.
type typeEntry struct {
	rule      int32 // its rule; for an upgrade, that of the last level allowed, the earlier ones following
	levelMask int32 // all ones if there is a rule for each level
	room      int32 // the cell that counts down the steps allowed
	ready     int32 // the cell with the frame from which it counts as a prerequisite
	slot      int32 // the cell that counts down the space left for it, if it is ammunition
}

// levelBefore is the index in rule.needs at which an upgrade waits for its last level.
const levelBefore = 2

// rule is a Recipe in terms of cells.
type rule struct {
	method             game.Method
	noProducer, noSlot Wait
	matters            bool  // it has effects
	minerals, gas      int32 // in 1/Scale; minerals include the mining lost on the way to the site
	frames, supply     int32
	notBefore          int32
	builderAway        int32 // from the start until the builder mines again
	needs              [3]int32
	slot               int32 // the cell of which it uses one
	upgrade, upgraded  int32 // the cell of the upgrade that ammunition waits for, once a holder's space is down to this
	takes, choices     int32 // how many producers it uses, from how many kinds
	producers          [3]struct{ from, to ring }
	effects
	recipe *game.Recipe
}

// effects is what a finished thing brings.
type effects struct {
	role            role
	ready           int32 // the cell of its ready frame
	joins           ring  // the pool in which it is a producer
	provides        int32 // supply
	holds, capacity int32 // the cell of its ammunition's space, and how much it adds
}

type role uint8

const (
	worker role = iota + 1
	refinery
	depot
	holder
)

// pool is the producers of one kind.
type pool struct {
	kind     game.MetaType
	hasAddon bool
	ring
}

// Compile prepares for plans from a position with at most room[t] steps of each type t.
func (r *Rules) Compile(m *Model, from *Position, room *game.Counts) error {
	if err := m.check(); err != nil {
		return err
	}
	if err := from.Check(); err != nil {
		return err
	}
	*r = Rules{
		model: *m, race: from.Race, begin: from.Frame, mineralRate: m.MineralRate[from.Race],
		rules: append(r.rules[:0], rule{}), pools: r.pools[:0],
		initial: State{rules: r, cells: append(r.initial.cells[:0], make([]int32, fixedCells)...)},
	}
	r.crowdedRate = r.mineralRate * m.CrowdedPercent[from.Race] / 100
	c := compiler{Rules: r, from: from, room: room, have: from.Counts()}
	c.layOutEconomy()
	var buffer [game.NumTypes]game.MetaType
	made := buffer[:0]
	for t := range game.All() {
		if room[t] > 0 && t.Race() == from.Race && t.Recipe(c.have[t]) != nil {
			made = append(made, t)
			c.addRules(t)
		}
	}
	// Only now is it known which products some other step asks about.
	for _, t := range made {
		first := &r.rules[r.types[t].rule]
		first.effects = c.effectsOf(t)
		first.matters = first.effects != effects{ready: discarded}
	}
	c.load()
	return nil
}

// Reset puts a state at the position that the rules were compiled for.
func (r *Rules) Reset(s *State) { s.CopyFrom(&r.initial) }
