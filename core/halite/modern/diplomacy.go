package modern

import "quartermaster/core/halite"

// stance is our attitude to the other players on one turn.
type stance struct {
	hostile  [halite.MaxPlayers + 1]bool // whose neutral walls we may break
	fighting bool                        // some wall is already down
	endgame  bool                        // only the count of squares matters now
}

// diplomacy keeps the peace until a war pays: while two players fight, the others grow.
type diplomacy struct {
	m      *halite.Map
	me     uint8
	tuning *tuning
}

func (d *diplomacy) stance(f halite.Frame, turnsLeft int) stance {
	census := d.m.Census(f)
	neighbours, foes := d.contacts(f)
	s := stance{hostile: foes, endgame: turnsLeft <= int(d.tuning.endgameTurns)}
	if d.tuning.wallWar > 0 {
		s.hostile = [7]bool{}
	}
	rivals, weakest := 0, 0
	for player := 1; player <= halite.MaxPlayers; player++ {
		if player == int(d.me) || census[player].Territory == 0 {
			continue
		}
		rivals++
		s.fighting = s.fighting || foes[player]
		s.hostile[player] = s.hostile[player] || s.endgame
		if neighbours[player] && (weakest == 0 || might(census[player]) < might(census[weakest])) {
			weakest = player
		}
	}
	mine, edge := census[d.me], d.tuning.meleeEdge
	if rivals == 1 {
		edge = d.tuning.duelEdge
	}
	restless := float32(mine.Strength) > d.tuning.restlessness*float32(mine.Territory) && mine.Territory > 20
	if weakest != 0 && (rivals == 1 || !s.fighting) && (restless || might(mine) >= edge*might(census[weakest])) {
		s.hostile[weakest] = true
	}
	return s
}

// might is the strength that a player can bring to a short war.
func might(h halite.Holdings) float32 {
	const shortWar = 10
	return float32(h.Strength + shortWar*h.Production)
}

// contacts finds the players one neutral square from us, and those of them behind an empty one.
func (d *diplomacy) contacts(f halite.Frame) (neighbours, foes [halite.MaxPlayers + 1]bool) {
	for square, owner := range f.Owner {
		if owner != halite.Neutral || !touches(d.m, f, square, d.me) {
			continue
		}
		for _, near := range d.m.Neighbours(square) {
			neighbours[f.Owner[near]] = true
			foes[f.Owner[near]] = foes[f.Owner[near]] || f.Empty(square)
		}
	}
	foes[halite.Neutral], foes[d.me] = false, false
	return neighbours, foes
}

// touches reports whether a player has a piece beside the square.
func touches(m *halite.Map, f halite.Frame, square int, player uint8) bool {
	r := &m.Reach[square]
	return f.Owner[r[halite.North]] == player || f.Owner[r[halite.East]] == player ||
		f.Owner[r[halite.South]] == player || f.Owner[r[halite.West]] == player
}
