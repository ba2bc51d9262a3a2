package modern

import (
	"math/rand/v2"

	"quartermaster/core/halite"
)

// strikeRange is how far apart two pieces can start and still hit each other: a step each, and the splash.
const strikeRange = 3

// predictor draws plausible enemy plans. Pieces choose strongest first, each seeing the orders so far.
type predictor struct {
	m      *halite.Map
	me     uint8
	random *rand.Rand
	f      halite.Frame

	fromUs, fromFront *halite.Walk
	pieces            []int        // the enemies within strike range
	odds              [][5]float32 // of each piece's orders, before the other pieces choose
	force             []int        // enemy strength on each square after the moves
	covered           []bool       // front squares from which we could hit a piece that has chosen
}

func newPredictor(m *halite.Map, me uint8, random *rand.Rand) *predictor {
	return &predictor{
		m: m, me: me, random: random, fromUs: halite.NewWalk(m), fromFront: halite.NewWalk(m),
		force: make([]int, m.Squares()), covered: make([]bool, m.Squares()),
	}
}

// observe prepares for the plans of one turn.
func (p *predictor) observe(f halite.Frame, ours []int) {
	p.f, p.pieces, p.odds = f, p.pieces[:0], p.odds[:0]
	p.fromUs.From(ours, strikeRange+1, halite.Anywhere)
	var fronts []int
	for _, square := range p.fromUs.Order {
		if p.front(square) {
			fronts = append(fronts, square)
		} else if f.Enemy(square, p.me) && p.fromUs.Distance[square] <= strikeRange {
			p.pieces = append(p.pieces, square)
		}
	}
	p.fromFront.From(fronts, strikeRange+1, func(square int) bool { return f.Empty(square) || f.Enemy(square, p.me) })
	f.StrongestFirst(p.pieces)
	for _, square := range p.pieces {
		orders := [5]float32{halite.Still: odds(p.stayHabit(square))}
		for _, d := range halite.Cardinals {
			orders[d] = odds(p.moveHabit(square, p.m.Reach[square][d]))
		}
		p.odds = append(p.odds, orders)
	}
}

// front reports whether we can step onto the square for nothing.
func (p *predictor) front(square int) bool {
	return p.fromUs.Distance[square] == 1 && p.f.Empty(square)
}

// draw fills force with one plan.
func (p *predictor) draw() {
	clear(p.force)
	clear(p.covered)
	for i, square := range p.pieces {
		d := halite.Still
		if p.f.Strength[square] > 0 {
			d = p.pick(square, p.odds[i])
		}
		to := p.m.Reach[square][d]
		p.force[to] += carried(p.m, p.f, square, d)
		if int(p.f.Strength[square]) > 3*int(p.m.Production[square]) {
			for _, near := range &p.m.Reach[to] {
				p.covered[near] = p.front(near)
			}
		}
	}
}

func (p *predictor) pick(square int, odds [5]float32) halite.Direction {
	total := float32(0)
	for d, to := range &p.m.Reach[square] {
		odds[d] *= p.companyOdds(square, to)
		total += odds[d]
	}
	d := halite.Still
	for roll := p.random.Float32() * total; d < halite.West && roll >= odds[d]; d++ {
		roll -= odds[d]
	}
	return d
}

// carried returns the strength that a piece brings to the end of its order.
func carried(m *halite.Map, f halite.Frame, square int, d halite.Direction) int {
	if d == halite.Still {
		return int(f.Strength[square]) + int(m.Production[square])
	}
	return int(f.Strength[square])
}
