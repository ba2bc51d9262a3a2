package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// score says how good a plan is; less is better.
type score struct {
	merit  int64 // the objective itself
	cost   int64 // the objective smoothed, so that a search can feel its way across plateaus
	finish int32
}

// frameCost is what one frame of the finish adds to a score. The other weights are set against it.
const (
	frameCost     = 256
	urgentCost    = 1024 * frameCost // for each frame of an urgent item: more than all the workers' together
	overshootCost = frameCost / 2    // guides a search across plateaus: each frame of each step past its aim
	priorityStep  = 32               // each priority outweighs the one below it by this factor
	maxTiers      = 4                // priorities further up than this count alike
)

// scoring is what judge needs to know.
type scoring struct {
	floor         int32 // the finish that work in progress sets
	earliestFloor int32 // the same, had stalled work been started afresh
	researchGas   int32
	quota         [game.NumTypes]uint16 // how many steps of each type have to be finished
	urgent        []urgentItem
	fragile       []game.MetaType // in the goal, and used up by optional steps
	economy
	armies armyScoring
}

// urgentItem is a goal item with a deadline, or with a priority above the lowest.
type urgentItem struct {
	GoalItem
	steps  int32 // of its type, until it is reached
	target int32 // when it should be finished
	weight int64 // of each frame until it is
}

func (p *problem) prepareScoring(r *Request) {
	p.floor, p.urgent, p.fragile = p.begin, p.urgent[:0], p.fragile[:0]
	for t, steps := range p.must {
		p.quota[t] = uint16(steps)
	}
	p.quota[p.depot] -= uint16(p.least.forGeysers)
	p.earliestFloor = p.begin
	for _, item := range p.items {
		t := item.Type
		p.noteWorkInProgress(item)
		if !slices.Contains(p.fragile, t) && slices.ContainsFunc(p.types, func(other game.MetaType) bool {
			return p.kinds[other].recipe.Source == t && p.kinds[other].recipe.Consumes > 0
		}) {
			p.fragile = append(p.fragile, t)
		}
		p.noteUrgency(item)
	}
	p.prepareEconomy()
	p.prepareArmy(r.Enemy)
}

func (p *problem) noteWorkInProgress(item GoalItem) {
	t := item.Type
	spent := p.have.Total(t) - p.least.have.Total(t)
	if p.must[t] > 0 {
		spent += p.must[t] * p.kinds[t].recipe.Yields
	}
	if started := min(item.Count+max(0, spent), p.have.Total(t)); started > 0 && item.Count > 0 {
		finish := sim.FinishOf(&p.from, p.opening, t, started)
		p.floor = max(p.floor, finish)
		if t.Kind() == game.UnitKind && t.Makeable() {
			finish = min(finish, p.begin+p.model.Duration(t, t.Recipe(0)))
		}
		p.earliestFloor = max(p.earliestFloor, finish)
	}
}

func (p *problem) noteUrgency(item GoalItem) {
	short, k := item.Count-p.have.Total(item.Type), &p.kinds[item.Type]
	if short <= 0 {
		return
	}
	if p.objective.valuesArmy() && item.Deadline == 0 {
		item.Deadline = p.horizon
	}
	urgent := urgentItem{GoalItem: item, steps: (short + k.recipe.Yields - 1) / k.recipe.Yields, target: item.Deadline, weight: 1}
	below := make([]int32, 0, maxTiers)
	for _, other := range p.items {
		if other.Priority < item.Priority && !slices.Contains(below, other.Priority) && len(below) < maxTiers {
			below = append(below, other.Priority)
			urgent.weight *= priorityStep
		}
	}
	if item.Deadline == 0 {
		urgent.target = k.earliest + k.frames
	}
	if item.Deadline > 0 || urgent.weight > 1 {
		p.urgent = append(p.urgent, urgent)
	}
}

// pressed reports whether anything is wanted before the finish.
func (p *problem) pressed() bool { return len(p.urgent) > 0 || len(p.armies.enemy) > 0 }

// reachesGoal reports whether a plan with these steps leaves the goal's totals standing.
func (p *problem) reachesGoal(made *game.Counts) bool {
	return !slices.ContainsFunc(p.fragile, func(t game.MetaType) bool { return made[t] < p.must[t]+p.extraSpent(made, t) })
}

// judge scores a legal plan. Steps that end after aim make it cost more.
func (p *problem) judge(d *draft, aim int32) (s score) {
	var overshoot int32
	s.finish, overshoot = p.lateness(d, aim)
	switch p.objective {
	case Fastest:
		s.merit = int64(s.finish) * frameCost
		s.cost = s.merit + int64(overshoot)*overshootCost
	case Economy:
		s.merit = int64(s.finish)*frameCost + p.judgeEconomy(d, s.finish)
		s.cost = s.merit + int64(overshoot)*overshootCost
	default:
		s = p.judgeArmy(d)
	}
	urgency := p.judgeUrgency(d)
	s.merit += urgency
	s.cost += urgency
	return s
}

// judgingWork is about how many simulated steps judging a plan takes as long as.
func (p *problem) judgingWork(d *draft) int64 {
	passes := len(p.urgent) + len(p.armies.enemy)/4
	if p.objective == Economy {
		passes += 4
	}
	return int64(len(d.types) * passes / 24)
}

// lateness finds when the steps that the goal needs are all finished, and the sum of the frames by
// which each ends after aim.
func (p *problem) lateness(d *draft, aim int32) (finish, overshoot int32) {
	finish = p.floor
	left := p.quota
	if len(p.fragile) > 0 {
		made := d.tally()
		for _, t := range p.fragile {
			left[t] += uint16(p.extraSpent(&made, t))
		}
	}
	for i, t := range d.types {
		if left[t] > 0 {
			left[t]--
			end := d.times[i].end
			finish, overshoot = max(finish, end), overshoot+max(0, end-aim)
		}
	}
	return finish, overshoot
}

func (p *problem) judgeUrgency(d *draft) (cost int64) {
	for i := range p.urgent {
		item := &p.urgent[i]
		var finish int32
		for j, left := 0, item.steps; j < len(d.types) && left > 0; j++ {
			if d.types[j] == item.Type {
				finish, left = d.times[j].end, left-1
			}
		}
		if item.Deadline > 0 {
			cost += int64(max(0, finish-item.Deadline)) * urgentCost * item.weight
		} else {
			cost += int64(finish-p.begin) * urgentCost / priorityStep * item.weight
		}
	}
	return cost
}
