package search

import (
	"cmp"
	"errors"
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// repairer builds a legal plan step by step, adding whatever a step turns out to lack.
// It does not care how good the plan is.
type repairer struct {
	*problem
	state, scratch *sim.State
	plan           []game.MetaType
	made           game.Counts
}

// maxRepairDepth allows a chain as long as gas, refinery, geyser, depot, worker, supply.
const maxRepairDepth = 12

// legalPlan follows a hint as far as it fits and completes it, or says why the goal is out of reach.
func (r *repairer) legalPlan(hint []game.MetaType) error {
	var first error
	// With little left, the order matters: income first if that can be had, else live on the bank.
	for _, lead := range [][]game.MetaType{{}, {r.worker, r.worker}, {r.depot, r.worker, r.worker}} {
		r.rewind(r.state, -1)
		r.plan, r.made = r.plan[:0], game.Counts{}
		for _, t := range lead {
			_ = r.add(t, 0) // a lead is only an attempt
		}
		err := r.complete(hint)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

func (r *repairer) complete(hint []game.MetaType) error {
	for _, t := range hint {
		if r.made[t] < r.room[t] {
			_ = r.add(t, maxRepairDepth) // a step that no longer fits is left out
		}
	}
	// A step that cannot start yet may once the others have, as when a building frees a Drone's supply.
	for {
		var stuck error
		before := len(r.plan)
		for _, t := range r.types {
			var err error
			for err == nil && r.made[t] < r.must[t]+r.extraSpent(&r.made, t) {
				err = r.add(t, 0)
			}
			stuck = cmp.Or(stuck, err)
		}
		if len(r.plan) == before {
			return stuck
		}
	}
}

// extraSpent is how many steps of a type replace what optional steps use up and the goal cannot spare.
func (p *problem) extraSpent(made *game.Counts, t game.MetaType) int32 {
	if p.least.wanted[t] == 0 || len(t.Family()) > 1 {
		return 0
	}
	spent := p.least.wanted[t] - p.least.have[t]
	for _, other := range p.types {
		if recipe := p.kinds[other].recipe; recipe.Source == t {
			spent += recipe.Consumes * max(0, made[other]-p.must[other])
		}
	}
	return max(0, spent)
}

// add appends a step, after any that it needs.
func (r *repairer) add(t game.MetaType, depth int) error {
	for {
		if r.made[t] >= r.room[t] {
			return fmt.Errorf("the limits allow no further %s", t.Label())
		}
		if t.Recipe(0).Source == game.Drone && depth < maxRepairDepth && r.miners() <= 2 {
			_ = r.add(game.Drone, maxRepairDepth-1) // the last Drones are the income
		}
		r.scratch.CopyFrom(r.state)
		lack := r.scratch.Do(t)
		if lack == sim.NoWait {
			r.state, r.scratch = r.scratch, r.state
			r.plan = append(r.plan, t)
			r.made[t]++
			return nil
		}
		stuck := sim.StuckError{Type: t, Wait: lack}
		if lack == sim.WaitPrerequisite || lack == sim.WaitProducer {
			_, _, stuck.WaitsFor = r.state.Gate(t)
		}
		remedy := r.remedy(stuck)
		if remedy == game.None || depth >= maxRepairDepth {
			return r.explain(stuck)
		}
		if err := r.add(remedy, depth+1); err != nil {
			if r.made[remedy] >= r.room[remedy] {
				return fmt.Errorf("%w, and %w", r.explain(stuck), err)
			}
			return err
		}
	}
}

// miners is how many workers will be gathering once all that has started is finished.
func (r *repairer) miners() int32 { return r.eventually().Miners }

func (r *repairer) eventually() sim.Economy {
	var buffer [32]sim.Economy
	outlook := r.state.Outlook(buffer[:0])
	return outlook[len(outlook)-1]
}

// remedy is the step that gives a stuck one what it lacks, or None.
func (r *repairer) remedy(stuck sim.StuckError) game.MetaType {
	switch stuck.Wait {
	case sim.WaitPrerequisite, sim.WaitProducer:
		if stuck.WaitsFor == r.depot && r.miners() == 0 {
			return game.None
		}
		return stuck.WaitsFor
	case sim.WaitSupply:
		if r.state.SupplyAt(sim.Never) < game.MaxSupply && (r.miners() > 0 || r.race == game.Zerg) {
			return r.provider
		}
	case sim.WaitLarva, sim.NoGeyser:
		if r.miners() > 0 && (stuck.Wait == sim.WaitLarva || r.state.FreeSites() != 0) {
			return r.depot
		}
	case sim.NoHolder:
		return stuck.Type.Recipe(0).Source
	case sim.WaitWorker:
		return r.worker
	case sim.WaitGas:
		switch economy := r.eventually(); {
		case economy.Refineries == 0:
			return r.refinery
		case economy.Geysers == 0:
			return r.depot
		case economy.Miners < 2:
			return r.worker
		}
	}
	return game.None
}

func (r *repairer) explain(stuck sim.StuckError) error {
	name := stuck.Type.Label()
	switch {
	case stuck.Wait == sim.WaitMinerals:
		return fmt.Errorf("%s needs minerals, and there is no income", name)
	case r.miners() == 0 && stuck.Wait != sim.WaitWorker:
		return fmt.Errorf("%s cannot start: %s, and there is no worker", name, stuck.Cause())
	}
	return errors.New(name + " cannot start: " + stuck.Cause())
}
