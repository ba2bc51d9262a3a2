// Package modern is HAL-lite's default style.
//
// Each turn, diplomacy says whose walls may be broken, the planner values the whole map and routes
// every piece, and the battle improves the orders near enemies against their predicted moves. Before
// the first contact, rehearsals choose the planner's temperament. All work is counted, never timed,
// so a game repeats exactly. The constants were chosen by playing matches.
package modern

import "quartermaster/core/halite"

// Style is the default style.
var Style = halite.Style{Name: "default", New: newBot}

// Rehearsals' work is counted in squares simulated.
const (
	setupWork     = 5_000_000
	turnWork      = 700_000
	rehearseEvery = 10
)

type bot struct {
	turn    int
	planner *planner
	opening *opening
	battle  *battle
}

func newBot(s halite.Setup) halite.Bot {
	b := &bot{planner: newPlanner(s.Map, s.Me), opening: newOpening(s), battle: newBattle(s.Map, s.Me)}
	b.planner.temperament = b.opening.rehearse(s.Start, steady, setupWork)
	return b
}

func (b *bot) Play(f halite.Frame) halite.Moves {
	p := b.planner
	stance := takeStance(p.m, f, p.me, p.m.TurnLimit()-b.turn)
	b.turn++
	if stance.fighting || b.opening.over(f) {
		p.temperament = steady
	} else if b.turn%rehearseEvery == 0 {
		p.temperament = b.opening.rehearse(f, p.temperament, turnWork)
	}
	p.plan(f, stance)
	b.battle.improve(p)
	return p.moves
}
