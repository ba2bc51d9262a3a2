package modern

import "quartermaster/core/halite"

const (
	crowdPatience = 14 // added when we hold the whole map: the larger we are, the less we move
	capSlack      = 9  // strength that a merge may lose to the cap
)

// march turns routes and duties into orders. The strongest choose first, so that it is the weak who
// give way when a merge would pass the cap.
func (p *planner) march() {
	clear(p.moves)
	clear(p.arriving)
	patience := p.patience + crowdPatience*float32(len(p.pieces))/float32(p.m.Squares())
	p.f.StrongestFirst(p.pieces)
	for _, square := range p.pieces {
		strength := int(p.f.Strength[square])
		if strength == 0 {
			break
		}
		d := p.choose(square, p.eager(square, patience))
		if d == halite.Still {
			strength += int(p.m.Production[square])
		}
		p.moves[square] = d
		p.arriving[p.m.Reach[square][d]] += strength
	}
}

// eager reports whether a piece wants to move.
func (p *planner) eager(square int, patience float32) bool {
	if p.duties[square] != free {
		return p.duties[square] == release
	}
	r := p.routes[square]
	if r.steps == 1 && p.f.Empty(r.target) {
		patience = 1
	}
	return r.effort != barred && float32(p.f.Strength[square]) > min(patience*float32(p.m.Production[square]), halite.MaxStrength-1)
}

// choose picks a piece's order, weighing progress against strength lost to the cap.
func (p *planner) choose(square int, eager bool) halite.Direction {
	strength, production := int(p.f.Strength[square]), int(p.m.Production[square])
	waste := p.waste(square, strength+production)
	if !eager && waste == 0 {
		return halite.Still
	}
	const progress = 10 // the worth of a step toward the target, in strength
	here := p.routes[square]
	best, bestScore := halite.Still, -waste
	for _, d := range halite.Cardinals {
		to := p.m.Reach[square][d]
		there := p.routes[to]
		onRoute := there.target == here.target && there.steps < here.steps && there.effort != barred
		score := -p.waste(to, strength)
		if p.f.Owner[to] != p.me {
			planned := onRoute && p.duties[square] == release
			if there.effort == barred || !planned && strength <= int(p.f.Strength[to]) {
				continue
			}
		} else if p.f.Strength[to] < p.f.Strength[square] {
			// Picking up strength is good, and stopping rich land from producing is not.
			score += float32(p.f.Strength[to])/128 - float32(p.m.Production[to])/8
			if p.duties[to] == hold {
				score -= p.waste(to, strength+int(p.f.Strength[to])) / 64
			}
		}
		switch {
		case onRoute:
			score += progress
		case there.effort < here.effort && p.duties[square] == free:
			score += progress / 2
		default:
			score -= progress
		}
		if score > bestScore {
			best, bestScore = d, score
		}
	}
	return best
}

// waste returns what adding strength to a square would lose to the cap, past what we tolerate.
func (p *planner) waste(square, strength int) float32 {
	if p.arriving[square] == 0 {
		return 0
	}
	return max(float32(min(p.arriving[square]+strength-halite.MaxStrength, strength))-capSlack, 0)
}
