package modern

import (
	"slices"

	"quartermaster/core/halite"
)

const (
	endgameTurns = 20
	warEdge      = 2.5 // how many times a neighbour's might we need to attack it while others watch
	fledged      = 40  // squares below which one skirmish decides a duel, so we do not seek it
	shortWar     = 10  // turns of production that count toward might
)

type playerSet [halite.MaxPlayers + 1]bool

// stance is our attitude to the other players on one turn.
type stance struct {
	hostile  playerSet // whose neutral walls we may break
	fighting bool      // some wall is already down
	endgame  bool      // only the count of squares matters now
}

// takeStance keeps the peace until a war pays: while two players fight, the others grow. We fight
// whoever attacks us, a much weaker neighbour, the last rival, and everyone at the end.
func takeStance(m *halite.Map, f halite.Frame, me uint8, turnsLeft int) stance {
	census := m.Census(f)
	might := func(player uint8) float32 {
		return float32(census[player].Strength + shortWar*census[player].Production)
	}
	neighbours, foes := contacts(m, f, me)
	s := stance{hostile: foes, fighting: slices.Contains(foes[:], true), endgame: turnsLeft <= endgameTurns}
	rivals, weakest := 0, me
	for player := uint8(1); player <= halite.MaxPlayers; player++ {
		if player != me && census[player].Territory > 0 {
			rivals++
		}
		if neighbours[player] && might(player) < might(weakest) {
			weakest = player
		}
	}
	if rivals == 1 && census[me].Territory >= fledged || s.endgame {
		for player := range s.hostile {
			s.hostile[player] = true
		}
	} else if !s.fighting && might(me) > warEdge*might(weakest) {
		s.hostile[weakest] = true
	}
	return s
}

// contacts finds the players one neutral square from us, and those of them behind an empty one.
func contacts(m *halite.Map, f halite.Frame, me uint8) (neighbours, foes playerSet) {
	for square, owner := range f.Owner {
		beside := m.Neighbours(square)
		if owner != halite.Neutral || !slices.ContainsFunc(beside, func(near int) bool { return f.Owner[near] == me }) {
			continue
		}
		for _, near := range beside {
			if f.Enemy(near, me) {
				neighbours[f.Owner[near]] = true
				foes[f.Owner[near]] = foes[f.Owner[near]] || f.Empty(square)
			}
		}
	}
	return neighbours, foes
}
