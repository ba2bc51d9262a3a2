// Package queue holds the BuildOrderQueue: items in order of priority, and of arrival among equals.
package queue

import (
	"fmt"
	"math"
	"slices"
	"sort"
)

// MaxItems is the most items in a queue.
const MaxItems = 4096

// priorityStep is the gap that the convenience calls leave, so that an item can be put in between.
const priorityStep = 10

// ErrFull refuses an item or a list that would take the queue past MaxItems.
var ErrFull = fmt.Errorf("the queue would hold more than %d items", MaxItems)

// Queue is a BuildOrderQueue. The zero value is empty, and a refused call changes nothing.
type Queue struct {
	items  []Item // highest priority first
	lastID uint32
}

// Items returns the items, highest priority first. The slice is the queue's own: it is only
// for reading, and only until the next change.
func (q *Queue) Items() []Item { return q.items }

// Len is the number of items.
func (q *Queue) Len() int { return len(q.items) }

// Index finds an item by its id, or returns -1.
func (q *Queue) Index(id uint32) int {
	for i := range q.items {
		if q.items[i].ID == id {
			return i
		}
	}
	return -1
}

// QueueItem adds an item at its Priority, after those that have the same, and returns its id.
func (q *Queue) QueueItem(item Item) (uint32, error) {
	return q.insert(sort.Search(len(q.items), func(i int) bool { return q.items[i].Priority < item.Priority }), item)
}

// QueueAsHighestPriority adds an item above all others, choosing its Priority.
func (q *Queue) QueueAsHighestPriority(item Item) (uint32, error) {
	item.Priority = 0
	if len(q.items) > 0 {
		item.Priority = min(q.items[0].Priority, math.MaxInt32-priorityStep) + priorityStep
	}
	return q.insert(0, item)
}

// QueueAsLowestPriority adds an item below all others, choosing its Priority.
func (q *Queue) QueueAsLowestPriority(item Item) (uint32, error) {
	item.Priority = q.belowAll()
	return q.insert(len(q.items), item)
}

// InsertBefore adds an item just above the one at an index, with that one's Priority.
func (q *Queue) InsertBefore(index int, item Item) (uint32, error) {
	item.Priority = q.items[index].Priority
	id, err := q.insert(index, item)
	if err == nil {
		q.items[index].arrival = q.items[index+1].arrival
	}
	return id, err
}

// SetBuildOrder clears the queue and inserts a list in order, all blocking.
func (q *Queue) SetBuildOrder(list []Item, origin Origin) error {
	return q.Replace(func(*Item) bool { return true }, list, origin)
}

// Replace removes the items that match and adds a list below the rest, in order and all blocking.
func (q *Queue) Replace(matches func(*Item) bool, list []Item, origin Origin) error {
	size := len(list)
	for i := range q.items {
		if !matches(&q.items[i]) {
			size++
		}
	}
	if size > MaxItems {
		return ErrFull
	}
	for i, item := range list {
		item.Origin = origin
		if err := item.Validate(); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	q.RemoveFunc(matches)
	priority := q.belowAll()
	for _, item := range list {
		item.Priority, item.Blocking, item.Origin = priority, !item.Background, origin
		q.items = append(q.items, q.stamp(item))
	}
	return nil
}

// Take removes the item at an index and returns it.
func (q *Queue) Take(index int) Item {
	item := q.items[index]
	q.items = slices.Delete(q.items, index, index+1)
	return item
}

// Restore puts a taken item back in its old place, with its old id.
func (q *Queue) Restore(item Item) error {
	if len(q.items) >= MaxItems {
		return ErrFull
	}
	index := slices.IndexFunc(q.items, func(other Item) bool {
		return other.Priority < item.Priority || other.Priority == item.Priority && other.arrival >= item.arrival
	})
	if index < 0 {
		index = len(q.items)
	}
	q.items = slices.Insert(q.items, index, item)
	return nil
}

// Promote moves the item at one index to just above the item at an earlier one, whose Priority and
// Blocking it takes, and gives it a new origin.
func (q *Queue) Promote(from, to int, origin Origin) {
	item := q.Take(from)
	item.Origin = origin
	item.Priority, item.Blocking, item.arrival = q.items[to].Priority, q.items[to].Blocking, q.items[to].arrival
	q.items = slices.Insert(q.items, to, item)
}

// Remove takes out the item with an id.
func (q *Queue) Remove(id uint32) error {
	index := q.Index(id)
	if index < 0 {
		return fmt.Errorf("no item in the queue has the id %d", id)
	}
	q.Take(index)
	return nil
}

// RemoveFunc takes out every item that matches, and returns their number.
func (q *Queue) RemoveFunc(matches func(*Item) bool) int {
	kept := q.items[:0]
	for i := range q.items {
		if !matches(&q.items[i]) {
			kept = append(kept, q.items[i])
		}
	}
	removed := len(q.items) - len(kept)
	clear(q.items[len(kept):])
	q.items = kept
	return removed
}

// Clear empties the queue.
func (q *Queue) Clear() { q.items = slices.Delete(q.items, 0, len(q.items)) }

func (q *Queue) belowAll() int32 {
	if len(q.items) == 0 {
		return 0
	}
	return max(q.items[len(q.items)-1].Priority, math.MinInt32+priorityStep) - priorityStep
}

func (q *Queue) insert(index int, item Item) (uint32, error) {
	if len(q.items) >= MaxItems {
		return 0, ErrFull
	}
	if err := item.Validate(); err != nil {
		return 0, err
	}
	q.items = slices.Insert(q.items, index, q.stamp(item))
	return q.lastID, nil
}

func (q *Queue) stamp(item Item) Item {
	q.lastID++
	item.ID, item.arrival = q.lastID, q.lastID
	return item
}
