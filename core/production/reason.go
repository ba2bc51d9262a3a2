package production

import "quartermaster/core/game"

// Reason says why an item waits, was repaired, is retried or was dropped.
type Reason uint8

// The reasons. Their numbers are part of the C interface.
const (
	Ready          Reason = iota // nothing is in its way
	Behind                       // an earlier item comes first
	Prerequisite                 // it needs something finished
	Producer                     // its producer is busy or missing
	Larva                        // no larva is free
	Supply                       // it needs more supply
	Minerals                     // the bank, less reservations, is short
	Gas                          // likewise
	Builder                      // no worker is free to build it
	Geyser                       // each geyser has its refinery
	Unpowered                    // its producers have no Pylon
	Unavailable                  // its producers are lifted or held back
	SupplyCap                    // it would pass 200 supply
	Full                         // each Carrier, Reaver or silo is full
	NoParent                     // each building that takes the add-on has one
	NoSite                       // the host found nowhere to build it
	Refused                      // the game refused the order
	Unconfirmed                  // the order never showed in the game
	AlreadyStarted               // the tech, or the upgrade's last level, is done or under way
	OtherRace                    // the player's race cannot make it
	NoIncome                     // the money for it will never come
	Replaced                     // a new plan took the place of its build order
	Unreachable                  // no plan reaches this part of the goal
	NoState                      // the manager has not seen the game yet
)

var reasons = [...]struct{ name, phrase string }{
	Ready:          {"ready", "nothing is in its way"},
	Behind:         {"behind", "it comes after"},
	Prerequisite:   {"prerequisite", "it needs a finished"},
	Producer:       {"producer", "it needs a free"},
	Larva:          {"larva", "it needs a larva"},
	Supply:         {"supply", "it needs supply"},
	Minerals:       {"minerals", "it needs minerals"},
	Gas:            {"gas", "it needs gas"},
	Builder:        {"builder", "it needs a free worker"},
	Geyser:         {"geyser", "it needs a free geyser"},
	Unpowered:      {"unpowered", "there is no power for the"},
	Unavailable:    {"unavailable", "no orders can be given to the"},
	SupplyCap:      {"supply cap", "it would pass 200 supply"},
	Full:           {"full", "there is no room in any"},
	NoParent:       {"no parent", "there is an add-on on every"},
	NoSite:         {"no site", "there is nowhere to build the"},
	Refused:        {"refused", "the game refused the order"},
	Unconfirmed:    {"unconfirmed", "the order never showed in the game"},
	AlreadyStarted: {"already started", "it is done or under way"},
	OtherRace:      {"other race", "it belongs to another race"},
	NoIncome:       {"no income", "there is no income to pay for it"},
	Replaced:       {"replaced", "a new plan replaces its build order"},
	Unreachable:    {"unreachable", "no plan reaches it"},
	NoState:        {"no state", "the game has not been seen yet"},
}

func (r Reason) String() string { return reasons[r].name }

// MarshalText writes the reason's name.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// Cause is a reason, with the type that it is about if it is about one.
type Cause struct {
	Reason Reason
	For    game.MetaType
}

func (c Cause) phrase() string {
	switch {
	case c.For != game.None:
		return reasons[c.Reason].phrase + " " + c.For.Label()
	case c.Reason == Behind:
		return "it comes after earlier items"
	}
	return reasons[c.Reason].phrase
}
