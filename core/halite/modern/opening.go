package modern

import (
	"math"
	"math/rand/v2"

	"quartermaster/core/halite"
)

const (
	openingShare  = 0.6  // of our part of the map, at which the opening ends
	horizonGrowth = 0.22 // of our part of the map, which a rehearsal lasts long enough to take
	payback       = 25   // turns of production that a rehearsal's end is credited with
	mostTurns     = 120
	mostTrials    = 300
)

// opening rehearses the coming turns under varied temperaments, with the rivals standing still.
type opening struct {
	planner *planner
	rules   *halite.Rules
	random  *rand.Rand
	share   float32 // of the map's squares, for each player
}

func newOpening(s halite.Setup) *opening {
	players := 0
	census := s.Map.Census(s.Start)
	for _, h := range census[1:] {
		players += min(h.Territory, 1)
	}
	return &opening{
		planner: newPlanner(s.Map, s.Me), rules: halite.NewRules(s.Map),
		random: rand.New(rand.NewPCG(1, 1)), share: float32(s.Map.Squares() / max(players, 2)),
	}
}

// over reports whether we have grown past what a rehearsal without rivals can judge.
func (o *opening) over(f halite.Frame) bool {
	return float32(o.holdings(f).Territory) >= openingShare*o.share
}

func (o *opening) holdings(f halite.Frame) halite.Holdings {
	return o.planner.m.Census(f)[o.planner.me]
}

// rehearse climbs from a temperament to the best that the work allows.
func (o *opening) rehearse(f halite.Frame, best temperament, work int) temperament {
	affordable := work / o.planner.m.Squares()
	goal := o.holdings(f).Territory + int(horizonGrowth*o.share) + 1
	bestScore, turns := o.play(f, best, min(mostTurns, affordable), goal)
	for range min(affordable/max(turns, 10)-1, mostTrials) {
		trial := best.varied(o.random)
		if score, _ := o.play(f, trial, turns, math.MaxInt); score > bestScore {
			best, bestScore = trial, score
		}
	}
	return best
}

// play expands alone until the turns run out or the territory reaches a goal, and scores the result.
func (o *opening) play(start halite.Frame, t temperament, limit, goal int) (score, turns int) {
	p, f := o.planner, start.Clone()
	p.temperament, p.f = t, f
	h, valuedAt := o.holdings(f), -1
	for ; turns < limit && h.Territory < goal; turns++ {
		if h.Territory != valuedAt {
			p.value()
			valuedAt = h.Territory
		}
		p.deploy()
		o.rules.Step(f, p.moves)
		h = o.holdings(f)
	}
	return h.Strength + payback*h.Production, turns
}
