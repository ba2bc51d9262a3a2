package classic

import (
	"cmp"
	"slices"

	"quartermaster/core/halite"
)

const (
	enlistRange = 9    // steps that a piece travels for a capture
	sight       = 3    // steps at which an enemy is seen
	leastShare  = 0.55 // of the best score, below which a target can wait
	cheapLand   = 5.0  // strength per production below which tunnelling gains nothing
)

// enemySeen reports whether an enemy piece is in sight.
func (b *bot) enemySeen() bool {
	b.walk.From(b.pieces, sight, halite.Anywhere)
	return slices.ContainsFunc(b.walk.Order, func(square int) bool { return b.f.Enemy(square, b.me) })
}

// landIsCheap reports whether the neutral land that is left costs little for its production.
func (b *bot) landIsCheap() bool {
	neutral := b.m.Census(b.f)[halite.Neutral]
	return float64(neutral.Strength) < cheapLand*float64(neutral.Production)
}

// expansionScore is production over strength on the best path of up to two more steps. Each square
// also costs the production that a moving piece loses.
func (b *bot) expansionScore(target int) float64 {
	cost := func(square int) int { return b.strength(square) + b.production(square) + 1 }
	ratio := func(production, strength int) float64 { return float64(production) / float64(strength) }
	best := ratio(b.production(target), cost(target))
	for _, second := range b.m.Neighbours(target) {
		if b.f.Owner[second] != halite.Neutral {
			continue
		}
		production, strength := b.production(target)+b.production(second), cost(target)+cost(second)
		best = max(best, ratio(production, strength))
		for _, third := range b.m.Neighbours(second) {
			if third != target && b.f.Owner[third] == halite.Neutral {
				best = max(best, ratio(production+b.production(third), strength+cost(third)))
			}
		}
	}
	return best
}

// expand serves the targets best first. Those that pieces already march on keep their turn, so no
// piece dithers.
func (b *bot) expand() {
	targets, scores, best := b.border(), map[int]float64{}, 0.0
	for _, target := range targets {
		scores[target] = b.expansionScore(target)
		best = max(best, scores[target])
	}
	slices.SortStableFunc(targets, func(x, y int) int { return cmp.Compare(scores[y], scores[x]) })
	pursued := slices.DeleteFunc(b.pursued, b.mine)
	targets = slices.DeleteFunc(targets, func(target int) bool {
		return scores[target] <= leastShare*best || slices.Contains(pursued, target)
	})
	targets, b.pursued = slices.Concat(pursued, targets), nil
	for _, target := range targets {
		if b.enlist(target) {
			b.pursued = append(b.pursued, target)
		}
	}
	for _, square := range b.pieces {
		if !b.ordered[square] && b.ripe(square) {
			b.order(square, b.towardBorder(square))
		}
	}
}

// enlist searches inward, ring by ring, for enough present and future strength to take a target.
// The outermost ring moves while the nearer ones grow. It reports whether any piece moves.
func (b *bot) enlist(target int) bool {
	b.walk.From([]int{target}, enlistRange, b.unclaimed)
	found := b.walk.Order[1:]
	missing, production := b.strength(target)+1, 0
	for start, end := 0, 0; start < len(found); start = end {
		for end < len(found) && b.walk.Distance[found[end]] == b.walk.Distance[found[start]] {
			end++
		}
		ring := found[start:end]
		b.f.StrongestFirst(ring)
		for i, square := range ring {
			missing -= b.strength(square)
			production += b.production(square)
			if missing <= 0 {
				b.holdAll(found[:start])
				for _, mover := range ring[:i+1] {
					b.order(mover, b.stepBack(mover))
				}
				return true
			}
		}
		// While a farther ring takes its step, these pieces grow. That alone may be enough.
		if missing -= production; missing <= production/4 {
			found = found[:end]
			break
		}
	}
	b.holdAll(found)
	return false
}

func (b *bot) holdAll(squares []int) {
	for _, square := range squares {
		b.order(square, halite.Still)
	}
}
