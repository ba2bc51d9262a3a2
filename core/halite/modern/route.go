package modern

import "math"

// route is a square's way to the target that draws it most.
type route struct {
	target, steps int
	effort        float32 // the target's log cost plus the cost of the distance; pieces flow downhill
}

// route spreads the targets' pull over our territory, cheapest first.
func (p *planner) route() {
	p.targets, p.pieces = p.targets[:0], p.pieces[:0]
	for square := range p.routes {
		p.routes[square] = route{effort: barred}
	}
	for square, owner := range p.f.Owner {
		if owner != p.me {
			continue
		}
		p.pieces = append(p.pieces, square)
		for _, near := range p.m.Neighbours(square) {
			if p.f.Owner[near] != p.me && p.cost[near] != barred && p.routes[near].effort == barred {
				// Adding 1 keeps every effort positive, which the heap needs.
				p.routes[near] = route{target: near, effort: float32(math.Log1p(float64(p.cost[near]) / costUnit))}
				p.targets = append(p.targets, near)
				p.supply[near] = p.supply[near][:0]
				p.frontier.push(near, p.routes[near].effort)
			}
		}
	}
	for len(p.frontier) > 0 {
		square, effort := p.frontier.pop()
		r := p.routes[square]
		if effort != r.effort {
			continue
		}
		if r.steps > 0 {
			p.supply[r.target] = append(p.supply[r.target], square)
		}
		next := route{r.target, r.steps + 1, r.effort + p.stepCost + p.farCost*float32(2*r.steps+1)}
		for _, near := range p.m.Neighbours(square) {
			if p.f.Owner[near] == p.me && next.effort < p.routes[near].effort {
				p.routes[near] = next
				p.frontier.push(near, next.effort)
			}
		}
	}
}

// routeHeap is a min-heap of squares by effort. Positive floats order as their bits do, so each
// entry is one integer, which container/heap would box.
type routeHeap []uint64

func (h *routeHeap) push(square int, effort float32) {
	entry := uint64(math.Float32bits(effort))<<32 | uint64(square)
	*h = append(*h, entry)
	heap, i := *h, len(*h)-1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
}

func (h *routeHeap) pop() (square int, effort float32) {
	heap, size := *h, len(*h)-1
	top, last, i := heap[0], heap[size], 0
	for child := 1; child < size; i, child = child, 2*child+1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], *h = last, heap[:size]
	return int(uint32(top)), math.Float32frombits(uint32(top >> 32))
}
