package sim

import (
	"fmt"

	"quartermaster/core/game"
)

// Wait is what a step waits for.
type Wait uint8

// What a step can wait for. The last four are never waited out.
const (
	NoWait Wait = iota
	WaitPrerequisite
	WaitProducer
	WaitLarva
	WaitSupply
	WaitMinerals
	WaitGas
	WaitWorker
	NoGeyser   // each geyser has its refinery
	NoHolder   // each Carrier, Reaver or silo is full
	NoRoom     // no level is left, or the Rules were compiled for no more of the type
	NotOurRace // the player's race cannot make the type
)

func (w Wait) String() string {
	return [...]string{
		"nothing", "a prerequisite", "a producer", "a larva", "supply", "minerals", "gas", "a worker",
		"a free geyser", "room for ammunition", "a level that does not exist", "another race",
	}[w]
}

// StuckError is a step that can never start.
type StuckError struct {
	Index    int
	Type     game.MetaType
	Wait     Wait
	WaitsFor game.MetaType // the prerequisite or producer, if Wait is for one
}

func (e *StuckError) Error() string {
	return fmt.Sprintf("step %d, %s, can never start: %s", e.Index+1, e.Type.Label(), e.Cause())
}

// Cause says what is missing, without naming the step.
func (e *StuckError) Cause() string {
	switch {
	case !e.Type.Makeable():
		return "it cannot be ordered"
	case e.Wait == NotOurRace:
		return "it is a " + e.Type.Race().String() + " type"
	case e.Wait == NoRoom:
		return "it has no level left"
	case e.WaitsFor != game.None:
		return fmt.Sprintf("it needs %s, %s", e.Wait, e.WaitsFor.Label())
	}
	return "it needs " + e.Wait.String()
}

// Why says what a step that starts at a frame waited for last. The state is the one before the step,
// and the frame is Never for a step that Do refused for that reason.
func (s *State) Why(t game.MetaType, start int32) (Wait, game.MetaType) {
	r := s.rule(t)
	if r == nil || start <= s.frame {
		return NoWait, game.None
	}
	for _, need := range r.recipe.Needs {
		if s.ReadyAt(need) >= start {
			return WaitPrerequisite, need
		}
	}
	switch {
	case s.cells[r.needs[levelBefore]] >= start && r.method == game.Research:
		return WaitPrerequisite, t
	case s.producerAt(r) < start:
	case r.method == game.Load && s.producerAt(r) == s.upgradeAt(r) && r.producers[0].from.len(s.cells) > 0:
		return WaitPrerequisite, game.CapacityUpgrade(t)
	case r.method == game.Hatch:
		return WaitLarva, game.None
	case r.recipe.Attached != game.None:
		return WaitProducer, r.recipe.Attached
	default:
		return WaitProducer, r.recipe.Source
	}
	switch {
	case r.supply > 0 && s.SupplyAt(start-1) < s.supplyUsed+r.supply:
		return WaitSupply, game.None
	case r.notBefore >= start && r.method == game.Construct:
		return WaitWorker, game.None
	case r.notBefore >= start:
		return NoWait, game.None // only the command's latency
	}
	return WaitMinerals, game.None
}
