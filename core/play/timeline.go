package play

import (
	"fmt"
	"strings"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
)

// Resources is a player's bank and supply.
type Resources struct {
	Minerals, Gas           int32
	SupplyUsed, SupplyTotal int32
}

// Entry is one line of a game's timeline. A start has the resources from just before it was ordered,
// as players write a build order.
type Entry struct {
	production.Event
	Resources
}

func (e Entry) String() string {
	supply := fmt.Sprintf("%d/%d", (e.SupplyUsed+1)/2, e.SupplyTotal/2)
	return fmt.Sprintf("%5s %7s  %v", game.Clock(e.Frame), supply, e.Event)
}

func (g *Game) record(s *game.State, result *production.Result) {
	now := Resources{s.Minerals, s.Gas, s.SupplyUsed, s.SupplyTotal}
	for _, event := range result.Events {
		entry := Entry{event, now}
		if then, ok := g.ordered[event.Order]; ok && event.Kind == production.EventStart {
			entry.Resources = then
		}
		delete(g.ordered, event.Order)
		g.Timeline = append(g.Timeline, entry)
	}
	for _, order := range result.Orders {
		if order.Kind >= game.OrderTrain && order.Kind <= game.OrderBuild {
			g.ordered[order.ID] = now
		}
	}
}

// Summary sums up a game so far.
type Summary struct {
	Frame int32
	arena.Stats
	SupplyUsed, SupplyTotal                            int32
	Starts, Triggers, Replans, Retries, Repairs, Drops int
	Jam                                                string // empty if there was none
}

// Summary sums up the game so far.
func (g *Game) Summary() Summary {
	state := g.Arena.State()
	s := Summary{Frame: state.Frame, SupplyUsed: state.SupplyUsed, SupplyTotal: state.SupplyTotal, Stats: g.Arena.Stats()}
	tallies := [...]*int{
		production.EventStart: &s.Starts, production.EventTrigger: &s.Triggers, production.EventReplan: &s.Replans,
		production.EventRetry: &s.Retries, production.EventRepair: &s.Repairs, production.EventDrop: &s.Drops,
	}
	for i := range g.Timeline {
		*tallies[g.Timeline[i].Kind]++
	}
	if g.jam != nil {
		s.Jam = g.jam.Error()
	}
	return s
}

func (s Summary) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "At %s: supply %d/%d, %d workers, army value %d, %d minerals and %d gas unspent\n",
		game.Clock(s.Frame), (s.SupplyUsed+1)/2, s.SupplyTotal/2, s.Workers, s.ArmyValue, s.Minerals, s.Gas)
	fmt.Fprintf(&b, "Supply-blocked for %d frames (%.1f%%)\n", s.SupplyBlockedFrames, 100*float64(s.SupplyBlockedFrames)/float64(max(s.Frame, 1)))
	fmt.Fprintf(&b, "Starts %d, triggers %d, replans %d, retries %d, repairs %d, drops %d\n",
		s.Starts, s.Triggers, s.Replans, s.Retries, s.Repairs, s.Drops)
	if s.Jam == "" {
		return b.String() + "No jam"
	}
	return b.String() + s.Jam
}
