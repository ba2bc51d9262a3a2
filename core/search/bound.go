package search

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// bounder finds a frame before which no plan can finish. Each argument relaxes the game and never
// tightens it, so the greatest of them is still a bound:
//
//   - the chain of prerequisites has to be waited through;
//   - steps that need some time after their start have to be paid for that long before the finish;
//   - each kind of producer has to get through its work, or more of it has to be paid for.
type bounder struct {
	*problem
	state    *sim.State
	made     *game.Counts
	left     game.Counts // steps that every plan still has to start
	head     game.Counts // the earliest start of a type's next step
	earnings earnings
	bills    []bill
	frames   []int32
}

// bill is a number of steps of one type, all with the same tail.
type bill struct {
	task
	count int32
}

func (b *bounder) prepare(p *problem) {
	b.problem = p
	clear(b.left[:])
}

// lowest bounds the finish of all plans that continue from a state, which those steps have led to.
// It may stop as soon as the bound reaches enough.
func (b *bounder) lowest(state *sim.State, made *game.Counts, enough int32) int32 {
	b.state, b.made, b.bills = state, made, b.bills[:0]
	bound := b.begin
	for _, t := range b.types {
		k, left := &b.kinds[t], max(0, b.must[t]-made[t])
		b.left[t], b.head[t] = left, b.findHead(t)
		if left == 0 {
			continue
		}
		tail := k.frames
		if made[t]+left > int32(b.quota[t]) {
			tail = 0 // a depot that is wanted only for its geyser need not be finished
		}
		if made[t] == 0 && k.chain > tail && b.quota[t] > 0 {
			b.bills, left = append(b.bills, bill{task{k.chain, t}, 1}), left-1
			bound = max(bound, b.head[t]+k.chain)
		}
		b.bills = append(b.bills, bill{task{tail, t}, left})
		bound = max(bound, b.head[t]+tail)
	}
	if bound >= enough {
		return bound
	}
	b.earnings.reset(b)
	paid, minerals, gas := b.payBills()
	bound = max(bound, paid)
	for _, source := range b.sources {
		if bound < enough {
			bound = max(bound, b.workload(source, minerals, gas))
		}
	}
	return bound
}

// findHead is the earliest start of a type's next step, given those of the types before it.
func (b *bounder) findHead(t game.MetaType) int32 {
	k, head := &b.kinds[t], b.state.Frame()
	for _, need := range k.recipe.Needs {
		head = max(head, min(b.state.ReadyAt(need), b.nextDone(need, t)))
	}
	if source := producerOf(k.recipe); source != game.None {
		free := b.nextDone(cmp.Or(k.recipe.Attached, source), t)
		if b.frames = b.state.Producers(b.frames[:0], t); len(b.frames) > 0 {
			free = min(free, slices.Min(b.frames))
		}
		if k.recipe.Method == game.Research && len(source.Family()) > 1 {
			free = head // a morph may bring a producer by another road
		}
		head = max(head, free)
	}
	return min(head, 2*game.MaxFrame)
}

// nextDone is the earliest finish of a type's next step, as far as it is known when user's turn comes.
func (b *bounder) nextDone(t, user game.MetaType) int32 {
	switch k := &b.kinds[t]; {
	case !t.Makeable() || b.allowed(t, sim.Never) <= b.made[t]:
		return sim.Never
	case k.recipe == nil || k.rank >= b.kinds[user].rank:
		return b.state.Frame() + t.Recipe(0).Frames
	default:
		return b.head[t] + k.frames
	}
}

// payBills bounds the finish by money, and returns what all the bills come to.
// Workers are left out, since earnings already counts their price.
func (b *bounder) payBills() (bound, minerals, gas int32) {
	slices.SortFunc(b.bills, func(x, y bill) int { return cmp.Compare(y.tail, x.tail) })
	short := b.state.SupplyUsed() - b.state.SupplyAt(sim.Never)
	for _, bill := range b.bills {
		k := &b.kinds[bill.t]
		short += bill.count * (min(k.supply, 0) - k.provides)
	}
	var price int32
	for _, bill := range b.bills {
		k := &b.kinds[bill.t]
		if bill.count == 0 {
			continue
		}
		if bill.t != b.worker {
			price += bill.count * k.recipe.Minerals
		}
		minerals, gas = price, gas+bill.count*k.recipe.Gas
		if short += bill.count * max(k.supply, 0); short > 0 && k.supply > 0 {
			minerals += b.priceOfSupply(short)
		}
		bound = max(bound, b.earnings.frameFor(minerals, gas)+bill.tail)
	}
	return bound, minerals, gas
}

