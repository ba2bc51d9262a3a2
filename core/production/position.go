package production

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// PositionOf reads a live state, with all of BWAPI's quirks, as a position to plan or simulate from.
func PositionOf(s *game.State) (*sim.Position, error) {
	if err := checkState(s); err != nil {
		return nil, err
	}
	m := Manager{model: sim.Realistic(), gas: gasControl{ordered: -1}}
	m.census.take(s)
	m.recount()
	m.census.roster.refresh(&m.census)
	return m.position(), nil
}

// Position is the game as the manager last saw it, with its open orders under way.
// It is nil before the first Update.
func (m *Manager) Position() *sim.Position {
	if !m.playing {
		return nil
	}
	p := *m.position()
	p.Things = slices.Clone(p.Things)
	return &p
}

// surveyor turns a census into a position, reusing its memory.
type surveyor struct {
	sim.Position
	depots []placed // by id
	away   []int32  // when each builder mines again
	// newBase is the depot most lately seen about to be finished.
	newBase struct{ id, doneAt int32 }
	fresh   bool // nothing has changed since the last survey
}

type placed struct{ id, thing int32 }

// watchDepots notes when a depot is finished, which no later state tells.
func (s *surveyor) watchDepots(c *census) {
	for _, i := range c.unfinished {
		if u := &c.Units[i]; u.Type == c.Race.Depot() && u.Remaining <= reviewFrames {
			s.newBase.id, s.newBase.doneAt = u.ID, c.Frame+1
		}
	}
}

// position is valid until the next call.
func (m *Manager) position() *sim.Position {
	const deepestDebt = -50_000 // that the simulator can hold beside a reserve
	s, c := &m.surveyor, &m.census
	if s.fresh {
		return &s.Position
	}
	s.Position = sim.Position{
		Race: c.Race, Frame: c.Frame,
		Minerals: max(c.Minerals-m.books.reservedMinerals, deepestDebt), Gas: max(c.Gas-m.books.reservedGas, deepestDebt),
		SupplyUsed: clamp(m.books.supplyUsed-m.books.supplyFreed, 0, 4*game.MaxSupply),
		Things:     s.Things[:0], FreeSites: max(c.FreeSites, -1),
	}
	s.depots, s.away, s.fresh = s.depots[:0], s.away[:0], true
	for i := range m.open {
		if o := &m.open[i]; o.Kind == game.OrderBuild {
			s.addSite(c, &m.model, o)
		}
	}
	for _, i := range c.unfinished {
		s.addUnfinished(c, &c.Units[i])
	}
	powerAt := m.powerAt()
	for i := range c.Units {
		if u := &c.Units[i]; u.Has(game.Completed) && u.Type != game.Larva {
			s.addFinished(c, u, powerAt)
		}
	}
	for _, t := range researchTypes[c.Race] {
		s.add(sim.Thing{Type: t}, c.done[t])
	}
	s.furnishDepots(c)
	s.restaffRefineries(m.gasFlowsAt())
	s.Things = s.Things[:min(len(s.Things), sim.MaxThings)]
	return &s.Position
}

func (s *surveyor) add(thing sim.Thing, number int32) {
	for range number {
		s.Things = append(s.Things, thing)
	}
}

// addSite enters a building whose builder is on its way.
func (s *surveyor) addSite(c *census, model *sim.Model, o *order) {
	start := max(o.arrives, c.Frame+1)
	thing := sim.Thing{Type: o.Type, DoneAt: start + model.Duration(o.Type, o.recipe)}
	if expands(o.Type, o.Text) && s.FreeSites != 0 {
		thing.Base = model.Expansion
		s.FreeSites = max(s.FreeSites-1, -1)
	}
	s.add(thing, 1)
	s.away = append(s.away, [...]int32{game.Zerg: sim.Never, game.Terran: thing.DoneAt, game.Protoss: start}[c.Race])
}

// framesLeft is how long something still takes. Its closing animation shows no countdown, so one
// that has begun is taken to be half over.
func framesLeft(t game.MetaType, remaining int32) int32 {
	if remaining <= 0 {
		return game.ExtraFrames(t)/2 + 1
	}
	return min(remaining, maxWait) + game.ExtraFrames(t)
}

