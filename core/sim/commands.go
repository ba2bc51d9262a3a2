package sim

// What the commands of an opening do to a state, beside GatherGas.

// SendWorkers takes workers off mining, as many as there are at most, and returns how many went.
// A negative count brings them back.
func (s *State) SendWorkers(count int32) int32 {
	count = min(count, s.stocks[miners])
	s.stocks[miners] -= count
	s.reassign()
	return count
}

// UseSupply changes the supply in use without a step, as starting or cancelling an Extractor does.
func (s *State) UseSupply(amount int32) { s.supplyUsed += amount }

// SetFreeSites changes FreeSites. With none, a depot is a macro Hatchery and brings no resources.
func (s *State) SetFreeSites(count int32) { s.freeSites = count }
