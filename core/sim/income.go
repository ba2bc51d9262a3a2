package sim

import "quartermaster/core/game"

// stock is one of the counts that set income.
type stock int32

const (
	miners     stock = iota // workers free to gather
	refineries              // finished
	patches                 // beside finished depots
	geysers                 // likewise
	dryGeysers              // that yield a quarter
	numStocks
)

// WorkersPerRefinery is how many workers staff a refinery, and at most how many a patch can use.
const WorkersPerRefinery = game.WorkersPerGeyser

// A change is a stamp's detail: which stock, and a signed amount.
const (
	amountBits = 6
	maxAmount  = 1<<(amountBits-1) - 1
)

func change(which stock, amount int32) int32 {
	return int32(which)<<amountBits | max(-maxAmount, min(amount, maxAmount))&(1<<amountBits-1)
}

func applyChange(stocks *[numStocks]int32, change int32) {
	stocks[stockOf(change)] += amountOf(change)
}

func stockOf(change int32) stock { return stock(detailOf(change) >> amountBits) }

func amountOf(change int32) int32 { return change << (32 - amountBits) >> (32 - amountBits) }

// These keep the bank within 32 bits: maxBank + maxRate*maxJump < 1<<31.
const (
	maxBank = 100_000 * Scale
	maxRate = 1 << 17
	maxJump = 1 << 13
)

// Income is the rates at which that many workers gather, given the patches and the working refineries.
func (r *Rules) Income(workers, refineries, patches int32) (minerals, gas int32) {
	onGas := max(0, min(WorkersPerRefinery*refineries, workers-1))
	onMinerals := max(0, workers-onGas)
	minerals = onMinerals * r.mineralRate
	if r.crowdedRate > 0 && onMinerals > patches {
		minerals = patches*r.mineralRate + min(onMinerals-patches, 2*patches)*r.crowdedRate
	}
	return min(minerals, maxRate), min(onGas*r.model.GasRate, maxRate)
}

// reassign sets the rates, and the frame at which they next change, after the stocks have.
func (s *State) reassign() {
	working := min(s.stocks[refineries], s.stocks[geysers])
	if s.gas >= s.gasWanted {
		working = 0
	}
	s.mineralRate, s.gasRate = s.rules.Income(s.stocks[miners], working, s.stocks[patches])
	if dry := s.stocks[dryGeysers]; dry > 0 {
		fresh := min(s.gasRate, max(0, working-dry)*WorkersPerRefinery*s.rules.model.GasRate)
		s.gasRate = fresh + (s.gasRate-fresh)*game.DepletedGas/game.CargoSize
	}
	s.nextChange = s.rules.changes.peek(s.cells, 0) >> stampShift
	if s.gasWanted != allGas && s.gasRate > 0 {
		s.nextChange = min(s.nextChange, s.frame+framesToEarn(s.gasWanted-s.gas, s.gasRate))
	}
}

// passChange advances to the next change of income and applies it.
func (s *State) passChange() {
	s.passed++
	s.earnUntil(s.nextChange)
	if next := s.rules.changes.peek(s.cells, 0); next>>stampShift == s.frame {
		s.rules.changes.drop(s.cells, 1)
		if stockOf(next) == patches && next>>stampShift > s.rules.begin {
			s.transfer(amountOf(next), s.stocks[patches], s.frame)
		}
		applyChange(&s.stocks, next)
	}
	s.reassign()
}

// transfer has workers that shared the old patches walk, from a frame on, to some new ones.
func (s *State) transfer(newPatches, oldPatches, departure int32) {
	onMinerals := s.stocks[miners] - WorkersPerRefinery*min(s.stocks[refineries], s.stocks[geysers])
	if moved := min(newPatches, onMinerals-oldPatches); moved > 0 {
		s.stocks[miners] -= moved
		s.schedule(departure+s.rules.model.ExpansionTravel, change(miners, moved))
	}
}

// schedule adds a change of income at a frame not yet passed.
func (s *State) schedule(frame, change int32) {
	next := stamp(frame, change)
	s.rules.changes.push(s.cells, next)
	s.nextChange = min(s.nextChange, next>>stampShift)
}

func (s *State) earnUntil(frame int32) {
	for {
		frames := min(frame-s.frame, maxJump)
		s.minerals = min(s.minerals+frames*s.mineralRate, maxBank)
		s.gas = min(s.gas+frames*s.gasRate, maxBank)
		if s.frame += frames; s.frame == frame {
			return
		}
	}
}

func framesToEarn(amount, rate int32) int32 {
	if rate == 0 {
		return horizon
	}
	return int32(uint32(amount+rate-1) / uint32(rate))
}

// allGas is the gasWanted of a game in which refineries are always staffed.
const allGas = 1<<31 - 1

// GatherGas keeps workers on gas until they have gathered that much more, then moves them to minerals.
// A negative amount keeps them there for good, as at the start.
func (s *State) GatherGas(amount int32) {
	s.gasWanted = allGas
	if amount >= 0 {
		s.gasWanted = s.gas + min(amount, maxBank/Scale)*Scale
	}
	s.reassign()
}
