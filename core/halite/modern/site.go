package modern

import "quartermaster/core/halite"

// Worths are in points of strength.
const (
	landWorth        = 5
	productionWorth  = 1.8 // for each point that a square produces
	endgameLandWorth = 40
	aggression       = 1.1 // what the enemy's losses count for, against ours
)

// site is one square of a battle: what the predicted plans put there, and what our orders do.
type site struct {
	land    float32 // the worth of holding it
	neutral int
	wanted  bool // the planner means to pay for the neutral

	threats  []outcome // the damage a piece of ours would take here
	garrison []outcome // the enemy piece standing here
	safe     float32   // the chance that nothing hits a piece of ours

	pieces, strength int     // ours that end here, counting the empty one a mover leaves
	hitters, damage  int     // our squares that hit this one, and how hard
	kept, destroyed  float32 // the two halves of the score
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
