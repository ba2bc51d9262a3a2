package sim

import "quartermaster/core/game"

// State is a game at the frame where its last step started. Work in progress is not waited through:
// each thing is entered at once, with the frame from which it can be used.
// Get one from Rules.Reset or CopyFrom; assigning one State to another shares memory.
type State struct {
	rules *Rules
	cells []int32 // counters, ready frames and rings, laid out by Rules
	ledger
}

// ledger is the part of a State that has the same shape under all Rules.
type ledger struct {
	frame                int32
	minerals, gas        int32
	mineralRate, gasRate int32
	nextChange           int32 // the frame until which the rates hold
	gasWanted            int32 // the bank at which workers leave gas
	supplyUsed           int32
	supplyCredited       int32 // from providers that have left the supplies ring
	freeSites            int32
	lastEnd              int32
	passed               int32 // changes of income
	stocks               [numStocks]int32
}

// CopyFrom makes the state equal to another. It allocates only the first time.
func (s *State) CopyFrom(other *State) {
	s.rules, s.ledger = other.rules, other.ledger
	s.cells = append(s.cells[:0], other.cells...)
}

// rule finds the rule for the next step of a type, or nil if there is no room for one.
func (s *State) rule(t game.MetaType) *rule {
	entry := &s.rules.types[t]
	left := s.cells[entry.room]
	if left <= 0 {
		return nil
	}
	return &s.rules.rules[entry.rule+(left-1)&entry.levelMask]
}

// producerAt is the frame from which something is free to make the rule's product.
func (s *State) producerAt(r *rule) int32 {
	free := r.producers[0].from.peek(s.cells, 0)
	if r.method == game.Load && free != Never {
		return max(free>>stampShift, s.upgradeAt(r))
	}
	if r.takes > 1 && free != Never {
		return r.producers[0].from.peek(s.cells, 1)
	}
	for i := int32(1); i < r.choices; i++ {
		free = min(free, r.producers[i].from.peek(s.cells, 0))
	}
	return free
}

// upgradeAt is the frame from which the next holder has the upgrade that it needs to take more.
func (s *State) upgradeAt(r *rule) int32 {
	if r.upgraded > 0 && detailOf(r.producers[0].from.peek(s.cells, 0)) <= r.upgraded {
		return s.cells[r.upgrade]
	}
	return 0
}

// Do advances to the first frame at which a step can start, starts it and returns NoWait.
// If it never can, Do returns what it lacks, and the state is of no further use.
func (s *State) Do(t game.MetaType) Wait {
	r := s.rule(t)
	if r == nil {
		return NoRoom
	}
	cells := s.cells
	start := max(s.frame, r.notBefore, cells[r.needs[0]], cells[r.needs[1]], cells[r.needs[2]])
	if start == Never {
		return WaitPrerequisite
	}
	if r.method != game.Construct {
		if start = max(start, s.producerAt(r)); start == Never {
			return r.noProducer
		}
	}
	if r.supply > 0 {
		needed := s.supplyUsed + r.supply
		for needed > s.supplyCredited {
			if s.rules.supplies.peek(cells, 0) == Never {
				return WaitSupply
			}
			start = max(start, s.creditSupply())
		}
	}
	if r.slot != unused {
		if cells[r.slot]--; cells[r.slot] < 0 {
			return r.noSlot
		}
	}
	if lack := s.saveUp(r, start); lack != NoWait {
		return lack
	}
	cells[s.rules.types[t].room]--
	s.start(r)
	return NoWait
}

// creditSupply counts the next provider's supply, and returns the frame from which it has it.
func (s *State) creditSupply() int32 {
	next := s.rules.supplies.peek(s.cells, 0)
	s.rules.supplies.drop(s.cells, 1)
	s.supplyCredited = min(s.supplyCredited+detailOf(next), game.MaxSupply)
	return next >> stampShift
}

// saveUp advances to the first frame, no earlier than the one given, with the price and a builder at hand.
func (s *State) saveUp(r *rule, earliest int32) Wait {
	for ; ; s.passChange() {
		if s.nextChange <= earliest && s.nextChange != horizon {
			continue
		}
		start, lack := max(earliest, s.frame), WaitMinerals
		if s.minerals < r.minerals && r.minerals > 0 {
			start = max(start, s.frame+framesToEarn(r.minerals-s.minerals, s.mineralRate))
		}
		if s.gas < r.gas && r.gas > 0 {
			if paid := s.frame + framesToEarn(r.gas-s.gas, s.gasRate); paid > start {
				start, lack = paid, WaitGas
			}
		}
		if r.method == game.Construct && s.stocks[miners] <= 0 {
			start, lack = horizon, WaitWorker
		}
		if start < s.nextChange {
			s.earnUntil(start)
			return NoWait
		}
		if s.nextChange == horizon {
			return lack
		}
	}
}

