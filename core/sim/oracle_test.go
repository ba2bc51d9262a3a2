package sim_test

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// oracle plays the classic rules one frame at a time, with a record for each thing. It shares only
// the game's facts with the simulator.
type oracle struct {
	race          game.Race
	frame         int32
	minerals, gas int32 // in thousandths
	supplyUsed    int32
	freeSites     int32
	things        []*thing
	done          game.Counts // a morphing building counts as its old form
}

type thing struct {
	sim.Thing
	was game.MetaType // the form that it keeps until it is done
}

func newOracle(p *sim.Position) *oracle {
	o := &oracle{race: p.Race, frame: p.Frame, minerals: 1000 * p.Minerals, gas: 1000 * p.Gas, supplyUsed: p.SupplyUsed, freeSites: p.FreeSites}
	for _, given := range p.Things {
		t := &thing{Thing: given}
		if r := t.Type.Recipe(0); r.Method == game.MorphBuilding {
			t.was = r.Source
		}
		o.things = append(o.things, t)
	}
	o.recount()
	return o
}

// position is the moment that the oracle has reached.
func (o *oracle) position() *sim.Position {
	p := &sim.Position{Race: o.race, Frame: o.frame, Minerals: o.minerals / 1000, Gas: o.gas / 1000, SupplyUsed: o.supplyUsed, FreeSites: o.freeSites}
	for _, t := range o.things {
		p.Things = append(p.Things, t.Thing)
	}
	return p
}

func (o *oracle) form(t *thing) game.MetaType {
	if t.DoneAt > o.frame {
		return t.was
	}
	return t.Type
}

func (o *oracle) recount() {
	o.done = game.Counts{}
	for _, t := range o.things {
		o.done[o.form(t)]++
	}
}

func (o *oracle) started(kind game.MetaType) (count int32) {
	for _, t := range o.things {
		if t.Type == kind {
			count++
		}
	}
	return count
}

func (o *oracle) isIdle(t *thing) bool { return t.DoneAt <= o.frame && t.BusyUntil <= o.frame }

func (o *oracle) idle(kind game.MetaType) (found []*thing) {
	for _, t := range o.things {
		if t.Type == kind && o.isIdle(t) {
			found = append(found, t)
		}
	}
	return found
}

func (o *oracle) geysers() (count int32) {
	for _, t := range o.things {
		count += t.Base.Geysers
	}
	return count
}

func (o *oracle) supplyTotal() (total int32) {
	for _, t := range o.things {
		total += o.form(t).SupplyProvided()
	}
	return min(total, game.MaxSupply)
}

func (o *oracle) miners() (onMinerals, onGas int32) {
	var free int32
	for _, t := range o.things {
		if t.Type == o.race.Worker() && o.isIdle(t) {
			free++
		}
	}
	var refineries int32
	for _, t := range o.things {
		if t.Type.Is(game.IsRefinery) && max(t.DoneAt, t.BusyUntil) <= o.frame {
			refineries++
		}
	}
	if refineries > 0 {
		onGas = min(3*min(refineries, o.geysers()), max(0, free-1))
	}
	return free - onGas, onGas
}

func (o *oracle) tick() {
	onMinerals, onGas := o.miners()
	o.minerals += 45 * onMinerals
	o.gas += 70 * onGas
	o.frame++
	for _, t := range o.things {
		if t.DoneAt == o.frame {
			o.recount()
		}
		if t.Type == game.Hatchery && t.DoneAt == o.frame {
			t.Larvae = 1
		} else if o.frame%336 == 0 && o.form(t).Is(game.SpawnsLarvae) {
			t.Larvae = min(3, t.Larvae+1)
		}
	}
}

