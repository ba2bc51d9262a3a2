package arena

import "quartermaster/core/game"

// Stats sums up a game so far.
type Stats struct {
	ArmyValue           int32 // minerals and gas in finished units that take supply and do not mine
	Workers             int32
	Minerals, Gas       int32 // unspent
	SupplyBlockedFrames int32 // with no room for one more worker, short of the 200 cap
	Refused             int32 // orders answered with a Refusal
	Lost                int32 // commands accepted that then did nothing
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Started EventKind = iota + 1 // for a queued unit, when its turn came
	Finished
	Cancelled
	Died
)

// Event is one line of a game's true history.
type Event struct {
	Frame int32
	Kind  EventKind
	Type  game.MetaType
	Unit  int32  // the producer, or the unit itself if it needs none or died
	Order uint32 // the order that asked for it
}

func (a *Arena) record(kind EventKind, what request, u *unit) {
	a.history = append(a.history, Event{Frame: a.frame, Kind: kind, Type: what.what, Unit: u.ID, Order: what.order})
}

// History is every event so far, oldest first. It only ever grows.
func (a *Arena) History() []Event { return a.history }

// Count is the number of finished units of exactly this type, or a tech's or upgrade's level.
// A morphing building counts as its old form.
func (a *Arena) Count(t game.MetaType) (count int32) {
	switch {
	case t.Kind() == 0:
		return 0
	case t.Kind() != game.UnitKind:
		return a.state.Levels[t]
	case t.Makeable() && !isAmmunition(t):
		return a.done[t]
	}
	for _, u := range a.units {
		if u.Type == t {
			count++
		} else if t.Makeable() && u.Type == t.Recipe(0).Source {
			count += int32(u.Ammunition)
		}
	}
	return count
}

// Stats sums up the game so far.
func (a *Arena) Stats() Stats {
	stats := a.stats
	stats.Workers = a.done[a.config.Race.Worker()]
	stats.Minerals, stats.Gas = a.bank.minerals, a.bank.gas
	for t := range game.All() {
		stats.ArmyValue += a.done[t] * t.ArmyValue()
	}
	return stats
}
