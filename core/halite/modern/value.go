package modern

import "quartermaster/core/halite"

// A cost is the turns that a square takes to repay its strength. Costs are fixed-point numbers,
// because blending them is most of a rehearsal's work and integers blend without branches.
const (
	costUnit  = 256
	frontCost = costUnit * 13 / 10 // of an empty square beside an enemy
	enemyCost = costUnit * 10
	barred    = 1 << 22 // the cost of our own squares, and of walls that we leave standing
)

// sweeps is how often cheapness spreads down and up the map.
const sweeps = 3

// value prices every square, then lets cheap land lower the price of the way to it.
// That is what makes the bot tunnel.
func (p *planner) value() {
	for square := range p.price {
		p.price[square] = p.appraise(square)
	}
	for square, owner := range p.f.Owner {
		if p.f.Enemy(square, p.me) {
			p.priceBorder(square, owner)
		}
	}
	copy(p.cost, p.price)
	for range sweeps {
		p.blend(0, len(p.cost), 1)
		p.blend(len(p.cost)-1, -1, -1)
	}
}

func (p *planner) appraise(square int) int32 {
	switch owner := p.f.Owner[square]; {
	case owner == p.me:
		return barred
	case owner != halite.Neutral:
		return enemyCost
	}
	const barrenYield, endgameYield = 0.2, 5 // barren land is dear, but may be the way to better
	yield := float32(p.m.Production[square])
	if p.stance.endgame {
		yield = endgameYield
	} else if yield == 0 {
		yield = barrenYield
	}
	return int32(costUnit * (float32(p.f.Strength[square]) + 1 + p.overhead) / yield * p.bias(square))
}

// priceBorder marks the squares beside an enemy piece as front line, or as a wall to keep.
func (p *planner) priceBorder(enemy int, owner uint8) {
	for _, square := range p.m.Neighbours(enemy) {
		if p.f.Empty(square) {
			p.price[square] = frontCost
		} else if p.f.Owner[square] == halite.Neutral && !p.stance.hostile[owner] {
			p.price[square] = barred
			if p.f.Strength[enemy] > p.f.Strength[square] {
				p.keepClear(square)
			}
		}
	}
}

// keepClear bars the land beside a square that a peaceful neighbour may take this turn. Two captures
// side by side would start a war that neither chose.
func (p *planner) keepClear(square int) {
	for _, near := range p.m.Neighbours(square) {
		if p.f.Owner[near] == halite.Neutral && !p.f.Empty(near) {
			p.price[near] = barred
		}
	}
}

// blend sweeps the map once, mixing each square's price with the cost of its cheapest neighbour.
func (p *planner) blend(first, end, step int) {
	const shift = 8
	cost, foresight := p.cost, int32(p.foresight*(1<<shift))
	for square := first; square != end; square += step {
		if price := p.price[square]; price != barred {
			r := &p.m.Reach[square]
			cheapest := min(cost[r[halite.North]], cost[r[halite.South]], cost[r[halite.East]], cost[r[halite.West]])
			cost[square] = min(cost[square], price+(cheapest-price)*foresight>>shift)
		}
	}
}
