package check

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// change is a way to mend a draft, and the words for it.
type change struct {
	result draft
	words  string
}

// unjam reports a step that can never start, and changes the draft so that it gets further.
func (d *doctor) unjam(stuck *sim.StuckError, before []sim.Step) {
	kind, cause, fix := d.diagnose(stuck)
	var frame int32
	if len(before) > 0 {
		frame = before[len(before)-1].Start
	}
	message := d.subject(stuck.Index) + " can never start: " + cause
	if kind == Supply && d.strategy.AutoSupply {
		message = "supply is left to the bot from " + d.subject(stuck.Index) + " on"
	}
	d.report(stuck.Index, frame, kind, message, fix.words)
	d.draft = fix.result
}

func (d *doctor) diagnose(stuck *sim.StuckError) (kind Kind, cause string, fix change) {
	i, race := stuck.Index, d.strategy.Race
	switch need := stuck.WaitsFor; stuck.Wait {
	case sim.WaitPrerequisite, sim.WaitProducer:
		if !need.Makeable() {
			return Prerequisite, "it needs " + withArticle(need) + ", which cannot be ordered", d.drop(i)
		}
		if d.draft.last(i, makes(need)) >= 0 || need == race.Depot() {
			return Prerequisite, "no " + need.Label() + " is left for it", d.bring(need, i, i)
		}
		return Prerequisite, "it needs " + withArticle(need), d.bring(need, i, i)
	case sim.WaitSupply:
		return d.diagnoseSupply(i)
	case sim.WaitGas:
		return d.diagnoseGas(i)
	case sim.WaitMinerals, sim.WaitWorker:
		return Jam, "no worker is left to mine", d.findWorker(i)
	case sim.NoGeyser:
		if later := d.draft.next(i, race.Depot()); later >= 0 && !game.AtHome(d.draft.steps[later].Location) {
			return Jam, "each geyser is taken", d.bring(race.Depot(), i, i)
		}
		return Jam, "each geyser is taken", d.drop(i)
	case sim.NoHolder:
		holder := stuck.Type.Recipe(0).Source
		return Jam, "each " + holder.Label() + " is full", d.drop(i)
	}
	return Jam, stuck.Cause(), d.drop(i)
}

func (d *doctor) diagnoseGas(i int) (Kind, string, change) {
	refinery := d.strategy.Race.Refinery()
	if d.draft.last(i, makes(refinery)) < 0 {
		return Gas, "it needs gas, and there is no " + refinery.Label(), d.bringInTime(refinery, i, sim.WaitGas)
	}
	at := d.draft.last(i, controlsGas)
	if at < 0 || d.draft.steps[at].Command.Kind == strategy.StartGas || d.draft.steps[at].Command.Amount >= d.gasSpent(at) {
		return Gas, "no worker is left to gather gas", d.findWorker(i)
	}
	if d.draft.steps[at].Command.Kind == strategy.StopGas {
		return Gas, "it needs more gas than there is at " + d.name(at), d.drop(at)
	}
	enough := d.draft.steps[at]
	enough.Command.Amount = d.gasSpent(at)
	enough.Command.Text = fmt.Sprintf("go gas until %d", enough.Command.Amount)
	return Gas, "it needs more gas than " + d.name(at) + " gathers", change{
		d.draft.remove(at).insert(at, enough, d.draft.origins[at]), fmt.Sprintf("make that %q", enough.Command.Text),
	}
}

// findWorker keeps the workers that a command sends away before step i, or else makes one more.
func (d *doctor) findWorker(i int) change {
	sendsAway := func(s *strategy.Step) bool {
		return s.Command.Kind == strategy.SendWorkers || s.Command.Kind == strategy.KeepWorkers
	}
	if at := d.draft.last(i, sendsAway); at >= 0 {
		return d.drop(at)
	}
	return d.bringInTime(d.strategy.Race.Worker(), i, sim.NoWait)
}

// gasSpent is the price of the steps from one gas command to the next.
func (d *doctor) gasSpent(command int) (gas int32) {
	var started game.Counts
	for i := range d.draft.steps {
		step := &d.draft.steps[i]
		if i > command && controlsGas(step) {
			break
		}
		if recipe := step.Type.Recipe(started[step.Type]); recipe != nil && i > command {
			gas += recipe.Gas
		}
		started[step.Type]++
	}
	return gas
}

func controlsGas(s *strategy.Step) bool {
	return s.Command.Kind == strategy.StartGas || s.Command.Kind == strategy.StopGas || s.Command.Kind == strategy.GasUntil
}

// followsOn reports a step that nothing can be written directly before.
func followsOn(s *strategy.Step) bool { return s.Chained || s.Background }

func makes(t game.MetaType) func(*strategy.Step) bool {
	return func(s *strategy.Step) bool { return s.Type == t }
}

func (d *doctor) drop(i int) change { return change{d.draft.remove(i), "remove " + d.name(i)} }

// bring puts a type before step at, for the sake of step i: one that comes after i, or else a new one.
func (d *doctor) bring(t game.MetaType, i, at int) change {
	if later := d.draft.next(i, t); later >= 0 {
		return d.move(later, at)
	}
	return change{d.draft.insert(at, strategy.Step{Type: t}, added), "add " + withArticle(t) + " before " + d.name(at)}
}

func (d *doctor) move(from, to int) change {
	return change{d.draft.moveUp(from, to), "move " + d.name(from) + " before " + d.name(to)}
}

// lookBack is how many steps ahead of its need a fix is tried.
const lookBack = 16

// bringInTime is bring, early enough that step i waits as little as it can for what it lacks.
func (d *doctor) bringInTime(t game.MetaType, i int, lack sim.Wait) change {
	best, soonest := i, sim.Never
	trial := slices.Concat(d.draft.steps[:i+1], d.draft.steps[i:i+1])
	for at := i; at >= max(0, i-lookBack); at-- {
		trial[at], trial[at+1] = strategy.Step{Type: t}, d.draft.steps[at]
		if next := &trial[at+1]; at < i && (followsOn(next) || next.Type == game.None) {
			continue
		}
		steps, err := Simulate(d.model, d.strategy.Race, trial)
		if err != nil {
			continue
		}
		last := steps[len(steps)-1]
		if last.Start < soonest {
			best, soonest = at, last.Start
		}
		if last.Wait != lack {
			break
		}
	}
	return d.bring(t, i, best)
}
