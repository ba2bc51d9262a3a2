// Package modern is HAL-lite's default style.
//
// Each turn, diplomacy says whose walls may be broken, the planner values the whole map and routes
// every piece, and the battle improves the orders near enemies against their predicted moves. Before
// the first contact, rehearsals choose the planner's temperament. All work is counted, never timed,
// so a game repeats exactly.
package modern

import "quartermaster/core/halite"

// Style is the default style.
var Style = halite.Style{Name: "default", New: func(s halite.Setup) halite.Bot { return newBot(s, tuned) }}

type bot struct {
	turn      int
	diplomacy *diplomacy
	planner   *planner
	opening   *opening
	battle    *battle
}

func newBot(s halite.Setup, t tuning) *bot {
	b := &bot{
		diplomacy: &diplomacy{m: s.Map, me: s.Me, tuning: &t},
		planner:   newPlanner(s.Map, s.Me, &t),
		opening:   newOpening(s, &t),
		battle:    newBattle(s.Map, s.Me, &t),
	}
	b.planner.temperament = b.opening.rehearse(s.Start, t.temperament, int(t.setupWork))
	return b
}

func (b *bot) Play(f halite.Frame) halite.Moves {
	p := b.planner
	turnsLeft := p.m.TurnLimit() - b.turn
	b.turn++
	stance := b.diplomacy.stance(f, turnsLeft)
	if stance.fighting || b.opening.over(f) {
		p.temperament = p.tuning.temperament
	} else if b.turn%int(p.tuning.rehearseEvery) == 0 {
		p.temperament = b.opening.rehearse(f, p.temperament, int(p.tuning.turnWork))
	}
	p.plan(f, stance)
	b.battle.improve(f, p)
	return p.moves
}
