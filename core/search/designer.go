package search

import (
	"math"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// designer climbs toward the design with the best sketch.
type designer struct {
	sketcher
	random    *random
	design    design
	candidate design
	initial   design
	pressFrom int32
	cost      int64 // of the design's sketch
	finish    int32
	climb     uint32
	attempt   draft
	tweaks    []tweak
	cursor    int // the tweak to try next
	failures  int // tweaks in a row that did not help
}

// tweak is one change to a design.
type tweak struct {
	field  field
	t      game.MetaType
	amount int32
}

type field uint8

const (
	extraField field = iota
	earlyField
	slackField
	payoffField
	thriftField
	squeezeField
	hasteField
	lastField
	fillField
)

func (g *designer) prepare(p *problem, r *random) {
	g.sketcher.prepare(p)
	g.pressFrom = sim.Never
	g.random, g.cursor, g.failures = r, 0, 0
	g.cost, g.finish, g.climb, g.work = math.MaxInt64, 0, 1, 0
	g.design = design{payoff: K[4], thrift: K[7], slack: K[14], fill: K[36] > 0}
	switch {
	case p.objective.valuesArmy():
		g.design.fill = p.objective == ArmyArea
	case p.objective == Economy:
		g.design.payoff, g.design.fill = 0, true
	}
	g.initial, g.tweaks = g.design, g.tweaks[:0]
	both := func(f field, t game.MetaType, amount int32) {
		g.tweaks = append(g.tweaks, tweak{f, t, amount}, tweak{f, t, -amount})
	}
	g.tweaks = append(g.tweaks, tweak{squeezeField, game.None, K[41]}, tweak{squeezeField, game.None, K[42]}, tweak{squeezeField, game.None, 0})
	for _, t := range p.optional {
		if t != p.worker && t != p.provider {
			if p.kinds[t].value > 0 {
				g.tweaks = append(g.tweaks, tweak{extraField, t, K[65]}, tweak{extraField, t, K[66]})
			}
			both(extraField, t, 1)
		}
	}
	both(slackField, game.None, K[13])
	g.tweaks = append(g.tweaks, tweak{field: fillField})
	for _, t := range p.types {
		if K[49] > 0 && p.sharesProducer(t) {
			g.tweaks = append(g.tweaks, tweak{lastField, t, 0})
		}
	}
	if p.objective != Economy {
		both(payoffField, game.None, K[35])
	}
	if p.pressed() {
		both(hasteField, game.None, 1)
		both(hasteField, game.None, 4)
	}
	both(thriftField, game.None, 2)
	for _, t := range p.types {
		switch {
		case t == p.depot:
			both(earlyField, t, K[37])
		case t == p.refinery:
			both(earlyField, t, K[38])
		case t == p.provider:
			both(earlyField, t, K[39])
		case t == p.worker && K[40] > 0:
			both(earlyField, t, K[40])
		case t.IsArmy() && (p.objective == ArmyArea || len(p.armies.enemy) > 0) || slices.ContainsFunc(p.urgent, func(u urgentItem) bool { return u.Type == t }):
			both(earlyField, t, K[10])
		}
	}
}

// sharesProducer reports whether a type competes with another for producers, and nothing needs it.
func (p *problem) sharesProducer(t game.MetaType) (shares bool) {
	recipe := p.kinds[t].recipe
	for _, other := range p.types {
		theirs := p.kinds[other].recipe
		if machineKind(theirs) == t || slices.Contains(theirs.Needs, t) {
			return false
		}
		shares = shares || other != t && p.must[other] > 0 && machineKind(theirs) == machineKind(recipe)
	}
	return shares && p.must[t] > 0 && machineKind(recipe) != game.None
}

// try sketches the candidate, and adopts it if it is better. It returns the sketch, if legal.
func (g *designer) try() (sketch *draft, adopted bool) {
	last := g.sketch(&g.candidate, &g.attempt)
	if last == nil {
		return nil, false
	}
	g.attempt.score = g.judge(&g.attempt, last, g.pressFrom)
	if g.attempt.cost >= g.cost {
		return &g.attempt, false
	}
	g.design, g.finish, g.pressFrom = g.candidate, g.attempt.finish, min(g.pressFrom, g.attempt.finish-K[30])
	g.cost = g.judge(&g.attempt, last, g.pressFrom).cost
	return &g.attempt, true
}

// apply changes the candidate, and reports whether it is still worth sketching.
func (g *designer) apply(w tweak) bool {
	d := &g.candidate
	switch w.field {
	case extraField:
		d.extra[w.t] += int16(w.amount)
		if w.amount > 0 && g.objective == Army && g.kinds[w.t].value > 0 {
			g.squeeze(d, g.horizon)
		}
		return d.extra[w.t] >= 0
	case squeezeField:
		before := d.extra
		if g.finish > 0 {
			g.squeeze(d, g.finish-1-(g.finish-g.begin)*w.amount/256)
		}
		return d.extra != before
	case lastField:
		d.last, w.t = w.t, d.last
		return d.last != w.t
	case hasteField:
		d.haste += w.amount
		return d.haste >= 0
	case fillField:
		d.fill = !d.fill
		return true
	case earlyField:
		d.early[w.t] += w.amount
		return w.t == g.worker || w.t == g.provider || g.counts.steps[w.t] > 0 || d.extra[w.t] > 0
	case slackField:
		d.slack += w.amount
		return true
	case payoffField:
		d.payoff += w.amount
		return d.payoff >= 0
	default:
		d.thrift += w.amount
		return d.thrift >= 0 && d.thrift <= thriftScale
	}
}

// step tries one change to the design. It returns the sketch, if there is one, and a key that
// sketches share if they have the same producers and come from the same climb.
func (g *designer) step() (sketch *draft, key uint32) {
	g.work++
	g.candidate = g.design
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

// change goes through the tweaks, repeating one that helps. Then it tries them in random handfuls,
// and at last starts a new climb from a few of them.
func (g *designer) change() bool {
	switch {
	case g.cost == math.MaxInt64 && g.failures == 0:
		return true
	case g.failures < len(g.tweaks):
		return g.apply(g.tweaks[g.cursor])
	case g.failures < len(g.tweaks)*int(K[31])/4:
		return g.shake(1 + g.random.below(3))
	}
	if g.climb++; g.random.below(100) < int(K[32]) {
		g.candidate = g.initial
	}
	for range K[33] {
		before := g.candidate
		if !g.shake(1) {
			g.candidate = before
		}
	}
	g.design, g.cost, g.failures, g.pressFrom = g.candidate, math.MaxInt64, 0, sim.Never
	return true
}

func (g *designer) shake(count int) bool {
	for range count {
		w := pick(g.random, g.tweaks)
		switch w.field {
		case extraField:
			w.amount *= 1 + int32(g.random.below(1+int(K[44]+K[45]*int32(g.candidate.extra[w.t]))/8))
		case squeezeField:
			w.amount = int32(g.random.below(int(K[46])))
		case earlyField, slackField, payoffField:
			w.amount = w.amount * int32(1+g.random.below(int(K[34]))) / 4
		}
		if !g.apply(w) {
			return false
		}
	}
	return true
}
