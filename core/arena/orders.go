package arena

import (
	"errors"
	"slices"

	"quartermaster/core/game"
)

// command is an accepted order, other than construction, on its way to the game.
type command struct {
	request
	recipe        *game.Recipe // nil for a cancel
	unit, partner *unit
	supply        int32 // what it takes as soon as it arrives
	arrives       int32
	dropped       bool
}

// Issue carries out an order as a host would. An error is also a Refusal in the next frame's State.
//
// As in the game, a command that is accepted can still fail without a word when it arrives. A
// builder may be named: by Unit in OrderBuild and OrderPrepare, and by Partner in OrderResume. A
// depot takes the next free site, unless Text is "macro" or "main" or there is none. A negative
// Count in OrderGasWorkers brings back the default, a full staff at each refinery.
func (a *Arena) Issue(order game.Order) error {
	err := a.accept(&order)
	if err != nil {
		a.refuse(order.ID, err)
	}
	return err
}

func (a *Arena) refuse(order uint32, err error) {
	reason := game.Rejected
	if errors.Is(err, ErrNoSite) {
		reason = game.NoSite
	} else if errors.Is(err, ErrNoBuilder) {
		reason = game.NoBuilder
	}
	a.refusals = append(a.refusals, game.Refusal{Order: order, Reason: reason})
	a.stats.Refused++
}

func (a *Arena) accept(o *game.Order) error {
	switch o.Kind {
	case game.OrderCommand:
		return nil
	case game.OrderGasWorkers:
		a.gasWorkers, a.restaff = o.Count, true
		return nil
	case game.OrderRelease:
		a.release(o.ID)
		return nil
	}
	if a.frame < a.refusingUntil || a.happens(a.config.Chaos.RefusePercent) {
		if o.Kind == game.OrderBuild {
			a.release(o.ID)
		}
		return ErrRefused
	}
	switch o.Kind {
	case game.OrderBuild, game.OrderPrepare:
		return a.sendBuilder(o)
	case game.OrderResume:
		return a.sendToResume(o)
	}
	return a.sendCommand(o)
}

func (a *Arena) sendCommand(o *game.Order) error {
	c := command{unit: a.find(o.Unit), arrives: a.frame + a.config.Latency}
	switch o.Kind {
	case game.OrderCancel:
		if c.unit == nil || cancellable(c.unit) == nil {
			return ErrProducer
		}
	case game.OrderKindFor(o.Type):
		c.request = request{o.Type, o.ID}
		if o.Kind == game.OrderMerge {
			c.partner = a.find(o.Partner)
		}
		if err := a.check(&c, a.compensated()); err != nil {
			return err
		}
		if c.unit.Queued == 0 && pendingFor(c.unit, a.commands) == nil {
			c.supply = c.recipe.Supply
		}
	default:
		return ErrOrder
	}
	c.dropped = a.frame < a.droppingUntil || a.happens(a.config.Chaos.DropPercent)
	a.commands = append(a.commands, c)
	return nil
}

// compensated is the commands that the player sees as having taken effect, though they have not.
func (a *Arena) compensated() []command {
	if a.config.NoCompensation {
		return nil
	}
	return a.commands
}

func (a *Arena) carryOutCommands() {
	arrived := 0
	for ; arrived < len(a.commands) && a.commands[arrived].arrives <= a.frame; arrived++ {
		if c := &a.commands[arrived]; c.dropped || !a.carryOut(c) {
			a.stats.Lost++
		}
	}
	if arrived > 0 {
		a.commands = slices.Delete(a.commands, 0, arrived)
	}
}

func (a *Arena) carryOut(c *command) bool {
	if c.recipe == nil {
		target := cancellable(c.unit)
		if a.find(c.unit.ID) != c.unit || target == nil {
			return false
		}
		a.cancel(target)
		return true
	}
	// Only an empty training queue asks for supply at once.
	if err := a.check(c, nil); err != nil && (!errors.Is(err, ErrSupply) || c.unit.Queued == 0) {
		return false
	}
	a.start(c.unit, c.partner, c.request, c.recipe)
	return true
}
