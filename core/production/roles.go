package production

import "quartermaster/core/game"

// role is how the census treats a type.
type role uint8

const (
	ignored   role = iota // unknown, another race's, or ammunition
	bystander             // only counted
	maker                 // a unit that others are made from or by
	miner
	building
	egg
)

type typeRole struct {
	role             role
	supply, provides uint8
	ammunition       game.MetaType
}

var roles = assignRoles()

func assignRoles() (all [len(game.Races)][256]typeRole) {
	for t := range game.All() {
		if t.Kind() != game.UnitKind {
			continue
		}
		entry := &all[t.Race()][t]
		entry.supply, entry.provides = uint8(t.SupplyUsed()), uint8(t.SupplyProvided())
		switch {
		case t.Is(game.IsWorker):
			entry.role = miner
		case t.Is(game.IsBuilding):
			entry.role = building
		case t == game.Egg || t == game.LurkerEgg || t == game.Cocoon:
			entry.role = egg
		case methodOf(t) != game.Load:
			entry.role = bystander
		}
	}
	for t := range game.All() {
		if recipe := t.Recipe(0); recipe != nil {
			source := &all[t.Race()][recipe.Source]
			source.role = max(source.role, maker)
			if recipe.Method == game.Load {
				source.ammunition = t
			}
		}
	}
	return all
}

// methodOf is how a type is made, or zero if it cannot be.
func methodOf(t game.MetaType) game.Method {
	if recipe := t.Recipe(0); recipe != nil {
		return recipe.Method
	}
	return 0
}

var researchTypes = func() (byRace [len(game.Races)][]game.MetaType) {
	for t := range game.All() {
		if t.Kind() != game.UnitKind {
			byRace[t.Race()] = append(byRace[t.Race()], t)
		}
	}
	return byRace
}()

// makes reports whether a finished unit of one type can be at work on another.
func makes(producer, product game.MetaType) bool {
	recipe := product.Recipe(0)
	if recipe == nil || recipe.Consumes > 0 || recipe.Method == game.Construct || recipe.Method == game.Hatch {
		return false
	}
	for _, form := range recipe.Source.Family() {
		if form == producer {
			return true
		}
	}
	return false
}

// firstForm is the building that a type has morphed from, or the type itself.
func firstForm(t game.MetaType) game.MetaType {
	for t.EarlierForm() != game.None {
		t = t.EarlierForm()
	}
	return t
}

// typeSet is a set of types.
type typeSet [(game.NumTypes + 31) / 32]uint32

func (s *typeSet) add(t game.MetaType)      { s[t/32] |= 1 << (t % 32) }
func (s *typeSet) has(t game.MetaType) bool { return s[t/32]&(1<<(t%32)) != 0 }
