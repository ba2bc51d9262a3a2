package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// tidyWork bounds what tidying may simulate, since it runs outside the caller's budget.
const tidyWork = 2500

// tidy drops the steps that a plan is as good without, the last first. It leaves gains to the search,
// or a shorter search could end with a better result than a longer one. Economy pays for each
// needless step, so there it does take them.
func (p *Planner) tidy(best *draft) (plan []game.MetaType, merit int64) {
	plan, merit = slices.Clone(best.types), best.merit
	made := best.tally()
	for i, work := len(plan)-1, 0; i >= 0 && work < tidyWork; i-- {
		t := plan[i]
		if made[t] <= p.must[t] || p.plainlyUseful(t, best.times[i], best.finish) {
			continue
		}
		made[t]--
		if i == len(plan)-1 && best.times[i].start >= best.finish && p.objective != Economy && p.reachesGoal(&made) {
			plan = plan[:i] // nothing depends on it
			continue
		}
		work += len(plan)
		p.spare.types = append(append(p.spare.types[:0], plan[:i]...), plan[i+1:]...)
		if p.reachesGoal(&made) && p.play(&p.spare, &p.state, sim.Never) &&
			(p.spare.merit == merit || p.spare.merit < merit && p.objective == Economy) {
			plan, merit = slices.Delete(plan, i, i+1), p.spare.merit
		} else {
			made[t]++
		}
	}
	return plan, merit
}

// plainlyUseful reports whether an optional step is one that the objective itself asks for.
func (p *problem) plainlyUseful(t game.MetaType, at span, finish int32) bool {
	if p.objective.valuesArmy() {
		return p.kinds[t].value > 0 && at.end <= p.horizon
	}
	return p.objective == Economy && t == p.worker && at.start < finish
}
