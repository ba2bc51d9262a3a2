package search

import (
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// forecast is the minerals that could be had by each frame, were each worker made that pays for
// itself by then. It is a hopeful guess, to aim sketches with, and no bound.
type forecast struct {
	segments []segment
	gasRate  int32 // once work in progress is finished
}

// segment is a stretch of a forecast with one rate of income. Minerals are whole.
type segment struct{ frame, minerals, rate int32 }

func (p *problem) prepareForecast() {
	var buffer [64]sim.Economy
	outlook := p.root.Outlook(buffer[:0])
	e := outlook[0]
	for _, later := range outlook {
		e.Miners, e.Patches = max(e.Miners, later.Miners), max(e.Patches, later.Patches)
	}
	e.Refineries = p.have[p.refinery]
	bank, _ := p.root.Bank()
	f := &p.forecast
	now := segment{frame: p.begin, minerals: bank / sim.Scale}
	now.rate, f.gasRate = p.rules.Income(max(1, e.Miners), e.Refineries, max(1, e.Patches))
	f.segments = append(f.segments[:0], now)
	if p.room[p.worker] == 0 {
		return
	}
	price := p.kinds[p.worker].recipe.Minerals + p.worker.SupplyUsed()*supplyPrice
	start := p.begin
	for made := range p.room[p.worker] {
		rate, _ := p.rules.Income(max(1, e.Miners)+made+1, e.Refineries, max(1, e.Patches))
		if rate <= now.rate {
			break
		}
		paid := max(now.frame, start+p.kinds[p.worker].frames+p.model.FirstTrip+price*sim.Scale/(rate-now.rate))
		now = segment{paid, now.minerals + (paid-now.frame)*(now.rate/16)/(sim.Scale/16), rate}
		f.segments = append(f.segments, now)
		start += p.workerFrames()
	}
}

// supplyPrice is the minerals in one unit of supply.
const supplyPrice = 6

// workerFrames is the time between workers when all the depots make them.
func (p *problem) workerFrames() int32 {
	return max(1, p.kinds[p.worker].frames/max(1, p.have.Total(p.depot)))
}

// framesFor is how long a rate takes to gather a whole amount.
func framesFor(amount, rate int32) int32 {
	return min(amount, 1<<21) * (sim.Scale / 16) / max(1, rate/16)
}

// estimate guesses the earliest finish of the tasks, from their producers, minerals and gas.
func (s *sketcher) estimate(tasks []task, refineries int32) int32 {
	finish := s.floor
	for _, source := range s.sources {
		for _, m := range s.backward.machines[source] {
			if m.tail > 0 {
				finish = max(finish, m.free+m.tail)
			}
		}
	}
	_, gasBank := s.root.Bank()
	segments, gasRate := s.forecast.segments, s.forecast.gasRate
	addedRate := refineries * sim.WorkersPerRefinery * s.model.GasRate
	addedFrom := s.kinds[s.refinery].earliest + s.kinds[s.refinery].frames
	minerals, gas, frame := int32(0), -gasBank/sim.Scale, s.begin
	freeSupply := s.freeSupply
	for _, task := range tasks {
		k := &s.kinds[task.t]
		minerals, gas, freeSupply = minerals+k.recipe.Minerals, gas+k.recipe.Gas, freeSupply-k.supply+k.provides
		due := minerals + max(0, -freeSupply)*supplyPrice
		if short := gas - min(frame-s.begin, 1<<16)*(gasRate/16)/(sim.Scale/16); short > 0 && gasRate+addedRate > 0 {
			at := s.begin + framesFor(gas, gasRate)
			if addedRate > 0 {
				due += refineries*s.refinery.Recipe(0).Minerals + short*s.model.MineralRate[s.race]/s.model.GasRate
				if at > addedFrom || gasRate == 0 {
					at = addedFrom + framesFor(gas-(addedFrom-s.begin)*(gasRate/16)/(sim.Scale/16), gasRate+addedRate)
				}
			}
			frame = max(frame, at)
		}
		for len(segments) > 1 && segments[1].minerals < due {
			segments = segments[1:]
		}
		if now := &segments[0]; due > now.minerals {
			frame = max(frame, now.frame+framesFor(due-now.minerals, now.rate))
		}
		finish = max(finish, max(frame, k.earliest)+task.tail)
	}
	return min(finish, game.MaxFrame*2)
}
