package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"quartermaster/core/game"
)

// condition holds if all the tests of any one of its alternatives do.
type condition [][]test

// test compares a measure of the game with a number.
type test struct {
	measure func(*situation) int32
	accepts [3]bool // less, equal, greater
	number  int32
}

var always = condition{nil}

func (c condition) holds(s *situation) bool {
	return slices.ContainsFunc(c, func(tests []test) bool {
		return !slices.ContainsFunc(tests, func(t test) bool { return !t.accepts[cmp.Compare(t.measure(s), t.number)+1] })
	})
}

var comparisons = map[string][3]bool{
	"<": {true, false, false}, "<=": {true, true, false}, "=": {false, true, false}, "==": {false, true, false},
	">": {false, false, true}, ">=": {false, true, true}, "!=": {true, false, true},
}

var measures = map[string]func(*situation) int32{
	"time":         func(s *situation) int32 { return s.Frame },
	"minerals":     func(s *situation) int32 { return s.Minerals },
	"gas":          func(s *situation) int32 { return s.Gas },
	"supply":       func(s *situation) int32 { return (s.SupplyUsed + 1) / 2 },
	"workers":      func(s *situation) int32 { return s.have.Total(s.Race.Worker()) },
	"bases":        func(s *situation) int32 { return s.have.Total(s.Race.Depot()) },
	"patches":      func(s *situation) int32 { return s.patches },
	"idle workers": func(s *situation) int32 { return s.IdleWorkers },
	"cloak": func(s *situation) int32 {
		if s.Cloak {
			return 1
		}
		return 0
	},
}

// parseCondition reads text such as "finished Nexus >= 2 and time > 6:00 or cloak".
func parseCondition(text string, race game.Race) (condition, error) {
	if len(text) > MaxEntryLength {
		return nil, fmt.Errorf("a condition has at most %d bytes, and this one has %d", MaxEntryLength, len(text))
	}
	if strings.ContainsAny(text, "()") {
		return nil, errors.New(`a condition takes no brackets: "and" binds tighter than "or"`)
	}
	var c condition
	for alternative := range strings.SplitSeq(plain(text), " or ") {
		var tests []test
		for clause := range strings.SplitSeq(alternative, " and ") {
			t, err := parseTest(clause, race)
			if err != nil {
				return nil, err
			}
			tests = append(tests, t)
		}
		c = append(c, tests)
	}
	return c, nil
}

func parseTest(text string, race game.Race) (t test, err error) {
	const signs = "<>=!"
	subject, sign, number := text, ">", "0"
	if at := strings.IndexAny(text, signs); at >= 0 {
		number = strings.TrimLeft(text[at:], signs)
		subject, sign = strings.TrimSpace(text[:at]), text[at:len(text)-len(number)]
	} else if word, rest, _ := strings.Cut(text, " "); word == "no" || word == "not" {
		subject, sign = rest, "="
	}
	var known bool
	if t.accepts, known = comparisons[sign]; !known || subject == "" {
		return t, fmt.Errorf(`%s is no condition: write one such as "Nexus >= 2", with <, <=, =, !=, >= or >`, quote(text))
	}
	if t.measure, err = parseMeasure(subject, race); err != nil {
		return t, err
	}
	if subject == "time" {
		t.number, err = game.ParseClock(number)
		return t, err
	}
	n, err := strconv.ParseUint(strings.TrimSpace(number), 10, 31)
	if err != nil {
		return t, fmt.Errorf(`%s must end in a whole number; join conditions with "and" or "or"`, quote(text))
	}
	t.number = int32(n)
	return t, nil
}

func parseMeasure(subject string, race game.Race) (func(*situation) int32, error) {
	if measure, ok := measures[subject]; ok {
		return measure, nil
	}
	if name, ok := strings.CutPrefix(subject, "enemy "); ok {
		t, err := game.Parse(name)
		return func(s *situation) int32 { return s.Enemies.Total(t) }, err
	}
	name, finished := strings.CutPrefix(subject, "finished ")
	t, err := parseOwnType(name, race)
	if meant, ok := nearest(subject, slices.Sorted(maps.Keys(measures)), 2); ok && err != nil {
		return nil, fmt.Errorf("unknown measure %s; did you mean %q?", quote(subject), meant)
	}
	if finished {
		return func(s *situation) int32 { return s.finished.Total(t) }, err
	}
	return func(s *situation) int32 { return s.have.Total(t) }, err
}

// parseOwnType reads a type that the race makes, for which "workers" and "bases" may stand.
func parseOwnType(name string, race game.Race) (game.MetaType, error) {
	switch strings.TrimSuffix(plain(name), "s") {
	case "worker":
		return race.Worker(), nil
	case "base":
		return race.Depot(), nil
	}
	t, err := parseMakeable(name)
	return t, cmp.Or(err, checkRace(t, race))
}
