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
	slack  int32                // how much later than estimated the finish is aimed
	payoff int32                // no worker starts with less than this left to the finish
	thrift int32                // from 0 to thriftScale: how much less work new producers get
	haste  int32                // if not 0, urgent items go first, after at most haste-1 workers
	last   game.MetaType        // a type that nothing needs, whose steps get the producers' last turns
	fill   bool                 // whether later tasks go first while the next one waits
}

const thriftScale = 4

// sketcher turns a design into a plan: it counts the steps, schedules them backward from an
// estimated finish, and hands them to the forward pass, which fits workers and supply around them.
type sketcher struct {
	*problem
	counts   needs
	backward backward
	forward  forward
	work     int64
}

func (s *sketcher) prepare(p *problem) {
	s.problem, s.work = p, 0
	s.backward.survey(p)
	s.forward.prepare(p)
}

// sketch writes a design's plan to out, and reports whether it is legal.
func (s *sketcher) sketch(d *design, out *draft) bool {
	if !s.countSteps(d) {
		return false
	}
	steps, aim := &s.counts.steps, s.horizon
	tasks := s.backward.schedule(d, steps, 0)
	if !s.objective.valuesArmy() {
		aim = s.estimate(tasks, steps[s.refinery])
	}
	if aim += d.slack; s.pressed() {
		tasks = s.backward.schedule(d, steps, aim)
	}
	s.backward.tasks = s.addRefineries(d, tasks, aim)
	out.clear()
	out.gasNeeded = s.gasToGather(s.totalGas())
	legal := s.forward.run(d, s.backward.tasks, aim, out)
	s.work += int64(len(tasks))*3/2 + 16 + s.forward.work
	return legal
}

// countSteps works out how many steps of each type a design has, and reports whether there is room.
func (s *sketcher) countSteps(d *design) bool {
	s.counts = s.least
	for _, t := range s.optional {
		for s.counts.steps[t] < s.must[t]+int32(d.extra[t]) && s.counts.err == nil {
			s.counts.make(t)
		}
	}
	if _, bank := s.root.Bank(); s.counts.have[s.refinery] == 0 && s.totalGas() > max(0, bank/sim.Scale) {
		s.counts.make(s.refinery)
	}
	var allowed int32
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
	tasks := s.backward.squeeze(d, steps, finish)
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

// addRefineries starts each new refinery as late as the tasks that need gas allow.
func (s *sketcher) addRefineries(d *design, tasks []task, aim int32) []task {
	_, bank := s.root.Bank()
	rate, frames := sim.WorkersPerRefinery*s.model.GasRate, s.kinds[s.refinery].frames
	working, geysers := s.have[s.refinery], s.geysers
	var lost int32 // the frames since the beginning that the new refineries so far have not worked
	for left := s.counts.steps[s.refinery]; left > 0; left-- {
		done, gas, first := aim, -bank/sim.Scale, true
		for _, task := range tasks {
			price, due := s.kinds[task.t].recipe.Gas, aim-task.tail
			if price == 0 {
				continue
			}
			gas += price
			if short := framesFor(gas, rate) + lost - working*(due-s.begin); short > 0 {
				if done = min(done, due-short/left); first {
					done, first = due-short, false
				}
			}
		}
		tail := aim - done + frames + d.early[s.refinery]
		lost, working = lost+max(done-s.begin, frames), working+1
		at := slices.IndexFunc(tasks, func(t task) bool { return t.tail < tail })
		if at < 0 {
			at = len(tasks)
		}
		tasks = slices.Insert(tasks, at, task{min(tail, aim-s.begin), s.refinery})
		if geysers--; geysers < 0 {
			s.bringDepotBefore(tasks, at, -geysers)
		}
	}
	return tasks
}

// bringDepotBefore sees that the nth new depot, and so its geyser, comes before a task.
func (s *sketcher) bringDepotBefore(tasks []task, at int, nth int32) {
	for i := range tasks {
		if tasks[i].t != s.depot {
			continue
		}
		if nth--; nth == 0 && i > at {
			copy(tasks[at+1:i+1], tasks[at:i])
			tasks[at].t = s.depot
		}
	}
}
