package arena

import (
	"errors"
	"slices"

	"quartermaster/core/game"
)

// Why an order is refused, or a type cannot start.
var (
	ErrOrder        = errors.New("the order makes no sense for this player")
	ErrResearched   = errors.New("it is researched already, or being researched")
	ErrPrerequisite = errors.New("a prerequisite is missing")
	ErrProducer     = errors.New("the producer is missing, unfit or busy")
	ErrNoBuilder    = errors.New("no worker is free")
	ErrNoSite       = errors.New("there is nowhere to build")
	ErrSupply       = errors.New("not enough supply")
	ErrMinerals     = errors.New("not enough minerals")
	ErrGas          = errors.New("not enough gas")
	ErrRefused      = errors.New("the game refused the command")
)

// CanStart reports whether Obstacle finds none.
func (a *Arena) CanStart(t game.MetaType) bool { return a.Obstacle(t) == nil }

// Obstacle says why a type could not start if it were ordered now, or is nil if it could. What
// accepted orders will take is counted as taken, and a place in a training queue is no start.
func (a *Arena) Obstacle(t game.MetaType) error {
	r, err := a.recipe(t, a.commands)
	if err != nil {
		return err
	}
	if !a.hasPrerequisites(t, r) {
		return ErrPrerequisite
	}
	if r.Method == game.Construct {
		err = a.constructionObstacle(t)
	} else if a.idleProducers(t, r) < max(1, r.Consumes) {
		err = ErrProducer
	}
	if err != nil {
		return err
	}
	bank := a.bank
	for i := range a.errands {
		if e := &a.errands[i]; e.placeAt != never && e.resume == nil {
			bank.subtract(price(e.what.Recipe(0)))
		}
	}
	return a.afford(r, bank, a.commands)
}

func (a *Arena) idleProducers(t game.MetaType, r *game.Recipe) (count int32) {
	for _, u := range a.units {
		if u.Queued == 0 && a.canProduce(u, t, r, a.commands) && pendingFor(u, a.commands) == nil {
			count++
		}
	}
	return count
}

// The checks below take the commands that are to be counted as if they had taken effect.

func (a *Arena) recipe(t game.MetaType, pending []command) (*game.Recipe, error) {
	if !t.Makeable() || t.Race() != a.config.Race {
		return nil, ErrOrder
	}
	r := t.Recipe(a.state.Levels[t])
	if r == nil || a.researching[t] ||
		r.Method == game.Research && slices.ContainsFunc(pending, func(c command) bool { return c.what == t }) {
		return nil, ErrResearched
	}
	return r, nil
}

func (a *Arena) hasPrerequisites(t game.MetaType, r *game.Recipe) bool {
	if t == game.LurkerAspect { // alone in not accepting a Lair that is becoming a Hive
		return slices.ContainsFunc(a.units, func(u *unit) bool {
			return (u.Type == game.Lair || u.Type == game.Hive) && u.Has(game.Completed)
		})
	}
	for _, need := range r.Needs {
		if a.done.Total(need)+a.state.Levels[need] == 0 {
			return false
		}
	}
	return true
}

func (a *Arena) canProduce(u *unit, t game.MetaType, r *game.Recipe, pending []command) bool {
	if u.Type != r.Source && (r.Method != game.Research || !slices.Contains(r.Source.Family(), u.Type)) {
		return false
	}
	if !u.Has(game.Completed) || u.Has(game.Lifted|game.Unpowered) {
		return false
	}
	if !isQueued(r) {
		return u.Making == game.None && pendingFor(u, pending) == nil && (r.Method != game.Attach || u.addon == nil)
	}
	if u.Queued == 0 && u.Making != game.None || r.Attached != game.None && (u.addon == nil || u.addon.countsAs != r.Attached) {
		return false
	}
	room := queueSlots - int32(u.Queued)
	if r.Method == game.Load {
		room = min(room, a.roomFor(t, u))
	}
	for i := range pending {
		if c := &pending[i]; c.unit == u && c.recipe != nil {
			if !isQueued(c.recipe) {
				return false
			}
			room--
		}
	}
	return room > 0
}

func pendingFor(u *unit, pending []command) *command {
	for i := range pending {
		if c := &pending[i]; c.unit == u || c.partner == u {
			return c
		}
	}
	return nil
}

func (a *Arena) roomFor(ammunition game.MetaType, holder *unit) int32 {
	return game.Capacity(ammunition, &a.state.Levels) - int32(holder.Ammunition) - int32(holder.Queued)
}

func (a *Arena) hasSupply(r *game.Recipe, promised int32) bool {
	return r.Supply <= 0 || a.supplyUsed+promised+r.Supply <= a.supplyTotal()
}

func (a *Arena) afford(r *game.Recipe, bank money, pending []command) error {
	var supply int32
	for i := range pending {
		if c := &pending[i]; c.recipe != nil {
			bank.subtract(price(c.recipe))
			supply += c.supply
		}
	}
	switch {
	case r.Minerals > 0 && bank.minerals < r.Minerals:
		return ErrMinerals
	case r.Gas > 0 && bank.gas < r.Gas:
		return ErrGas
	case !a.hasSupply(r, supply):
		return ErrSupply
	}
	return nil
}

// check applies the game's rules to a command, and fills in its recipe.
func (a *Arena) check(c *command, pending []command) (err error) {
	if c.recipe, err = a.recipe(c.what, pending); err != nil {
		return err
	}
	fit := func(u *unit) bool { return u != nil && a.find(u.ID) == u && a.canProduce(u, c.what, c.recipe, pending) }
	if !fit(c.unit) || c.recipe.Method == game.Merge && (c.partner == c.unit || !fit(c.partner)) {
		return ErrProducer
	}
	if !a.hasPrerequisites(c.what, c.recipe) {
		return ErrPrerequisite
	}
	return a.afford(c.recipe, a.bank, pending)
}
