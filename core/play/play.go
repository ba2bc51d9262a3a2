// Package play is the loop that plays a production manager in the arena, and tells what happened.
package play

import (
	"fmt"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/strategy"
)

// Config describes a game.
type Config struct {
	Arena    arena.Config       // its Race is the strategy's, if there is one
	Options  production.Options // the zero value stands for the defaults
	Strategy *strategy.Strategy // optional
}

// Game is a manager at play in an arena. Between calls, either may be used directly.
type Game struct {
	Arena    *arena.Arena
	Manager  *production.Manager
	Timeline []Entry
	// Observe, if set, is called each frame with what the manager was shown and what it answered.
	Observe func(*game.State, production.Result)

	watch   *Watch
	ordered map[uint32]Resources // at the time of each open order
	jam     error
}

// New sets up a game at its first frame.
func New(config Config) (*Game, error) {
	if config.Options.FrameWork == 0 && config.Options.PlanWork == 0 && config.Options.Model.GasRate == 0 {
		config.Options = production.DefaultOptions()
	}
	m, err := production.New(config.Options)
	if err != nil {
		return nil, err
	}
	if s := config.Strategy; s != nil {
		if err := m.SetStrategy(s); err != nil {
			return nil, err
		}
		config.Arena.Race = s.Race
	}
	a, err := arena.New(config.Arena)
	if err != nil {
		return nil, err
	}
	return Join(a, m), nil
}

// Join plays a manager in an arena.
func Join(a *arena.Arena, m *production.Manager) *Game {
	return &Game{Arena: a, Manager: m, watch: NewWatch(), ordered: map[uint32]Resources{}}
}

// Run plays until the arena reaches a frame. It stops at a jam, with a *JamError.
func (g *Game) Run(until int32) error {
	if until > game.MaxFrame {
		return fmt.Errorf("a game ends by frame %d, not %d", game.MaxFrame, until)
	}
	for g.Arena.Frame() < until {
		if err := g.Step(); err != nil {
			return err
		}
	}
	return nil
}

// Step plays one frame.
func (g *Game) Step() error {
	state := g.Arena.State()
	result, err := g.Manager.Update(state)
	if err != nil {
		return err
	}
	if g.Observe != nil {
		g.Observe(state, result)
	}
	g.record(state, &result)
	for _, order := range result.Orders {
		_ = g.Arena.Issue(order) // a refusal comes back in the next state
	}
	if err = g.watch.Check(g.Arena, g.Manager); err != nil {
		g.jam = err
	}
	g.Arena.Step()
	return err
}
