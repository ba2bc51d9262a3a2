package modern

import "quartermaster/core/halite"

// site is one square of a battle: what the predicted plans put there, and what our orders do.
type site struct {
	land      float32 // the worth of holding it
	neutral   int
	wanted    bool // the planner means to pay for the neutral
	contested bool // some plan hits it

	threats  []outcome // the damage a piece of ours would take here
	garrison []outcome // the enemy piece standing here
	safe     float32   // the chance that nothing hits a piece of ours

	pieces, strength int     // ours that end here, counting the empty one a mover leaves
	hitters, damage  int     // our squares that hit this one, and how hard
	ours, theirs     float32 // the two halves of the score
}

// outcome is a strength, and the share of the plans in which it occurs.
type outcome struct {
	strength int
	chance   float32
}

func addOutcome(outcomes []outcome, strength int, chance float32) []outcome {
	for i := range outcomes {
		if outcomes[i].strength == strength {
			outcomes[i].chance += chance
			return outcomes
		}
	}
	return append(outcomes, outcome{strength, chance})
}

func (s *site) force() int { return min(s.strength, halite.MaxStrength) }

// survival is the expected worth of what we have here after the turn.
func (s *site) survival() float32 {
	if s.pieces == 0 {
		return 0
	}
	force := s.force()
	worth := s.safe * (float32(force) + s.land)
	for _, o := range s.threats {
		if force > o.strength {
			worth += o.chance * (float32(force-o.strength) + s.land)
		}
	}
	if s.wanted && force > s.neutral {
		worth += float32(s.neutral)
	}
	return worth
}

// destruction is the expected worth of what the enemy loses here.
func (s *site) destruction() (worth float32) {
	if s.hitters == 0 {
		return 0
	}
	for _, o := range s.garrison {
		if o.strength > s.damage {
			worth += o.chance * float32(s.damage)
		} else {
			worth += o.chance * (float32(o.strength) + s.land)
		}
	}
	return worth
}

// survey fills the sites from the planner's orders and from predicted plans.
func (b *battle) survey(p *planner) {
	t := b.tuning
	for _, square := range b.zone.Order {
		s := &b.sites[square]
		*s = site{
			land:    t.landValue + t.productionValue*float32(b.m.Production[square]),
			threats: s.threats[:0], garrison: s.garrison[:0],
		}
		if p.stance.endgame {
			s.land += 40
		}
		if b.f.Owner[square] == halite.Neutral {
			s.neutral = int(b.f.Strength[square])
		} else if b.f.Owner[square] == b.me {
			s.pieces = 1
		}
	}
	for _, square := range p.pieces {
		d := p.moves[square]
		if to := b.m.Reach[square][d]; b.zone.Distance[to] != halite.Far {
			b.sites[to].pieces++
			b.sites[to].strength += carried(b.m, b.f, square, d)
		}
	}
	for _, square := range b.zone.Order {
		if s := &b.sites[square]; s.pieces > 0 {
			for _, near := range &b.m.Reach[square] {
				b.sites[near].hitters++
				b.sites[near].damage += s.force()
			}
		}
	}
	for range int(t.samples) {
		b.predictor.draw()
		b.record(1 / t.samples)
	}
}

// record adds the predictor's current plan to the sites.
func (b *battle) record(chance float32) {
	force := b.predictor.force
	for _, square := range b.zone.Order {
		s := &b.sites[square]
		if b.predictor.fromUs.Distance[square] > 2 {
			continue
		}
		if force := min(force[square], halite.MaxStrength); force > s.neutral || b.f.Enemy(square, b.me) {
			s.garrison = addOutcome(s.garrison, force-s.neutral, chance)
		}
		if b.predictor.fromUs.Distance[square] > 1 {
			continue
		}
		damage, hit := 0, false
		if b.zone.Distance[square] <= 2 {
			for _, near := range &b.m.Reach[square] {
				damage += min(force[near], halite.MaxStrength)
				hit = hit || b.f.Enemy(near, b.me)
			}
		}
		hit = hit || damage > 0
		s.contested = s.contested || hit && s.neutral == 0
		if hit || s.neutral > 0 {
			s.threats = addOutcome(s.threats, damage+s.neutral, chance)
		} else {
			s.safe += chance
		}
	}
}

func (s *site) rescore() { s.ours, s.theirs = s.survival(), s.destruction() }

// reorder changes a piece's order and returns the gain in score.
func (b *battle) reorder(square int, from, to halite.Direction) float32 {
	reach := &b.m.Reach[square]
	return b.shift(reach[from], -1, -carried(b.m, b.f, square, from)) + b.shift(reach[to], 1, carried(b.m, b.f, square, to))
}

// shift adds pieces and strength to a square and returns the gain in score.
func (b *battle) shift(square, pieces, strength int) float32 {
	s := &b.sites[square]
	hitters, damage, before := -min(s.pieces, 1), -s.force(), s.ours
	s.pieces += pieces
	s.strength += strength
	hitters += min(s.pieces, 1)
	damage += s.force()
	s.ours = s.survival()
	gain := s.ours - before
	for _, near := range &b.m.Reach[square] {
		if n := &b.sites[near]; len(n.garrison) > 0 {
			n.hitters += hitters
			n.damage += damage
			before, n.theirs = n.theirs, n.destruction()
			gain += b.tuning.aggression * (n.theirs - before)
		}
	}
	return gain
}
