package chart

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// span is a stretch of frames.
type span struct{ from, to int32 }

// bar is one step in a lane.
type bar struct {
	span
	step  *sim.Step
	label string
}

// lane is a building that makes things, or one row of the workers, larvae or units that do.
type lane struct {
	label      string
	maker      game.MetaType // what it was at first, which groups the lanes
	now, addon game.MetaType
	ready      int32 // from when it could work
	free       int32
	bars       []bar
}

// lanes shares steps among producers. The simulator counts its producers without naming them, so
// this picks as it does: among the idle, one without an add-on, and then the oldest.
type lanes []*lane

func newLanes(from *sim.Position) (all lanes) {
	for _, thing := range from.Things {
		if thing.Type.Is(game.IsBuilding) {
			ready := max(from.Frame, thing.DoneAt, thing.BusyUntil)
			all.open(thing.Type, ready).addon = thing.Addon
		}
	}
	return all
}

func (all *lanes) open(maker game.MetaType, ready int32) *lane {
	l := &lane{maker: maker, now: maker, ready: ready, free: ready}
	*all = append(*all, l)
	return l
}

// place returns the frame from which the step's building, if it has one, stood ready for it.
func (all *lanes) place(s *sim.Step, r *game.Recipe, label string) (ready int32) {
	l := all.pick(s, r)
	if l == nil {
		l = all.open(r.Source, s.Start)
	}
	if r.Source.Is(game.IsBuilding) {
		ready = l.free
	}
	if n := len(l.bars); n > 0 {
		l.bars[n-1].to = min(l.bars[n-1].to, s.Start)
	}
	l.bars, l.free = append(l.bars, bar{span{s.Start, s.End}, s, label}), s.End
	switch r.Method {
	case game.Attach:
		l.addon = s.Type
		all.open(s.Type, s.End)
	case game.Construct:
		if isSource()[s.Type] { // a lane for every Pylon would only slow the search for a producer
			all.open(s.Type, s.End)
		}
	case game.MorphBuilding:
		l.now = s.Type
	}
	return ready
}

// isSource marks the types that make something.
var isSource = sync.OnceValue(func() *[game.NumTypes]bool {
	var sources [game.NumTypes]bool
	for t := range game.All() {
		if r := t.Recipe(0); r != nil {
			sources[r.Source] = true
		}
	}
	return &sources
})

func (all lanes) pick(s *sim.Step, r *game.Recipe) (best *lane) {
	// A building can be free before its product is out, so the least late one will do.
	rank := func(l *lane) int32 { return 2*max(min(l.free, lastFrame)-s.Start, 0) + int32(min(l.addon, 1)) }
	for _, l := range all {
		switch {
		case l.now != r.Source && (r.Method != game.Research || !slices.Contains(r.Source.Family(), l.now)):
		case (r.Method == game.Attach || r.Attached != game.None) && l.addon != r.Attached:
		case !r.Source.Is(game.IsBuilding) && l.free > s.Start:
		case best == nil || rank(l) < rank(best):
			best = l
		}
	}
	return best
}

// arrange keeps the lanes worth showing, groups them by maker with construction first, and labels them.
func (all lanes) arrange(finish int32) lanes {
	all = slices.DeleteFunc(all, func(l *lane) bool { return len(l.bars) == 0 && l.idle(finish) == nil })
	var group, count, seen game.Counts
	for i, l := range all {
		if count[l.maker]++; count[l.maker] == 1 && !l.maker.Is(game.IsWorker) {
			group[l.maker] = int32(i + 1)
		}
	}
	slices.SortStableFunc(all, func(a, b *lane) int { return cmp.Compare(group[a.maker], group[b.maker]) })
	for _, l := range all {
		switch seen[l.maker]++; {
		case l.maker.Is(game.IsBuilding) && count[l.maker] > 1:
			l.label = fmt.Sprintf("%s %d", l.maker.Label(), seen[l.maker])
		case seen[l.maker] > 1: // a further row under the same label
		case l.maker.Is(game.IsWorker):
			l.label = "Construction"
		case l.maker == game.Larva:
			l.label = "Larvae"
		default:
			l.label = l.maker.Label()
		}
	}
	return all
}

// trains reports whether the lane is a building that is wasted while it stands idle.
func (l *lane) trains() bool {
	for t := range game.All() {
		if r := t.Recipe(0); r != nil && r.Method == game.Train && r.Source == l.maker {
			return true
		}
	}
	return false
}

// idle is when a building could have been training, up to a frame.
func (l *lane) idle(until int32) (gaps []span) {
	if !l.trains() {
		return nil
	}
	from := l.ready
	for _, b := range append(slices.Clip(l.bars), bar{span: span{until, until}}) {
		if to := min(b.from, until); from < to {
			gaps = append(gaps, span{from, to})
		}
		from = b.to
	}
	return gaps
}
