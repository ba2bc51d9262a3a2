package sim_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// player carries out steps in the arena, in order and each as soon as the arena allows. Unless it is
// punctual, their times are used only to send builders ahead.
type player struct {
	*arena.Arena
	steps    []sim.Step
	next     int
	punctual bool // no step starts before its time
	prepared map[int]bool
	queued   map[int]bool    // behind another unit
	begun    map[uint32]bool // by order
	read     int             // events of the history
	firstID  uint32
}

func newPlayer(a *arena.Arena, steps []sim.Step) *player {
	return &player{Arena: a, steps: steps, prepared: map[int]bool{}, queued: map[int]bool{}, begun: map[uint32]bool{}, firstID: uint32(len(a.History())) + 1}
}

// startAll plays until the last step has started.
func (p *player) startAll(t testing.TB) {
	t.Helper()
	if len(p.steps) == 0 {
		return
	}
	for limit := 2*p.steps[len(p.steps)-1].Start + 1000; !p.started(len(p.steps) - 1); p.playFrame() {
		if p.Frame() > limit {
			stuck := p.steps[min(p.next, len(p.steps)-1)].Type
			require.FailNow(t, "the plan is stuck", "at step %d, %v: %v", p.next, stuck, p.Obstacle(stuck))
		}
	}
}

func (p *player) id(step int) uint32 { return p.firstID + uint32(step) }

func (p *player) started(step int) bool {
	for _, e := range p.History()[p.read:] {
		p.begun[e.Order] = true
	}
	p.read = len(p.History())
	return p.begun[p.id(step)]
}

func (p *player) playFrame() {
	for i := p.next; i < len(p.steps); i++ {
		step := &p.steps[i]
		if step.Type.Recipe(0).Method == game.Construct && !p.prepared[i] && p.Frame() >= step.Start-walk(step.Type)-game.UsualLatency {
			p.prepared[i] = p.Issue(game.Order{ID: p.id(i), Kind: game.OrderPrepare, Type: step.Type}) == nil
		}
	}
	for p.next < len(p.steps) && !p.isEarly() && p.order(p.steps[p.next].Type) {
		p.next++
	}
	p.Step()
}

func (p *player) isEarly() bool {
	return p.punctual && p.Frame()+game.UsualLatency < p.steps[p.next].Start
}

func walk(t game.MetaType) int32 {
	switch {
	case t.Is(game.IsDepot):
		return game.BaseWalk
	case t.Is(game.IsRefinery):
		return game.GeyserWalk
	}
	return game.SiteWalk
}

func (p *player) order(t game.MetaType) bool {
	recipe := t.Recipe(0)
	order := game.Order{ID: p.id(p.next), Kind: game.OrderKindFor(t), Type: t}
	if recipe.Method == game.Construct {
		return p.CanStart(t) && p.Issue(order) == nil
	}
	state := p.State()
	larvae := map[int32]int{}
	var producers []game.Unit
	for _, u := range state.Units {
		// A unit is queued just in time to leave no gap.
		free := u.Making == game.None || u.Queued == 1 && u.Remaining+game.ExtraFrames(u.Making) <= state.Latency
		if slices.Contains(recipe.Source.Family(), u.Type) && u.Has(game.Completed) && free {
			producers = append(producers, u)
			larvae[u.Link]++
		}
	}
	// The fullest hatchery goes first, as does a building with no add-on.
	slices.SortStableFunc(producers, func(a, b game.Unit) int {
		if recipe.Method == game.Hatch {
			return larvae[b.Link] - larvae[a.Link]
		}
		return int(min(a.Link, 0) - min(b.Link, 0))
	})
	if obstacle := p.Obstacle(t); obstacle != nil && !errors.Is(obstacle, arena.ErrProducer) || !p.leavesEnoughFor(recipe) {
		return false
	}
	for i, u := range producers {
		order.Unit, order.Partner = u.ID, producers[(i+1)%len(producers)].ID
		if p.Issue(order) == nil {
			p.queued[p.next] = u.Queued > 0
			return true
		}
	}
	return false
}

// leavesEnoughFor reports whether money and supply cover a recipe besides the steps that are ordered
// but do not show in the state: buildings not yet placed, and units waiting in a queue.
func (p *player) leavesEnoughFor(recipe *game.Recipe) bool {
	s := p.State()
	minerals, gas, supply := s.Minerals-recipe.Minerals, s.Gas-recipe.Gas, s.SupplyTotal-s.SupplyUsed-recipe.Supply
	for i := max(0, p.next-8); i < p.next; i++ {
		switch r := p.steps[i].Type.Recipe(0); {
		case p.started(i):
		case r.Method == game.Construct:
			minerals, gas = minerals-r.Minerals, gas-r.Gas
		case p.queued[i]:
			supply -= r.Supply
		}
	}
	return minerals >= 0 && gas >= 0 && (supply >= 0 || recipe.Supply <= 0)
}
