package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// What the Economy objective adds to the finish, against frameCost.
const (
	idleCost      = frameCost       // each frame by which a worker is later than the bases could make it
	eagerReward   = frameCost / 256 // each frame by which it is earlier than that
	armyDelayCost = frameCost / 16  // each frame of the army's mean finish
	spendingCost  = frameCost / 4   // each mineral or gas in a step that the goal does not need
	blockedCost   = frameCost / 8   // each frame that a step waits for supply
	shortfallCost = 40 * frameCost  // each unit of supply missing for the next round
	// skippedFrames is added for a worker still owed at the goal's last step. A bot plans again from
	// there, and would otherwise put it off behind each small goal for ever.
	skippedFrames  = 200
	maxWorkers     = 75
	larvaePerDrone = 2 // a Zerg's bases owe every second larva to Drones
)

// economy is what the Economy objective expects of a plan.
type economy struct {
	ideal       []int32 // when each worker would start, if nothing else wanted money
	saturation  int32   // how many more workers the present bases can use
	perNewBase  int32   // and each new one
	workerLimit int32   // how many a sketch may make
	headroom    int32   // supply for one more round of production
}

// usefulWorkers is how many workers saturate a base.
func (p *problem) usefulWorkers(base *game.Base) int32 {
	halvesPerPatch := [...]int32{game.Zerg: 4, game.Terran: 5, game.Protoss: 5}[p.race]
	return base.Patches*halvesPerPatch/2 + base.Geysers*sim.WorkersPerRefinery
}

func (p *problem) prepareEconomy() {
	p.economy = economy{ideal: p.ideal[:0], workerLimit: p.room[p.worker]}
	if p.objective != Economy {
		return
	}
	p.perNewBase = p.usefulWorkers(&p.model.Expansion)
	sites := p.from.FreeSites
	for i := range p.from.Things {
		p.saturation += p.usefulWorkers(&p.from.Things[i].Base)
	}
	for _, step := range p.opening {
		if step.Type == p.depot && sites != 0 {
			p.saturation, sites = p.saturation+p.perNewBase, sites-1
		}
	}
	kept := p.least.have[p.worker] - p.must[p.worker] // after the goal's buildings have taken theirs
	p.saturation -= kept
	p.workerLimit = min(p.room[p.worker], p.workersInSupply, max(p.must[p.worker], min(maxWorkers-kept, p.entitlement(p.must[p.depot]))))
	p.findIdealWorkers()
	p.findHeadroom()
	p.limitProducers()
}

// entitlement is how many workers a plan can use once it has started that many depots.
func (p *problem) entitlement(depots int32) int32 {
	if p.sites >= 0 {
		depots = min(depots, p.sites)
	}
	return p.saturation + depots*p.perNewBase
}

func (p *problem) findIdealWorkers() {
	var buffer [32]int32
	free := p.root.Producers(buffer[:0], p.worker)
	gap, share := p.kinds[p.worker].frames, int32(1)
	if p.race == game.Zerg {
		gap, share = p.model.LarvaPeriod, larvaePerDrone
	}
	for i := int32(0); len(free) > 0 && int32(len(p.ideal)) < p.workerLimit; i++ {
		next := &free[slices.Index(free, slices.Min(free))]
		if p.race != game.Zerg {
			*next = max(*next, p.begin)
		}
		if i%share == 0 {
			p.ideal = append(p.ideal, max(*next, p.begin))
		}
		*next += gap
	}
}

// findHeadroom sums the supply of one more unit from each producer that the goal uses.
func (p *problem) findHeadroom() {
	var largest game.Counts // by producer
	largest[p.depot] = p.worker.SupplyUsed()
	for _, t := range p.types {
		if k := &p.kinds[t]; p.must[t] > 0 && k.recipe.Consumes == 0 {
			largest[producerOf(k.recipe)] = max(largest[producerOf(k.recipe)], k.supply)
		}
	}
	for producer := range game.All() {
		p.headroom += largest[producer] * max(1, p.least.have.Total(producer))
	}
}

// bankFrames is the time over which a bank counts as income, when asking what can be fed.
const bankFrames = 6000