func (s *surveyor) addUnfinished(c *census, u *game.Unit) {
	t, number := product(u)
	thing := sim.Thing{Type: t, DoneAt: c.Frame + framesLeft(t, u.Remaining)}
	switch method := methodOf(t); {
	case t.Is(game.IsRefinery) && u.Has(game.Unavailable):
		return
	case method == game.Hatch && t == u.Type:
		thing.DoneAt = c.Frame + game.BirthFrames/2
	case method == game.Construct && c.Race == game.Terran:
		s.away = append(s.away, thing.DoneAt)
	}
	s.noteDepot(u)
	s.add(thing, number)
}

func (s *surveyor) noteDepot(u *game.Unit) {
	if u.Type.Is(game.IsDepot) {
		s.depots = append(s.depots, placed{u.ID, int32(len(s.Things))})
	}
}

func (s *surveyor) addFinished(c *census, u *game.Unit, powerAt int32) {
	thing := sim.Thing{Type: u.Type}
	switch roles[c.Race][u.Type].role {
	case ignored, egg:
		return
	case bystander:
	case miner:
		if u.Has(game.Scouting) {
			thing.BusyUntil = sim.Never
			if c.Frame < game.ScoutReturns {
				thing.BusyUntil = game.ScoutReturns
			}
		} else if last := len(s.away) - 1; last >= 0 {
			thing.BusyUntil, s.away = s.away[last], s.away[:last]
			if thing.BusyUntil == sim.Never {
				return
			}
		}
	default:
		if u.Type.Is(game.IsRefinery) && u.Has(game.Unavailable) {
			return
		}
		thing.Addon, _ = c.addon(u)
		thing.BusyUntil = s.addWork(c, u, powerAt)
		s.noteDepot(u)
		if u.ID == s.newBase.id {
			thing.DoneAt = s.newBase.doneAt
		}
	}
	s.Things = append(s.Things, thing)
}

// addWork enters what a producer holds and is making, and returns the frame from which it is free.
func (s *surveyor) addWork(c *census, u *game.Unit, powerAt int32) int32 {
	if held := roles[c.Race][u.Type].ammunition; held != game.None {
		s.add(sim.Thing{Type: held}, int32(u.Ammunition))
	}
	free := c.Frame
	if u.Has(game.Unpowered) {
		free = min(powerAt, c.Frame+maxWait)
	}
	if u.Making != game.None {
		free += clamp(u.Remaining, 0, maxWait) + game.ExtraFrames(u.Making)
		s.add(sim.Thing{Type: u.Making, DoneAt: free}, 1)
		for range queuedBehind(u) {
			free += u.Next.Recipe(0).Frames + game.ExtraFrames(u.Next)
			s.add(sim.Thing{Type: u.Next, DoneAt: free}, 1)
		}
	}
	if u.Has(game.Lifted|game.Unavailable) || u.Has(game.Unpowered) && powerAt == sim.Never {
		return sim.Never
	}
	return free
}

// restaffRefineries has the refineries yield nothing before a frame.
func (s *surveyor) restaffRefineries(frame int32) {
	for i := 0; i < len(s.Things) && frame > s.Frame; i++ {
		if s.Things[i].Type.Is(game.IsRefinery) {
			s.Things[i].BusyUntil = frame
		}
	}
}

// furnishDepots gives each depot its resources and its larvae.
func (s *surveyor) furnishDepots(c *census) {
	slices.SortFunc(s.depots, func(a, b placed) int { return cmp.Compare(a.id, b.id) })
	find := func(id int32) *sim.Thing {
		if i, found := slices.BinarySearchFunc(s.depots, id, func(p placed, id int32) int { return cmp.Compare(p.id, id) }); found {
			return &s.Things[s.depots[i].thing]
		}
		return nil
	}
	for _, base := range c.Bases {
		if depot := find(base.Depot); depot != nil {
			depot.Base = base
		}
	}
	for _, form := range c.Race.Depot().Family() {
		for u := range c.each(form) {
			depot := find(u.ID)
			depot.NextLarva = c.Frame + clamp(u.LarvaTimer, 0, game.LarvaFrames)
			if len(c.Bases) == 0 {
				depot.Base = sim.StandardBase
			}
		}
	}
	var strays int32 // larvae whose hatchery is dead or not named
	for larva := range c.each(game.Larva) {
		if depot := find(larva.Link); depot != nil && depot.Larvae < game.MaxLarvae {
			depot.Larvae++
		} else {
			strays++
		}
	}
	for _, p := range s.depots {
		if depot := &s.Things[p.thing]; depot.DoneAt <= c.Frame || depot.Type != game.Hatchery {
			taken := min(strays, game.MaxLarvae-depot.Larvae)
			depot.Larvae += taken
			strays -= taken
		}
	}
}
