package search

import "quartermaster/core/game"

// designer climbs toward the design with the best sketch.
type designer struct {
	sketcher
	random    *random
	design    design
	candidate design
	current   draft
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
	finishField
	payoffField
	thriftField
)

func (g *designer) prepare(p *problem, r *random) {
	g.sketcher.prepare(p)
	g.random, g.cursor, g.failures = r, 0, 0
	g.current.clear()
	g.design = design{payoff: K[4], thrift: K[7], finish: p.floor}
	for _, t := range p.types {
		g.design.finish = max(g.design.finish, p.kinds[t].earliest+p.kinds[t].chain)
	}
	switch {
	case p.objective.valuesArmy():
		g.design.finish = p.horizon
	case p.objective == Economy:
		g.design.payoff = 0
		g.design.early[p.worker] = 1000
	}
	g.tweaks = g.tweaks[:0]
	both := func(f field, t game.MetaType, amount int32) {
		g.tweaks = append(g.tweaks, tweak{f, t, amount}, tweak{f, t, -amount})
	}
	for _, t := range p.optional {
		if t != p.worker && t != p.provider {
			both(extraField, t, 1)
		}
	}
	both(finishField, game.None, 100)
	both(payoffField, game.None, 300)
	both(thriftField, game.None, 2)
	for _, t := range p.types {
		if t == p.depot || t == p.refinery || t == p.provider || t == p.worker || K[10] > 0 {
			both(earlyField, t, 150)
		}
	}
}

// start makes the first sketches: with a refinery if gas is short, and at an aim that can be met.
func (g *designer) start() {
	g.candidate = g.design
	if g.needsRefinery() {
		g.candidate.extra[g.refinery] = 1
		g.design = g.candidate
	}
	g.try()
}

func (g *designer) needsRefinery() bool {
	var gas int32
	for _, t := range g.types {
		gas += max(g.must[t], min(int32(len(g.army)), 1)) * g.kinds[t].recipe.Gas
	}
	_, bank := g.root.Bank()
	return g.least.have[g.refinery] == 0 && gas*10000 > bank
}

// try sketches the candidate, and adopts it if it is better.
func (g *designer) try() bool {
	if !g.sketch(&g.candidate, &g.attempt) {
		return false
	}
	g.attempt.score = g.judge(&g.attempt, g.now, 1<<30)
	if g.attempt.cost >= g.current.cost {
		return false
	}
	g.design = g.candidate
	g.current, g.attempt = g.attempt, g.current
	return true
}

// apply changes the candidate, and reports whether it is still worth sketching.
func (g *designer) apply(w tweak) bool {
	d := &g.candidate
	switch w.field {
	case extraField:
		d.extra[w.t] += int16(w.amount)
		return d.extra[w.t] >= 0
	case earlyField:
		d.early[w.t] += w.amount
		return true
	case finishField:
		d.finish += w.amount
		return true
	case payoffField:
		d.payoff += w.amount
		return d.payoff >= 0
	default:
		d.thrift += w.amount
		return d.thrift >= 0 && d.thrift <= thriftScale
	}
}

// step tries one change to the design.
func (g *designer) step() {
	g.candidate = g.design
	if g.current.cost < 1<<62 && !g.objective.valuesArmy() {
		g.candidate.finish = g.current.finish - K[9]
	}
	if g.failures < len(g.tweaks) {
		if g.apply(g.tweaks[g.cursor]) && g.try() {
			g.failures = 0
			return
		}
		g.cursor = (g.cursor + 1) % len(g.tweaks)
		g.failures++
		return
	}
	for range 1 + g.random.below(3) {
		w := pick(g.random, g.tweaks)
		if w.field != extraField && w.field != thriftField {
			w.amount = w.amount * int32(1+g.random.below(16)) / 4
		}
		if !g.apply(w) {
			return
		}
	}
	g.try()
}
