package main

// #include "capi.h"
import "C"

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"strings"

	"quartermaster/core/check"
	"quartermaster/core/strategy"
)

// strategies is a strategy file, with its text for recordings. It never changes.
type strategies struct {
	*strategy.File
	source []byte
}

func readStrategies(name string, from io.Reader) (*strategies, error) {
	var source bytes.Buffer
	file, err := strategy.Read(name, io.TeeReader(from, &source))
	return &strategies{file, source.Bytes()}, err
}

// withStrategies gives the handle's turn back before it runs body, so that threads can share a file.
func withStrategies(handle C.qm_strategies, body func(*strategies) error) C.qm_status {
	return guard(func() error {
		var file *strategies
		if err := with(handle, "a strategy file", func(s *strategies) error { file = s; return nil }); err != nil {
			return err
		}
		return body(file)
	})
}

func withStrategy(handle C.qm_strategies, name *C.char, body func(*strategies, *strategy.Strategy) error) C.qm_status {
	return withStrategies(handle, func(file *strategies) error {
		text, err := readText("the strategy's name", name, maxName)
		if err != nil {
			return err
		}
		s, err := file.Find(text)
		if err != nil {
			return err
		}
		return body(file, s)
	})
}

func writeStrategy(s **strategy.Strategy, to *C.qm_strategy) {
	to.race = C.int32_t((*s).Race)
	putText(to.name[:], (*s).Name)
}

func giveStrategy(s *strategy.Strategy, to *C.qm_strategy) error {
	if to == nil {
		return null("the place for the strategy")
	}
	writeStrategy(&s, to)
	return nil
}

//export qm_strategies_load
func qm_strategies_load(path *C.const_char, handle *C.qm_strategies) C.qm_status {
	return create(handle, func() (*strategies, error) {
		name, err := readText("the path", path, maxName)
		if err != nil {
			return nil, err
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		return readStrategies(name, file)
	})
}

//export qm_strategies_parse
func qm_strategies_parse(text *C.const_char, size C.uint32_t, handle *C.qm_strategies) C.qm_status {
	return create(handle, func() (*strategies, error) {
		source, err := viewBytes("the text", text, size, strategy.MaxFileSize)
		if err != nil {
			return nil, err
		}
		return readStrategies("<text>", bytes.NewReader(source))
	})
}

//export qm_strategies_list
func qm_strategies_list(handle C.qm_strategies, list *C.qm_strategy, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return withStrategies(handle, func(file *strategies) error {
		return writeList(file.Strategies, list, capacity, count, writeStrategy)
	})
}

//export qm_strategies_find
func qm_strategies_find(handle C.qm_strategies, name *C.const_char, found *C.qm_strategy) C.qm_status {
	return withStrategy(handle, name, func(_ *strategies, s *strategy.Strategy) error { return giveStrategy(s, found) })
}

//export qm_strategies_opening
func qm_strategies_opening(handle C.qm_strategies, name *C.const_char, order *C.qm_metatype, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return withStrategy(handle, name, func(_ *strategies, s *strategy.Strategy) error {
		return writeTypes(s.Types(), order, capacity, count)
	})
}

//export qm_strategies_simulate
func qm_strategies_simulate(handle C.qm_strategies, name *C.const_char, model C.int32_t, out *C.qm_step, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return withStrategy(handle, name, func(_ *strategies, s *strategy.Strategy) error {
		m, err := readModel(model)
		if err != nil {
			return err
		}
		played, stuck := check.Play(&m, s)
		if stuck != nil {
			stuck = failure{stuck, C.QM_ERROR_STUCK}
		}
		return cmp.Or(writeList(played.Steps, out, capacity, count, writeStep), stuck)
	})
}

//export qm_strategies_select
func qm_strategies_select(handle C.qm_strategies, match *C.const_match, chosen *C.qm_strategy) C.qm_status {
	return withStrategies(handle, func(file *strategies) error {
		m, err := readMatch(match)
		if err != nil {
			return err
		}
		s, err := file.Select(m)
		if err != nil {
			return err
		}
		return giveStrategy(s, chosen)
	})
}

func readMatch(m *C.qm_match) (strategy.Match, error) {
	if m == nil {
		return strategy.Match{}, null("the match")
	}
	race, badRace := readRace(m.race)
	enemyRace, unknownRace := readRace(m.enemy_race) // BWAPI's Random, None and Unknown all mean the same here
	enemy, badEnemy := readOptionalText("the enemy's name", m.enemy)
	mapName, badMap := readOptionalText("the map's name", m._map)
	hash, badHash := readOptionalText("the map's hash", m.map_hash)
	plan, badPlan := readOptionalText("the enemy's plan", m.enemy_plan)
	return strategy.Match{
		Race: race, EnemyRace: enemyRace, EnemyRaceKnown: unknownRace == nil, EnemyName: enemy, MapName: mapName, MapHash: hash,
		EnemyPlan: plan, StartLocations: int32(m.map_size), Seed: uint32(m.seed),
	}, cmp.Or(badRace, badEnemy, badMap, badHash, badPlan)
}

//export qm_strategies_check
func qm_strategies_check(handle C.qm_strategies, model C.int32_t, text *C.char, capacity C.uint32_t, size *C.uint32_t) C.qm_status {
	return withStrategies(handle, func(file *strategies) error {
		m, err := readModel(model)
		if err != nil {
			return err
		}
		var lines strings.Builder
		encoder := json.NewEncoder(&lines)
		for _, report := range check.File(&m, file.File) {
			if err := encoder.Encode(report); err != nil {
				return err
			}
		}
		return writeText(lines.String(), text, capacity, size)
	})
}
