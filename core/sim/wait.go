package sim

import (
	"cmp"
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

// Gate is the last thing that a step has to wait for, money and a builder's being alive aside, and
// the frame until which it must. That is Never if the thing is not on its way.
func (s *State) Gate(t game.MetaType) (frame int32, wait Wait, waitsFor game.MetaType) {
	r := s.rule(t)
	if r == nil {
		return Never, NoRoom, game.None
	}
	consider := func(until int32, what Wait, which game.MetaType) {
		if until > frame {
			frame, wait, waitsFor = until, what, which
		}
	}
	for _, need := range r.recipe.Needs {
		consider(s.ReadyAt(need), WaitPrerequisite, need)
	}
	switch r.method {
	case game.Construct:
	case game.Hatch:
		consider(s.producerAt(r), WaitLarva, game.None)
	case game.Research:
		consider(s.cells[r.needs[levelBefore]], WaitPrerequisite, t)
		consider(s.producerAt(r), WaitProducer, r.recipe.Source)
	default:
		if r.method == game.Load && r.producers[0].from.len(s.cells) > 0 {
			consider(s.upgradeAt(r), WaitPrerequisite, game.CapacityUpgrade(t))
		}
		consider(s.producerAt(r), WaitProducer, cmp.Or(r.recipe.Attached, r.recipe.Source))
	}
	if r.supply > 0 {
		consider(s.supplyFrom(s.supplyUsed+r.supply), WaitSupply, game.None)
	}
	if r.method == game.Construct {
		consider(r.notBefore, WaitWorker, game.None)
	} else {
		consider(r.notBefore, NoWait, game.None) // only the command's latency
	}
	return frame, wait, waitsFor
}

// supplyFrom is the frame from which the providers started so far give that much supply, or Never.
func (s *State) supplyFrom(needed int32) (frame int32) {
	for i, total := int32(0), s.supplyCredited; total < needed; i++ {
		next := s.rules.supplies.peek(s.cells, i)
		if next == Never {
			return Never
		}
		frame, total = next>>stampShift, total+detailOf(next)
	}
	return frame
}
