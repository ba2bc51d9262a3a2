package production

import "quartermaster/core/game"

// creditFrames is how long a finished provider's supply may take to show in the total.
const creditFrames = 48

// books is what there is to spend once the open orders and the host's reserve have had their share.
type books struct {
	minerals, gas                 int32
	reservedMinerals, reservedGas int32
	supplyUsed                    int32
	supplyFreed                   int32 // by Drones on their way to a site
	supplyLater                   int32 // the total once every provider on its way is finished
	sites                         int32 // open build orders
	inFlight                      int32 // other open orders

	// While commands are in flight, BWAPI's supply may count them once, twice or not at all. So supply
	// is recounted, and corrected by what the recount missed when nothing was in flight.
	uncounted            int32
	provided, providedAt int32
}

// recount takes the census again and enters the open orders.
func (m *Manager) recount() {
	c, b := &m.census, &m.books
	c.count()
	m.surveyor.fresh, m.forecast.fresh = false, false
	b.reservedMinerals, b.reservedGas, b.supplyFreed, b.sites, b.inFlight = 0, 0, 0, 0, 0
	later := c.providedLater
	for i := range m.open {
		o := &m.open[i]
		if o.recipe != nil && !o.shown {
			b.reservedMinerals += o.recipe.Minerals
			b.reservedGas += o.recipe.Gas
		}
		if o.Kind != game.OrderBuild {
			b.inFlight++
			continue
		}
		b.sites++
		c.all[o.Type]++
		c.all[o.recipe.Source] -= o.recipe.Consumes
		b.supplyFreed -= o.recipe.Supply
		later += o.Type.SupplyProvided()
	}
	if b.inFlight == 0 {
		b.uncounted = c.SupplyUsed - c.supplyTaken
	}
	if c.provided != b.provided {
		b.provided, b.providedAt = c.provided, c.Frame
	}
	total := c.SupplyTotal
	if c.Frame-b.providedAt < creditFrames {
		total = max(total, c.provided)
	}
	limits := &m.options.Limits
	b.minerals, b.gas = c.Minerals-b.reservedMinerals-limits.ReserveMinerals, c.Gas-b.reservedGas-limits.ReserveGas
	b.supplyUsed = c.supplyTaken + c.supplyQueued + b.uncounted
	b.supplyLater = min(total+later, game.MaxSupply)
}

// Reserved is the price of the open orders that the game has not charged for yet.
func (m *Manager) Reserved() (minerals, gas int32) {
	return m.books.reservedMinerals, m.books.reservedGas
}

// Counts is what the player has of each type, with and without all that is ordered or in production.
func (m *Manager) Counts() (all, finished game.Counts) { return m.census.all, m.census.done }
