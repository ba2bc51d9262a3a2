package modern

import "quartermaster/core/halite"

// survey fills the sites from predicted plans, then places the planner's orders on them.
func (b *battle) survey(p *planner) {
	for _, square := range b.zone.Order {
		s := &b.sites[square]
		*s = site{
			land:    landWorth + productionWorth*float32(b.m.Production[square]) + when(p.stance.endgame, endgameLandWorth),
			threats: s.threats[:0], garrison: s.garrison[:0],
		}
		if b.f.Owner[square] == halite.Neutral {
			s.neutral = int(b.f.Strength[square])
		}
	}
	for range plans {
		b.predictor.draw()
		for _, square := range b.zone.Order {
			b.record(square)
		}
	}
	inZone := func(square int) bool { return b.zone.Distance[square] != halite.Far }
	for _, square := range p.pieces {
		if inZone(square) {
			b.shift(square, 1, 0)
		}
		if d, to := p.moves[square], b.m.Reach[square][p.moves[square]]; inZone(to) {
			b.sites[to].wanted = true
			b.shift(to, 1, carried(b.m, b.f, square, d))
		}
	}
}

// record adds what the predictor's current plan does to a square, if we can reach or hit it.
func (b *battle) record(square int) {
	const chance = 1.0 / plans
	s, force, distance := &b.sites[square], b.predictor.force, b.predictor.fromUs.Distance[square]
	if distance > 2 {
		return
	}
	if left := min(force[square], halite.MaxStrength) - s.neutral; left > 0 || b.f.Enemy(square, b.me) {
		s.garrison = addOutcome(s.garrison, left, chance)
	}
	if distance > 1 {
		return
	}
	damage, hit := s.neutral, false
	if b.zone.Distance[square] <= 2 {
		for _, near := range &b.m.Reach[square] {
			damage += min(force[near], halite.MaxStrength)
			hit = hit || b.f.Enemy(near, b.me)
		}
	}
	if hit || damage > 0 {
		s.threats = addOutcome(s.threats, damage, chance)
	} else {
		s.safe += chance
	}
}
