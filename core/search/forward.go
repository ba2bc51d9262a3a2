package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// forward plays tasks in order, making a worker whenever that does the next task no harm, and supply
// whenever it is about to run out.
type forward struct {
	*problem
	design           *design
	states           [3]sim.State
	now, trial, then *sim.State
	tasks            []task // still to do
	out              *draft
	made, ahead      game.Counts // steps so far, and how many of them stand in for tasks to come
	aim              int32       // the frame that tails are counted back from
	supply           int32       // that the steps so far provide
	lastWorker       int32       // the frame after which none starts
	workerGap        int32
	workersFirst     bool // whether they go when their depot is free, or only when there is slack
	asked            game.MetaType
	unhindered       int32 // when the type last asked about would start
	work             int64
}

func (f *forward) prepare(p *problem) {
	f.problem, f.workerGap = p, p.workerFrames()
	f.now, f.trial, f.then = &f.states[0], &f.states[1], &f.states[2]
}

// run writes the plan to out, and reports whether every task could start.
func (f *forward) run(d *design, tasks []task, aim int32, out *draft) bool {
	f.design, f.tasks, f.aim, f.out, f.work = d, tasks, aim, out, 0
	clear(f.made[:])
	clear(f.ahead[:])
	f.rewind(f.now, out.gasNeeded)
	if f.supply, f.lastWorker = f.now.SupplyAt(sim.Never), aim-d.payoff; f.objective == Economy {
		f.lastWorker = 2 * game.MaxFrame
	}
	for len(f.tasks) > 0 {
		if !f.advance() {
			return false
		}
	}
	return f.objective != Economy || f.keepUp()
}

// advance adds one step: a worker if it is harmless, else supply if it is due, else the next task.
func (f *forward) advance() bool {
	next, due := f.tasks[0].t, f.aim-f.tasks[0].tail
	if f.ahead[next] > 0 {
		f.ahead[next]--
		f.tasks = f.tasks[1:]
		return true
	}
	if f.asked, f.workersFirst = game.None, f.objective == Economy && !f.inAHurry(); f.workersFirst {
		if start := f.startOf(next); start == sim.Never {
			due = f.now.Frame()
		} else if next != f.refinery || start > due {
			due = start
		}
	}
	switch by, need := f.supplyDue(due); {
	case need == noSupplyNeeded:
		return f.tryWorker(next, due) && f.commit(f.worker) || f.design.fill && f.fill(next) || f.do(next)
	case need == supplyForWorkers && !f.workersFirst:
		return f.tryWorker(f.provider, by) && f.harmless(next, due) && f.commit(f.worker) ||
			f.try(f.provider) && f.harmless(next, due) && f.commit(f.provider) ||
			f.tryWorker(next, due) && f.commit(f.worker) || f.do(next)
	default:
		return f.tryWorker(f.provider, by) && f.commit(f.worker) || f.do(f.provider)
	}
}

// inAHurry reports whether an urgent item still lacks steps, or an enemy is coming and there is no army.
func (f *forward) inAHurry() bool {
	for i := range f.urgent {
		if f.made[f.urgent[i].Type] < f.urgent[i].steps {
			return true
		}
	}
	return len(f.armies.enemy) > 0 && !slices.ContainsFunc(f.army, func(t game.MetaType) bool { return f.made[t] > 0 })
}

// do adds a step for good, and reports whether it could start.
func (f *forward) do(t game.MetaType) bool {
	return f.simulate(f.now, t) && f.record(t)
}

// try does a step on the trial state.
func (f *forward) try(t game.MetaType) bool {
	f.trial.CopyFrom(f.now)
	return f.simulate(f.trial, t)
}

// simulate does a step and counts its work: one that waits long can pass dozens of changes of income.
func (f *forward) simulate(state *sim.State, t game.MetaType) bool {
	before := state.Passed()
	lack := state.Do(t)
	f.work += 1 + int64(state.Passed()-before)/2
	return lack == sim.NoWait
}

// commit makes the step just tried part of the plan.
func (f *forward) commit(t game.MetaType) bool {
	f.now, f.trial = f.trial, f.now
	return f.record(t)
}

func (f *forward) record(t game.MetaType) bool {
	f.out.add(t, f.now)
	f.supply += f.kinds[t].provides
	f.made[t]++
	f.ahead[t]++
	return true
}

// startOf is when a step would start if it were the next.
func (f *forward) startOf(t game.MetaType) int32 {
	if f.asked != t {
		f.asked, f.unhindered = t, f.startAfter(f.now, t)
	}
	return f.unhindered
}

func (f *forward) startAfter(state *sim.State, t game.MetaType) int32 {
	if f.then.CopyFrom(state); !f.simulate(f.then, t) {
		return sim.Never
	}
	return f.then.Frame()
}

// harmless reports whether, after the trial, a step still starts by its due frame or no later than without.
func (f *forward) harmless(next game.MetaType, due int32) bool {
	delayed := f.startAfter(f.trial, next)
	return delayed != sim.Never && (delayed <= due || delayed <= f.startOf(next))
}

