// Package production is the production manager. Each frame it reads the game's state, follows the
// orders that it gave, starts what can start, repairs what never could, and plans anew when a
// trigger fires.
//
// A Manager reads no clock and starts no goroutine, so the same calls always give the same results.
// It is not safe for concurrent use. A call that returns an error has changed nothing.
package production

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// reviewFrames is the longest time between two reviews: the slower work of looking down the queue,
// which is also done at once after any change.
const reviewFrames = 8

// Manager runs one player's production for one game.
type Manager struct {
	options  Options
	strategy *strategy.Strategy
	queue    queue.Queue
	result   Result
	playing  bool  // it has seen a state
	reviewAt int32 // the frame of the next review

	census   census
	books    books
	surveyor surveyor
	forecast forecast
	model    sim.Model // options.Model, corrected by learner
	learner  learner

	lastOrder     uint32
	open          []order
	cancels       []int32 // units, for the next Update
	sentAhead     []preparation
	seesBuilders  bool // the host flags workers as Constructing
	builderSeenAt int32
	setbacks      [game.NumTypes]setback
	upkeep        upkeep
	gas           gasControl
	putOff        []putOffCommand

	triggers triggers
	planner  planner
}

// Result is what the host is to do and to know in one frame. The next Update reuses its slices.
type Result struct {
	Orders []game.Order
	Events []Event
	Wants  Wants
}

// Wants is what the manager asks of the host after a trigger.
type Wants uint8

// What the manager can ask for. See Planning.
const (
	WantsNothing Wants = iota
	WantsGoal
	WantsPlan
)

// New makes a manager with an empty queue. The first state tells it the player's race.
func New(options Options) (*Manager, error) {
	m := &Manager{gas: gasControl{until: keepGathering, ordered: -1}}
	if err := m.SetOptions(options); err != nil {
		return nil, err
	}
	return m, nil
}

// Options returns the options in force.
func (m *Manager) Options() Options {
	options := m.options
	options.Limits.Caps = slices.Clone(options.Limits.Caps)
	return options
}

// SetOptions changes the options. The current plan stands; a new Model starts learning afresh.
func (m *Manager) SetOptions(options Options) error {
	if err := options.validate(); err != nil {
		return err
	}
	if options.Model != m.options.Model || options.NoLearning {
		m.model, m.learner = options.Model, learner{}
	}
	options.Limits.Caps = slices.Clone(options.Limits.Caps)
	m.options = options
	m.planner.searching = m.planner.searching && options.Planning <= AskForGoal
	m.edited()
	return nil
}

// SetStrategy makes a strategy's rules the source of goals, and its opening the build order.
// Items that the host queued one by one stay ahead of it.
func (m *Manager) SetStrategy(s *strategy.Strategy) error {
	switch {
	case s == nil:
		return fmt.Errorf("no strategy was given")
	case m.playing && s.Race != m.census.Race:
		return fmt.Errorf("the strategy %.60q is for %v, and the player is %v", s.Name, s.Race, m.census.Race)
	}
	if err := m.replaceBuildOrder(openingItems(s.Opening), queue.FromOpening); err != nil {
		return fmt.Errorf("the opening of %.60q: %w", s.Name, err)
	}
	m.strategy = s
	return nil
}

// Update takes one frame's state and returns the orders to give now. It keeps no reference to the state.
// Frames may be skipped or repeated, but never run backwards.
func (m *Manager) Update(s *game.State) (Result, error) {
	if err := m.admit(s); err != nil {
		return Result{}, err
	}
	m.result = Result{Orders: m.result.Orders[:0], Events: m.result.Events[:0]}
	m.observe(s)
	review := s.Frame >= m.reviewAt
	if review {
		m.expireSites()
		m.learn()
		m.maintain()
	}
	m.dispatch(review)
	if m.plan() {
		review = true
		m.dispatch(review)
	}
	if review || len(m.result.Orders) > 0 {
		m.staffGas()
		m.sendBuildersAhead()
		m.reviewAt = s.Frame + reviewFrames
	}
	return m.result, nil
}

func (m *Manager) admit(s *game.State) error {
	if err := checkState(s); err != nil {
		return err
	}
	switch c := &m.census; {
	case m.playing && s.Frame < c.Frame:
		return fmt.Errorf("frame %d comes after frame %d: each game needs a new engine", s.Frame, c.Frame)
	case m.playing && s.Race != c.Race:
		return fmt.Errorf("the player was %v and is now %v: each game needs a new engine", c.Race, s.Race)
	case m.strategy != nil && s.Race != m.strategy.Race:
		return fmt.Errorf("the player is %v, and the strategy %.60q is for %v", s.Race, m.strategy.Name, m.strategy.Race)
	}
	return nil
}

// observe takes the census, and settles the open orders and the triggers against it.
func (m *Manager) observe(s *game.State) {
	c := &m.census
	previous, unspent := c.Frame, c.Minerals-c.GatheredMinerals
	c.take(s)
	if m.playing {
		m.triggers.noteBalance(c, c.Minerals-c.GatheredMinerals-unspent)
	}
	m.gas.hideBarren(c)
	m.takeRefusals(s.Refusals)
	m.followCommands(previous)
	m.recount()
	m.surveyor.watchDepots(c)
	if c.roster.refresh(c) {
		m.reviewAt = 0
		if m.playing {
			m.noteChanges()
		}
	}
	m.playing = true
	m.noteEnemies(s.Enemies)
	for _, id := range m.cancels {
		if u := c.unit(id); u != nil && cancellable(u) {
			m.cancel(u, &queue.Item{})
		}
	}
	m.cancels = m.cancels[:0]
}

// edited notes a change to the queue, other than an item's start.
func (m *Manager) edited() {
	m.reviewAt, m.forecast.fresh, m.planner.moved = 0, false, true
}
