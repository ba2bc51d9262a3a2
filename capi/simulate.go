package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/sim"
)

func readModel(model C.int32_t) (sim.Model, error) {
	switch model {
	case C.QM_MODEL_REALISTIC:
		return sim.Realistic(), nil
	case C.QM_MODEL_CLASSIC:
		return sim.Classic(), nil
	}
	return sim.Model{}, fmt.Errorf("unknown model %d", model)
}

func readPosition(start *C.qm_start) (*sim.Position, error) {
	if start.state == nil && start.state_size == 0 {
		race, err := readRace(start.race)
		return sim.Start(race), err
	}
	var s game.State
	if err := readState(start.state, start.state_size, &s); err != nil {
		return nil, err
	}
	position, err := production.PositionOf(&s)
	return position, badState(err)
}

// simulate returns the steps before one that is stuck, too.
func simulate(start *C.qm_start, order *C.qm_metatype, count C.uint32_t) (*sim.Position, []sim.Step, error) {
	model, badModel := readModel(start.model)
	from, badStart := readPosition(start)
	types, badOrder := readTypes("the build order", order, count)
	if err := cmp.Or(badModel, badStart, badOrder); err != nil {
		return nil, nil, err
	}
	steps, err := sim.Run(&model, from, types)
	return from, steps, err
}

//export qm_simulate
func qm_simulate(start *C.const_start, order *C.const_metatype, count C.uint32_t, out *C.qm_step, played *C.uint32_t) C.qm_status {
	return guard(func() error {
		if start == nil {
			return null("start")
		}
		_, steps, err := simulate(start, order, count)
		if err != nil && statusOf(err) != C.QM_ERROR_STUCK {
			return err
		}
		return cmp.Or(writeList(steps, out, count, played, writeStep), err)
	})
}

var waitReasons = [...]C.int32_t{
	sim.NoWait: C.QM_REASON_NONE, sim.WaitPrerequisite: C.QM_REASON_PREREQUISITE, sim.WaitProducer: C.QM_REASON_PRODUCER,
	sim.WaitLarva: C.QM_REASON_LARVA, sim.WaitSupply: C.QM_REASON_SUPPLY, sim.WaitMinerals: C.QM_REASON_MINERALS,
	sim.WaitGas: C.QM_REASON_GAS, sim.WaitWorker: C.QM_REASON_BUILDER, sim.NoGeyser: C.QM_REASON_GEYSER,
	sim.NoHolder: C.QM_REASON_FULL, sim.NoRoom: C.QM_REASON_ALREADY_STARTED, sim.NotOurRace: C.QM_REASON_OTHER_RACE,
}

func writeStep(s *sim.Step, to *C.qm_step) {
	*to = C.qm_step{
		_type: code(s.Type), start: C.int32_t(s.Start), end: C.int32_t(s.End), minerals: C.int32_t(s.Minerals), gas: C.int32_t(s.Gas),
		supply_used: C.int32_t(s.SupplyUsed), supply_total: C.int32_t(s.SupplyTotal),
		wait: waitReasons[s.Wait], waits_for: code(s.WaitsFor), waited: C.int32_t(s.Waited),
	}
}

func readStep(s *C.qm_step) (sim.Step, error) {
	t, badType := readType(&s._type)
	waitsFor, badWait := readOptionalType(s.waits_for)
	wait := slices.Index(waitReasons[:], s.wait)
	if wait < 0 {
		return sim.Step{}, fmt.Errorf("%d is no reason for which a step waits", s.wait)
	}
	return sim.Step{
		Type: t, Start: int32(s.start), End: int32(s.end), Minerals: int32(s.minerals), Gas: int32(s.gas),
		SupplyUsed: int32(s.supply_used), SupplyTotal: int32(s.supply_total),
		Wait: sim.Wait(wait), WaitsFor: waitsFor, Waited: int32(s.waited),
	}, cmp.Or(badType, badWait)
}
