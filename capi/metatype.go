package main

// #include "capi.h"
import "C"

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
)

func readType(code *C.qm_metatype) (game.MetaType, error) { return game.FromCode(uint32(*code)) }

// readOptionalType also takes 0, for none.
func readOptionalType(code C.qm_metatype) (game.MetaType, error) {
	if code == 0 {
		return game.None, nil
	}
	return game.FromCode(uint32(code))
}

func readTypes(name string, codes *C.qm_metatype, count C.uint32_t) ([]game.MetaType, error) {
	return readList(name, codes, count, readType)
}

func code(t game.MetaType) C.qm_metatype { return C.qm_metatype(t.Code()) }

func writeTypes(types []game.MetaType, codes *C.qm_metatype, capacity C.uint32_t, count *C.uint32_t) error {
	return writeList(types, codes, capacity, count, func(t *game.MetaType, to *C.qm_metatype) { *to = code(*t) })
}

func readRace(race C.int32_t) (game.Race, error) {
	if race < C.QM_ZERG || race > C.QM_PROTOSS {
		return 0, fmt.Errorf("race %d is not QM_ZERG, QM_TERRAN or QM_PROTOSS", race)
	}
	return game.Race(race), nil
}

//export qm_metatype_from_name
func qm_metatype_from_name(name *C.const_char, out *C.qm_metatype) C.qm_status {
	return findType(out, func() (game.MetaType, error) {
		text, err := readText("the name", name, maxName)
		if err != nil {
			return game.None, err
		}
		return game.Parse(text)
	})
}

//export qm_metatype_from_unit
func qm_metatype_from_unit(id C.int32_t, out *C.qm_metatype) C.qm_status {
	return findByID(game.UnitKind, id, out)
}

//export qm_metatype_from_tech
func qm_metatype_from_tech(id C.int32_t, out *C.qm_metatype) C.qm_status {
	return findByID(game.Tech, id, out)
}

//export qm_metatype_from_upgrade
func qm_metatype_from_upgrade(id C.int32_t, out *C.qm_metatype) C.qm_status {
	return findByID(game.Upgrade, id, out)
}

func findByID(kind game.Kind, id C.int32_t, out *C.qm_metatype) C.qm_status {
	return findType(out, func() (game.MetaType, error) {
		if t := game.FromID(kind, int32(id)); t != game.None {
			return t, nil
		}
		return game.None, fmt.Errorf("%d is not the id of any %v that a player can have", id, kind)
	})
}

func findType(out *C.qm_metatype, find func() (game.MetaType, error)) C.qm_status {
	return guard(func() error {
		if out == nil {
			return null("the place for the type")
		}
		t, err := find()
		if err == nil {
			*out = code(t)
		}
		return err
	})
}

//export qm_metatypes
func qm_metatypes(types *C.qm_metatype, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return guard(func() error { return writeTypes(slices.Collect(game.All()), types, capacity, count) })
}

//export qm_metatype_facts
func qm_metatype_facts(metatype C.qm_metatype, level C.int32_t, facts *C.qm_facts) C.qm_status {
	return guard(func() error {
		t, err := game.FromCode(uint32(metatype))
		switch {
		case err != nil:
			return err
		case facts == nil:
			return null("facts")
		case level < 1 || int32(level) > max(t.MaxLevel(), 1):
			return fmt.Errorf("%s has no level %d", t.Label(), level)
		}
		*facts = C.qm_facts{
			_type: code(t), race: C.int32_t(t.Race()), max_level: C.int32_t(t.MaxLevel()),
			supply_used: C.int32_t(t.SupplyUsed()), supply_provided: C.int32_t(t.SupplyProvided()),
		}
		for trait := game.IsBuilding; trait <= game.CanLift; trait <<= 1 {
			if t.Is(trait) {
				facts.traits |= C.uint32_t(trait)
			}
		}
		if r := t.Recipe(int32(level) - 1); r != nil {
			facts.minerals, facts.gas, facts.frames = C.int32_t(r.Minerals), C.int32_t(r.Gas), C.int32_t(r.Frames)
			facts.yields, facts.source = C.int32_t(r.Yields), code(r.Source)
			for i, need := range r.Needs {
				facts.needs[i] = code(need)
			}
		}
		putText(facts.name[:], t.String())
		putText(facts.label[:], t.Label())
		return nil
	})
}
