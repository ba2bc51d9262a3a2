package sim

import "quartermaster/core/game"

// Frame is the frame at which the last step started.
func (s *State) Frame() int32 { return s.frame }

// End is the frame at which the last step finishes.
func (s *State) End() int32 { return s.lastEnd }

// Passed counts the changes of income gone through so far. Each costs about half as much as a step.
func (s *State) Passed() int32 { return s.passed }

// Bank is the money in hand, in 1/Scale.
func (s *State) Bank() (minerals, gas int32) { return s.minerals, s.gas }

// Rates is the present income, in 1/Scale for each frame.
func (s *State) Rates() (minerals, gas int32) { return s.mineralRate, s.gasRate }

// Withhold takes whole minerals and gas out of reach; the bank may go below zero.
func (s *State) Withhold(minerals, gas int32) {
	s.minerals -= minerals * Scale
	s.gas -= gas * Scale
}

// SupplyUsed includes work in progress.
func (s *State) SupplyUsed() int32 { return s.supplyUsed }

// SupplyAt is the supply that the providers started so far give at a frame from now on.
func (s *State) SupplyAt(frame int32) int32 {
	total, supplies := s.supplyCredited, s.rules.supplies
	for i := range supplies.len(s.cells) {
		if next := supplies.peek(s.cells, i); next>>stampShift <= frame {
			total += detailOf(next)
		}
	}
	return min(total, game.MaxSupply)
}

// Room is how many more steps of a type the Rules allow.
func (s *State) Room(t game.MetaType) int32 { return s.cells[s.rules.types[t].room] }

// FreeGeysers is how many more refineries can be started.
func (s *State) FreeGeysers() int32 { return s.cells[freeGeysers] }

// FreeSites is how many more depots would be new bases; it is negative if there is no limit.
func (s *State) FreeSites() int32 { return s.freeSites }

// ReadyAt is the frame from which a type counts as a prerequisite, or Never.
// It answers for the prerequisites of the types that the Rules were compiled for.
func (s *State) ReadyAt(t game.MetaType) int32 {
	if cell := s.rules.types[t].ready; cell != unused {
		return s.cells[cell]
	}
	return Never
}

// Producers appends the frames, in no order, from which each thing able to make a type is next free.
// For a type made from larvae each is a hatchery's first larva: the others follow a LarvaPeriod apart.
func (s *State) Producers(frames []int32, t game.MetaType) []int32 {
	r := &s.rules.rules[s.rules.types[t].rule]
	for _, p := range r.producers[:r.choices] {
		for i := range p.from.len(s.cells) {
			if free := p.from.peek(s.cells, i); r.method != game.Load {
				frames = append(frames, free)
			} else if detailOf(free) > 0 {
				frames = append(frames, free>>stampShift)
			}
		}
	}
	return frames
}

// Economy is the counts that set income from a frame on.
type Economy struct {
	Frame                                int32
	Miners, Refineries, Patches, Geysers int32
}

// Outlook appends the economy now, and after each change that the steps so far will bring.
func (s *State) Outlook(outlook []Economy) []Economy {
	frame, stocks, changes := s.frame, s.stocks, s.rules.changes
	for i := int32(0); ; i++ {
		outlook = append(outlook, Economy{frame, stocks[miners], stocks[refineries], stocks[patches], stocks[geysers]})
		if i == changes.len(s.cells) {
			return outlook
		}
		next := changes.peek(s.cells, i)
		frame = next >> stampShift
		applyChange(&stocks, next)
	}
}
