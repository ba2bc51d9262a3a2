package queue

import (
	"fmt"

	"quartermaster/core/game"
)

// Item is one entry of a build order: something to make, or a command.
type Item struct {
	ID       uint32 // given by the queue
	Type     game.MetaType
	Priority int32
	// Blocking makes an item that cannot start yet hold back everything below it.
	Blocking bool
	// Background keeps an item of a build order from being made Blocking.
	Background bool
	Text       string // a building's location, or a command as it was written
	Tag        uint32 // the host's own mark, returned in orders and events
	Command    Command
	Amount     int32 // see GasUntil
	Origin     Origin

	arrival uint32 // places the item among equal priorities
}

// Command is what an item does, if it does not simply make its Type.
type Command uint8

// The commands of strategy files. One whose Type is a tech or upgrade is put off until that research
// finishes, and holds nothing up meanwhile.
const (
	Make           Command = iota
	HostCommand            // Text goes to the host
	GasUntil               // gather what the bank lacks of Amount gas, then stop
	StartGas               // put workers on gas
	StopGas                // take workers off gas
	ExtractorTrick         // make Type on the supply of a Drone, which a cancelled Extractor gives back
	Barrier                // nothing below starts until everything above has
	CancelRefinery         // cancel the refinery last begun: the end of an extractor trick
)

// Origin says who queued an item.
type Origin uint8

// The origins of items. A replan keeps FromHost and FromRepair, and replaces the rest.
const (
	FromHost       Origin = iota // queued by itself
	FromBuildOrder               // part of a build order that the host set
	FromOpening                  // part of the strategy's opening book
	FromPlan                     // chosen by a search
	FromRepair                   // added because an item from the host lacked it, or to undo a mishap
)

func (o Origin) String() string {
	return [...]string{"host", "build order", "opening", "plan", "repair"}[o]
}

// MaxText is the most bytes in an item's Text.
const MaxText = 256

// Label is the item's name for players.
func (item *Item) Label() string {
	if item.Command != Make {
		return item.Text
	}
	return item.Type.Label()
}

// Validate says why no queue takes the item, or returns nil.
func (item *Item) Validate() error {
	switch {
	case item.Command > CancelRefinery:
		return fmt.Errorf("unknown command %d", item.Command)
	case item.Origin > FromRepair:
		return fmt.Errorf("unknown origin %d", item.Origin)
	case len(item.Text) > MaxText:
		return fmt.Errorf("an item's text has %d bytes, over the limit of %d", len(item.Text), MaxText)
	case item.Amount < 0:
		return fmt.Errorf("a command's amount is %d, below zero", item.Amount)
	case item.Type >= game.NumTypes:
		return fmt.Errorf("unknown type %d", item.Type)
	case item.Command == Make && !item.Type.Makeable():
		return fmt.Errorf("%v is not something that a player can make", item.Type)
	case item.Command == ExtractorTrick && (!item.Type.Makeable() || item.Type.Recipe(0).Method != game.Hatch):
		return fmt.Errorf("the extractor trick needs a unit that hatches from a larva, not %v", item.Type)
	}
	return nil
}

// Items turns types into a list of items.
func Items(types ...game.MetaType) []Item {
	items := make([]Item, len(types))
	for i, t := range types {
		items[i].Type = t
	}
	return items
}
