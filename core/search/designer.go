package search

import (
	"math"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// designer climbs toward the design with the best sketch, and starts afresh when it can get no higher.
type designer struct {
	sketcher
	random            *random
	initial           design
	design, candidate design
	attempt           draft
	cost              int64 // of the design's sketch
	finish, aim       int32 // likewise
	pressFrom         int32 // steps that end after this add to a sketch's cost
	climb             uint32
	tweaks            []tweak
	cursor            int // the tweak to try next
	failures          int // tweaks in a row that did not help
}

// tweak is one change to a design.
type tweak struct {
	field  field
	t      game.MetaType
	amount int32
}

type field uint8

const (
	extraField   field = iota
	reaimField         // slack, by how far the sketch missed its aim
	squeezeField       // several extras at once, to cut the span by amount/256
	earlyField
	slackField
	payoffField
	thriftField
	hasteField
	lastField
	fillField
)

// These, like the tweaks' amounts, were tuned on generated scenarios.
const (
	initialPayoff  = 2500
	designerMargin = 450
	restartTweaks  = 8
)

func (g *designer) prepare(p *problem, r *random) {
	g.sketcher.prepare(p)
	g.random, g.climb = r, 0
	g.initial = design{payoff: initialPayoff, thrift: thriftScale, fill: p.objective == Economy || p.objective == ArmyArea}
	g.listTweaks()
	g.startClimb(&g.initial)
}

func (g *designer) startClimb(from *design) {
	g.design, g.cost, g.pressFrom = *from, math.MaxInt64, sim.Never
	g.finish, g.aim, g.cursor, g.failures = 0, 0, 0, 0
	g.climb++
}

// listTweaks lists the changes worth trying on this problem, the most telling first.
func (g *designer) listTweaks() {
	g.tweaks = g.tweaks[:0]
	add := func(f field, t game.MetaType, amounts ...int32) {
		for _, amount := range amounts {
			g.tweaks = append(g.tweaks, tweak{f, t, amount})
		}
	}
	add(reaimField, game.None, 0)
	add(squeezeField, game.None, 64, 24, 0)
	for _, t := range g.optional {
		if g.kinds[t].value > 0 {
			add(extraField, t, 12, 4)
		}
		if t != g.worker && t != g.provider {
			add(extraField, t, 1, -1)
		}
	}
	if g.pressed() {
		add(hasteField, game.None, 1, -1, 4, -4)
	}
	add(slackField, game.None, 400, -400)
	add(fillField, game.None, 0)
	if g.objective != Economy {
		add(payoffField, game.None, 900, -900)
	}
	add(thriftField, game.None, 2, -2)
	for _, t := range g.types {
		if g.sharesProducer(t) {
			add(lastField, t, 0)
		}
		if step := g.earlyStep(t); step > 0 {
			add(earlyField, t, step, -step)
		}
	}
}

// earlyStep is by how many frames it is worth moving a type, or 0 if the schedule places it well.
func (p *problem) earlyStep(t game.MetaType) int32 {
	switch {
	case t == p.refinery:
		return 64
	case t == p.provider:
		return 600
	case t == p.depot,
		t.IsArmy() && (p.objective == ArmyArea || len(p.armies.enemy) > 0),
		slices.ContainsFunc(p.urgent, func(item urgentItem) bool { return item.Type == t }):
		return 400
	}
	return 0
}

// sharesProducer reports whether a type competes with another for producers, and nothing needs it.
func (p *problem) sharesProducer(t game.MetaType) (shares bool) {
	source := machineKind(p.kinds[t].recipe)
	for _, other := range p.types {
		theirs := p.kinds[other].recipe
		if machineKind(theirs) == t || slices.Contains(theirs.Needs, t) {
			return false
		}
		shares = shares || other != t && p.must[other] > 0 && machineKind(theirs) == source
	}
	return shares && p.must[t] > 0 && source != game.None
}

// step tries one change to the design. It returns the sketch, if there is one, and a key that
// sketches share if they have the same steps and come from the same climb.
func (g *designer) step() (sketch *draft, key uint32) {
	g.work++
	var adopted bool
	if g.change() {
		sketch, adopted = g.try()
	}
	if g.failures++; adopted {
		g.failures = 0
	} else {
		g.cursor = (g.cursor + 1) % len(g.tweaks)
	}
	key = g.climb
	for _, t := range g.optional {
		key = key*31 + uint32(g.counts.steps[t])
	}
	return sketch, key
}

// change sets the candidate, and reports whether it is worth sketching. It goes through the tweaks,
// repeating one that helps; when none does, it starts a new climb from a random handful.
func (g *designer) change() bool {
	if g.failures >= len(g.tweaks) {
		g.candidate = g.initial
		for range restartTweaks {
			if before := g.candidate; !g.apply(g.randomTweak()) {
				g.candidate = before
			}
		}
		g.startClimb(&g.candidate)
	}
	g.candidate = g.design
	return g.cost == math.MaxInt64 && g.failures == 0 || g.apply(g.tweaks[g.cursor])
}

func (g *designer) randomTweak() tweak {
	w := pick(g.random, g.tweaks)
	switch w.field {
	case extraField:
		w.amount *= 1 + int32(g.random.below(1+int(g.candidate.extra[w.t])/2))
	case squeezeField:
		w.amount = int32(g.random.below(32))
	case earlyField, slackField, payoffField:
		w.amount = w.amount * int32(1+g.random.below(6)) / 4
	}
	return w
}

// apply changes the candidate, and reports whether that made a design worth sketching.
func (g *designer) apply(w tweak) bool {
	d := &g.candidate
	switch w.field {
	case extraField:
		if d.extra[w.t] += int16(w.amount); w.amount > 0 && g.objective == Army && g.kinds[w.t].value > 0 {
			g.squeeze(d, g.horizon)
		}
		return d.extra[w.t] >= 0
	case reaimField:
		// An aim that leaves no slack for the first workers misses by far, and small steps would not show it.
		span := g.aim - g.begin
		d.slack += span / 8
		return g.finish-g.aim > span/8
	case squeezeField:
		before := d.extra
		if g.finish > 0 {
			g.squeeze(d, g.finish-1-(g.finish-g.begin)*w.amount/256)
		}
		return d.extra != before
	case earlyField:
		d.early[w.t] += w.amount
		return w.t == g.provider || g.counts.steps[w.t] > 0 || d.extra[w.t] > 0
	case slackField:
		d.slack += w.amount
	case payoffField:
		d.payoff += w.amount
	case thriftField:
		d.thrift += w.amount
	case hasteField:
		d.haste += w.amount
	case lastField:
		d.last, w.t = w.t, d.last
		return d.last != w.t
	case fillField:
		d.fill = !d.fill
	}
	return min(d.payoff, d.haste, d.thrift, thriftScale-d.thrift) >= 0
}

// try sketches the candidate, and adopts it if it is better. It returns the sketch, if that is legal.
func (g *designer) try() (sketch *draft, adopted bool) {
	if !g.sketch(&g.candidate, &g.attempt) {
		return nil, false
	}
	g.work += g.judgingWork(&g.attempt)
	if g.attempt.score = g.judge(&g.attempt, g.pressFrom); g.attempt.cost >= g.cost {
		return &g.attempt, false
	}
	g.design, g.finish, g.pressFrom = g.candidate, g.attempt.finish, min(g.pressFrom, g.attempt.finish-designerMargin)
	g.cost, g.aim = g.judge(&g.attempt, g.pressFrom).cost, g.forward.aim
	return &g.attempt, true
}
