package check

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// Good openings wait for supply on purpose, as at 9 Drones. So a wait is a problem only if it lasts
// this long, and an earlier provider would bring the opening's end forward by as much.
const costlyFrames = 10_000 / game.FrameMilliseconds

func (d *doctor) diagnoseSupply(i int) (Kind, string, change) {
	start := sim.Start(d.strategy.Race)
	var total int32
	for _, thing := range start.Things {
		total += thing.Type.SupplyProvided()
	}
	for _, step := range d.draft.steps[:i] {
		if providesSupply(&step) {
			total += step.Type.SupplyProvided()
		}
	}
	if total >= game.MaxSupply {
		return Jam, "it is past the limit of 200 supply", change{
			draft{d.draft.steps[:i], d.draft.origins[:i]}, "end the opening before " + d.name(i),
		}
	}
	cause := fmt.Sprintf("it is supply-blocked, as the steps before it provide only %d", total/2)
	return Supply, cause, d.bringInTime(d.strategy.Race.SupplyProvider(), i, sim.WaitSupply)
}

func providesSupply(s *strategy.Step) bool {
	return s.Type != game.None && (s.Type == s.Type.Race().SupplyProvider() || s.Type == s.Type.Race().Depot())
}

// easeSupplyBlocks reports the costly waits for supply in a draft that can be played.
func (d *doctor) easeSupplyBlocks(steps []sim.Step) {
	if slices.ContainsFunc(d.problems, func(p Problem) bool { return p.Kind == Supply }) {
		return // the waits that are left would be the fix's doing as much as the author's
	}
	tries := 0
	for i, made := 0, 0; i < len(d.draft.steps) && tries < MaxFixes; i++ {
		if d.draft.steps[i].Makes() == game.None {
			continue
		}
		step := steps[made]
		if made++; step.Wait != sim.WaitSupply || step.Waited < costlyFrames {
			continue
		}
		provider := d.draft.last(i, makes(d.strategy.Race.SupplyProvider()))
		if provider < 0 || d.draft.origins[provider] == added || d.draft.origins[i] == added {
			continue
		}
		tries++
		at, faster := d.bestPlace(provider, steps)
		if saved := finish(steps) - finish(faster); saved >= costlyFrames {
			fix := d.move(provider, at)
			message := fmt.Sprintf("%s is supply-blocked for %s at %d supply", d.subject(i), seconds(step.Waited), step.SupplyUsed/2)
			d.report(i, step.Start-step.Waited, SupplyBlock, message, fix.words+", which ends the opening "+seconds(saved)+" sooner")
			d.draft, steps = fix.result, faster
		}
	}
	slices.SortStableFunc(d.problems, func(a, b Problem) int { return a.Step - b.Step })
}

// bestPlace finds the earlier place for a step at which the opening ends soonest, and nothing in it
// but workers and supply is held up: an author may have put off the supply to rush something out.
func (d *doctor) bestPlace(i int, steps []sim.Step) (best int, fastest []sim.Step) {
	best, fastest = i, steps
	for at := i - 1; at >= max(0, i-lookBack); at-- {
		if followsOn(&d.draft.steps[at]) {
			continue
		}
		other, err := d.simulate(d.draft.moveUp(i, at))
		if err == nil && finish(other) < finish(fastest) && !delays(steps, other, d.strategy.Race) {
			best, fastest = at, other
		}
	}
	return best, fastest
}

// delays compares two runs of an opening that differ only in the place of a supply provider.
func delays(old, other []sim.Step, race game.Race) bool {
	const noticeable = 2000 / game.FrameMilliseconds
	economic := func(s sim.Step) bool { return s.Type == race.Worker() || s.Type == race.SupplyProvider() }
	old, other = slices.DeleteFunc(slices.Clone(old), economic), slices.DeleteFunc(slices.Clone(other), economic)
	return !slices.EqualFunc(old, other, func(a, b sim.Step) bool { return b.Start <= a.Start+noticeable })
}

func finish(steps []sim.Step) (frame int32) {
	for i := range steps {
		frame = max(frame, steps[i].End)
	}
	return frame
}
