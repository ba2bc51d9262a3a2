package search

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// describeKinds fills in kinds, and orders the types.
func (p *problem) describeKinds() {
	p.types, p.optional, p.sources, p.researchGas = p.types[:0], p.optional[:0], p.sources[:0], 0
	for t := range game.All() {
		if p.room[t] == 0 {
			p.kinds[t] = kind{}
			continue
		}
		recipe := t.Recipe(p.have[t])
		p.kinds[t] = kind{recipe: recipe, frames: p.model.Duration(t, recipe), supply: recipe.Supply, value: p.stepValue(t), rank: -1}
		if recipe.Method != game.MorphBuilding {
			p.kinds[t].provides = t.SupplyProvided()
		}
		if t.Kind() != game.UnitKind {
			for level := range p.must[t] {
				p.researchGas += t.Recipe(p.have[t] + level).Gas
			}
		}
		p.types = append(p.types, t)
		if source := machineKind(recipe); source != game.None && !slices.Contains(p.sources, source) {
			p.sources = append(p.sources, source)
		}
		if p.room[t] > p.must[t] {
			p.optional = append(p.optional, t)
		}
	}
	for _, t := range p.types {
		p.findEarliest(t)
	}
	slices.SortStableFunc(p.types, func(a, b game.MetaType) int {
		x, y := &p.kinds[a], &p.kinds[b]
		return cmp.Or(cmp.Compare(x.rank, y.rank), cmp.Compare(x.recipe.Gas, y.recipe.Gas))
	})
	p.findChains()
}

// armyValue is what one step of a type adds to the money in an army.
func armyValue(t game.MetaType) int32 {
	if recipe := t.Recipe(0); recipe != nil && t.IsArmy() {
		return recipe.Minerals + recipe.Gas
	}
	return 0
}

// stepValue is what a step adds to the army. Under an army objective only the chosen units count, so
// one that morphs from a unit not chosen brings all of its worth at once.
func (p *problem) stepValue(t game.MetaType) int32 {
	if !p.objective.valuesArmy() {
		return armyValue(t)
	}
	if !slices.Contains(p.army, t) {
		return 0
	}
	recipe := t.Recipe(0)
	if slices.Contains(p.army, recipe.Source) {
		return armyValue(t)
	}
	return t.ArmyValue() * recipe.Yields
}

// findEarliest sets a type's earliest start and rank, after those of all that it needs.
func (p *problem) findEarliest(t game.MetaType) *kind {
	k := &p.kinds[t]
	if k.recipe == nil || k.rank >= 0 {
		return k
	}
	k.earliest, k.rank = p.begin, p.begin
	follow := func(need game.MetaType, ready int32, first bool) {
		other := p.findEarliest(need)
		if other.recipe != nil {
			ready = min(ready, other.earliest+other.frames)
			k.rank = max(k.rank, other.rank+1)
		}
		if first && ready != sim.Never {
			k.earliest = max(k.earliest, ready)
		}
	}
	for level := range max(1, min(p.must[t], t.MaxLevel())) {
		for _, need := range t.Recipe(p.have[t] + level).Needs {
			follow(need, p.root.ReadyAt(need), level == 0)
		}
	}
	if source := producerOf(k.recipe); source != game.None && t != p.worker {
		var buffer [32]int32
		follow(source, slices.Min(append(p.root.Producers(buffer[:0], t), sim.Never)), true)
	}
	k.rank = max(k.rank, k.earliest)
	return k
}

// producerOf is the type that a recipe occupies or uses up, or None for a worker's building.
func producerOf(recipe *game.Recipe) game.MetaType {
	switch recipe.Method {
	case game.Construct:
		return game.None
	case game.Hatch:
		return game.Hatchery
	}
	return recipe.Source
}

// findChains sets how long must pass after the first step of each type that every plan has.
func (p *problem) findChains() {
	for _, t := range slices.Backward(p.types) {
		k := &p.kinds[t]
		if p.must[t] == 0 {
			continue
		}
		k.chain += k.frames
		for level := int32(1); level < p.must[t] && t.Kind() == game.Upgrade; level++ {
			k.chain += p.model.Duration(t, t.Recipe(p.have[t]+level))
		}
		follow := func(need game.MetaType) {
			if other := &p.kinds[need]; p.must[need] > 0 && p.have.Total(need) == 0 && other.rank < k.rank {
				other.chain = max(other.chain, k.chain)
			}
		}
		for _, need := range k.recipe.Needs {
			follow(need)
		}
		follow(producerOf(k.recipe))
	}
}
