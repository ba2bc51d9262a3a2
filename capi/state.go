package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"sync"

	"quartermaster/core/game"
	"quartermaster/core/wire"
)

func readState(buffer *C.uint8_t, size C.uint32_t, s *game.State) error {
	if buffer == nil {
		return null("the state")
	}
	bytes, err := viewBytes("the state", buffer, size, wire.MaxBytes)
	if err == nil {
		err = wire.Decode(bytes, s)
	}
	return badState(err)
}

func badState(err error) error {
	if err == nil {
		return nil
	}
	return failure{err, C.QM_ERROR_STATE}
}

//export qm_state_encode
func qm_state_encode(from *C.const_state, buffer *C.uint8_t, capacity C.uint32_t, size *C.uint32_t) C.qm_status {
	return guard(func() error {
		if from == nil {
			return null("the state")
		}
		race, badRace := readRace(from.race)
		units, badUnits := viewBytes("the list of units", from.units, from.unit_count, wire.MaxItems)
		levels, badLevels := viewBytes("the list of levels", from.levels, from.level_count, wire.MaxItems)
		enemies, badEnemies := viewBytes("the list of enemies", from.enemies, from.enemy_count, wire.MaxItems)
		bases, badBases := viewBytes("the list of bases", from.bases, from.base_count, wire.MaxItems)
		refusals, badRefusals := viewBytes("the list of refusals", from.refusals, from.refusal_count, wire.MaxItems)
		if err := cmp.Or(badRace, badUnits, badLevels, badEnemies, badBases, badRefusals); err != nil {
			return err
		}

		room := encodings.Get().(*encoding)
		defer encodings.Put(room)
		s := &room.state
		s.Frame, s.Race, s.Latency, s.FreeSites = int32(from.frame), race, int32(from.latency), int32(from.free_sites)
		s.Minerals, s.Gas = int32(from.minerals), int32(from.gas)
		s.GatheredMinerals, s.GatheredGas = int32(from.gathered_minerals), int32(from.gathered_gas)
		s.SupplyUsed, s.SupplyTotal = int32(from.supply_used), int32(from.supply_total)
		lists := wire.Lists{Units: units, Levels: levels, Enemies: enemies, Bases: bases, Refusals: refusals}
		if err := lists.Decode(s); err != nil {
			return badState(err)
		}
		return writeBytes(room.encoder.Encode(s), buffer, capacity, size)
	})
}

// encoding is the memory of qm_state_encode, kept so that a call each frame allocates nothing.
type encoding struct {
	state   game.State
	encoder wire.Encoder
}

var encodings = sync.Pool{New: func() any { return new(encoding) }}
