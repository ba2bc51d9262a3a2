package arena

import (
	"slices"

	"quartermaster/core/game"
)

// State is the current frame as BWAPI would show it. It is the arena's own memory: read it, and
// only until the next call of any method.
func (a *Arena) State() *game.State {
	s := &a.state
	s.Frame, s.Race, s.Latency = a.frame, a.config.Race, a.config.Latency
	s.Minerals, s.Gas = a.bank.minerals, a.bank.gas
	s.GatheredMinerals, s.GatheredGas = a.gathered.minerals, a.gathered.gas
	s.SupplyUsed, s.SupplyTotal = a.supplyUsed, a.supplyTotal()
	units := slices.Grow(s.Units[:0], len(a.units))[:len(a.units)]
	for i, u := range a.units {
		units[i] = u.Unit
	}
	s.Units, s.Bases, s.FreeSites = units, s.Bases[:0], 0
	for i := range a.bases {
		if b := &a.bases[i]; b.depot != nil {
			s.Bases = append(s.Bases, game.Base{
				Depot: b.depot.ID, Patches: int32(len(b.patches)), Minerals: b.left.minerals,
				Geysers: int32(len(b.geysers)), Gas: b.left.gas,
			})
		} else if len(b.patches) > 0 {
			s.FreeSites++
		}
	}
	pending := a.compensated()
	for i := range pending {
		a.compensate(&pending[i])
	}
	return s
}

// compensate shows a command as if it had taken effect.
func (a *Arena) compensate(c *command) {
	at := slices.Index(a.units, c.unit)
	if c.recipe == nil || c.recipe.Method == game.Merge || at < 0 {
		return
	}
	s := &a.state
	s.Minerals, s.Gas = max(0, s.Minerals-c.recipe.Minerals), max(0, s.Gas-c.recipe.Gas)
	s.SupplyUsed += c.supply
	u := &s.Units[at]
	switch c.recipe.Method {
	case game.Train, game.Load:
		if u.Queued++; u.Queued == 2 {
			u.Next = c.what
		}
		if u.Queued > 1 {
			return
		}
		u.Making = c.what
	case game.Hatch, game.MorphUnit:
		if u.Type, u.Making, u.Flags, u.Queued, u.Link = game.Egg, c.what, 0, 1, game.NoUnit; c.recipe.Source == game.Mutalisk {
			u.Type = game.Cocoon // while a Lurker's egg is wrongly shown as a plain one
		}
	case game.MorphBuilding:
		u.Type, u.Flags = c.what, 0
	default:
		u.Making = c.what
	}
	u.Remaining = c.recipe.Frames
}
