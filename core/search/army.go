package search

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// What the army objectives count, against frameCost.
const (
	valueReward = 2 * frameCost // each mineral or gas in the army
	deficitCost = 64 * valueReward
	clutterCost = 4 * frameCost // keeps steps that add nothing from piling up
	// nearMiss is how long after the horizon a unit still guides the search.
	nearMiss = 512
)

// armyScoring is what the army objectives know of both sides.
type armyScoring struct {
	standing int32 // the value of the army that exists or is started
	enemy    []milestone
}

// milestone is the enemy's lead over the standing army at a frame.
type milestone struct{ frame, lead int32 }

func (p *problem) prepareArmy(enemy []sim.Step) {
	a := &p.armies
	a.standing, a.enemy = p.startedValue(sim.Never), a.enemy[:0]
	if !p.objective.valuesArmy() {
		return
	}
	a.standing = p.startedValue(p.horizon)
	for _, step := range enemy {
		if value := armyValue(step.Type); value > 0 && step.End <= p.horizon {
			a.enemy = append(a.enemy, milestone{max(step.End, p.begin), value})
		}
	}
	slices.SortFunc(a.enemy, func(x, y milestone) int { return cmp.Compare(x.frame, y.frame) })
	var total int32
	for i := range a.enemy {
		total += a.enemy[i].lead
		a.enemy[i].lead = total - p.startedValue(a.enemy[i].frame)
	}
}

// startedValue is the value at a frame of the army that was started before planning began.
func (p *problem) startedValue(frame int32) (value int32) {
	for i := range p.from.Things {
		if thing := &p.from.Things[i]; thing.DoneAt <= frame && !p.isRawMaterial(thing.Type) {
			value += thing.Type.ArmyValue()
		}
	}
	for _, step := range p.opening {
		if step.End <= frame && !p.isRawMaterial(step.Type) {
			value += cmp.Or(p.stepValue(step.Type), armyValue(step.Type))
		}
	}
	return value
}

// isRawMaterial reports whether a unit was not chosen for the army, but morphs into one that was.
func (p *problem) isRawMaterial(t game.MetaType) bool {
	return !slices.Contains(p.army, t) &&
		slices.ContainsFunc(p.army, func(chosen game.MetaType) bool { return chosen.Recipe(0).Source == t })
}

func (p *problem) judgeArmy(d *draft) score {
	var value, missed int32
	var area int64
	for i, t := range d.types {
		k := &p.kinds[t]
		if early := p.horizon - d.times[i].end; early >= 0 {
			value, area = value+k.value, area+int64(k.value)*int64(early)
		} else {
			missed += k.value * max(0, nearMiss+early) / nearMiss
		}
	}
	meanValue := area * valueReward / int64(max(1, p.horizon-p.begin))
	s := score{finish: p.horizon}
	if p.objective == Army {
		s.merit = -int64(value)*valueReward - min(meanValue/1024, valueReward)
		s.cost = s.merit - int64(missed)*valueReward*3/4
	} else {
		s.merit = -4 * meanValue
		s.cost = s.merit - int64(missed)*valueReward/16
	}
	worst, mean := p.deficits(d)
	s.merit += int64(worst) * deficitCost
	s.cost += int64(worst)*deficitCost + int64(mean)*valueReward + int64(len(d.types))*clutterCost
	return s
}

// deficits gives the enemy's greatest and mean lead over a plan, or 0 if it never leads.
func (p *problem) deficits(d *draft) (worst, mean int32) {
	enemy := p.armies.enemy
	if len(enemy) == 0 {
		return 0, 0
	}
	var value, sum int32
	counted := 0 // steps before this one are in value
	for _, m := range enemy {
		for ; counted < len(d.types) && d.times[counted].end <= m.frame; counted++ {
			value += p.kinds[d.types[counted]].value
		}
		lead := m.lead - value
		for i := counted; i < len(d.types) && d.times[i].start < m.frame; i++ {
			if d.times[i].end <= m.frame {
				lead -= p.kinds[d.types[i]].value
			}
		}
		worst, sum = max(worst, lead), sum+max(0, lead)
	}
	return worst, sum / int32(len(enemy))
}
