package search

import (
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// rewind puts a state at the beginning of planning, with that much gas to gather.
func (p *problem) rewind(s *sim.State, gasNeeded int32) {
	s.CopyFrom(&p.root)
	if gasNeeded >= 0 {
		s.GatherGas(gasNeeded)
	}
}

// economyGasReserve is gas beyond a plan's need, so that the next plan does not start from none.
const economyGasReserve = 150

// gasNeeded is how much gas to gather for a plan, or -1 if refineries stay staffed.
func (p *problem) gasNeeded(plan []game.MetaType) int32 {
	if !p.manageGas {
		return -1
	}
	needed := p.researchGas
	for _, t := range plan {
		if t.Kind() == game.UnitKind {
			needed += p.kinds[t].recipe.Gas
		}
	}
	return p.gasToGather(needed)
}

// gasToGather is gasNeeded for a plan that costs that much.
func (p *problem) gasToGather(needed int32) int32 {
	if !p.manageGas {
		return -1
	}
	_, bank := p.root.Bank()
	if p.objective == Economy && needed > 0 {
		needed += economyGasReserve
	}
	return max(0, needed-bank/sim.Scale)
}
