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
