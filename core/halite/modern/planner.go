package modern

import "quartermaster/core/halite"

// planner gives every piece an order, looking at land rather than at enemy moves.
type planner struct {
	temperament
	m      *halite.Map
	me     uint8
	f      halite.Frame
	stance stance
	moves  halite.Moves

	price    []int32 // what each square costs by itself
	cost     []int32 // and with the land behind it
	routes   []route // of each of our squares, and each target
	targets  []int   // the squares beside us that may be taken
	pieces   []int
	frontier routeHeap
	supply   [][]int // by target, the pieces routed to it, nearest first
	duties   []duty
	arriving []int // strength ordered onto each square
}

func newPlanner(m *halite.Map, me uint8) *planner {
	n := m.Squares()
	return &planner{
		temperament: steady, m: m, me: me, moves: make(halite.Moves, n),
		price: make([]int32, n), cost: make([]int32, n), routes: make([]route, n), supply: make([][]int, n),
		duties: make([]duty, n), arriving: make([]int, n),
	}
}

func (p *planner) plan(f halite.Frame, s stance) {
	p.f, p.stance = f, s
	p.value()
	p.deploy()
}

// deploy gives the orders that follow from the last valuation.
func (p *planner) deploy() {
	p.route()
	clear(p.duties)
	for _, target := range p.targets {
		p.gather(target)
	}
	p.march()
}
