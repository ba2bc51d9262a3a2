package play

import (
	"errors"
	"fmt"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/queue"
)

const (
	// JamFrames is how long something wanted and affordable may be able to start while nothing does.
	JamFrames = 240
	// FrozenFrames is how long the queue may wait with nothing under way that could ever free it.
	FrozenFrames = 960

	lookFrames = 8
)

// JamError is production that stood still when it need not have.
type JamError struct {
	Since, Frame int32
	Item         string // what should have started
	Obstacle     error  // what the arena says that it lacked, if anything
}

func (e *JamError) Error() string {
	span := fmt.Sprintf("jam from %s to %s", game.Clock(e.Since), game.Clock(e.Frame))
	if e.Obstacle != nil {
		return fmt.Sprintf("%s: %s waited with nothing under way: %v", span, e.Item, e.Obstacle)
	}
	return fmt.Sprintf("%s: %s could have started, and nothing did", span, e.Item)
}

// Watch looks for jams. It asks the manager only what is wanted, and the arena whether it could start.
type Watch struct {
	seen                   int // events of the arena's history
	lookAt                 int32
	idleSince, frozenSince int32
	minerals, gas          int32 // gathered by the last look
}

// NewWatch makes a watch for one game.
func NewWatch() *Watch { return &Watch{idleSince: -1} }

// Check is called each frame, once the manager's orders are issued. It returns a *JamError for a jam.
func (w *Watch) Check(a *arena.Arena, m *production.Manager) error {
	now := a.Frame()
	if now < w.lookAt {
		return nil
	}
	moved := w.idleSince < 0
	for _, event := range a.History()[w.seen:] {
		moved = moved || event.Kind == arena.Started
	}
	w.seen, w.lookAt = len(a.History()), now+lookFrames
	state := a.State()
	wanted := game.None
	if !moved {
		wanted = startable(a, state, m)
	}
	if wanted == game.None {
		w.idleSince = now
	}
	head, obstacle := w.frozenHead(a, state, m)
	if moved || head == nil {
		w.frozenSince = now
	}
	w.minerals, w.gas = state.GatheredMinerals, state.GatheredGas
	var jam error
	switch {
	case now-w.idleSince >= JamFrames:
		jam = &JamError{Since: w.idleSince, Frame: now, Item: wanted.Label()}
	case now-w.frozenSince >= FrozenFrames:
		jam = &JamError{Since: w.frozenSince, Frame: now, Item: head.Label(), Obstacle: obstacle}
	default:
		return nil
	}
	w.idleSince, w.frozenSince = now, now
	return jam
}

// startable is a wanted type that could start. Wanted is all of the queue down to the first item that the
// host made blocking, or with an empty queue what the goal lacks. From the first planned item down, an item
// is affordable only with the money, supply and producers that those above it leave, and one that takes
// workers off minerals for good only if the whole queue is paid for.
func startable(a *arena.Arena, s *game.State, m *production.Manager) game.MetaType {
	all, _ := m.Counts()
	options := m.Options()
	minerals, gas := m.Reserved()
	minerals, gas = s.Minerals-minerals-options.Limits.ReserveMinerals, s.Gas-gas-options.Limits.ReserveGas
	supply, bankMinerals, bankGas := s.SupplyTotal-s.SupplyUsed, minerals, max(gas, 0)
	canStart := func(t game.MetaType) bool {
		recipe := t.Recipe(all[t])
		return recipe != nil && recipe.Minerals <= bankMinerals && recipe.Gas <= bankGas && a.CanStart(t)
	}
	if len(m.Items()) == 0 && !options.TriggersOff.Has(production.QueueEmpty) && options.Planning == production.Search {
		for _, item := range m.Goal() {
			if all.Total(item.Type) < item.Count && canStart(item.Type) && len(options.Limits.Caps) == 0 {
				return item.Type
			}
		}
	}
	var claimed [game.NumTypes]bool
	planned, coversAll := false, minerals >= mineralsFor(m.Items(), &all)
	for _, item := range m.Items() {
		recipe := item.Type.Recipe(all[item.Type])
		planned = planned || item.Origin == queue.FromPlan
		if item.Command == queue.Make && recipe != nil {
			minerals, gas, supply = minerals-recipe.Minerals, gas-recipe.Gas, supply-max(0, recipe.Supply)
			spare := minerals >= 0 && (gas >= 0 || recipe.Gas == 0) && (supply >= 0 || recipe.Supply <= 0) && !claimed[recipe.Source]
			if item.Type.Is(game.IsRefinery) || recipe.Source == game.Drone {
				spare = spare && coversAll
			}
			if (spare || !planned) && canStart(item.Type) {
				return item.Type
			}
			for _, form := range recipe.Source.Family() {
				claimed[form] = recipe.Method != game.Construct
			}
			claimed[game.Hatchery] = claimed[game.Hatchery] || claimed[game.Lair]
		}
		if item.Blocking && item.Origin != queue.FromPlan || minerals < 0 && planned {
			break
		}
	}
	return game.None
}

func mineralsFor(items []queue.Item, started *game.Counts) (minerals int32) {
	for _, item := range items {
		if recipe := item.Type.Recipe(started[item.Type]); recipe != nil {
			minerals += recipe.Minerals
		}
	}
	return minerals
}

// frozenHead is the queue's first item, if nothing is under way or being gathered that could let it start.
func (w *Watch) frozenHead(a *arena.Arena, s *game.State, m *production.Manager) (*queue.Item, error) {
	all, finished := m.Counts()
	if len(m.Items()) == 0 || all != finished {
		return nil, nil
	}
	head := &m.Items()[0]
	obstacle := a.Obstacle(head.Type)
	limits := m.Options().Limits
	earning, earningGas := s.GatheredMinerals > w.minerals, s.GatheredGas > w.gas
	for _, item := range m.Items() {
		recipe := item.Type.Recipe(all[item.Type])
		if recipe != nil && (earning && s.Minerals < recipe.Minerals+limits.ReserveMinerals || earningGas && s.Gas < recipe.Gas+limits.ReserveGas) {
			return nil, nil
		}
		if item.Blocking {
			break
		}
	}
	switch {
	case errors.Is(obstacle, arena.ErrSupply) && s.SupplyTotal == game.MaxSupply,
		errors.Is(obstacle, arena.ErrNoSite), head.Command == queue.ExtractorTrick && earning && s.Minerals < 2*game.Extractor.Recipe(0).Minerals:
		return nil, nil
	}
	return head, obstacle
}
