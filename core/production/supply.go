package production

import (
	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/search"
)

// breakDeadlock puts supply ahead of an item for which none is coming, and fires the trigger.
func (m *Manager) breakDeadlock(index int) bool {
	item := m.queue.Items()[index]
	provider := queue.Item{Type: m.census.Race.SupplyProvider()}
	if !m.provide(index, provider.Type, Cause{Reason: Supply}) {
		return false
	}
	leftToUs := item.Origin == queue.FromOpening && m.strategy.AutoSupply
	if !leftToUs && !m.isSetAside(&provider) {
		m.detect(SupplyDeadlock, item.Type)
	}
	return true
}

// supplyOpening adds providers, just in time, to an opening whose author leaves them to the bot.
func (m *Manager) supplyOpening() {
	items := m.queue.Items()
	if m.strategy == nil || !m.strategy.AutoSupply || len(items) == 0 || m.books.supplyLater == game.MaxSupply || m.books.inFlight > 0 {
		return
	}
	provider := queue.Item{Type: m.census.Race.SupplyProvider()}
	free := m.books.supplyLater - m.books.supplyUsed + m.books.supplyFreed
	for i := range items[:min(len(items), lookAhead)] {
		item := &items[i]
		if item.Origin != queue.FromOpening || item.Command == queue.ExtractorTrick || item.Type == provider.Type {
			return
		}
		recipe, _ := m.recipeFor(item.Type)
		if item.Command != queue.Make || recipe == nil {
			continue
		}
		if free -= recipe.Supply; free >= 0 || recipe.Supply <= 0 {
			continue
		}
		lead := m.walk(&provider) + m.model.Duration(provider.Type, provider.Type.Recipe(0))
		if before := m.predict(lookAhead + 1)[max(i-1, 0)]; (i == 0 || before <= m.census.Frame+lead) && m.canProvide(provider.Type, &typeSet{}) {
			short := *item
			m.putAhead(0, &short, provider.Type, Cause{Reason: Supply})
		}
		return
	}
}

// supplyMargin is how much supply a plan for a sound economy leaves free: room for the start of the next
// plan, and for things going a little faster than foreseen. It shrinks to nothing near the cap.
func (m *Manager) supplyMargin(goal search.Goal) int32 {
	const least, fraction, nearCap = 3, 10, game.MaxSupply * 7 / 8
	if m.options.Objective != search.Economy || !m.goalsRecur() {
		return 0
	}
	used := m.position().SupplyUsed
	atFinish := used
	for _, item := range goal {
		atFinish += max(0, item.Count-m.census.all.Total(item.Type)) * item.Type.SupplyUsed()
	}
	return clamp(nearCap-atFinish, 0, least+used/fraction)
}