// tryWorker tries a worker, and reports whether it should go before the next step.
func (f *forward) tryWorker(next game.MetaType, due int32) bool {
	if f.workersBy(sim.Never) == 0 || next == f.worker || f.now.SupplyUsed()+f.worker.SupplyUsed() > f.supply ||
		!f.try(f.worker) || f.trial.Frame() > f.lastWorker {
		return false
	}
	if !f.workersFirst {
		return f.harmless(next, due)
	}
	delayed := f.startAfter(f.trial, next)
	if delayed == sim.Never || delayed <= due {
		return delayed != sim.Never
	}
	nth, unhindered := int(f.made[f.worker]), f.startAfter(f.now, next)
	if nth >= len(f.ideal) || unhindered == sim.Never || !f.simulate(f.then, f.worker) {
		return delayed <= unhindered
	}
	// A task goes first only if the worker then still starts on time; supply, if that loses less.
	var lateSupply int32
	if next == f.provider && f.tasks[0].t != next {
		lateSupply = delayed - max(due, unhindered)
	}
	return delayed <= unhindered || f.then.Frame()-max(f.ideal[nth], f.trial.Frame()) > lateSupply
}

// workersBy guesses how many more workers start up to a frame.
func (f *forward) workersBy(frame int32) int32 {
	last := min(frame, f.lastWorker)
	if last < f.now.Frame() || f.design.haste > 0 && f.made[f.worker] >= f.design.haste-1 && f.inAHurry() {
		return 0
	}
	return min((last-f.now.Frame())/f.workerGap+1, f.workerLimit-f.made[f.worker])
}

type supplyNeed uint8

const (
	noSupplyNeeded supplyNeed = iota
	supplyForWorkers
	supplyForTasks
)

// supplyDue says whether a provider must go before the next task, given its due frame, and by when.
func (f *forward) supplyDue(taskDue int32) (due int32, need supplyNeed) {
	if f.supply >= game.MaxSupply || f.made[f.provider] >= f.room[f.provider] {
		return 0, noSupplyNeeded
	}
	lead := f.kinds[f.provider].frames + f.design.early[f.provider]
	now, each := f.now.Frame(), f.worker.SupplyUsed()
	last, aim := max(taskDue, now)+lead, taskDue+f.tasks[0].tail
	free, workersAhead := f.supply-f.now.SupplyUsed(), f.ahead[f.worker]
	need = supplyForWorkers
	for i, task := range f.tasks {
		inReach, takes := aim-task.tail <= last || i == 0, f.kinds[task.t].supply
		if inReach && takes > 0 {
			need = supplyForTasks
		}
		at := min(max(aim-task.tail, now), last)
		workers := f.workersBy(at)
		if workers*each > max(free, 0) {
			turns := max(free, 0) / each
			if f.workersFirst {
				turns++ // the depot is busy with the last one
			}
			return now + turns*f.workerGap - lead, need
		}
		if !inReach {
			break
		}
		if task.t == f.worker {
			if workersAhead--; workersAhead+workers >= 0 {
				continue
			}
		}
		if free -= takes; takes > 0 && workers*each > free {
			return at - lead, need
		}
		if i == len(f.tasks)-1 && free < f.headroom {
			return at, need
		}
	}
	return 0, noSupplyNeeded
}

// fill does a later task now, if the next one has to wait and is not delayed by it.
func (f *forward) fill(next game.MetaType) bool {
	undelayed := f.startOf(next)
	if undelayed == f.now.Frame() || undelayed == sim.Never {
		return false
	}
	var tried [game.NumTypes]bool
	tried[next], tried[f.refinery], tried[f.worker], tried[f.provider] = true, true, true, true
	for i, later := range f.tasks {
		if tried[later.t] {
			continue
		}
		tried[later.t] = true
		if f.try(later.t) && f.trial.Frame() < undelayed && f.startAfter(f.trial, next) <= undelayed {
			copy(f.tasks[1:i+1], f.tasks[:i])
			f.tasks[0] = later
			return f.commit(later.t)
		}
	}
	return false
}

// keepUp adds the workers that start before the finish, and supply for them and for the next round.
func (f *forward) keepUp() bool {
	f.lastWorker, _ = f.lateness(f.out, 0)
	for each := f.worker.SupplyUsed(); ; {
		workers, used := f.workersBy(sim.Never), f.now.SupplyUsed()
		next := game.None
		if workers > 0 && used+each <= min(f.supply, game.MaxSupply) {
			next = f.worker
		}
		soon := f.workersBy(f.now.Frame() + f.kinds[f.provider].frames)
		if f.now.Frame()+f.kinds[f.provider].frames+f.workerGap >= f.lastWorker || next == game.None {
			soon = workers + f.headroom/each
		}
		if f.supply < min(used+soon*each, game.MaxSupply) && f.made[f.provider] < f.room[f.provider] {
			next = f.provider
		}
		if next == game.None {
			return true
		}
		if !f.do(next) {
			return false
		}
	}
}