// producers lists what could make something now, the preferred first.
func (o *oracle) producers(r *game.Recipe) (found []*thing) {
	switch r.Method {
	case game.Hatch:
		found = slices.DeleteFunc(slices.Clone(o.things), func(t *thing) bool { return t.Larvae == 0 })
		slices.SortStableFunc(found, func(a, b *thing) int { return int(b.Larvae - a.Larvae) })
	case game.Research:
		for _, form := range r.Source.Family() {
			found = append(found, o.idle(form)...)
		}
	default:
		found = o.idle(r.Source)
	}
	if r.Method == game.Attach || r.Attached != game.None {
		return slices.DeleteFunc(found, func(t *thing) bool { return t.Addon != r.Attached })
	}
	slices.SortStableFunc(found, func(a, b *thing) int { return int(min(a.Addon, 1)) - int(min(b.Addon, 1)) })
	return found
}

func (o *oracle) affords(r *game.Recipe) bool {
	return o.minerals >= 1000*r.Minerals && o.gas >= 1000*r.Gas
}

// allows checks all but money.
func (o *oracle) allows(kind game.MetaType, r *game.Recipe) bool {
	return !slices.ContainsFunc(r.Needs, func(need game.MetaType) bool { return o.done.Total(need) == 0 }) &&
		(r.Method != game.Research || o.started(kind) == o.done[kind]) &&
		(r.Supply <= 0 || o.supplyUsed+r.Supply <= o.supplyTotal()) &&
		(!kind.Is(game.IsRefinery) || o.started(kind) < o.geysers()) &&
		int32(len(o.producers(r))) >= max(1, r.Consumes)
}

// isHopeless reports whether nothing is under way that could let a step start.
func (o *oracle) isHopeless(kind game.MetaType, r *game.Recipe) bool {
	for _, t := range o.things {
		if t.DoneAt > o.frame || t.BusyUntil > o.frame && t.BusyUntil != sim.Never ||
			r.Method == game.Hatch && t.Type.Is(game.SpawnsLarvae) && t.Larvae == 0 {
			return false
		}
	}
	onMinerals, onGas := o.miners()
	return !o.allows(kind, r) || o.minerals < 1000*r.Minerals && onMinerals == 0 || o.gas < 1000*r.Gas && onGas == 0
}

// do waits until a step can start and starts it, or reports that it never can.
func (o *oracle) do(kind game.MetaType) (step sim.Step, ok bool) {
	r := kind.Recipe(o.started(kind))
	if r == nil {
		return step, false
	}
	for !o.affords(r) || !o.allows(kind, r) {
		if o.isHopeless(kind, r) {
			return step, false
		}
		o.tick()
	}
	step = sim.Step{
		Type: kind, Start: o.frame, End: o.frame + r.Frames, Minerals: o.minerals / 1000, Gas: o.gas / 1000,
		SupplyUsed: o.supplyUsed, SupplyTotal: o.supplyTotal(),
	}
	o.start(kind, r, step.End)
	o.recount()
	return step, true
}

func (o *oracle) start(kind game.MetaType, r *game.Recipe, end int32) {
	o.minerals -= 1000 * r.Minerals
	o.gas -= 1000 * r.Gas
	o.supplyUsed += r.Supply
	producers := o.producers(r)
	switch first := producers[0]; {
	case r.Method == game.MorphBuilding:
		first.was, first.Type, first.DoneAt = first.Type, kind, end
		return
	case r.Method == game.Hatch:
		first.Larvae--
	case r.Consumes > 0:
		o.things = slices.DeleteFunc(o.things, func(t *thing) bool { return slices.Contains(producers[:r.Consumes], t) })
	case r.Method == game.Attach:
		first.Addon, first.BusyUntil = kind, end
	case r.Source != game.Probe:
		first.BusyUntil = end
	}
	for range r.Yields {
		made := &thing{Thing: sim.Thing{Type: kind, DoneAt: end}}
		if kind == o.race.Depot() && o.freeSites != 0 {
			made.Base = sim.StandardBase
			o.freeSites--
		}
		o.things = append(o.things, made)
	}
}
