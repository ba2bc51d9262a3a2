package search

import (
	"cmp"
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// problem is a request made ready for searching. Searches only read it, so threads can share one.
type problem struct {
	model      sim.Model
	from       sim.Position
	objective  Objective
	limits     Limits
	manageGas  bool
	horizon    int32
	items      Goal
	opening    []sim.Step
	begin      int32
	freeSupply int32 // at the beginning, counting providers on their way

	inventory
	worker, provider, refinery, depot game.MetaType

	least needs       // the goal's
	must  game.Counts // steps of each type that every plan has
	room  game.Counts // and that a plan may have
	kinds [game.NumTypes]kind
	// types lists those with room, each after all that it needs, the earliest to be available first.
	types    []game.MetaType
	optional []game.MetaType // those with more room than every plan uses
	sources  []game.MetaType // the producers that they need; Larva stands for hatcheries
	army     []game.MetaType // those that an army objective may choose from

	rules sim.Rules
	root  sim.State // at the beginning of planning

	forecast forecast
	scoring
	workersInSupply int32 // how many fit under the cap beside the goal
	lowerBound      int32
	impossible      string // why there is no plan
}

// kind is what searches need to know of one type.
type kind struct {
	recipe   *game.Recipe
	frames   int32
	supply   int32 // that a step takes
	provides int32
	value    int32 // as part of an army
	earliest int32 // start, by prerequisites and producers alone
	rank     int32 // its place among the types
	chain    int32 // frames that must pass from its first start to the finish
}

// Search effort is kept to plans with at most this many optional steps of a kind.
const (
	spareWorkers   = 60
	spareProducers = 40
	spareDepots    = 3
)

// prepare reads a request. An impossible goal is no error: it sets p.impossible.
func (p *problem) prepare(r *Request) error {
	if err := r.check(); err != nil {
		return err
	}
	if err := r.From.Check(); err != nil {
		return err
	}
	things, race := append(p.from.Things[:0], r.From.Things...), r.From.Race
	p.model, p.from, p.objective, p.manageGas, p.horizon = r.Model, *r.From, r.Objective, r.ManageGas, r.Horizon
	p.from.Things = things
	caps := append(p.limits.Caps[:0], r.Limits.Caps...)
	p.limits, p.limits.Caps = r.Limits, caps
	p.items = append(p.items[:0], r.Goal...)
	p.worker, p.provider, p.refinery, p.depot = race.Worker(), race.SupplyProvider(), race.Refinery(), race.Depot()
	p.inventory = takeInventory(&p.model, &p.from, r.Opening)
	p.least = needs{inventory: p.inventory, wanted: p.items.Counts()}
	p.enlargeCappedHolders()
	for _, item := range p.items {
		if item.Type != p.refinery {
			p.least.reach(item.Type, item.Count)
		}
	}
	p.least.reach(p.refinery, 0) // last, when the other depots' geysers are known
	if r.Limits.Reorder {
		p.least = needs{inventory: p.inventory}
		for _, t := range r.Hint {
			p.least.add(t)
			p.least.steps[t]++
			p.least.total++
		}
	}
	p.must, p.room, p.army, p.impossible = p.least.steps, p.least.steps, p.army[:0], ""
	if !r.Limits.Reorder {
		p.makeRoom(r)
	}
	if err := p.playOpening(r.Opening); err != nil {
		return err
	}
	if r.Limits.Reorder {
		if _, err := sim.Run(&p.model, &p.from, slices.Concat(r.Opening, r.Hint)); err != nil {
			return fmt.Errorf("in the steps to reorder, %w", err)
		}
	}
	if err := cmp.Or(p.least.err, p.checkCaps(), p.checkSupply()); err != nil {
		p.impossible = err.Error()
		return nil
	}
	p.describeKinds()
	p.prepareScoring(r)
	p.prepareForecast()
	return nil
}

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
			case game.Research:
				jobs[recipe.Source]++
			case game.Attach:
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

func (p *problem) playOpening(opening []game.MetaType) error {
	room := p.room
	for t := range game.All() {
		if room[t] > 0 && p.worthProving() {
			room[t] = max(room[t], proofDepth)
		}
	}
	for _, t := range opening {
		room[t]++
	}
	if err := p.rules.Compile(&p.model, &p.from, &room); err != nil {
		return err
	}
	p.rules.Reset(&p.root)
	p.opening = p.opening[:0]
	for i, t := range opening {
		if p.root.Do(t) != sim.NoWait {
			_, err := sim.Run(&p.model, &p.from, opening[:i+1])
			return fmt.Errorf("in the opening, %w", err)
		}
		p.opening = append(p.opening, sim.Step{Type: t, Start: p.root.Frame(), End: p.root.End()})
	}
	p.begin, p.freeSupply = p.root.Frame(), p.root.SupplyAt(sim.Never)-p.root.SupplyUsed()
	p.root.Withhold(p.limits.ReserveMinerals, p.limits.ReserveGas)
	return nil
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
	var needed int32
	for _, t := range plan {
		if t.Kind() == game.UnitKind {
			needed += p.kinds[t].recipe.Gas
		}
	}
	return p.gasToGather(needed)
}

// gasToGather is gasNeeded for a plan whose units and buildings cost that much.
func (p *problem) gasToGather(unitGas int32) int32 {
	if !p.manageGas {
		return -1
	}
	_, bank := p.root.Bank()
	needed := unitGas + p.researchGas
	if p.objective == Economy && needed > 0 {
		needed += economyGasReserve
	}
	return max(0, needed-bank/sim.Scale)
}
