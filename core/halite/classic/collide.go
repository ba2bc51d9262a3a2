package classic

import "quartermaster/core/halite"

// resolveCollisions goes over the orders, strongest piece first, so that no merge passes the cap.
func (b *bot) resolveCollisions() {
	arriving := make([]int, b.m.Squares())
	for _, square := range b.pieces {
		fits := func(d halite.Direction) bool {
			to := b.m.Reach[square][d]
			return arriving[to] == 0 || arriving[to]+b.strength(square) <= halite.MaxStrength
		}
		d := b.moves[square]
		if !b.expanding && b.ontoStronger(square, d) || !fits(d) {
			d = halite.Still
		}
		if d == halite.Still && arriving[square] > 0 {
			d = b.escape(square, fits)
		}
		b.moves[square] = d
		arriving[b.m.Reach[square][d]] += b.strength(square)
	}
}

// ontoStronger reports whether an order sends a weak piece onto a strong one that stays.
func (b *bot) ontoStronger(square int, d halite.Direction) bool {
	to := b.m.Reach[square][d]
	return b.mine(to) && b.moves[to] == halite.Still && b.strength(to) > b.strength(square)
}

// escape orders a piece that a stronger one is about to absorb: into battle if there is one, and
// otherwise out of the way if the merge would pass the cap.
func (b *bot) escape(square int, fits func(halite.Direction) bool) halite.Direction {
	way := halite.Still
	for _, d := range halite.Cardinals {
		to := b.m.Reach[square][d]
		if b.strength(square) == 0 || !fits(d) {
			continue
		}
		if b.front(to) {
			return d
		}
		if b.mine(to) && !fits(halite.Still) && (way == halite.Still || b.moves[to] == d.Reverse()) {
			way = d
		}
	}
	return way
}
