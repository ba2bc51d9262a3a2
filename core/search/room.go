package search

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
)

// Search effort is kept to plans with at most this many optional steps of a kind.
const (
	spareWorkers   = 60
	spareProducers = 40
	spareDepots    = 3
)

// enlargeCappedHolders asks for a capacity upgrade where the caps allow too few Carriers or Reavers.
func (p *problem) enlargeCappedHolders() {
	for _, limit := range p.limits.Caps {
		for _, t := range [...]game.MetaType{game.Interceptor, game.Scarab} {
			holders := max(min(limit.Max, MaxGoalCount), p.have[limit.Type])
			if limit.Type == t.Recipe(0).Source && p.least.wanted[t] > holders*game.Capacity(t, &p.have) {
				p.least.reach(game.CapacityUpgrade(t), 1)
			}
		}
	}
}

// makeRoom decides which optional steps are worth considering, and how many of each.
func (p *problem) makeRoom(r *Request) {
	all := p.least
	if p.objective.valuesArmy() {
		p.admitArmy(&all, r.Units)
	}
	// Workers and supply can always help, and each may need the other, or a depot.
	all.reach(p.worker, 1)
	all.reach(p.depot, 1)
	p.room = all.steps
	var gas, supply int32
	var jobs game.Counts // for each kind of producer
	for t := range game.All() {
		if steps := p.room[t]; steps > 0 {
			recipe := t.Recipe(0)
			gas, supply = gas+recipe.Gas, supply+steps*max(recipe.Supply, 0)
			switch recipe.Method {
			case game.Train, game.Hatch, game.Load:
				jobs[recipe.Source] += steps
				jobs[recipe.Attached] += steps
			case game.Research, game.Attach:
				jobs[recipe.Source]++
			}
		}
	}
	for t := range game.All() {
		if jobs[t] > 0 && t.Is(game.IsBuilding) && !t.Is(game.IsDepot) && t.Makeable() && p.canRepeat(t, &all) {
			p.room[t] = max(p.room[t], min(jobs[t], spareProducers))
			gas += t.Recipe(0).Gas
		}
	}
	p.room[p.worker] += spareWorkers
	p.room[p.depot] += spareDepots + min(jobs[game.Larva]/2, spareProducers/2)
	if gas > 0 || p.race == game.Zerg && p.objective == Fastest { // an Extractor is the cheapest way to free supply
		p.room[p.refinery] += max(0, p.geysers) + p.room[p.depot]*p.perBase
	}
	p.room[p.provider] += min(supply+2*spareWorkers+p.from.SupplyUsed, game.MaxSupply)/p.provider.SupplyProvided() + 2
	for t := range game.All() {
		if p.room[t] > 0 {
			p.room[t] = p.allowed(t, p.room[t])
		}
	}
}

// allowed cuts a number of steps of a type down to what the caller's limits allow.
func (p *problem) allowed(t game.MetaType, steps int32) int32 {
	if t == p.depot && p.limits.NoExpansion {
		steps = min(steps, p.must[t])
	}
	for _, limit := range p.limits.Caps {
		if limit.Type == t {
			steps = min(steps, p.must[t]+max(0, limit.Max-p.least.have.Total(t))/t.Recipe(0).Yields)
		}
	}
	return steps
}

// canRepeat reports whether another of a building needs nothing that the plan would not have anyway.
func (p *problem) canRepeat(t game.MetaType, all *needs) bool {
	recipe := t.Recipe(0)
	return recipe.Method != game.MorphBuilding &&
		!slices.ContainsFunc(recipe.Needs, func(need game.MetaType) bool { return all.have.Total(need) == 0 })
}

// admitArmy adds room for as many of each army unit as supply allows.
func (p *problem) admitArmy(all *needs, units []game.MetaType) {
	for _, t := range units {
		trial := *all
		trial.total = 0
		trial.reach(t, trial.have[t]+min(game.MaxSupply/t.SupplyUsed(), 200))
		if trial.err == nil && !slices.Contains(p.army, t) {
			*all, p.army = trial, append(p.army, t)
		}
	}
}

func (p *problem) checkCaps() error {
	for _, limit := range p.limits.Caps {
		if t := limit.Type; p.must[t] > 0 && p.least.have.Total(t) > limit.Max {
			return fmt.Errorf("the goal needs %d of %s, which is capped at %d", p.least.have.Total(t), t.Label(), limit.Max)
		}
	}
	return nil
}

func (p *problem) checkSupply() error {
	supply, takesAny := p.root.SupplyUsed(), false
	for t := range game.All() {
		if p.must[t] > 0 {
			supply += p.must[t] * t.Recipe(0).Supply
			takesAny = takesAny || t.Recipe(0).Supply > 0
		}
	}
	if takesAny && supply > game.MaxSupply {
		return fmt.Errorf("with the units that the player keeps, the goal needs %d supply, and the limit is %d", (supply+1)/2, game.MaxSupply/2)
	}
	spare := max(0, game.MaxSupply-supply) / p.worker.SupplyUsed()
	p.workersInSupply = p.must[p.worker] + spare
	if p.race == game.Zerg {
		spare += p.room[p.refinery] + p.room[p.depot] // each gives back a Drone's supply
	}
	p.room[p.worker] = min(p.room[p.worker], p.must[p.worker]+spare)
	return nil
}
