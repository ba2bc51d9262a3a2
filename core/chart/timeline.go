package chart

import (
	"cmp"
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// curve is a quantity over time, straight between its points.
type curve []point

type point struct{ frame, value int32 }

// jump changes the quantity at once.
func (c *curve) jump(frame, before, after int32) {
	*c = append(*c, point{frame, before}, point{frame, after})
}

func (c curve) last() int32 { return c[len(c)-1].value }

// reaches is the frame at which the curve has a value, on its way to its next point.
func (c curve) reaches(value int32, next point) int32 {
	at := c[len(c)-1]
	if at.value >= value || next.value < value {
		return at.frame
	}
	return at.frame + int32(int64(next.frame-at.frame)*int64(value-at.value)/(int64(next.value)-int64(at.value)))
}

func (c curve) peak() int32 {
	return slices.MaxFunc(c, func(a, b point) int { return cmp.Compare(a.value, b.value) }).value
}

// timeline is what there is to draw of an order.
type timeline struct {
	span
	title                   string
	short                   bool
	finish                  int32
	lanes                   lanes
	blocks                  []span
	minerals, gas           curve // known up to the last start
	supplyUsed, supplyTotal curve
}

func newTimeline(o *Order) *timeline {
	begin := o.From.Frame
	t := &timeline{
		span: span{begin, begin}, title: o.Title, short: o.Short, lanes: newLanes(o.From),
		minerals: curve{{begin, o.From.Minerals}}, gas: curve{{begin, o.From.Gas}}, supplyUsed: curve{{begin, o.From.SupplyUsed}},
	}
	var started game.Counts
	var provided curve
	for _, thing := range o.From.Things {
		if thing.Type < game.NumTypes && thing.DoneAt <= lastFrame {
			started[thing.Type]++
			provided = append(provided, point{max(begin, thing.DoneAt), thing.Type.SupplyProvided()})
		}
	}
	for i := range o.Steps {
		s := &o.Steps[i]
		level := min(started[s.Type], s.Type.MaxLevel()-1)
		started[s.Type]++
		r := s.Type.Recipe(level)
		t.add(s, r, level)
		if r.Method != game.MorphBuilding {
			provided = append(provided, point{s.End, s.Type.SupplyProvided()})
		}
	}
	t.finish = max(begin, cmp.Or(o.Finish, t.to))
	t.to = max(t.to, t.finish)
	t.lanes = t.lanes.arrange(t.finish)
	t.supplyUsed = append(t.supplyUsed, point{t.to, t.supplyUsed.last()})
	t.supplyTotal = supplyTotal(provided, t.span)
	return t
}

func (t *timeline) add(s *sim.Step, r *game.Recipe, level int32) {
	label := s.Type.Label()
	if s.Type.MaxLevel() > 1 {
		label = fmt.Sprintf("%s %d", label, level+1)
	}
	ready := t.lanes.place(s, r, label)
	// A supply block counts from when nothing else stood in the way.
	from := max(ready, s.Start-s.Waited, t.minerals.reaches(r.Minerals, point{s.Start, s.Minerals}), t.gas.reaches(r.Gas, point{s.Start, s.Gas}))
	if s.Wait == sim.WaitSupply && from < s.Start {
		t.blocks = append(t.blocks, span{from, s.Start})
	}
	t.minerals.jump(s.Start, s.Minerals, s.Minerals-r.Minerals)
	t.gas.jump(s.Start, s.Gas, s.Gas-r.Gas)
	t.supplyUsed.jump(s.Start, t.supplyUsed.last(), s.SupplyUsed+r.Supply)
	t.to = max(t.to, s.End)
}

// supplyTotal sums what each provider gives from the frame at which it is finished.
func supplyTotal(provided curve, over span) curve {
	slices.SortStableFunc(provided, func(a, b point) int { return cmp.Compare(a.frame, b.frame) })
	total := curve{{over.from, 0}}
	for _, p := range provided {
		switch sum := min(total.last()+p.value, game.MaxSupply); {
		case p.frame == over.from:
			total[0].value = sum
		case p.value > 0 && p.frame <= over.to:
			total.jump(p.frame, total.last(), sum)
		}
	}
	return append(total, point{over.to, total.last()})
}

// seconds is the length of some spans.
func seconds(spans ...span) int64 {
	var frames int64
	for _, s := range spans {
		frames += int64(s.to - s.from)
	}
	return (frames*game.FrameMilliseconds + 500) / 1000
}
