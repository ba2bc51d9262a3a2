package halite

import "math/bits"

// Rules resolves turns on one map. It holds scratch space, so each goroutine needs its own.
type Rules struct {
	m       *Map
	present []uint8                 // per square, a bit for each player with a piece there after moving
	force   [][MaxPlayers + 1]uint8 // per square, each player's strength after merging
}

// NewRules returns the rules for a map.
func NewRules(m *Map) *Rules {
	return &Rules{m, make([]uint8, m.Squares()), make([][MaxPlayers + 1]uint8, m.Squares())}
}

// Step plays one turn, changing the frame in place.
func (r *Rules) Step(f Frame, moves Moves) {
	r.move(f, moves)
	for square, present := range r.present {
		if present != 0 {
			f.Owner[square], f.Strength[square] = r.fight(square, int(f.Strength[square]))
		}
	}
}

// move lifts every piece off the frame, and produces, moves and merges it.
func (r *Rules) move(f Frame, moves Moves) {
	clear(r.present)
	clear(r.force)
	for square, owner := range f.Owner {
		if owner == Neutral {
			continue
		}
		to, strength := square, int(f.Strength[square])
		if d := moves[square]; d == Still {
			strength += int(r.m.Production[square])
		} else if d <= West {
			to = r.m.Reach[square][d]
		}
		r.force[to][owner] = uint8(min(int(r.force[to][owner])+strength, MaxStrength))
		r.present[to] |= 1 << owner
		r.present[square] |= 1 << owner
		f.Strength[square] = 0
	}
}

// fight returns who is left on a square where pieces stand on a neutral of the given strength.
func (r *Rules) fight(square, neutral int) (owner, strength uint8) {
	left := neutral
	for players := r.present[square]; players != 0; players &= players - 1 {
		player := uint8(bits.TrailingZeros8(players))
		force := int(r.force[square][player])
		damage, hit := neutral, neutral > 0
		for _, near := range &r.m.Reach[square] {
			for enemies := r.present[near] &^ (1 << player); enemies != 0; enemies &= enemies - 1 {
				damage += int(r.force[near][bits.TrailingZeros8(enemies)])
				hit = true
			}
		}
		if !hit || force > damage {
			return player, uint8(force - damage)
		}
		left -= force
	}
	return Neutral, uint8(max(left, 0))
}