// limitProducers takes away the room for producers beyond those that saturated bases could keep busy.
func (p *problem) limitProducers() {
	minerals, gas := p.sustainedIncome()
	for _, source := range p.sources {
		var price, gasPrice, frames int64
		for _, t := range p.types {
			k := &p.kinds[t]
			if steps := int64(p.must[t]); k.recipe.Source == source && t.IsArmy() && k.recipe.Consumes == 0 {
				price, gasPrice = price+steps*int64(k.recipe.Minerals), gasPrice+steps*int64(k.recipe.Gas)
				if source == game.Larva {
					frames += steps * int64(p.model.LarvaPeriod)
				} else {
					frames += steps * int64(k.frames)
				}
			}
		}
		if price == 0 {
			continue
		}
		fed := int64(minerals) * frames / (price * sim.Scale)
		if gasPrice > 0 {
			fed = min(fed, int64(gas)*frames/(gasPrice*sim.Scale)+1)
		}
		producer, spare := source, int32(0)
		if source == game.Larva {
			producer, spare = game.Hatchery, 1 // which may be wanted as a base
		}
		p.room[producer] = min(p.room[producer], p.must[producer]+max(spare, int32(fed)-p.least.have.Total(producer)))
	}
}

// sustainedIncome is the income of the bases that the goal's size could justify, once saturated.
func (p *problem) sustainedIncome() (minerals, gas int32) {
	const mineralsPerBase = 5000 // in the goal
	var price int32
	for _, t := range p.types {
		price += p.must[t] * p.kinds[t].recipe.Minerals
	}
	depots := min(p.room[p.depot], p.must[p.depot]+price/mineralsPerBase)
	workers := max(p.have[p.worker], min(maxWorkers, p.have[p.worker]+min(p.entitlement(depots), p.room[p.worker])))
	refineries := p.have[p.refinery] + min(p.room[p.refinery], max(0, p.geysers)+depots*p.perBase)
	minerals, gas = p.rules.Income(workers, refineries, workers/2)
	bankMinerals, bankGas := p.root.Bank()
	return minerals + max(0, bankMinerals)/bankFrames, gas + max(0, bankGas)/bankFrames
}

// judgeEconomy is what a plan costs beyond its finish.
func (p *problem) judgeEconomy(d *draft, finish int32) int64 {
	var made game.Counts
	var workersByThen, idle, eager, spent, army int32
	var armyEnds int64
	lastNeeded := -1
	for i, t := range d.types {
		k, nth := &p.kinds[t], made[t]
		made[t]++
		wanted := nth < p.must[t]
		if wanted {
			lastNeeded, workersByThen = i, made[p.worker]
		}
		if t == p.worker {
			start, ideal := min(d.times[i].start, finish), finish
			if int(nth) < len(p.ideal) {
				ideal = min(p.ideal[nth], finish)
			}
			if int(nth) < len(p.ideal) || nth < min(p.entitlement(made[p.depot]), maxWorkers-p.have[t]) {
				idle, eager = idle+max(0, start-ideal), eager+max(0, ideal-start)
				wanted = wanted || start < finish
			}
		}
		if !wanted {
			spent += k.recipe.Minerals + k.recipe.Gas
		}
		if k.value > 0 {
			army, armyEnds = army+1, armyEnds+int64(d.times[i].end-p.begin)
		}
	}
	for _, ideal := range p.ideal[min(int(made[p.worker]), len(p.ideal)):] {
		idle += max(0, finish-ideal)
	}
	for nth := int(workersByThen); lastNeeded >= 0 && nth < len(p.ideal) && p.ideal[nth] < d.times[lastNeeded].start; nth++ {
		idle += skippedFrames
	}
	return int64(idle)*idleCost - int64(eager)*eagerReward + int64(spent)*spendingCost +
		p.judgeSupply(d, lastNeeded, finish) + armyEnds*armyDelayCost/int64(max(army, 1))
}

// shortfall is the supply missing for one more round of production.
func (p *problem) shortfall(used, provided int32) int32 {
	return max(0, min(used+p.headroom, game.MaxSupply)-provided)
}

// judgeSupply charges for waiting on the plan's own providers, for too few being ready at the finish,
// and for too few having been started by the goal's last step, which is when a bot plans again.
func (p *problem) judgeSupply(d *draft, lastNeeded int, finish int32) (cost int64) {
	used, previous := p.root.SupplyUsed(), p.begin
	started := used + p.freeSupply
	ready, counted, next := started, started, 0
	for i, t := range d.types {
		k := &p.kinds[t]
		used, started = used+k.supply, started+k.provides
		if d.times[i].end <= finish {
			ready += k.provides
		}
		for ; k.supply > 0 && used > counted && next < i; next++ {
			if provides := p.kinds[d.types[next]].provides; provides > 0 {
				counted += provides
				cost += int64(max(0, min(d.times[next].end, d.times[i].start)-previous)) * blockedCost
			}
		}
		if previous = d.times[i].start; i == lastNeeded {
			cost += int64(p.shortfall(used, started)) * shortfallCost / 2
		}
	}
	return cost + int64(p.shortfall(used, ready))*shortfallCost
}
