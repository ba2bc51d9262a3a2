package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// earnings is the most that any plan can have gathered by each frame, less the price of the workers
// made to gather it. Every worker mines at the best rate, and one that could be made counts from the
// frame at which it would have paid for itself. Gas counts as the minerals given up to gather it.
type earnings struct {
	*bounder
	stretches []stretch
	outlook   []sim.Economy // what work in progress still brings
	slots     []int32       // when each depot could start its next worker
	counted   int32         // workers that have paid for themselves
	gap       int32         // between one depot's workers
	payback   int32         // from a worker's start
	validTo   int32         // from here on a further depot could have paid for itself too
	miners    int32
}

// stretch is a time with one rate of income. Minerals are in 1/sim.Scale.
type stretch struct {
	frame, rate int32
	minerals    int64
}

func (e *earnings) reset(b *bounder) {
	e.bounder = b
	now, rate, worker := b.state.Frame(), b.model.MineralRate[b.race], b.worker.Recipe(0)
	bank, _ := b.state.Bank()
	e.outlook = b.state.Outlook(e.outlook[:0])
	e.miners, e.counted = max(0, e.outlook[0].Miners), 0
	e.stretches = append(e.stretches[:0], stretch{now, e.miners * rate, int64(bank)})
	e.outlook = slices.Delete(e.outlook, 0, 1)
	e.gap = b.model.Duration(b.worker, worker)
	e.payback = e.gap + b.model.FirstTrip + worker.Minerals*sim.Scale/rate
	depotDone := now + b.model.Duration(b.depot, b.depot.Recipe(0))
	e.slots = b.state.Producers(e.slots[:0], b.worker)
	for range b.left[b.depot] {
		e.slots = append(e.slots, depotDone)
	}
	if b.race == game.Zerg {
		e.gap = b.model.LarvaPeriod
	}
	for i, free := range e.slots {
		if e.slots[i] = max(free, now); b.race == game.Zerg {
			e.slots[i] = b.larvaeFrom(free, now)
		}
	}
	e.validTo = depotDone + e.payback - e.gap
	for workers, owed := int32(1), b.netPrice(b.depot)*sim.Scale; owed > workers*rate*e.gap; workers++ {
		owed, e.validTo = owed-workers*rate*e.gap, e.validTo+e.gap
	}
}

// extend adds the next stretch, and reports whether there is one.
func (e *earnings) extend() bool {
	last, next := e.stretches[len(e.stretches)-1], sim.Never
	var slot *int32
	if len(e.slots) > 0 {
		slot = &e.slots[slices.Index(e.slots, slices.Min(e.slots))]
		next = max(*slot, e.state.Frame()) + e.payback
	}
	switch {
	case len(e.outlook) > 0 && e.outlook[0].Frame <= min(next, e.validTo):
		next, e.miners = e.outlook[0].Frame, max(0, e.outlook[0].Miners)
		e.outlook = slices.Delete(e.outlook, 0, 1)
	case next < e.validTo:
		*slot += e.gap
		e.counted++
	default:
		return false
	}
	rate := (e.miners + e.counted) * e.model.MineralRate[e.race]
	e.stretches = append(e.stretches, stretch{next, rate, last.minerals + int64(next-last.frame)*int64(last.rate)})
	return true
}

// frameFor bounds the frame by which that many whole minerals and gas can have been spent.
func (e *earnings) frameFor(minerals, gas int32) int32 {
	_, bank := e.state.Bank()
	short := int64(gas)*sim.Scale - int64(bank)
	if gas == 0 || short <= 0 {
		return e.frameForMinerals(int64(minerals) * sim.Scale)
	}
	gathered := e.frameForGas(short)
	if e.refineriesStarted() == 0 && e.left[e.refinery] == 0 {
		minerals += e.refinery.Recipe(0).Minerals
	}
	givenUp := short * int64(e.model.MineralRate[e.race]) / int64(e.model.GasRate)
	return max(gathered, e.frameForMinerals(int64(minerals)*sim.Scale+givenUp))
}

func (e *earnings) refineriesStarted() int32 {
	return e.have[e.refinery] + e.made[e.refinery]
}

func (e *earnings) frameForMinerals(amount int64) int32 {
	i := 0
	for (i+1 < len(e.stretches) || e.extend()) && e.stretches[i+1].minerals < amount {
		i++
	}
	s := &e.stretches[i]
	switch {
	case amount <= s.minerals || amount <= 0:
		return s.frame
	case s.rate == 0:
		return e.validTo
	}
	return int32(min(int64(s.frame)+(amount-s.minerals+int64(s.rate)-1)/int64(s.rate), int64(e.validTo)))
}

// frameForGas bounds when the geysers in reach can have given that much, or a new base's could help.
func (e *earnings) frameForGas(short int64) int32 {
	recipe, now := e.refinery.Recipe(0), e.state.Frame()
	build, each := e.model.Duration(e.refinery, recipe), int64(sim.WorkersPerRefinery*e.model.GasRate)
	added := e.frameForMinerals(int64(recipe.Minerals)*sim.Scale) + build
	newBase := e.frameForMinerals(int64(recipe.Minerals+e.depot.Recipe(0).Minerals)*sim.Scale) + build
	rate := int64(e.refineriesStarted()) * each
	if rate*int64(added-now) >= short {
		return now + int32(short/rate)
	}
	short -= rate * int64(added-now)
	if rate += int64(max(0, e.state.FreeGeysers())) * each; rate == 0 {
		return newBase
	}
	return int32(min(int64(added)+short/rate, int64(newBase)))
}
