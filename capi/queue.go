package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/record"
	"quartermaster/core/sim"
)

// anyQueue is an engine, or a queue on its own.
type anyQueue interface {
	Do(record.Call) (uint32, error)
	explain() []production.Explanation
}

type loneQueue struct{ queue.Queue }

func (q *loneQueue) Do(c record.Call) (uint32, error) { return c.ApplyToQueue(q) }

func (q *loneQueue) SetBuildOrder(list []queue.Item) error {
	return q.Queue.SetBuildOrder(list, queue.FromBuildOrder)
}

func (q *loneQueue) explain() []production.Explanation {
	list := make([]production.Explanation, q.Len())
	for i, item := range q.Items() {
		list[i].Item, list[i].Reason, list[i].Start = item, production.NoState, sim.Never
	}
	return list
}

func withQueue(handle C.qm_queue, body func(anyQueue) error) C.qm_status {
	return guard(func() error { return with(handle, "a queue or an engine", body) })
}

// do makes a call, unless there was an error in reading its arguments.
func do(q anyQueue, c record.Call, err error) error {
	if err == nil {
		_, err = q.Do(c)
	}
	return err
}

//export qm_queue_create
func qm_queue_create(handle *C.qm_queue) C.qm_status {
	return create(handle, func() (*loneQueue, error) { return new(loneQueue), nil })
}

//export qm_queue_item
func qm_queue_item(handle C.qm_queue, metatype C.qm_metatype, priority, blocking C.int32_t) C.qm_status {
	return qm_queue_add(handle, &C.qm_new_item{_type: metatype, at: C.QM_AT_PRIORITY, priority: priority, blocking: blocking}, nil)
}

//export qm_queue_as_highest_priority
func qm_queue_as_highest_priority(handle C.qm_queue, metatype C.qm_metatype, blocking C.int32_t) C.qm_status {
	return qm_queue_add(handle, &C.qm_new_item{_type: metatype, at: C.QM_AT_HIGHEST, blocking: blocking}, nil)
}

//export qm_queue_as_lowest_priority
func qm_queue_as_lowest_priority(handle C.qm_queue, metatype C.qm_metatype, blocking C.int32_t) C.qm_status {
	return qm_queue_add(handle, &C.qm_new_item{_type: metatype, at: C.QM_AT_LOWEST, blocking: blocking}, nil)
}

//export qm_queue_add
func qm_queue_add(handle C.qm_queue, item *C.const_new_item, out *C.uint32_t) C.qm_status {
	return withQueue(handle, func(q anyQueue) error {
		c, err := readNewItem(item)
		if err != nil {
			return err
		}
		id, err := q.Do(c)
		if err == nil && out != nil {
			*out = C.uint32_t(id)
		}
		return err
	})
}

var placings = map[C.int32_t]record.Op{
	C.QM_AT_PRIORITY: record.QueueItem, C.QM_AT_HIGHEST: record.QueueAsHighestPriority, C.QM_AT_LOWEST: record.QueueAsLowestPriority,
}

func readNewItem(item *C.qm_new_item) (record.Call, error) {
	if item == nil {
		return record.Call{}, null("the item")
	}
	op, known := placings[item.at]
	if !known {
		return record.Call{}, fmt.Errorf("%d is no place in a queue: give QM_AT_PRIORITY, QM_AT_HIGHEST or QM_AT_LOWEST", item.at)
	}
	t, badType := readType(&item._type)
	location, badLocation := readOptionalText("the location", item.location)
	if !utf8.ValidString(location) {
		badLocation = errors.New("the location is not UTF-8")
	}
	return record.Call{
		Op: op, Type: t, Priority: int32(item.priority), Blocking: item.blocking != 0, Tag: uint32(item.tag), Location: location,
	}, cmp.Or(badType, badLocation)
}

//export qm_queue_remove
func qm_queue_remove(handle C.qm_queue, id C.uint32_t) C.qm_status {
	return withQueue(handle, func(q anyQueue) error { return do(q, record.Call{Op: record.Remove, Item: uint32(id)}, nil) })
}

//export qm_set_build_order
func qm_set_build_order(handle C.qm_queue, order *C.const_metatype, count C.uint32_t) C.qm_status {
	return withQueue(handle, func(q anyQueue) error {
		types, err := readTypes("the build order", order, count)
		return do(q, record.Call{Op: record.SetBuildOrder, Types: types}, err)
	})
}

//export qm_queue_items
func qm_queue_items(handle C.qm_queue, items *C.qm_item, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return withQueue(handle, func(q anyQueue) error { return writeList(q.explain(), items, capacity, count, writeItem) })
}

func writeItem(e *production.Explanation, to *C.qm_item) {
	*to = C.qm_item{
		id: C.uint32_t(e.ID), _type: code(e.Type), priority: C.int32_t(e.Priority), blocking: flag(e.Blocking), tag: C.uint32_t(e.Tag),
		wait: C.int32_t(e.Reason), waits_for: code(e.For), expected_start: -1,
	}
	if e.Start != sim.Never {
		to.expected_start = C.int32_t(e.Start)
	}
	putText(to.text[:], e.Text)
	putText(to.why[:], e.String())
}
