package modern

import (
	"math"

	"quartermaster/core/halite"
)

// What enemies tend to do. The odds of an order are e to the power of the sum of the habits that it
// shows. The numbers are a maximum-likelihood fit to a strong bot's moves near the front.
const (
	stay            = 1.1
	stayWeak        = 1.5  // at up to five turns' production
	stayRipe        = -2.1 // times the share of twelve turns' production gathered
	stayStrong      = -1.2 // times the share of full strength
	stayAtFront     = 0.5
	stayAtFrontWeak = -2.7
	stayInAmbush    = 0.9 // beside two front squares or more
	stayPerVictim   = 1.3 // for each piece of ours beside the best of them
	stayBehindFront = 1.3
	stayAtPeace     = 0.4

	towardFront   = 0.9
	awayFromFront = -0.9
	leaveFront    = 0.8
	enterEmpty    = 1.0
	enterOutpost  = 1.2 // an empty square two steps from us
	perVictim     = 0.7
	perDamage     = -1.0 // times the share of full strength dealt
	capture       = -1.0
	breakWall     = -3.6
	futileAttack  = -2.8
	lineUp        = 0.8 // onto a friend beside the front
	lineUpStrong  = 0.3 // times the share of full strength
	retreat       = -0.2

	merge        = 0.5
	overflow     = -6.2
	crowdMoving  = -3.3 // ending where one piece of ours could hit this one and another
	crowdStaying = -3.1
)

func odds(habit float32) float32 { return float32(math.Exp(float64(habit))) }

func when(applies bool, habit float32) float32 {
	if applies {
		return habit
	}
	return 0
}

// stayHabit sums the habits that an enemy piece shows by staying.
func (p *predictor) stayHabit(square int) float32 {
	strength, production := float32(p.f.Strength[square]), float32(p.m.Production[square])
	fronts, victims := 0, 0
	for _, near := range p.m.Neighbours(square) {
		if p.front(near) {
			count, _ := p.victims(near, square)
			fronts, victims = fronts+1, max(victims, count)
		}
	}
	weak, depth := strength <= 5*production, p.fromFront.Distance[square]
	return stay + when(weak, stayWeak) + stayRipe*min(strength/(production+0.5)/12, 1) +
		stayStrong*strength/halite.MaxStrength + when(fronts > 0, stayAtFront+when(weak, stayAtFrontWeak)) +
		when(fronts > 1, stayInAmbush) + stayPerVictim*float32(victims) +
		when(depth == 2, stayBehindFront) + when(depth == halite.Far, stayAtPeace)
}

// moveHabit sums the habits that an enemy piece shows by moving to a square.
func (p *predictor) moveHabit(square, to int) float32 {
	f, depth, distance := p.f, p.fromFront.Distance, p.fromUs.Distance
	habit := when(depth[to] < depth[square], towardFront) +
		when(depth[to] > depth[square], awayFromFront+when(depth[square] == 1, leaveFront))
	switch {
	case f.Empty(to):
		count, damage := p.victims(to, square)
		return habit + enterEmpty + when(distance[to] == 2, enterOutpost) +
			perVictim*float32(count) + perDamage*float32(damage)/halite.MaxStrength
	case f.Owner[to] != halite.Neutral:
		return habit + when(distance[to] > distance[square], retreat) +
			when(depth[to] == 1, lineUp+lineUpStrong*float32(f.Strength[square])/halite.MaxStrength)
	case f.Strength[square] > f.Strength[to]:
		return habit + capture + when(distance[to] == 1, breakWall)
	default:
		return habit + futileAttack
	}
}

// victims counts our pieces beside a square, and the damage that an attacker would do them from it.
func (p *predictor) victims(square, attacker int) (count, damage int) {
	for _, near := range p.m.Neighbours(square) {
		if p.f.Owner[near] == p.me {
			count++
			damage += int(min(p.f.Strength[attacker], p.f.Strength[near]))
		}
	}
	return count, damage
}

var mergeOdds, overflowOdds, crowdMovingOdds, crowdStayingOdds = odds(merge), odds(overflow), odds(crowdMoving), odds(crowdStaying)

// companyOdds weighs an order by how it fits with those given so far.
func (p *predictor) companyOdds(square, to int) float32 {
	if p.force[to] > 0 {
		if p.force[to]+int(p.f.Strength[square]) > halite.MaxStrength+capSlack {
			return overflowOdds
		}
		return mergeOdds
	}
	for _, near := range &p.m.Reach[to] {
		if p.covered[near] && to == square {
			return crowdStayingOdds
		} else if p.covered[near] {
			return crowdMovingOdds
		}
	}
	return 1
}
