package modern

import (
	"math"

	"quartermaster/core/halite"
)

// barred is the cost of our own squares, and of walls that we leave standing.
const barred = math.MaxFloat32

// value prices every square, then lets cheap land lower the price of the way to it.
// That is what makes the bot tunnel.
func (p *planner) value() {
	for square := range p.cost {
		p.cost[square] = p.price(square)
	}
	for square, owner := range p.f.Owner {
		if p.f.Enemy(square, p.me) {
			p.priceBorder(square, owner)
		}
	}
	copy(p.own, p.cost)
	for range 2 {
		for square := range p.cost {
			p.blend(square)
		}
		for square := len(p.cost) - 1; square >= 0; square-- {
			p.blend(square)
		}
	}
}

func (p *planner) price(square int) float32 {
	switch owner := p.f.Owner[square]; {
	case owner == p.me:
		return barred
	case owner != halite.Neutral:
		return p.tuning.enemyCost
	}
	const barrenYield, endgameYield = 0.2, 5 // barren land is dear, but may be the way to better
	yield := max(float32(p.m.Production[square]), barrenYield)
	if p.stance.endgame {
		yield = endgameYield
	}
	return (float32(p.f.Strength[square]) + 1 + p.overhead) / yield * p.bias(square)
}

// bias is the temperament's whim about a square, a factor near 1.
func (p *planner) bias(square int) float32 {
	if p.whim == 0 {
		return 1
	}
	hash := (uint32(square) + p.whim) * 0x9E3779B1
	hash = (hash ^ hash>>15) * 0x85EBCA6B
	return 0.75 + float32(hash>>24)/512
}

// priceBorder marks the squares beside an enemy piece as front line, or as a wall to keep.
func (p *planner) priceBorder(enemy int, owner uint8) {
	for _, square := range p.m.Neighbours(enemy) {
		if p.f.Empty(square) {
			p.cost[square] = p.tuning.frontCost
		} else if p.f.Owner[square] == halite.Neutral && !p.stance.hostile[owner] {
			p.cost[square] = barred
		}
	}
}

func (p *planner) blend(square int) {
	own := p.own[square]
	if own == barred {
		return
	}
	best := p.cost[square]
	for _, near := range p.m.Neighbours(square) {
		if p.cost[near] < best {
			best = p.cost[near]
		}
	}
	if blended := own + p.foresight*(best-own); blended < p.cost[square] {
		p.cost[square] = blended
	}
}
