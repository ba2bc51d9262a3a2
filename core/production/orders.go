package production

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// MaxOpenOrders is the most orders that can await the game at once; further items wait their turn.
const MaxOpenOrders = 128

// order is an order that the game has yet to confirm.
type order struct {
	game.Order
	item   queue.Item
	recipe *game.Recipe // nil for a cancel
	issued int32
	before game.Unit // the producer when it was given the order
	shown  bool      // the state shows it, if only by latency compensation

	departed, arrives int32    // of its builder
	twins             []uint32 // closed orders for the same type, one of which may be the real laggard
}

// OpenOrders lists the orders that have been given and are not yet confirmed, failed or released.
func (m *Manager) OpenOrders() []game.Order {
	orders := make([]game.Order, 0, len(m.open)+len(m.sentAhead))
	for i := range m.open {
		orders = append(orders, m.open[i].Order)
	}
	for i := range m.sentAhead {
		orders = append(orders, m.sentAhead[i].Order)
	}
	return orders
}

func (m *Manager) hasOpen(kind game.OrderKind, t game.MetaType) bool {
	for i := range m.open {
		if m.open[i].Kind == kind && m.open[i].Type == t {
			return true
		}
	}
	return false
}

// Cancel asks the next Update to cancel what a unit is making, or the unit itself if it is unfinished.
// The manager then takes it for no loss.
func (m *Manager) Cancel(unit int32) error {
	u := m.census.unit(unit)
	switch {
	case u == nil:
		return fmt.Errorf("the last state had no unit with the id %d", unit)
	case !cancellable(u):
		return fmt.Errorf("unit %d, a %s, has nothing to cancel", unit, u.Type.Label())
	case !slices.Contains(m.cancels, unit):
		m.cancels = append(m.cancels, unit)
	}
	return nil
}

func cancellable(u *game.Unit) bool {
	return u.Type.Kind() == game.UnitKind && (!u.Has(game.Completed) || u.Making != game.None)
}

// send adds an order to this frame's result, with a new id unless it has one.
func (m *Manager) send(o game.Order) game.Order {
	if o.ID == 0 {
		m.lastOrder++
		o.ID = m.lastOrder
	}
	m.result.Orders = append(m.result.Orders, o)
	return o
}

func orderFor(kind game.OrderKind, item *queue.Item) game.Order {
	return game.Order{Kind: kind, Type: item.Type, Unit: game.NoUnit, Partner: game.NoUnit, Text: item.Text, Tag: item.Tag}
}

// start orders the item at an index, which must be ready.
func (m *Manager) start(index int, recipe *game.Recipe) {
	c, item := &m.census, m.queue.Take(index)
	o := order{Order: orderFor(game.OrderKindFor(item.Type), &item), item: item, recipe: recipe, issued: c.Frame}
	if recipe.Method == game.Construct {
		m.assignBuilder(&o)
	} else {
		producer, partner := m.chooseProducer(item.Type, recipe)
		o.Unit, o.before = producer.ID, *producer
		if partner != nil {
			o.Partner = partner.ID
		}
		m.pretend(&o, producer)
	}
	o.Order = m.send(o.Order)
	m.open = append(m.open, o)
	m.planner.moved = true
	m.triggers.empty, m.triggers.busyAt, m.triggers.startedAt = false, c.Frame, c.Frame
	m.recount()
}

// cancel orders a unit to give up its work.
func (m *Manager) cancel(u *game.Unit, item *queue.Item) {
	o := orderFor(game.OrderCancel, item)
	o.Type, o.Unit, o.Text = u.Type, u.ID, ""
	m.open = append(m.open, order{Order: m.send(o), item: *item, issued: m.census.Frame, before: *u})
	m.books.inFlight++
}
