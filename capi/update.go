package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"quartermaster/core/game"
	"quartermaster/core/production"
)

// maxWaiting bounds what an engine keeps for a host that never collects it.
const maxWaiting = 20_000

// outbox holds what the engine has decided until the host has room for it.
type outbox struct {
	orders []game.Order
	events []production.Event
	wants  production.Wants
}

func (o *outbox) len() int { return len(o.orders) + len(o.events) }

func (o *outbox) checkRoom() error {
	if o.len() > maxWaiting {
		return fmt.Errorf("over %d orders and events are waiting: collect them with qm_poll", maxWaiting)
	}
	return nil
}

// update plays a frame. It leaves the events in the outbox, and returns the orders.
func (e *engine) update(s *game.State) ([]game.Order, error) {
	if s.Race != e.race {
		return nil, fail(C.QM_ERROR_STATE, "the state is of a player of %v, and the engine plays %v", s.Race, e.race)
	}
	result, err := e.Update(s)
	if err != nil {
		return nil, badState(err)
	}
	e.frame, e.outbox.wants = s.Frame, result.Wants
	e.outbox.events = append(e.outbox.events, result.Events...)
	if err := e.TakeFailure(); err != nil {
		e.outbox.events = append(e.outbox.events, production.Event{
			Kind: C.QM_EVENT_RECORDING_FAILED, Frame: s.Frame, Text: "the recording has stopped: " + err.Error(),
		})
	}
	return result.Orders, nil
}

//export qm_update
func qm_update(handle C.qm_engine, state *C.const_byte, size C.uint32_t, out *C.qm_output) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		if err := cmp.Or(checkOutput(out), e.outbox.checkRoom()); err != nil {
			return err
		}
		if err := readState(state, size, &e.state); err != nil {
			return err
		}
		orders, err := e.update(&e.state)
		if err != nil {
			return err
		}
		e.outbox.orders = append(e.outbox.orders, orders...)
		e.deliver(out)
		return nil
	})
}

//export qm_poll
func qm_poll(handle C.qm_engine, out *C.qm_output) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		err := checkOutput(out)
		if err == nil {
			e.deliver(out)
		}
		return err
	})
}

func checkOutput(out *C.qm_output) error {
	switch {
	case out == nil:
		return null("the output")
	case out.orders == nil && out.order_capacity > 0:
		return null("the output's array of orders")
	}
	return nil
}

func (e *engine) deliver(out *C.qm_output) {
	if out.events == nil {
		e.outbox.events = e.outbox.events[:0]
	}
	out.order_count = take(&e.outbox.orders, out.orders, out.order_capacity, writeOrder)
	out.event_count = take(&e.outbox.events, out.events, out.event_capacity, writeEvent)
	out.more, out.wants = C.uint32_t(e.outbox.len()), C.int32_t(e.outbox.wants)

	minerals, gas := e.Manager.Reserved()
	out.reserved_minerals, out.reserved_gas = C.int32_t(minerals), C.int32_t(gas)
	out.queue_length, out.searching = C.uint32_t(len(e.Manager.Items())), flag(e.Manager.Plan().Searching)
}

// take moves as many items as fit from the front of a list into the caller's array.
func take[From, To any](list *[]From, items *To, capacity C.uint32_t, convert func(*From, *To)) C.uint32_t {
	to := unsafe.Slice(items, min(C.uint32_t(len(*list)), capacity))
	for i := range to {
		convert(&(*list)[i], &to[i])
	}
	*list = slices.Delete(*list, 0, len(to))
	return C.uint32_t(len(to))
}

func writeOrder(o *game.Order, to *C.qm_order) {
	*to = C.qm_order{
		id: C.uint32_t(o.ID), kind: C.int32_t(o.Kind), _type: code(o.Type), unit: C.int32_t(o.Unit), partner: C.int32_t(o.Partner),
		count: C.int32_t(o.Count), start_frame: C.int32_t(o.StartFrame), tag: C.uint32_t(o.Tag),
	}
	putText(to.text[:], o.Text)
}

func writeEvent(e *production.Event, to *C.qm_event) {
	*to = C.qm_event{
		kind: C.int32_t(e.Kind), frame: C.int32_t(e.Frame), trigger: C.int32_t(e.Trigger), _type: code(e.Type),
		reason: C.int32_t(e.Reason), about: code(e.For), item: C.uint32_t(e.Item), order: C.uint32_t(e.Order), tag: C.uint32_t(e.Tag),
	}
	putText(to.text[:], e.String())
}
