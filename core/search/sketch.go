package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// design is the few numbers from which a whole plan is sketched.
type design struct {
	extra  [game.NumTypes]int16 // optional steps of each type, workers and supply aside
	early  game.Counts          // frames by which to bring a type forward
	finish int32                // the frame that urgent items are counted back from
	slack  int32                // how much later than estimated the finish is aimed
	payoff int32                // no worker starts with less than this left to the finish
	last   game.MetaType        // a type that nothing needs, whose steps get the producers' last turns
	fill   bool                 // whether later tasks go first while the next one waits
	thrift int32                // from 0 to thriftScale: how much less work new producers get
}

const thriftScale = 4

// sketcher turns a design into a plan. What the goal needs is scheduled backward from the finish;
// then, going forward, a worker is made whenever that does not make the next of those steps late.
type sketcher struct {
	backward
	counts           needs
	states           [3]sim.State
	now, trial, then *sim.State
	tasks            []task
	next             int   // the first task not yet done
	aim              int32 // the finish that tails are counted back from
	supply           int32 // that the steps so far provide
	workers          int32 // made so far
	workersAhead     int32 // of those, how many stand in for tasks still to come
	providers        int32
	providersAhead   int32
	workerGap        int32 // between workers, when all depots make them
	out              *draft
	tried            game.MetaType
	work             int64
}

func (s *sketcher) prepare(p *problem) {
	s.survey(p)
	s.now, s.trial, s.then = &s.states[0], &s.states[1], &s.states[2]
	s.workerGap = p.workerFrames()
}

// sketch writes a design's plan to out, and reports whether it is legal.
func (s *sketcher) sketch(d *design, out *draft) bool {
	if !s.countSteps(d) {
		return false
	}
	steps := &s.counts.steps
	s.tasks = append(s.tasks[:0], s.schedule(d, steps)...)
	s.work += int64(len(s.tasks)) + 12
	s.aim = s.horizon
	if !s.objective.valuesArmy() {
		s.aim = s.estimate(steps[s.refinery])
	}
	s.aim += d.slack
	out.clear()
	out.gasNeeded = s.gasToGather(s.totalGas() - s.researchGas)
	s.rewind(s.now, out.gasNeeded)
	s.addRefineries(d, steps[s.refinery])
	s.out, s.next, s.workers, s.workersAhead, s.providers, s.providersAhead = out, 0, 0, 0, 0, 0
	s.supply = s.now.SupplyAt(sim.Never)
	for s.next < len(s.tasks) {
		if !s.advance(d) {
			return false
		}
	}
	return s.roundOff(d)
}

// countSteps works out how many steps of each type a design has.
func (s *sketcher) countSteps(d *design) bool {
	s.counts = s.least
	for _, t := range s.optional {
		for s.counts.steps[t] < s.must[t]+int32(d.extra[t]) && s.counts.err == nil {
			s.counts.make(t)
		}
	}
	if _, bank := s.root.Bank(); s.counts.have[s.refinery] == 0 && s.totalGas() > bank/sim.Scale {
		s.counts.make(s.refinery)
	}
	allowed := int32(0)
	for _, t := range s.types {
		allowed += min(s.counts.steps[t], s.room[t])
	}
	return s.counts.err == nil && allowed == s.counts.total
}

func (s *sketcher) totalGas() int32 {
	gas := s.researchGas
	for _, t := range s.types {
		if t.Kind() == game.UnitKind {
			gas += s.counts.steps[t] * s.kinds[t].recipe.Gas
		}
	}
	return gas
}

// squeeze adds to a design the producers and refineries without which it cannot finish by a frame.
func (s *sketcher) squeeze(d *design, finish int32) {
	if !s.countSteps(d) {
		return
	}
	steps := &s.counts.steps
	s.limit = finish
	tasks := s.schedule(d, steps)
	s.limit = 0
	s.work += int64(len(tasks)) + 8

	_, bank := s.root.Bank()
	k, rate := &s.kinds[s.refinery], sim.WorkersPerRefinery*s.model.GasRate
	gas, refineries := -bank/sim.Scale, steps[s.refinery]
	for _, task := range tasks {
		gas += s.kinds[task.t].recipe.Gas
		due := finish - task.tail
		short := framesFor(gas, rate) - s.have[s.refinery]*(due-s.begin) // in one refinery's frames
		if window := due - k.earliest - k.frames; short > 0 && window > 0 {
			refineries = max(refineries, min((short+window-1)/window, s.room[s.refinery]))
		}
	}
	if refineries > steps[s.refinery] {
		d.extra[s.refinery] = int16(refineries - s.must[s.refinery])
	}
}

