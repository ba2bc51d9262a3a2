package production

import (
	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/sim"
)

// lookAhead is how far down the queue a review looks for builders to send and items to start early.
const lookAhead = 16

// forecast predicts when the first items of the queue will be ordered.
type forecast struct {
	fresh  bool
	starts []int32 // by index in the queue; sim.Never for an item that cannot start as things stand
	trial  []int32

	rules                 sim.Rules
	state, before, passed sim.State
	skipped               []int
}

// predict returns the starts of at least the first few items, valid until anything changes.
func (m *Manager) predict(few int) []int32 {
	f, items := &m.forecast, m.queue.Items()
	items = items[:min(few, len(items))]
	if f.fresh && len(f.starts) >= len(items) {
		return f.starts
	}
	// An order goes out when it can be paid for, and holds nothing up while its builder walks.
	model := m.model
	model.Travel, model.ExpansionTravel, model.Latency = 0, 0, 0
	m.playQueue(&model, items)
	f.fresh = true
	return f.starts
}

// playQueue leaves the starts of some items, under a model, in the forecast.
func (m *Manager) playQueue(model *sim.Model, items []queue.Item) {
	f := &m.forecast
	var room game.Counts
	for i := range items {
		if makesType(&items[i]) {
			room[items[i].Type]++
		}
	}
	mustCompile(&f.rules, model, m.position(), &room)
	m.resetForecast()
	f.starts, f.fresh = m.playItems(f.starts[:0], items), false
}

// mustCompile is for a model that was checked and a position from a census, which is always in range.
func mustCompile(rules *sim.Rules, model *sim.Model, from *sim.Position, room *game.Counts) {
	if err := rules.Compile(model, from, room); err != nil {
		panic(err)
	}
}

func makesType(item *queue.Item) bool {
	return item.Command == queue.Make || item.Command == queue.ExtractorTrick
}

func (m *Manager) resetForecast() {
	m.forecast.rules.Reset(&m.forecast.state)
	m.forecast.state.Withhold(m.options.Limits.ReserveMinerals, m.options.Limits.ReserveGas)
	m.forecast.state.GatherGas(m.gasLeft())
}

// playItems appends the frame at which each item starts. One that is not blocking is passed by
// the host's items until its own frame comes.
func (m *Manager) playItems(starts []int32, items []queue.Item) []int32 {
	const mostSkipped = 8
	f := &m.forecast
	f.skipped = f.skipped[:0]
	for i := range items {
		item := &items[i]
		starts = append(starts, sim.Never)
		if m.isSetAside(item) {
			continue
		}
		due := sim.Never
		if len(f.skipped) > 0 && len(f.skipped) < mostSkipped && item.Origin != queue.FromPlan {
			due = m.tryItem(item)
		}
		m.playSkipped(starts, items, due)
		if item.Blocking {
			starts[i] = m.playItem(&f.state, item)
		} else {
			f.skipped = append(f.skipped, i)
		}
	}
	m.playSkipped(starts, items, sim.Never)
	return starts
}

// playSkipped plays, earliest first, the skipped items that can start by a frame.
func (m *Manager) playSkipped(starts []int32, items []queue.Item, by int32) {
	for f := &m.forecast; len(f.skipped) > 0; {
		first, frame := 0, sim.Never
		for k, i := range f.skipped {
			if start := m.tryItem(&items[i]); start < frame {
				first, frame = k, start
			}
		}
		if frame > by {
			return
		}
		starts[f.skipped[first]] = m.playItem(&f.state, &items[f.skipped[first]])
		f.skipped = append(f.skipped[:first], f.skipped[first+1:]...)
	}
}

func (m *Manager) tryItem(item *queue.Item) int32 {
	m.forecast.passed.CopyFrom(&m.forecast.state)
	return m.playItem(&m.forecast.passed, item)
}

// playItem advances a state past an item and returns its frame, or leaves the state and returns sim.Never.
func (m *Manager) playItem(s *sim.State, item *queue.Item) int32 {
	_, gas := s.Bank()
	switch item.Command {
	case queue.Make, queue.ExtractorTrick:
		m.forecast.before.CopyFrom(s)
		if s.Do(item.Type) != sim.NoWait {
			s.CopyFrom(&m.forecast.before)
			return sim.Never
		}
	case queue.GasUntil:
		s.GatherGas(max(0, item.Amount-gas/sim.Scale))
	case queue.StartGas:
		s.GatherGas(keepGathering)
	case queue.StopGas:
		s.GatherGas(0)
	}
	return s.Frame()
}

// delaysEarlier reports whether starting an item now would hold up any above it.
func (m *Manager) delaysEarlier(index int) bool {
	const slack = 2 // the model's rounding
	f, items := &m.forecast, m.queue.Items()
	starts := m.predict(lookAhead + 1)
	m.resetForecast()
	if m.playItem(&f.state, &items[index]) > m.census.Frame+m.census.Latency+slack {
		return true
	}
	f.trial = m.playItems(f.trial[:0], items[:index])
	for i, start := range f.trial {
		if start > starts[i]+slack {
			return true
		}
	}
	return false
}

// heldUp reports whether an item is below a blocking one whose start cannot be foreseen.
func (m *Manager) heldUp(starts []int32, index int) bool {
	for i := range index {
		if item := &m.queue.Items()[i]; starts[i] == sim.Never && item.Blocking && !m.isSetAside(item) {
			return true
		}
	}
	return false
}
