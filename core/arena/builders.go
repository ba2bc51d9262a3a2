package arena

import (
	"iter"
	"slices"
	"strings"

	"quartermaster/core/game"
)

// errand is a worker's trip to a site.
type errand struct {
	request
	location string
	worker   *unit
	base     *base   // the site of an expansion
	geyser   *geyser // the site of a refinery
	resume   *unit   // an abandoned building
	leaves   int32
	arrives  int32
	placeAt  int32 // never, while the builder is only sent ahead
}

func (a *Arena) isFree(b *base) bool {
	return b.depot == nil && len(b.patches) > 0 && !slices.ContainsFunc(a.errands, func(e errand) bool { return e.base == b })
}

func (a *Arena) freeSite() *base {
	for i := range a.bases {
		if b := &a.bases[i]; a.isFree(b) {
			return b
		}
	}
	return nil
}

func (a *Arena) freeGeysers() iter.Seq[*geyser] {
	return func(yield func(*geyser) bool) {
		for i := range a.bases {
			for _, g := range a.bases[i].geysers {
				if g.base.depot != nil && g.refinery == nil &&
					!slices.ContainsFunc(a.errands, func(e errand) bool { return e.geyser == g }) && !yield(g) {
					return
				}
			}
		}
	}
}

func (a *Arena) freeGeyser() *geyser {
	for g := range a.freeGeysers() {
		return g
	}
	return nil
}

// walkTo is the walk between the minerals and an expansion, a geyser or, given neither, a site at home.
func (a *Arena) walkTo(expansion *base, g *geyser) int32 {
	frames := int32(game.SiteWalk)
	if expansion != nil {
		frames = game.BaseWalk
	} else if g != nil {
		frames = game.GeyserWalk
	}
	return frames * a.config.TravelPercent / 100
}

func (a *Arena) constructionObstacle(t game.MetaType) error {
	ahead := slices.ContainsFunc(a.errands, func(e errand) bool { return e.what == t && e.placeAt == never })
	switch {
	case a.frame < a.blockedUntil, !ahead && t.Is(game.IsRefinery) && a.freeGeyser() == nil:
		return ErrNoSite
	case !ahead && a.spareWorker() == nil:
		return ErrNoBuilder
	}
	return nil
}

func (a *Arena) sendBuilder(o *game.Order) error {
	if game.OrderKindFor(o.Type) != game.OrderBuild || o.Type.Race() != a.config.Race {
		return ErrOrder
	}
	at := slices.IndexFunc(a.errands, func(e errand) bool {
		return e.order == o.ID && e.placeAt == never && (o.Unit <= 0 || o.Unit == e.worker.ID)
	})
	if at < 0 || a.errands[at].what != o.Type || a.errands[at].location != o.Text {
		e := errand{request: request{o.Type, o.ID}, location: o.Text, leaves: a.frame + a.config.Latency, placeAt: never}
		worker := o.Unit
		if at >= 0 { // it was sent ahead for something else, and its walk so far counts
			ahead := a.takeErrand(at)
			worker, e.leaves = ahead.worker.ID, ahead.leaves
			a.dismiss(ahead.worker, a.walked(&ahead))
		}
		if err := a.setOut(e, worker); err != nil {
			return err
		}
		at = len(a.errands) - 1
	}
	if e := &a.errands[at]; o.Kind == game.OrderBuild {
		e.placeAt = max(e.arrives, a.frame+a.config.Latency)
	}
	return nil
}

func (a *Arena) sendToResume(o *game.Order) error {
	building := a.find(o.Unit)
	if building == nil || building.job.recipe == nil || building.job.recipe.Source != game.SCV || building.crew != nil ||
		slices.ContainsFunc(a.errands, func(e errand) bool { return e.resume == building }) {
		return ErrProducer
	}
	return a.setOut(errand{request: request{order: o.ID}, resume: building, leaves: a.frame + a.config.Latency}, o.Partner)
}

// setOut finds an errand its worker and its site.
func (a *Arena) setOut(e errand, workerID int32) error {
	if workerID > 0 {
		e.worker = a.find(workerID)
	} else {
		e.worker = a.spareWorker()
	}
	if e.worker == nil || e.worker.miner == nil {
		return ErrNoBuilder
	}
	if e.what.Is(game.IsRefinery) {
		e.geyser = a.freeGeyser()
	} else if e.what.Is(game.IsDepot) && !strings.EqualFold(e.location, "macro") && !strings.EqualFold(e.location, "main") {
		e.base = a.freeSite()
	}
	if e.resume == nil && a.frame < a.blockedUntil || e.what.Is(game.IsRefinery) && e.geyser == nil {
		return ErrNoSite
	}
	a.interrupt(e.worker)
	e.worker.Flags |= game.Constructing
	e.arrives = e.leaves + a.walkTo(e.base, e.geyser)
	if e.resume != nil {
		e.arrives = e.leaves + a.walkTo(e.resume.base, e.resume.geyser)
		e.placeAt = e.arrives
	}
	a.errands = append(a.errands, e)
	return nil
}

func (a *Arena) takeErrand(at int) errand {
	e := a.errands[at]
	a.errands = slices.Delete(a.errands, at, at+1)
	return e
}

func (a *Arena) walked(e *errand) int32 { return max(0, min(a.frame, e.arrives)-e.leaves) }

func (a *Arena) release(order uint32) {
	if at := slices.IndexFunc(a.errands, func(e errand) bool { return e.order == order }); at >= 0 {
		e := a.takeErrand(at)
		a.dismiss(e.worker, a.walked(&e))
	}
}

func (a *Arena) runErrands() {
	for at := 0; at < len(a.errands); {
		if a.errands[at].placeAt > a.frame {
			at++
			continue
		}
		e := a.takeErrand(at)
		if err := a.arrive(&e); err != nil {
			a.refuse(e.order, err)
			a.dismiss(e.worker, a.walked(&e))
		}
	}
}

// arrive places a building, which is when it is paid for, or takes up an abandoned one.
func (a *Arena) arrive(e *errand) error {
	if e.resume != nil {
		if a.find(e.resume.ID) != e.resume {
			return ErrProducer
		}
		e.resume.setCrew(e.worker)
		return nil
	}
	r := e.what.Recipe(0)
	if a.frame < a.blockedUntil || e.geyser != nil && e.geyser.base.depot == nil {
		return ErrNoSite
	}
	if !a.hasPrerequisites(e.what, r) {
		return ErrPrerequisite
	}
	if err := a.afford(r, a.bank, nil); err != nil {
		return err
	}
	building := e.worker
	if e.geyser != nil {
		building = a.createWithID(e.what, e.geyser.id)
		building.tap(e.geyser)
	} else if r.Source != game.Drone {
		building = a.create(e.what)
	}
	switch {
	case r.Source == game.Probe:
		a.dismiss(e.worker, a.walked(e))
	case r.Source == game.SCV:
		building.setCrew(e.worker)
	case building == e.worker:
		building.miner = nil
	default:
		a.remove(e.worker)
	}
	building.settle(e.base)
	a.start(building, nil, e.request, r)
	return nil
}

func (u *unit) setCrew(scv *unit) {
	u.crew, u.Link, scv.miner.building = scv, scv.ID, u
}