// workersBy guesses how many more workers start up to a frame.
func (s *sketcher) workersBy(d *design, frame int32) int32 {
	last := min(frame, s.aim-d.payoff)
	if last < s.now.Frame() {
		return 0
	}
	return min((last-s.now.Frame())/s.workerGap+1, s.workerLimit-s.workers)
}

// addRefineries starts each new refinery as late as the steps that need gas allow.
func (s *sketcher) addRefineries(d *design, count int32) {
	_, bank := s.now.Bank()
	rate := sim.WorkersPerRefinery * s.model.GasRate
	working := s.have[s.refinery]
	frames := s.kinds[s.refinery].frames
	gathered := bank - working*rate*s.begin // by frame 0, had the refineries always worked
	geysers := s.geysers
	for left := count; left > 0; left-- {
		done, first := s.aim, true
		var spent int32
		for _, task := range s.tasks {
			price := s.kinds[task.t].recipe.Gas
			if price == 0 {
				continue
			}
			spent += price * sim.Scale
			due := s.aim - task.tail
			if short := spent - gathered - working*rate*due; short > 0 {
				if first {
					done, first = due-short/rate, false
				}
				done = min(done, due-short/(left*rate))
			}
		}
		tail := s.aim - done + frames + d.early[s.refinery]
		gathered -= rate * max(done, s.begin+frames)
		working++
		at := slices.IndexFunc(s.tasks, func(t task) bool { return t.tail < tail })
		if at < 0 {
			at = len(s.tasks)
		}
		s.tasks = slices.Insert(s.tasks, at, task{min(tail, s.aim-s.begin), s.refinery})
		if geysers--; geysers < 0 {
			s.bringDepotBefore(at, -geysers)
		}
	}
}

// bringDepotBefore sees that the nth new depot, and so its geyser, comes before a task.
func (s *sketcher) bringDepotBefore(at int, nth int32) {
	for i := range s.tasks {
		if s.tasks[i].t != s.depot {
			continue
		}
		if nth--; nth == 0 && i > at {
			copy(s.tasks[at+1:i+1], s.tasks[at:i])
			s.tasks[at].t = s.depot
		}
	}
}

// advance adds one step: a worker if there is slack, else supply if it is due, else the next task.
func (s *sketcher) advance(d *design) bool {
	next := s.tasks[s.next]
	if next.t == s.worker && s.workersAhead > 0 {
		s.workersAhead--
		s.next++
		return true
	}
	if next.t == s.provider && s.providersAhead > 0 {
		s.providersAhead--
		s.next++
		return true
	}
	due, isTask := s.aim-next.tail, true
	if by, needed, forWorkers := s.providerDue(d, due); forWorkers && K[48] > 0 {
		if s.tryWorker(d, s.provider, by) && s.keep(d, next.t, due) || s.try(s.provider) && s.keep(d, next.t, due) {
			return true
		}
	} else if needed {
		next.t, due, isTask = s.provider, by, false
	}
	if s.tryWorker(d, next.t, due) && s.commit() || d.fill && isTask && s.tryFilling() {
		return true
	}
	s.work++
	if s.now.Do(next.t) != sim.NoWait {
		return false
	}
	s.record(next.t, s.now)
	if isTask {
		s.next++
	} else {
		s.providersAhead++
	}
	return true
}

func (s *sketcher) record(t game.MetaType, after *sim.State) {
	s.out.add(t, after)
	s.supply += s.kinds[t].provides
	switch t {
	case s.worker:
		s.workers++
	case s.provider:
		s.providers++
	}
}

// providerDue says whether supply must start before a frame, and by when.
func (s *sketcher) providerDue(d *design, before int32) (due int32, needed, forWorkers bool) {
	if s.supply >= game.MaxSupply || s.providers >= s.room[s.provider] {
		return 0, false, false
	}
	lead := s.kinds[s.provider].frames + d.early[s.provider]
	now, each := s.now.Frame(), s.worker.SupplyUsed()
	ready := max(before, now)
	for _, need := range s.kinds[s.tasks[s.next].t].recipe.Needs {
		if at := s.now.ReadyAt(need); at != sim.Never {
			ready = max(ready, at)
		}
	}
	last, aim := ready+lead, s.aim+(ready-before)*K[15]/8
	forTasks := false
	free, ahead := s.supply-s.now.SupplyUsed(), s.workersAhead
	for _, task := range s.tasks[s.next:] {
		at := min(max(aim-task.tail, now), last)
		if s.workersBy(d, at)*each > max(free, 0) {
			forTasks = forTasks || aim-task.tail <= last && s.kinds[task.t].supply > 0 || task == s.tasks[s.next] && s.kinds[task.t].supply > 0
			return now + max(free, 0)/each*s.workerGap - lead, true, !forTasks
		}
		if aim-task.tail > last && task != s.tasks[s.next] {
			break
		}
		takes := s.kinds[task.t].supply
		forTasks = forTasks || takes > 0
		if task.t == s.worker {
			if ahead--; ahead+s.workersBy(d, at) >= 0 {
				continue
			}
		}
		if free -= takes; takes > 0 && s.workersBy(d, at)*each > free {
			return at - lead, true, false
		}
	}
	return 0, false, false
}

