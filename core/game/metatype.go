// Package game holds the facts of Brood War's economy, and the words in which a game and its
// production manager talk: MetaType, State and Order.
//
// Supply is always in BWAPI's doubled units, and time in frames.
package game

import (
	"fmt"
	"iter"
)

// MetaType is a unit, tech or upgrade type. A repeated upgrade is its next level.
type MetaType uint8

// Kind says which of BWAPI's three id spaces a type belongs to.
type Kind uint8

// The kinds of type.
const (
	UnitKind Kind = iota + 1
	Tech
	Upgrade
)

func (k Kind) String() string {
	return [...]string{"none", "unit", "tech", "upgrade"}[k]
}

// Traits is a set of a unit type's properties.
type Traits uint16

// The properties of unit types.
const (
	IsBuilding Traits = 1 << iota
	IsAddon
	IsWorker
	IsRefinery
	IsDepot
	IsDetector
	Twins // two hatch from one egg
	NeedsPower
	NeedsCreep
	CanCloak
	AlwaysCloaked
	SpawnsLarvae
	CanLift
)

// Counts holds a number for each type: individuals of a unit, or the level of a tech or upgrade.
type Counts [NumTypes]int32

const siegedTankID = 30

// FromID returns the type with a BWAPI id, or None. A sieged tank is a SiegeTank.
func FromID(kind Kind, id int32) MetaType {
	if int(kind) >= len(byID) || uint32(id) >= uint32(len(byID[kind])) {
		return None
	}
	return byID[kind][id]
}

// FromCode is the inverse of Code.
func FromCode(code uint32) (MetaType, error) {
	if t := FromID(Kind(code>>16), int32(code&0xffff)); t != None && code>>24 == 0 {
		return t, nil
	}
	return None, fmt.Errorf("%#x is not a MetaType", code)
}

// All yields every type but None.
func All() iter.Seq[MetaType] {
	return func(yield func(MetaType) bool) {
		for t := None + 1; t < NumTypes && yield(t); t++ {
		}
	}
}

// Code is the type's form in the C interface and in files: Kind<<16 | BWAPI id, and 0 for None.
func (t MetaType) Code() uint32 { return uint32(t.Kind())<<16 | uint32(t.ID()) }

// Kind says whether the type is a unit, a tech or an upgrade.
func (t MetaType) Kind() Kind { return facts[t].kind }

// ID is BWAPI's id for the type, within its kind.
func (t MetaType) ID() int32 { return facts[t].id }

// Race is the race that makes the type.
func (t MetaType) Race() Race { return facts[t].race }

// Is reports whether the type has any of the traits.
func (t MetaType) Is(traits Traits) bool { return facts[t].traits&traits != 0 }

// SupplyUsed is the supply that one individual takes.
func (t MetaType) SupplyUsed() int32 { return facts[t].supplyUsed }

// SupplyProvided is the supply that one finished individual gives.
func (t MetaType) SupplyProvided() int32 { return facts[t].supplyProvided }

// IsArmy reports whether the type is a unit that takes supply and does not mine.
func (t MetaType) IsArmy() bool { return t.SupplyUsed() > 0 && !t.Is(IsWorker) }

// ArmyValue is the minerals and gas in one individual of an army type, what it morphed from included.
// It is 0 for any other type.
func (t MetaType) ArmyValue() int32 {
	r := t.Recipe(0)
	if r == nil || !t.IsArmy() {
		return 0
	}
	return (r.Minerals+r.Gas)/r.Yields + r.Consumes*r.Source.ArmyValue()
}

// Makeable reports whether a player can order the type; a larva or an egg is only ever seen.
func (t MetaType) Makeable() bool { return len(facts[t].recipes) > 0 }

// MaxLevel is the number of levels of a tech or upgrade, and 1 for a unit that can be made.
func (t MetaType) MaxLevel() int32 { return int32(len(facts[t].recipes)) }

// Recipe says how to make one more, for a player who has started that many already: the count picks
// an upgrade's level and means nothing for a unit. It is nil if no more can be made.
func (t MetaType) Recipe(started int32) *Recipe {
	f := &facts[t]
	if f.kind == UnitKind {
		started = 0
	}
	if uint32(started) >= uint32(len(f.recipes)) {
		return nil
	}
	return &f.recipes[started]
}

// Family is the type followed by the later forms that stand in for it, as a Hive does for a Lair.
func (t MetaType) Family() []MetaType { return facts[t].family }

// EarlierForm is the building that a type morphs from, or None.
func (t MetaType) EarlierForm() MetaType {
	if r := t.Recipe(0); r != nil && r.Method == MorphBuilding {
		return r.Source
	}
	return None
}

// Total counts a type together with the later forms that stand in for it.
func (c *Counts) Total(t MetaType) int32 {
	var total int32
	for _, form := range t.Family() {
		total += c[form]
	}
	return total
}
