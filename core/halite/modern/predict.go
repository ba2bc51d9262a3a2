package modern

import (
	"math"
	"math/rand/v2"

	"quartermaster/core/halite"
)

// The traits of an order that make an enemy more or less likely to give it.
const (
	stay = iota
	stayWeak
	stayRipeness
	stayStrength
	stayAtFront
	stayAmbush
	stayAtFrontWeak
	enterEmpty
	enterFront
	capture
	captureWall
	futileAttack
	approach
	approachStrength
	retreat
	victims
	damage
	richLand
	overflow
	merge
	crowding
	crowdingStill
	ontoStronger
	traitCount
)

type traits [traitCount]float32

// habits weighs the traits. The odds of an order are e to the power of its weighted sum.
var habits = traits{stay: 1, stayWeak: 2, enterEmpty: 1, enterFront: 1, futileAttack: -4, approach: 2, retreat: -1, victims: 0.3, overflow: -3, crowding: -1}

// predictor draws plausible enemy plans. Pieces choose strongest first, each seeing the orders so far.
type predictor struct {
	m      *halite.Map
	me     uint8
	random *rand.Rand
	f      halite.Frame
	sharp  float32

	fromUs  *halite.Walk
	pieces  []int        // the enemies near enough to matter
	odds    [][5]float32 // of each piece's orders, before the other pieces choose
	force   []int        // enemy strength on each square after the moves
	covered []bool       // front squares from which we could hit a piece that has chosen
}

func newPredictor(m *halite.Map, me uint8, random *rand.Rand) *predictor {
	return &predictor{m: m, me: me, random: random, fromUs: halite.NewWalk(m),
		force: make([]int, m.Squares()), covered: make([]bool, m.Squares())}
}

// observe prepares for the plans of one turn.
func (p *predictor) observe(f halite.Frame) {
	p.f, p.pieces, p.odds = f, p.pieces[:0], p.odds[:0]
	p.fromUs.Reset()
	for square, owner := range f.Owner {
		if owner == p.me {
			p.fromUs.Start(square)
		}
	}
	p.fromUs.Spread(strikeRange+1, func(int) bool { return true })
	for _, square := range p.fromUs.Order {
		if f.Enemy(square, p.me) && p.fromUs.Distance[square] <= strikeRange {
			p.pieces = append(p.pieces, square)
		}
	}
	f.StrongestFirst(p.pieces)
	for _, square := range p.pieces {
		var odds [5]float32
		for d := range odds {
			sum := float32(0)
			for trait, amount := range p.traits(square, halite.Direction(d)) {
				sum += habits[trait] * amount
			}
			odds[d] = exp(sum * p.sharp)
		}
		p.odds = append(p.odds, odds)
	}
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func indicator(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

// front reports whether we can step onto the square for nothing.
func (p *predictor) front(square int) bool {
	return p.fromUs.Distance[square] == 1 && p.f.Empty(square)
}

// traits describes an order by what does not depend on other orders.
func (p *predictor) traits(square int, d halite.Direction) (t traits) {
	f, to := p.f, p.m.Reach[square][d]
	strength, production := float32(f.Strength[square]), float32(p.m.Production[square])
	if d == halite.Still {
		fronts := 0
		for _, near := range p.m.Neighbours(square) {
			if p.front(near) {
				fronts++
			}
		}
		t[stay], t[stayWeak] = 1, indicator(strength <= 5*production)
		t[stayRipeness], t[stayStrength] = min(strength/(production+0.5), 12)/12, strength/halite.MaxStrength
		t[stayAtFront], t[stayAmbush] = indicator(fronts > 0), indicator(fronts > 1)
		t[stayAtFrontWeak] = t[stayAtFront] * t[stayWeak]
		return t
	}
	switch neutral := f.Owner[to] == halite.Neutral; {
	case f.Empty(to):
		t[enterEmpty], t[enterFront], t[richLand] = 1, indicator(p.front(to)), float32(p.m.Production[to])/10
		for _, near := range p.m.Neighbours(to) {
			if f.Owner[near] == p.me {
				t[victims]++
				t[damage] += min(strength, float32(f.Strength[near])) / halite.MaxStrength
			}
		}
	case neutral && f.Strength[square] > f.Strength[to]:
		t[capture], t[captureWall] = 1, indicator(p.fromUs.Distance[to] == 1)
	case neutral:
		t[futileAttack] = 1
	default:
		t[ontoStronger] = indicator(f.Strength[to] > f.Strength[square])
		for _, near := range p.m.Neighbours(to) {
			t[approach] = max(t[approach], indicator(p.front(near)))
		}
		t[approachStrength] = t[approach] * strength / halite.MaxStrength
		t[retreat] = indicator(p.fromUs.Distance[to] > p.fromUs.Distance[square])
	}
	return t
}

// company describes an order by how it fits with those given so far.
func (p *predictor) company(square, to int) (merges, overflows, crowds bool) {
	if p.force[to] > 0 {
		return true, p.force[to]+int(p.f.Strength[square]) > halite.MaxStrength+15, false
	}
	for _, near := range &p.m.Reach[to] {
		if p.covered[near] {
			return false, false, true
		}
	}
	return false, false, false
}

// draw fills force with one plan.
func (p *predictor) draw() {
	clear(p.force)
	clear(p.covered)
	mergeOdds, overflowOdds := exp(habits[merge]), exp(habits[overflow])
	crowdOdds, crowdStillOdds := exp(habits[crowding]), exp(habits[crowdingStill])
	for i, square := range p.pieces {
		if p.f.Strength[square] == 0 {
			p.place(square, halite.Still)
			continue
		}
		odds, total := p.odds[i], float32(0)
		for d, to := range &p.m.Reach[square] {
			switch merges, overflows, crowds := p.company(square, to); {
			case overflows:
				odds[d] *= overflowOdds
			case merges:
				odds[d] *= mergeOdds
			case crowds && to == square:
				odds[d] *= crowdStillOdds
			case crowds:
				odds[d] *= crowdOdds
			}
			total += odds[d]
		}
		d := halite.Still
		for roll := p.random.Float32() * total; d < halite.West && roll >= odds[d]; d++ {
			roll -= odds[d]
		}
		p.place(square, d)
	}
}

func (p *predictor) place(square int, d halite.Direction) {
	to := p.m.Reach[square][d]
	p.force[to] += carried(p.m, p.f, square, d)
	if p.f.Strength[square] > 3*p.m.Production[square] {
		for _, near := range &p.m.Reach[to] {
			p.covered[near] = p.covered[near] || p.front(near)
		}
	}
}

// carried returns the strength that a piece brings to the end of its order.
func carried(m *halite.Map, f halite.Frame, square int, d halite.Direction) int {
	if d == halite.Still {
		return int(f.Strength[square]) + int(m.Production[square])
	}
	return int(f.Strength[square])
}