// try does a step on the trial state.
func (s *sketcher) try(t game.MetaType) bool {
	s.work++
	s.tried = t
	s.trial.CopyFrom(s.now)
	return s.trial.Do(t) == sim.NoWait
}

// harmless reports whether, after the trial, a step still starts by its due frame or no later than without.
func (s *sketcher) harmless(d *design, next game.MetaType, due int32) bool {
	s.work++
	s.then.CopyFrom(s.trial)
	if s.then.Do(next) != sim.NoWait {
		return false
	}
	delayed := s.then.Frame() - d.early[s.worker]
	if delayed <= due {
		return true
	}
	s.work++
	s.then.CopyFrom(s.now)
	return s.then.Do(next) != sim.NoWait || delayed <= s.then.Frame()
}

func (s *sketcher) keep(d *design, next game.MetaType, due int32) bool {
	return s.harmless(d, next, due) && s.commit()
}

// commit makes the trial's worker or provider part of the plan.
func (s *sketcher) commit() bool {
	s.now, s.trial = s.trial, s.now
	s.record(s.tried, s.now)
	if s.tried == s.worker {
		s.workersAhead++
	} else {
		s.providersAhead++
	}
	return true
}

// tryWorker tries a worker, and reports whether one is wanted and harmless to the next step.
func (s *sketcher) tryWorker(d *design, next game.MetaType, due int32) bool {
	return s.workersBy(d, sim.Never) > 0 && next != s.worker && s.now.SupplyUsed()+s.worker.SupplyUsed() <= s.supply &&
		s.try(s.worker) && s.trial.Frame() <= s.aim-d.payoff && s.harmless(d, next, due)
}

// tryFilling does a later task now, if that does not delay the next one.
func (s *sketcher) tryFilling() bool {
	next := s.tasks[s.next].t
	s.work++
	s.then.CopyFrom(s.now)
	if s.then.Do(next) != sim.NoWait || s.then.Frame() <= s.now.Frame()+K[43] {
		return false
	}
	undelayed := s.then.Frame()
	var tried [game.NumTypes]bool
	tried[next], tried[s.refinery], tried[s.worker], tried[s.provider] = true, true, true, true
	for i := s.next + 1; i < len(s.tasks); i++ {
		later := s.tasks[i]
		if tried[later.t] {
			continue
		}
		tried[later.t] = true
		s.work++
		s.trial.CopyFrom(s.now)
		if s.trial.Do(later.t) != sim.NoWait || s.trial.Frame() >= undelayed {
			continue
		}
		s.work++
		s.then.CopyFrom(s.trial)
		if s.then.Do(next) == sim.NoWait && s.then.Frame() <= undelayed {
			s.now, s.trial = s.trial, s.now
			s.record(later.t, s.now)
			copy(s.tasks[s.next+1:i+1], s.tasks[s.next:i])
			s.next++
			return true
		}
	}
	return false
}

// roundOff adds what follows the last task: supply that the goal asks for, and the economy's upkeep.
func (s *sketcher) roundOff(d *design) bool {
	add := func(t game.MetaType) bool {
		s.work++
		ok := s.now.Do(t) == sim.NoWait
		s.record(t, s.now)
		return ok
	}
	for s.objective == Economy {
		workers := s.workersBy(d, s.aim)
		switch short := s.supply < min(s.now.SupplyUsed()+workers*s.worker.SupplyUsed()+s.headroom, game.MaxSupply); {
		case short && s.providers < s.room[s.provider]:
			if !add(s.provider) {
				return false
			}
		case workers > 0 && s.now.SupplyUsed()+s.worker.SupplyUsed() <= min(s.supply, game.MaxSupply):
			if !add(s.worker) {
				return false
			}
		default:
			return true
		}
	}
	return true
}
