// Package notation reads and writes build orders as players do: supply, clock, item.
package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// Limits on a written order. A 200-supply game takes about 300 steps.
const (
	MaxBytes = 1 << 20
	MaxSteps = 5000
)

// Order is a build order from the start of a game.
type Order struct {
	Race  game.Race
	Items []game.MetaType
	// Entries says, for each item, which of the written ones it comes from, counting from 1.
	Entries []int32
}

var errTooLong = fmt.Errorf("the build order has more than %d steps", MaxSteps)

// Parse reads a build order, one item to a line or with commas between them.
//
// A number before an item is the supply at which it starts, and implies the workers that it takes
// to get there, as in "8 pylon, 10 gateway". An order that gives a clock time for a worker, as
// Table does, lists them all: its numbers are only a record, and its lines can be moved freely.
func Parse(data []byte) (Order, error) {
	if len(data) > MaxBytes {
		return Order{}, fmt.Errorf("the build order is larger than %d bytes", MaxBytes)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return Order{}, err
	}
	var entries []entry
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
	tableBody(lines)
	for i, line := range lines {
		if entries, err = readLine(entries, line, i+1); err != nil {
			return Order{}, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	race, err := raceOf(entries)
	if err != nil {
		return Order{}, err
	}
	return expand(race, entries)
}

// raceOf is the race of the first entry that belongs to only one.
func raceOf(entries []entry) (game.Race, error) {
	if len(entries) == 0 {
		return 0, errors.New("the build order is empty")
	}
	for _, e := range entries {
		if race, ok := e.name.race(); ok {
			return race, nil
		}
	}
	return 0, errors.New("the build order could be any race's: name one of its units or buildings")
}

// expand writes out the entries' counts and implied workers.
func expand(race game.Race, entries []entry) (Order, error) {
	order := Order{Race: race}
	supply := sim.Start(race).SupplyUsed
	least := shown(supply) // that the next number can be, going by the last
	var made game.Counts
	add := func(t game.MetaType, entry int) {
		order.Items, order.Entries = append(order.Items, t), append(order.Entries, int32(entry+1))
		made[t]++
		supply += t.Recipe(0).Supply
		least += min(t.Recipe(0).Supply/2, 0)
	}
	listsWorkers := slices.ContainsFunc(entries, func(e entry) bool { return e.timed && e.name[race].Is(game.IsWorker) })
	for i, e := range entries {
		t, err := e.name.of(race)
		if err != nil {
			return Order{}, fmt.Errorf("line %d: %w", e.line, err)
		}
		if e.level > 0 && e.level != made[t]+1 {
			return Order{}, fmt.Errorf("line %d: the next level of %s is %d, not %d: write each level once", e.line, t.Label(), made[t]+1, e.level)
		}
		if !listsWorkers && e.supply > 0 {
			if e.supply < least && !e.timed && t.Kind() == game.UnitKind {
				return Order{}, fmt.Errorf(`line %d: supply cannot fall from %d to %d at %s; for a count, write "%[3]d x %[4]s"`,
					e.line, least, e.supply, t.Label())
			}
			for least = e.supply; shown(supply) < e.supply; {
				add(race.Worker(), i)
			}
		}
		for range e.steps(t) {
			add(t, i)
		}
		if len(order.Items) > MaxSteps {
			return Order{}, fmt.Errorf("line %d: %w", e.line, errTooLong)
		}
	}
	return order, nil
}

// shown is supply as the game displays it: halved, and rounded up.
func shown(supply int32) int32 { return (supply + 1) / 2 }
