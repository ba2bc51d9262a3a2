package record

import (
	"errors"
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/search"
	"quartermaster/core/strategy"
)

// Op names a call. The names are part of the file format.
type Op string

// The calls that change a manager, other than an update.
const (
	SetOptions             Op = "set_options"
	UseStrategy            Op = "use_strategy"
	QueueItem              Op = "queue_item"
	QueueAsHighestPriority Op = "queue_as_highest_priority"
	QueueAsLowestPriority  Op = "queue_as_lowest_priority"
	Remove                 Op = "remove"
	SetBuildOrder          Op = "set_build_order"
	SetPlan                Op = "set_plan"
	SetGoal                Op = "set_goal"
	ClearGoal              Op = "clear_goal"
	Trigger                Op = "trigger"
	EnableTrigger          Op = "enable_trigger"
	Cancel                 Op = "cancel"
)

// Call is a call and its arguments. It is stored as JSON, so a field's name must never change.
type Call struct {
	Op      Op
	Options *production.Options `json:",omitempty"`

	Strategy string         `json:",omitempty"`
	Source   []byte         `json:",omitempty"` // the whole strategy file
	File     *strategy.File `json:"-"`          // Source, if it has been read already

	Type     game.MetaType `json:",omitempty"`
	Priority int32         `json:",omitempty"`
	Blocking bool          `json:",omitempty"`
	Tag      uint32        `json:",omitempty"`
	Location string        `json:",omitempty"`

	Item    uint32          `json:",omitempty"`
	Unit    int32           `json:",omitempty"`
	Types   []game.MetaType `json:",omitempty"`
	Goal    search.Goal     `json:",omitempty"`
	Trigger uint8           `json:",omitempty"`
	Enabled bool            `json:",omitempty"`
}

// Queue is what a manager has in common with a queue on its own.
type Queue interface {
	QueueItem(queue.Item) (uint32, error)
	QueueAsHighestPriority(queue.Item) (uint32, error)
	QueueAsLowestPriority(queue.Item) (uint32, error)
	Remove(id uint32) error
	SetBuildOrder([]queue.Item) error
}

// ApplyToQueue makes a call that concerns only a queue, and returns the id of any item that it adds.
func (c *Call) ApplyToQueue(q Queue) (uint32, error) {
	item := queue.Item{Type: c.Type, Priority: c.Priority, Blocking: c.Blocking, Tag: c.Tag, Text: c.Location}
	switch c.Op {
	case QueueItem:
		return q.QueueItem(item)
	case QueueAsHighestPriority:
		return q.QueueAsHighestPriority(item)
	case QueueAsLowestPriority:
		return q.QueueAsLowestPriority(item)
	case Remove:
		return 0, q.Remove(c.Item)
	case SetBuildOrder:
		return 0, q.SetBuildOrder(queue.Items(c.Types...))
	}
	return 0, fmt.Errorf("unknown call %.40q", c.Op)
}

func (c *Call) apply(m *production.Manager) (uint32, error) {
	switch c.Op {
	case SetOptions:
		if c.Options == nil {
			return 0, errors.New("no options were given")
		}
		return 0, m.SetOptions(*c.Options)
	case UseStrategy:
		return 0, c.useStrategy(m)
	case SetPlan:
		return 0, m.SetPlan(queue.Items(c.Types...))
	case SetGoal:
		return 0, m.SetGoal(c.Goal)
	case ClearGoal:
		m.ClearGoal()
		return 0, nil
	case Trigger:
		return 0, m.Trigger(production.Trigger(c.Trigger))
	case EnableTrigger:
		return 0, m.SetTrigger(production.Trigger(c.Trigger), c.Enabled)
	case Cancel:
		return 0, m.Cancel(c.Unit)
	}
	return c.ApplyToQueue(m)
}

func (c *Call) useStrategy(m *production.Manager) (err error) {
	file := c.File
	if file == nil {
		if file, err = strategy.Parse("the recorded strategy file", c.Source); err != nil {
			return err
		}
	}
	s, err := file.Find(c.Strategy)
	if err != nil {
		return err
	}
	return m.SetStrategy(s)
}
