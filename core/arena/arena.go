// Package arena is a headless, deterministic game of Brood War's economy, played unit by unit and
// frame by frame. It plays the host's part too: it picks builders and sites and keeps workers mining.
//
// A frame is State, any number of Issue calls, then Step. An Arena is not safe for concurrent use.
package arena

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"quartermaster/core/game"
)

const never int32 = 1 << 30

// Arena is one game.
type Arena struct {
	config Config
	frame  int32

	bank, gathered            money
	supplyUsed, supplyOffered int32
	done                      game.Counts // finished units, by the form that they count as
	researching               [game.NumTypes]bool

	units []*unit // oldest first
	byID  []*unit // nil once gone
	bases []base

	commands []command // accepted, and waiting out the latency
	errands  []errand
	refusals []game.Refusal // for the next frame's state

	gasWorkers int32 // negative for a full staff at each refinery
	restaff    bool  // workers, depots, patches or refineries have changed
	scout      *unit

	trouble
	state   game.State
	stats   Stats
	history []Event
}

type money struct{ minerals, gas int32 }

func price(r *game.Recipe) money { return money{r.Minerals, r.Gas} }

func (m *money) add(n money)      { m.minerals += n.minerals; m.gas += n.gas }
func (m *money) subtract(n money) { m.minerals -= n.minerals; m.gas -= n.gas }

// New starts a game with 50 minerals, a depot and four workers.
func New(config Config) (*Arena, error) {
	config.Latency = cmp.Or(config.Latency, game.UsualLatency)
	config.MiningPercent = cmp.Or(config.MiningPercent, 100)
	config.TravelPercent = cmp.Or(config.TravelPercent, 100)
	if len(config.Sites) == 0 {
		config.Sites = usualSites()
	}
	if err := config.validate(); err != nil {
		return nil, err
	}
	a := &Arena{config: config, frame: config.Frame, bank: money{minerals: 50}, gathered: money{minerals: 50}, gasWorkers: -1}
	a.byID = []*unit{nil}
	a.random = rand.New(rand.NewPCG(config.Seed, 0))
	a.bases = make([]base, len(config.Sites))
	for i, site := range config.Sites {
		a.layOut(&a.bases[i], site)
	}
	a.addFinished(config.Race.Depot(), nil)
	if config.Race == game.Zerg {
		a.addFinished(game.Overlord, nil)
	}
	for range 4 {
		a.addFinished(config.Race.Worker(), nil)
	}
	for _, d := range config.Script {
		a.schedule(d)
	}
	a.disturbDue()
	a.staff()
	return a, nil
}

// Frame is the current frame.
func (a *Arena) Frame() int32 { return a.frame }

// Step plays one frame. What finishes in a frame does so before anything starts in it.
func (a *Arena) Step() {
	a.frame++
	for _, u := range a.units {
		switch {
		case u.due > a.frame:
		case u.miner != nil:
			a.mine(u)
		default:
			a.work(u)
		}
	}
	a.carryOutCommands()
	a.runErrands()
	a.moveScout()
	a.disturbDue()
	a.stirChaos()
	a.staff()
	if a.supplyTotal() < game.MaxSupply && a.supplyUsed+2 > a.supplyTotal() {
		a.stats.SupplyBlockedFrames++
	}
	a.state.Refusals, a.refusals = a.refusals, a.state.Refusals[:0]
}

func (a *Arena) supplyTotal() int32 { return min(a.supplyOffered, game.MaxSupply) }

// SetBank replaces the unspent minerals and gas.
func (a *Arena) SetBank(minerals, gas int32) error {
	err := errors.Join(within("the amount of minerals", minerals, 0, maxAmount), within("the amount of gas", gas, 0, maxAmount))
	if err == nil {
		a.bank = money{minerals, gas}
	}
	return err
}

// Add gives the player finished things for nothing, and returns the last one's id. A depot takes the
// next site, a refinery a geyser and an add-on a parent; a hatchery has three larvae; a tech or
// upgrade gains levels. Prerequisites are not checked.
func (a *Arena) Add(t game.MetaType, count int32) (int32, error) {
	if t.Kind() == 0 || t.Race() != a.config.Race || !t.Makeable() && t != game.InfestedCommandCenter {
		return game.NoUnit, fmt.Errorf("a %v player cannot be given %v", a.config.Race, t)
	}
	places := a.placesFor(t)
	if err := within("the number of "+t.String(), count, 0, int32(len(places))); err != nil {
		if t.Kind() == game.UnitKind && int(count) > MaxUnits-len(a.units) {
			err = fmt.Errorf("%w: a game holds at most %d units", err, MaxUnits)
		}
		return game.NoUnit, err
	}
	last := game.NoUnit
	for _, holder := range places[:count] {
		switch {
		case t.Kind() != game.UnitKind:
			a.state.Levels[t]++
		case isAmmunition(t):
			holder.Ammunition++
			a.setSupply(holder, holder.supply+t.SupplyUsed())
		default:
			last = a.addFinished(t, holder).ID
		}
	}
	a.staff()
	return last, nil
}

// placesFor has an entry for each one of a type that there is room for: its holder, if it needs one.
func (a *Arena) placesFor(t game.MetaType) (places []*unit) {
	switch {
	case t.Kind() != game.UnitKind:
		if !a.researching[t] {
			places = make([]*unit, t.MaxLevel()-a.state.Levels[t])
		}
	case t.Is(game.IsRefinery):
		for range a.freeGeysers() {
			places = append(places, nil)
		}
	case t.Is(game.IsAddon) || isAmmunition(t):
		for _, u := range a.units {
			if u.Type != t.Recipe(0).Source || !u.Has(game.Completed) || u.Has(game.Lifted) {
				continue
			}
			if isAmmunition(t) {
				places = append(places, slices.Repeat([]*unit{u}, int(a.roomFor(t, u)))...)
			} else if u.addon == nil {
				places = append(places, u)
			}
		}
	default:
		places = make([]*unit, max(0, MaxUnits-len(a.units)))
	}
	return places
}

func (a *Arena) addFinished(t game.MetaType, parent *unit) *unit {
	u := a.create(t)
	a.setSupply(u, t.SupplyUsed())
	switch {
	case t.Is(game.IsDepot):
		u.settle(a.freeSite())
	case t.Is(game.IsRefinery):
		u.tap(a.freeGeyser())
	case t.Is(game.IsAddon):
		parent.attach(u)
	}
	a.complete(u)
	for t.Is(game.SpawnsLarvae) && u.larvae < game.MaxLarvae {
		a.spawnLarva(u)
	}
	return u
}
