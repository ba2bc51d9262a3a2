package arena

import "quartermaster/core/game"

// job is what a unit is making, or becoming.
type job struct {
	request
	recipe  *game.Recipe // nil when there is no job
	left    int32
	closing int32 // the frames beyond the listed time
}

var eggs = map[game.MetaType]game.MetaType{game.Larva: game.Egg, game.Hydralisk: game.LurkerEgg, game.Mutalisk: game.Cocoon}

func isQueued(r *game.Recipe) bool { return r.Method == game.Train || r.Method == game.Load }

// start pays for a request that has passed its checks, and sets the unit to it.
func (a *Arena) start(u, partner *unit, what request, r *game.Recipe) {
	a.bank.subtract(price(r))
	switch r.Method {
	case game.Train, game.Load:
		u.queue[u.Queued] = what
		u.Queued++
		u.showQueue()
		a.trainNext(u)
		return
	case game.Research:
		u.Making, a.researching[what.what] = what.what, true
	case game.Attach:
		u.Making, u.product = what.what, a.create(what.what)
		u.attach(u.product)
	case game.Hatch, game.MorphUnit:
		if u.Type == game.Larva {
			u.parent.larvae--
			u.parent, u.Link = nil, game.NoUnit
		}
		u.Type, u.Making = eggs[u.Type], what.what
		if u.ID%8 != 0 { // BWAPI now and then shows an egg with an empty queue
			u.Queued = 1
		}
	case game.Merge:
		a.remove(partner)
		u.Type = what.what
	case game.Construct, game.MorphBuilding:
		u.Type = what.what
	}
	if r.Method != game.Research && r.Method != game.Attach {
		u.Flags = 0
		a.setSupply(u, what.what.SupplyUsed()*r.Yields)
		if r.Method != game.MorphBuilding {
			a.countAs(u, game.None)
		}
	}
	a.begin(u, what, r)
}

func (a *Arena) begin(u *unit, what request, r *game.Recipe) {
	closing := game.ExtraFrames(what.what)
	u.job = job{request: what, recipe: r, left: r.Frames + closing, closing: closing}
	u.due = 0
	u.showProgress()
	a.record(Started, what, u)
}

// trainNext starts the head of a training queue, once there is supply for it.
func (a *Arena) trainNext(u *unit) {
	if u.job.recipe != nil || u.Queued == 0 {
		return
	}
	u.due = 0
	head := u.queue[0]
	r := head.what.Recipe(0)
	if !a.hasSupply(r, 0) {
		return
	}
	if r.Method == game.Load {
		a.setSupply(u, u.supply+r.Supply)
	} else {
		u.product = a.create(head.what)
		u.product.parent = u
		a.setSupply(u.product, r.Supply)
	}
	a.begin(u, head, r)
}

func (u *unit) showQueue() {
	clear(u.queue[u.Queued:])
	u.Making, u.Next = u.queue[0].what, u.queue[1].what
}

func (u *unit) popQueue() {
	copy(u.queue[:], u.queue[1:])
	u.Queued--
	u.showQueue()
}

func (u *unit) showProgress() {
	u.Remaining = max(0, u.job.left-u.job.closing)
	if u.product != nil {
		u.product.Remaining = u.Remaining
	}
}

// work plays a frame for anything but a worker.
func (a *Arena) work(u *unit) {
	spawns := u.countsAs.Is(game.SpawnsLarvae)
	if spawns {
		a.growLarva(u)
	}
	switch r := u.job.recipe; {
	case u.Has(game.Unpowered):
	case r == nil && u.Queued > 0:
		a.trainNext(u)
	case r == nil:
		if !spawns {
			u.due = never
		}
	case r.Source == game.SCV && u.crew == nil:
	default:
		u.job.left--
		u.showProgress()
		if u.job.left == 0 {
			a.finish(u)
		} else if u.job.left == game.BirthFrames && (r.Method == game.Hatch || r.Method == game.MorphUnit) {
			u.Type, u.Making, u.Queued = u.job.what, game.None, 0
		}
	}
}

func (a *Arena) finish(u *unit) {
	what, r := u.job.what, u.job.recipe
	a.record(Finished, u.job.request, u)
	switch r.Method {
	case game.Research:
		a.state.Levels[what]++
		a.researching[what] = false
	case game.Load:
		u.Ammunition++
	case game.Train:
		u.product.parent = nil
		a.complete(u.product)
	case game.Attach:
		a.complete(u.product)
	default:
		a.setSupply(u, what.SupplyUsed())
		a.complete(u)
		if r.Yields == 2 {
			a.addFinished(what, nil)
		}
		if u.crew != nil && u.base != nil {
			a.dismiss(u.crew, 0) // it stays to mine there
		} else if u.crew != nil {
			a.dismiss(u.crew, a.walkTo(nil, u.geyser))
		}
	}
	u.job, u.product, u.Making = job{}, nil, game.None
	if isQueued(r) {
		u.popQueue()
		a.trainNext(u)
	}
}

// dropJob ends all of a unit's work, with no refund.
func (a *Arena) dropJob(u *unit) {
	if r := u.job.recipe; r != nil {
		switch r.Method {
		case game.Research:
			a.researching[u.job.what] = false
		case game.Load:
			a.setSupply(u, u.supply-r.Supply)
		case game.Attach:
			u.addon, u.Link = nil, game.NoUnit
		}
	}
	if u.product != nil {
		a.remove(u.product)
	}
	u.job, u.product, u.Remaining, u.Queued = job{}, nil, 0, 0
	u.showQueue()
}

func threeQuarters(r *game.Recipe) money { return money{r.Minerals * 3 / 4, r.Gas * 3 / 4} }

// refundResearch gives what the game returns when a researcher is lost.
func (a *Arena) refundResearch(u *unit) {
	if r := u.job.recipe; r != nil && r.Method == game.Research {
		a.bank.add(threeQuarters(r))
	}
}

// cancellable is the unit that a cancel given to u acts on, or nil if there is nothing to cancel.
func cancellable(u *unit) *unit {
	if u.parent != nil && u.parent.product == u {
		u = u.parent
	}
	r := u.job.recipe
	if r == nil && u.Queued == 0 || r != nil && (r.Method == game.Merge || u.Type == u.job.what && !u.Type.Is(game.IsBuilding)) {
		return nil // neither an Archon nor a unit already out of its egg can go back
	}
	return u
}

// cancel undoes a unit's job, or the last item of its training queue.
func (a *Arena) cancel(u *unit) {
	r := u.job.recipe
	if r == nil || isQueued(r) {
		last := u.queue[u.Queued-1]
		a.bank.add(price(last.what.Recipe(0)))
		a.record(Cancelled, last, u)
		u.Queued--
		if u.showQueue(); u.Queued == 0 {
			a.dropJob(u)
		}
		return
	}
	a.record(Cancelled, u.job.request, u)
	if u.job.what.Is(game.IsBuilding) {
		a.bank.add(threeQuarters(r))
	} else {
		a.bank.add(price(r))
	}
	a.dropJob(u)
	switch {
	case r.Method == game.Research || r.Method == game.Attach:
	case r.Consumes == 0:
		a.remove(u)
	case u.Type == game.Extractor: // the id is the geyser's, so the Drone comes back as a new unit
		a.remove(u)
		a.addFinished(game.Drone, nil)
	case r.Method == game.MorphBuilding:
		u.Type, u.Flags = r.Source, game.Completed
	default:
		a.vacate(u)
		u.Type = r.Source
		a.setSupply(u, u.Type.SupplyUsed())
		a.complete(u)
	}
}