// priceOfSupply is the least that some supply can cost.
func (p *problem) priceOfSupply(amount int32) int32 {
	return amount * p.provider.Recipe(0).Minerals / p.provider.SupplyProvided()
}

// netPrice is a building's minerals, less the worth of the supply that it gives or frees.
func (p *problem) netPrice(t game.MetaType) int32 {
	recipe := t.Recipe(0)
	return recipe.Minerals - p.priceOfSupply(t.SupplyProvided()-recipe.Supply+1)
}

// workload bounds the finish by the steps that one kind of producer has to make. More producers
// make them sooner, but add to the price of all that is left.
func (b *bounder) workload(source game.MetaType, minerals, gas int32) int32 {
	var jobs, total int32
	shortest, lastTail, from, sample := sim.Never, sim.Never, sim.Never, game.None
	for _, t := range b.types {
		k := &b.kinds[t]
		if b.left[t] > 0 && k.recipe.Source == source && (k.recipe.Method == game.Train || k.recipe.Method == game.Hatch) {
			jobs, total = jobs+b.left[t], total+b.left[t]*k.frames
			shortest, from = min(shortest, k.frames), min(from, b.head[t])
			if sample == game.None || k.recipe.Attached == game.None {
				sample = t // the type that the most producers can make
			}
		}
	}
	if jobs < 2 {
		return 0
	}
	for _, bill := range b.bills {
		if bill.count > 0 {
			lastTail = min(lastTail, bill.tail)
		}
	}
	recipe := b.kinds[sample].recipe
	extra := cmp.Or(recipe.Attached, producerOf(recipe))
	ready := max(from, b.nextDone(extra, sample))
	b.frames = b.state.Producers(b.frames[:0], sample)
	for i, free := range b.frames {
		b.frames[i] = max(free, from)
		if source == game.Larva {
			b.frames[i] = b.larvaeFrom(free, from)
		}
	}
	bound := sim.Never
	for added := int32(0); added <= jobs; added++ {
		paid := b.earnings.frameFor(minerals, gas) + lastTail
		if paid >= bound {
			break
		}
		if len(b.frames) > 0 {
			bound = min(bound, max(paid, b.lastFinish(source, jobs, total, shortest, from)))
		}
		if ready >= sim.Never {
			break
		}
		if added >= b.left[extra] {
			minerals, gas = minerals+b.netPrice(extra), gas+extra.Recipe(0).Gas
		}
		if b.frames = append(b.frames, ready); source == game.Larva {
			b.frames[len(b.frames)-1] = b.larvaeFrom(b.nextDone(extra, sample), from)
		}
	}
	return min(bound, 2*game.MaxFrame)
}

// larvaeFrom gives a frame from which a hatchery's larvae, not used before another frame, come no
// faster than one each period.
func (b *bounder) larvaeFrom(first, from int32) int32 {
	period := b.model.LarvaPeriod
	full := max(first+(game.MaxLarvae-1)*period, from)
	if b.model.SharedLarvae {
		full -= full % period
	}
	return full - (game.MaxLarvae-1)*period
}

// lastFinish bounds when producers that are free from b.frames can have made that many jobs.
func (b *bounder) lastFinish(source game.MetaType, jobs, total, shortest, from int32) int32 {
	gap, first := shortest, slices.Min(b.frames)
	if source == game.Larva {
		gap, total = b.model.LarvaPeriod, 0
	}
	enough := func(lastStart int32) bool {
		var turns, worked int32
		for _, free := range b.frames {
			if free <= lastStart {
				turns, worked = turns+(lastStart-free)/gap+1, worked+lastStart+shortest-free
			}
		}
		return turns >= jobs && worked >= total
	}
	low, high := first, first+max(jobs*gap, total)
	for low < high {
		if middle := low + (high-low)/2; enough(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return max(low, from) + shortest
}
