package classic

import (
	"math"
	"slices"

	"quartermaster/core/halite"
)

const (
	ripeness   = 6   // turns of production that a piece waits for
	lingering  = 200 // strength at which a piece moves, however rich its square
	largePiece = 15  // strength worth keeping apart
	frontWorth = 0.7 // in production per strength
	mostWorth  = 1.6 // keeps empty squares from drawing everyone
	callRange  = 5   // steps from which a piece in combat calls for help
)

// fight gives the orders of battle mode: attacks first, then their support, then everyone else.
func (b *bot) fight() {
	fighters := slices.DeleteFunc(slices.Clone(b.pieces), func(square int) bool { return !b.inCombat(square) })
	for _, square := range fighters {
		b.attack(square)
	}
	for _, square := range fighters {
		b.callForHelp(square)
	}
	for _, square := range b.pieces {
		if b.ordered[square] {
			continue
		}
		if d := b.bestNeutral(square); d != halite.Still {
			b.takeNeutral(square, d)
		} else if b.ripe(square) {
			b.advance(square, b.towardBorder(square))
		}
	}
}

// ripe reports whether a piece has waited long enough to move.
func (b *bot) ripe(square int) bool {
	return b.strength(square) >= max(min(ripeness*b.production(square), lingering), 1)
}

// front reports whether the square is empty and beside an enemy.
func (b *bot) front(square int) bool {
	return b.f.Empty(square) &&
		slices.ContainsFunc(b.m.Neighbours(square), func(near int) bool { return b.f.Enemy(near, b.me) })
}

func (b *bot) inCombat(square int) bool { return slices.ContainsFunc(b.m.Neighbours(square), b.front) }

// splash sums the damage that a piece would deal from a square. Damage past 255 on one square is wasted.
func (b *bot) splash(square, strength int) (damage int) {
	for _, near := range b.m.Neighbours(square) {
		if b.f.Enemy(near, b.me) {
			damage += min(strength, b.strength(near)+b.production(near)+1, max(halite.MaxStrength-b.dealt[near], 0))
		}
	}
	return damage
}

// attack sends a piece in combat to the front square with the most splash, pressing toward rich land
// and away from other large pieces.
func (b *bot) attack(square int) {
	strength := b.strength(square)
	if strength < max(b.production(square), 1) {
		return
	}
	best, bestScore := halite.Still, 0
	for _, d := range halite.Cardinals {
		to := b.m.Reach[square][d]
		if !b.front(to) {
			continue
		}
		score := b.splash(to, strength) + 2*b.production(to) - min(b.repulsion[to], strength)/4
		if best == halite.Still || score > bestScore {
			best, bestScore = d, score
		}
	}
	b.commit(square, best)
	for _, near := range &b.m.Reach[b.m.Reach[square][best]] {
		b.dealt[near] += strength
	}
}

// commit gives an order, and marks the repulsion map around where a large piece will stand.
func (b *bot) commit(square int, d halite.Direction) {
	b.order(square, d)
	if b.strength(square) >= largePiece {
		for _, near := range b.m.Neighbours(b.m.Reach[square][d]) {
			b.repulsion[near] += b.strength(square)
		}
	}
}

// advance moves a piece, unless it is large and would only stand beside another large one near the enemy.
func (b *bot) advance(square int, d halite.Direction) {
	to := b.m.Reach[square][d]
	if b.strength(square) >= largePiece && b.repulsion[to] > b.repulsion[square] && b.inCombat(to) {
		d = halite.Still
	}
	b.commit(square, d)
}

// callForHelp enlists the nearest 255 strength of friends behind a piece in combat.
func (b *bot) callForHelp(fighter int) {
	b.walk.From([]int{fighter}, callRange, b.mine)
	enlisted := b.strength(fighter)
	for _, square := range b.walk.Order[1:] {
		if enlisted >= halite.MaxStrength {
			return
		}
		if !b.ordered[square] && b.ripe(square) {
			enlisted += b.strength(square)
			b.advance(square, b.stepBack(square))
		}
	}
}

// worth is production for strength. The front outranks all but nearly free land.
func (b *bot) worth(square int) float64 {
	if b.front(square) || b.f.Enemy(square, b.me) {
		return frontWorth + float64(b.production(square))/20
	}
	if b.f.Empty(square) {
		return min(float64(b.production(square)), mostWorth)
	}
	return min(b.expansionScore(square), mostWorth)
}

// bestNeutral returns the way to the best productive neutral beside a piece, or Still if there is none.
func (b *bot) bestNeutral(square int) halite.Direction {
	best, bestWorth := halite.Still, 0.0
	for _, d := range halite.Cardinals {
		if to := b.m.Reach[square][d]; !b.mine(to) && b.worth(to) > bestWorth {
			best, bestWorth = d, b.worth(to)
		}
	}
	return best
}

// takeNeutral moves onto a neutral once the piece is strong enough. A ripe piece that sees much better
// land along an axis goes there instead.
func (b *bot) takeNeutral(square int, d halite.Direction) {
	if far := b.towardBorder(square); b.ripe(square) && b.mine(b.m.Reach[square][far]) {
		b.advance(square, far)
	} else if b.strength(square) > b.strength(b.m.Reach[square][d]) {
		b.commit(square, d)
	}
}

// towardBorder returns the axis with the nearest border. A valuable border counts as nearer.
func (b *bot) towardBorder(square int) halite.Direction {
	best, bestPull := halite.Still, 0.0
	for _, d := range halite.Cardinals {
		end, steps := b.m.Reach[square][d], 1
		for b.mine(end) && end != square {
			end, steps = b.m.Reach[end][d], steps+1
		}
		if end == square {
			continue
		}
		if pull := (b.worth(end) + 0.005) / math.Sqrt(float64(steps)); pull > bestPull {
			best, bestPull = d, pull
		}
	}
	if to := b.m.Reach[square][best]; !b.mine(to) && b.strength(square) <= b.strength(to) {
		return halite.Still
	}
	return best
}
