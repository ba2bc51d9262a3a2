package halite

import (
	"cmp"
	"slices"
)

// Game runs a game to its end and ranks the players.
type Game struct {
	Map   *Map
	Frame Frame
	Turn  int

	rules   *Rules
	records []record // by player, from 1
}

// record is what a player is ranked by, most telling first.
type record struct {
	lastTurn     int // the last that began with the player alive
	territory    int
	territorySum int
	player       uint8
}

// NewGame starts a game from a copy of the frame.
func NewGame(m *Map, start Frame, players int) *Game {
	g := &Game{Map: m, Frame: start.Clone(), rules: NewRules(m), records: make([]record, players)}
	for i := range g.records {
		g.records[i].player = uint8(i + 1)
	}
	g.count()
	return g
}

func (g *Game) count() {
	census := g.Map.Census(g.Frame)
	for i := range g.records {
		r := &g.records[i]
		r.territory = census[r.player].Territory
		r.territorySum += r.territory
		if r.territory > 0 {
			r.lastTurn = g.Turn + 1
		}
	}
}

// Alive returns the players who held a square when the turn began.
func (g *Game) Alive() (players []uint8) {
	for _, r := range g.records {
		if r.territory > 0 {
			players = append(players, r.player)
		}
	}
	return players
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Turn >= g.Map.TurnLimit() || len(g.Alive()) < 2 }

// Eject turns a player's squares neutral. They keep their strength.
func (g *Game) Eject(player uint8) {
	for square, owner := range g.Frame.Owner {
		if owner == player {
			g.Frame.Owner[square] = Neutral
		}
	}
}

// Step plays one turn with the orders of all players.
func (g *Game) Step(moves Moves) {
	g.rules.Step(g.Frame, moves)
	g.Turn++
	g.count()
}

// Ranking returns the players, best first.
func (g *Game) Ranking() (players []uint8) {
	for _, r := range slices.SortedFunc(slices.Values(g.records), func(a, b record) int {
		return cmp.Or(b.lastTurn-a.lastTurn, b.territory-a.territory, b.territorySum-a.territorySum,
			cmp.Compare(b.player, a.player))
	}) {
		players = append(players, r.player)
	}
	return players
}
