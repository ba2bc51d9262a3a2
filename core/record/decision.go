package record

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/production"
)

// Decision is what a recording keeps of an update's result.
type Decision struct {
	Orders []game.Order
	Events []Event
	Wants  production.Wants
}

// Event is what a recording keeps of a production.Event.
type Event struct {
	Kind    production.EventKind
	Trigger production.Trigger
	Reason  production.Reason
	Type    game.MetaType
	Item    uint32
	Finish  int32
}

func brief(e *production.Event) Event {
	return Event{Kind: e.Kind, Trigger: e.Trigger, Reason: e.Reason, Type: e.Type, Item: e.Item, Finish: e.Finish}
}

// maxDecision bounds the orders, and the events, of one frame.
const maxDecision = 1 << 16

func appendDecision(b []byte, r *production.Result) []byte {
	b = appendNumber(b, len(r.Orders))
	for i := range r.Orders {
		o := &r.Orders[i]
		b = appendSigned(b, int32(o.ID), int32(o.Kind), code(o.Type), o.Unit, o.Partner, o.Count, o.StartFrame, int32(o.Tag))
		b = appendText(b, o.Text)
	}
	b = appendNumber(b, len(r.Events))
	for i := range r.Events {
		e := brief(&r.Events[i])
		b = appendSigned(b, int32(e.Kind), int32(e.Trigger), int32(e.Reason), code(e.Type), int32(e.Item), e.Finish)
	}
	return appendSigned(b, int32(r.Wants))
}

func (d *Decision) read(c *cursor) {
	d.Orders, d.Events = d.Orders[:0], d.Events[:0]
	for left := c.number(maxDecision); left > 0 && !c.failed; left-- {
		d.Orders = append(d.Orders, game.Order{
			ID: uint32(c.signed()), Kind: game.OrderKind(c.signed()), Type: typeOf(c.signed()), Unit: c.signed(),
			Partner: c.signed(), Count: c.signed(), StartFrame: c.signed(), Tag: uint32(c.signed()), Text: c.text(),
		})
	}
	for left := c.number(maxDecision); left > 0 && !c.failed; left-- {
		d.Events = append(d.Events, Event{
			Kind: production.EventKind(c.signed()), Trigger: production.Trigger(c.signed()), Reason: production.Reason(c.signed()),
			Type: typeOf(c.signed()), Item: uint32(c.signed()), Finish: c.signed(),
		})
	}
	d.Wants = production.Wants(c.signed())
}

// compare describes the first way in which a result departs from the decision, or is empty.
func (d *Decision) compare(r *production.Result) string {
	for i := range max(len(d.Orders), len(r.Orders)) {
		if i >= min(len(d.Orders), len(r.Orders)) || d.Orders[i] != r.Orders[i] {
			return fmt.Sprintf("the recording has %s, and the replay %s", describe(d.Orders, i), describe(r.Orders, i))
		}
	}
	if !slices.EqualFunc(d.Events, r.Events, func(a Event, b production.Event) bool { return a == brief(&b) }) {
		return fmt.Sprintf("the replay has other events than the %d recorded: %v", len(d.Events), r.Events)
	}
	if d.Wants != r.Wants {
		return "the recording and the replay ask the host for different things"
	}
	return ""
}

func describe(orders []game.Order, i int) string {
	if i >= len(orders) {
		return "no order"
	}
	o := &orders[i]
	return fmt.Sprintf("order %d (kind %d, %s, unit %d)", o.ID, uint8(o.Kind), o.Type.Label(), o.Unit)
}