// start pays for a step and enters all that follows from it.
func (s *State) start(r *rule) {
	cells, end := s.cells, s.frame+r.frames
	s.lastEnd = end
	s.minerals -= r.minerals
	s.gas -= r.gas
	if s.gasWanted != allGas {
		s.gasWanted -= r.gas
	}
	s.supplyUsed += r.supply
	switch r.method {
	case game.Construct:
		s.sendBuilder(r)
	case game.Hatch:
		larvae := r.producers[0].from
		next := s.rules.larvaAfter(larvae.peek(cells, 0), s.frame)
		larvae.drop(cells, 1)
		larvae.push(cells, next)
	case game.Load:
		holders := r.producers[0].from
		space := detailOf(holders.peek(cells, 0))
		holders.drop(cells, 1)
		holders.push(cells, holderStamp(end, space-1))
	default:
		p := &r.producers[0]
		for i := int32(1); i < r.choices && p.from.peek(cells, 0) > s.frame; i++ {
			p = &r.producers[i]
		}
		p.from.drop(cells, r.takes)
		if p.to.at != unused {
			p.to.push(cells, end)
		}
	}
	if r.matters {
		s.enter(&r.effects, end+s.rules.model.Latency)
	}
}

func (s *State) sendBuilder(r *rule) {
	if r.builderAway == 0 {
		return
	}
	s.stocks[miners]--
	if r.builderAway != Never {
		s.schedule(s.frame+r.builderAway, change(miners, 1))
	}
	s.reassign()
}

// enter records what a thing brings from the frame at which it can be used.
func (s *State) enter(e *effects, end int32) {
	cells, rules := s.cells, s.rules
	switch e.role {
	case worker:
		s.schedule(end+rules.model.FirstTrip, change(miners, 1))
		return
	case refinery:
		s.schedule(end+rules.model.FirstGas, change(refineries, 1))
	case depot:
		s.expand(end)
	case holder:
		s.addHolder(e, end, e.capacity)
		return
	}
	cells[e.ready] = min(cells[e.ready], end)
	if e.joins.at != unused {
		e.joins.push(cells, end)
	}
	if e.provides > 0 {
		rules.supplies.push(cells, stamp(end, e.provides))
	}
}

// addHolder enters a Carrier, Reaver or silo that is free from a frame, with space for so many more.
func (s *State) addHolder(e *effects, free, space int32) {
	s.cells[e.holds] += space
	e.joins.push(s.cells, holderStamp(free, space))
}

// holderStamp is a holder's entry in its pool, in which those that are full come last.
func holderStamp(free, space int32) int32 {
	if space == 0 {
		free = horizon
	}
	return stamp(free, space)
}

// expand enters a new depot's larvae and, while sites last, its resources.
func (s *State) expand(end int32) {
	rules := s.rules
	if rules.larvae.at != unused {
		rules.larvae.push(s.cells, end)
	}
	if s.freeSites != 0 {
		s.freeSites--
		s.addBase(&rules.model.Expansion, end)
	}
}

func (s *State) addBase(base *game.Base, end int32) {
	s.cells[freeGeysers] += base.Geysers
	if s.rules.model.DistantGas {
		s.stocks[geysers] += base.Geysers
		s.reassign()
	} else {
		s.schedule(end, change(geysers, base.Geysers))
	}
	if s.rules.crowdedRate > 0 {
		s.schedule(end, change(patches, base.Patches))
	}
}

// larvaAfter takes a larva from a hatchery. A hatchery is kept as the frame from which it has a larva,
// so one that has had one for two periods is full, and the smallest frame is the fullest.
func (r *Rules) larvaAfter(hasLarva, now int32) int32 {
	period := r.model.LarvaPeriod
	full := max(hasLarva+(game.MaxLarvae-1)*period, now)
	if r.model.SharedLarvae {
		full -= int32(uint32(full) % uint32(period))
	}
	return full - (game.MaxLarvae-2)*period
}
