package main

import (
	"errors"
	"slices"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/strategy"
)

// baseline is production as a first bot does it: a blocking queue, one item a frame, a goal's
// prerequisites and then the goal, and a supply provider once the head of the queue lacks one.
type baseline struct {
	arena    *arena.Arena
	strategy *strategy.Strategy
	// addsWorkers puts a worker before each of the goal's units until the bases are saturated.
	addsWorkers bool

	queue     []game.MetaType
	lastOrder uint32
	quietAt   int32 // when the last order shows in the game
	sites     []site
}

// site is a building whose builder is on its way.
type site struct {
	order uint32
	what  game.MetaType
}

func (b *baseline) step() {
	defer b.arena.Step()
	b.sites = slices.DeleteFunc(b.sites, b.isSettled)
	if b.arena.Frame() < b.quietAt {
		return
	}
	if len(b.queue) == 0 {
		b.plan()
		return
	}
	head := b.queue[0]
	switch err := b.arena.Obstacle(head); {
	case err == nil:
		b.order(head)
		fallthrough
	case errors.Is(err, arena.ErrNoSite), errors.Is(err, arena.ErrResearched), errors.Is(err, arena.ErrOrder):
		b.queue = b.queue[1:]
	default:
		b.unblock(head)
	}
}

func (b *baseline) isSettled(s site) bool {
	history := b.arena.History()
	return slices.ContainsFunc(history[max(0, len(history)-8):], func(e arena.Event) bool { return e.Order == s.order }) ||
		slices.ContainsFunc(b.arena.State().Refusals, func(r game.Refusal) bool { return r.Order == s.order })
}

// have counts what exists, is in production or has a builder on the way.
func (b *baseline) have() game.Counts {
	position, _ := production.PositionOf(b.arena.State())
	have := position.Counts()
	for _, s := range b.sites {
		have[s.what]++
	}
	return have
}

// unblock puts what the head lacks in front of it.
func (b *baseline) unblock(head game.MetaType) {
	have, state := b.have(), b.arena.State()
	provider, recipe := state.Race.SupplyProvider(), head.Recipe(have[head])
	if recipe == nil {
		b.queue = b.queue[1:]
		return
	}
	var first []game.MetaType
	if recipe.Supply > 0 && state.SupplyUsed+recipe.Supply > state.SupplyTotal && state.SupplyTotal < game.MaxSupply && have[provider] == b.arena.Count(provider) {
		first = append(first, provider)
	}
	b.queue = append(withPrerequisites(first, head, &have), b.queue[1:]...)
}

// withPrerequisites appends a type, after whatever it needs that is missing.
func withPrerequisites(plan []game.MetaType, t game.MetaType, have *game.Counts) []game.MetaType {
	recipe := t.Recipe(have[t])
	if recipe == nil {
		return plan
	}
	for _, need := range recipe.Needs {
		if have.Total(need) == 0 {
			plan = withPrerequisites(plan, need, have)
		}
	}
	if refinery := t.Race().Refinery(); recipe.Gas > 0 && have[refinery] == 0 {
		plan = withPrerequisites(plan, refinery, have)
	}
	for recipe.Source != game.Larva && have.Total(recipe.Source) < max(1, recipe.Consumes) {
		plan = withPrerequisites(plan, recipe.Source, have)
	}
	have[recipe.Source] -= recipe.Consumes
	have[t] += recipe.Yields
	return append(plan, t)
}

func (b *baseline) plan() {
	const workersPerBase = 22
	position, _ := production.PositionOf(b.arena.State())
	have, race := b.have(), position.Race
	for _, item := range b.strategy.Goal(position, &strategy.Intel{}) {
		for have.Total(item.Type) < item.Count {
			if b.addsWorkers && item.Type.IsArmy() && have[race.Worker()] < workersPerBase*have.Total(race.Depot()) {
				b.queue = withPrerequisites(b.queue, race.Worker(), &have)
			}
			b.queue = withPrerequisites(b.queue, item.Type, &have)
		}
	}
}

// order offers the work to each idle unit of the right type until one takes it.
func (b *baseline) order(t game.MetaType) {
	state := b.arena.State()
	recipe := t.Recipe(state.Levels[t])
	b.lastOrder++
	b.quietAt = state.Frame + 1
	o := game.Order{ID: b.lastOrder, Kind: game.OrderKindFor(t), Type: t, Unit: game.NoUnit, Partner: game.NoUnit}
	if o.Kind == game.OrderBuild {
		b.sites = append(b.sites, site{o.ID, t})
		_ = b.arena.Issue(o) // a refusal settles the site
		return
	}
	for _, u := range slices.Clone(state.Units) {
		if u.Making == game.None && slices.Contains(recipe.Source.Family(), u.Type) {
			if o.Unit, o.Partner = u.ID, o.Unit; b.arena.Issue(o) == nil {
				return
			}
		}
	}
}
