package arena

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"quartermaster/core/game"
)

// DisturbanceKind says what goes wrong.
type DisturbanceKind uint8

// The kinds of disturbance.
const (
	Kill         DisturbanceKind = iota + 1
	CloakedEnemy                 // one of Type, or a Dark Templar, comes into sight
	VisibleEnemy                 // one of Type comes into sight
	EnemyLeaves                  // those of Type go out of sight
	Lift                         // a building cancels its work and takes off, leaving its add-on
	Land                         // where it stood, so that it has its add-on back
	CutPower                     // a new Pylon ends it too
	RestorePower                 // if a Pylon stands
	BlockSites                   // no building can be placed
	Fire                         // a holder uses up its ammunition
	RefuseOrders                 // every order to a unit gets a Refusal
	DropCommands                 // commands other than construction are accepted and lost
)

// Disturbance is something that happens to the player. Its target is Unit if that is positive, and
// otherwise the oldest fit unit of Type, a finished one first. A scout is only ever hit by its id.
type Disturbance struct {
	Frame  int32
	Kind   DisturbanceKind
	Type   game.MetaType
	Unit   int32
	Frames int32 // how long it lasts; zero is for good
}

// ErrNoTarget means that a disturbance found no unit to happen to.
var ErrNoTarget = errors.New("no unit fits the disturbance")

type trouble struct {
	agenda                                     []Disturbance // by frame
	blockedUntil, refusingUntil, droppingUntil int32
	random                                     *rand.Rand
	chaosDue                                   [chaosKinds]int32
	nextChaos                                  int32
}

func (d *Disturbance) validate() error {
	if d.Type != game.None && d.Type.Kind() != game.UnitKind || d.Kind == VisibleEnemy && d.Type == game.None {
		return fmt.Errorf("the type must be a unit's, not %v", d.Type)
	}
	return errors.Join(
		within("the kind", int32(d.Kind), int32(Kill), int32(DropCommands)),
		within("the frame", d.Frame, 0, game.MaxFrame),
		within("the duration", d.Frames, 0, game.MaxFrame),
	)
}

// Disturb makes something happen now or, if its Frame is still to come, then. One that finds no
// target later does nothing.
func (a *Arena) Disturb(d Disturbance) error {
	if err := d.validate(); err != nil {
		return err
	}
	if d.Frame > a.frame {
		a.schedule(d)
		return nil
	}
	if !a.disturb(d) {
		return ErrNoTarget
	}
	a.staff()
	return nil
}

func (a *Arena) schedule(d Disturbance) {
	if d.Frame == never {
		return
	}
	at, _ := slices.BinarySearchFunc(a.agenda, d.Frame, func(e Disturbance, frame int32) int {
		if e.Frame <= frame {
			return -1
		}
		return 1
	})
	a.agenda = slices.Insert(a.agenda, at, d)
}

func (a *Arena) disturbDue() {
	for len(a.agenda) > 0 && a.agenda[0].Frame <= a.frame {
		d := a.agenda[0]
		a.agenda = a.agenda[1:]
		a.disturb(d)
	}
}

func (a *Arena) disturb(d Disturbance) bool {
	until := never
	if d.Frames > 0 {
		until = a.frame + d.Frames
	}
	switch d.Kind {
	case BlockSites:
		a.blockedUntil = until
	case RefuseOrders:
		a.refusingUntil = until
	case DropCommands:
		a.droppingUntil = until
	case CloakedEnemy, VisibleEnemy:
		if d.Type == game.None {
			d.Type = game.DarkTemplar
		}
		if enemy := (game.Enemy{Type: d.Type, Cloaked: d.Kind == CloakedEnemy}); !slices.Contains(a.state.Enemies, enemy) {
			a.state.Enemies = append(a.state.Enemies, enemy)
		}
		a.schedule(Disturbance{Frame: until, Kind: EnemyLeaves, Type: d.Type})
	case EnemyLeaves:
		a.state.Enemies = slices.DeleteFunc(a.state.Enemies, func(e game.Enemy) bool { return e.Type == d.Type })
	default:
		u := a.target(&d)
		if u == nil {
			return false
		}
		a.hit(u, d.Kind, until)
	}
	return true
}

func (a *Arena) target(d *Disturbance) (found *unit) {
	for _, u := range a.units {
		named := u.ID == d.Unit || d.Unit <= 0 && u.Type == d.Type && !u.Has(game.Scouting)
		if named && u.canSuffer(d.Kind) && (found == nil || u.Has(game.Completed) && !found.Has(game.Completed)) {
			found = u
		}
	}
	return found
}

func (u *unit) canSuffer(kind DisturbanceKind) bool {
	switch kind {
	case Lift:
		return u.Type.Is(game.CanLift) && u.Has(game.Completed) && !u.Has(game.Lifted)
	case Land:
		return u.Has(game.Lifted)
	case CutPower:
		return u.Type.Is(game.NeedsPower) && u.Has(game.Completed) && !u.Has(game.Unpowered)
	case RestorePower:
		return u.Has(game.Unpowered)
	case Fire:
		return u.Ammunition > 0
	}
	inTraining := u.parent != nil && u.parent.product == u && !u.Type.Is(game.IsAddon)
	return !inTraining
}

func (a *Arena) hit(u *unit, kind DisturbanceKind, until int32) {
	switch kind {
	case Kill:
		a.kill(u)
	case Lift:
		for cancellable(u) != nil {
			a.cancel(u)
		}
		a.abandonAddon(u)
		u.Flags |= game.Lifted
		a.restaff = true
		a.schedule(Disturbance{Frame: until, Kind: Land, Unit: u.ID})
	case Land:
		u.Flags &^= game.Lifted
		if u.addon != nil {
			a.enlist(u.addon)
			a.complete(u.addon)
			u.attach(u.addon)
		}
		a.restaff = true
	case CutPower:
		u.Flags |= game.Unpowered
		a.schedule(Disturbance{Frame: until, Kind: RestorePower, Unit: u.ID})
	case RestorePower:
		if a.done[game.Pylon] > 0 {
			u.Flags &^= game.Unpowered
		}
	case Fire:
		if u.Type == game.NuclearSilo {
			a.setSupply(u, 0)
		}
		u.Ammunition = 0
	}
}

func (a *Arena) kill(u *unit) {
	a.record(Died, request{what: u.Type}, u)
	a.refundResearch(u)
	if u.Type.Is(game.IsAddon) && u.parent.product == u {
		a.dropJob(u.parent)
		return
	}
	if u.Type.Is(game.IsAddon) {
		u.parent.addon, u.parent.Link = nil, game.NoUnit
	}
	a.remove(u)
}
