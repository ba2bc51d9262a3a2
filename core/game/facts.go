package game

import "strings"

// typeFacts is everything known of one type, derived once from the two tables.
type typeFacts struct {
	kind                       Kind
	race                       Race
	traits                     Traits
	id                         int32
	supplyUsed, supplyProvided int32
	name, label                string
	family                     []MetaType
	recipes                    []Recipe
}

// facts has a slot for every value of the type, so that no MetaType is out of range.
var facts = deriveFacts()

var byID = indexIDs()

var laterForms = map[MetaType][]MetaType{Hatchery: {Lair, Hive}, Lair: {Hive}, Spire: {GreaterSpire}}

func (t MetaType) isUnitRow() bool { return int(t) < len(unitTable) }

func deriveFacts() (all [256]typeFacts) {
	all[None] = typeFacts{name: "None", label: "None"}
	for t := range All() {
		f := &all[t]
		if t.isUnitRow() {
			row := &unitTable[t]
			*f = typeFacts{
				kind: UnitKind, id: row.id, name: row.name, traits: row.traits,
				supplyUsed: row.supplyUsed, supplyProvided: row.supplyProvided,
			}
			prefix, _, _ := strings.Cut(row.name, "_")
			f.race, _ = ParseRace(prefix)
			if row.source != None {
				f.recipes = []Recipe{row.recipe()}
			}
		} else {
			row := &researchTable[t]
			*f = typeFacts{kind: row.kind, id: row.id, name: row.name, race: all[row.source].race, recipes: row.recipes()}
		}
		f.label = strings.ReplaceAll(strings.TrimPrefix(f.name, f.race.String()+"_"), "_", " ")
		f.family = append([]MetaType{t}, laterForms[t]...)
	}
	all[SiegeTank].label = "Siege Tank"
	return all
}

func indexIDs() (index [Upgrade + 1][256]MetaType) {
	for t := range All() {
		index[t.Kind()][t.ID()] = t
	}
	index[UnitKind][siegedTankID] = SiegeTank
	return index
}
