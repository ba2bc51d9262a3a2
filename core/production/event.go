package production

import (
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	EventTrigger EventKind = iota + 1 // Trigger fired, over Type if it is not None
	EventReplan                       // after Trigger, a plan of Count items that should meet the goal at Finish
	EventStart                        // the game shows Order under way, or a command was carried out
	EventRetry                        // Order failed, and its item is back in the queue
	EventRepair                       // Added was put ahead of the item, which lacked it
	EventDrop                         // the item, or a part of the goal, was given up
)

func (k EventKind) String() string {
	return [...]string{"none", "trigger", "replan", "start", "retry", "repair", "drop"}[k]
}

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// Event is something that the host may want to know of, but need not act on.
type Event struct {
	Kind    EventKind
	Frame   int32
	Trigger Trigger
	Type    game.MetaType
	Cause
	Added            game.MetaType // None if the repair was to put workers back on gas
	Item, Order, Tag uint32
	Count, Finish    int32
	Text             string // the item's location or command
}

// String is the event as a line for players.
func (e Event) String() string {
	name := e.Type.Label()
	if e.Type == game.None {
		name = e.Text
	} else if e.Text != "" {
		name += " @ " + e.Text
	}
	switch e.Kind {
	case EventTrigger:
		if e.Type == game.None {
			return "trigger: " + e.Trigger.String()
		}
		return fmt.Sprintf("trigger: %v (%s)", e.Trigger, name)
	case EventReplan:
		return fmt.Sprintf("replan: %d to start, done by %s", e.Count, game.Clock(e.Finish))
	case EventRetry:
		return fmt.Sprintf("retry %s: %s", name, e.phrase())
	case EventRepair:
		if e.Added == game.None {
			return fmt.Sprintf("repair: back on gas for %s", name)
		}
		return fmt.Sprintf("repair: %s before %s, as %s", e.Added.Label(), name, e.phrase())
	case EventDrop:
		return fmt.Sprintf("drop %s: %s", name, e.phrase())
	}
	return name
}

// report adds an event to this frame's result, and returns it for further details.
func (m *Manager) report(kind EventKind, item *queue.Item, cause Cause) *Event {
	m.result.Events = append(m.result.Events, Event{
		Kind: kind, Frame: m.census.Frame, Type: item.Type, Cause: cause, Item: item.ID, Tag: item.Tag, Text: item.Text,
	})
	return &m.result.Events[len(m.result.Events)-1]
}
