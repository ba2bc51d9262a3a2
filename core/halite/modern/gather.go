package modern

import "quartermaster/core/halite"

// duty is a piece's part in a capture.
type duty uint8

const (
	free    duty = iota // marches once it is strong enough
	hold                // waits for a wave to pick it up
	release             // moves now
)

// gather times the capture of a neutral. A wave starts some steps out and picks up each nearer ring
// of pieces, which grow until it comes. The wave that ends soonest, for the production it costs, wins.
func (p *planner) gather(target int) {
	supply, need := p.supply[target], int(p.f.Strength[target])+1
	if p.f.Owner[target] != halite.Neutral || need == 1 {
		return
	}
	var best struct {
		ringStart, ringEnd, wait, inner int
		delay                           float32
	}
	best.delay = barred
	strength, production := 0, 0
	for end := 0; end < len(supply); {
		start, steps := end, p.routes[supply[end]].steps
		if float32(steps) >= best.delay {
			break
		}
		strength += production
		inner := strength
		for ; end < len(supply) && p.routes[supply[end]].steps == steps; end++ {
			strength += int(p.f.Strength[supply[end]])
			production += int(p.m.Production[supply[end]])
		}
		wait := 0
		if strength < need {
			if production == 0 {
				continue
			}
			wait = (need - strength + production - 1) / production
		}
		delay := float32(steps+wait) + p.thrift*float32(production)/float32(1+int(p.m.Production[target]))
		if delay < best.delay {
			best.ringStart, best.ringEnd, best.wait, best.inner, best.delay = start, end, wait, inner, delay
		}
	}
	for _, square := range supply[:best.ringEnd] {
		p.duties[square] = hold
	}
	if best.wait == 0 {
		p.releaseRing(supply[best.ringStart:best.ringEnd], need-best.inner)
	}
}

// releaseRing sends the fewest pieces of a ring that bring the strength needed.
func (p *planner) releaseRing(ring []int, need int) {
	p.f.StrongestFirst(ring)
	for _, square := range ring {
		if need > 0 {
			p.duties[square] = release
		} else if p.routes[square].steps > 1 {
			p.duties[square] = free
		}
		need -= int(p.f.Strength[square])
	}
}
