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
	slackField
	payoffField
	thriftField
	squeezeField
)

func (g *designer) prepare(p *problem, r *random) {
	g.sketcher.prepare(p)
	g.random, g.cursor, g.failures = r, 0, 0
	g.current.clear()
	g.design = design{payoff: K[4], thrift: K[7], finish: p.floor, slack: K[14]}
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
	g.tweaks = append(g.tweaks, tweak{squeezeField, game.None, 64}, tweak{squeezeField, game.None, 16}, tweak{squeezeField, game.None, 0})
	for _, t := range p.optional {
		if t != p.worker && t != p.provider {
			both(extraField, t, 1)
		}
	}
	both(slackField, game.None, K[13])
	both(payoffField, game.None, 300)
	both(thriftField, game.None, 2)
	for _, t := range p.types {
		if t == p.depot || t == p.refinery || t == p.provider || t == p.worker || K[10] > 0 {
			both(earlyField, t, 150)
		}
	}
}

// start makes the first sketch.
func (g *designer) start() {
	g.candidate = g.design
	g.try()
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
	case squeezeField:
		before := d.extra
		if g.current.finish > 0 {
			g.squeeze(d, g.current.finish-1-(g.current.finish-g.begin)*w.amount/256)
		}
		return d.extra != before
	case earlyField:
		d.early[w.t] += w.amount
		return true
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

// step tries one change to the design.
func (g *designer) step() {
	g.candidate = g.design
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
