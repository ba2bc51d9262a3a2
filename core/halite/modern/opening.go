package modern

import (
	"math"
	"math/rand/v2"

	"quartermaster/core/halite"
)

// opening rehearses the coming turns under varied temperaments, with the rivals standing still.
type opening struct {
	planner *planner
	rules   *halite.Rules
	random  *rand.Rand
	share   int // of the map's squares, for each player
}

func newOpening(s halite.Setup, t *tuning) *opening {
	players := 0
	census := s.Map.Census(s.Start)
	for _, h := range census[1:] {
		players += min(h.Territory, 1)
	}
	return &opening{
		planner: newPlanner(s.Map, s.Me, t), rules: halite.NewRules(s.Map),
		random: rand.New(rand.NewPCG(1, 1)), share: s.Map.Squares() / max(players, 2),
	}
}

// over reports whether we have grown past what a rehearsal without rivals can judge.
func (o *opening) over(f halite.Frame) bool {
	return float32(o.holdings(f).Territory) >= o.planner.tuning.openingShare*float32(o.share)
}

func (o *opening) holdings(f halite.Frame) halite.Holdings {
	return o.planner.m.Census(f)[o.planner.me]
}

// rehearse climbs from a temperament to the best that the work allows.
func (o *opening) rehearse(f halite.Frame, best temperament, work int) temperament {
	if work == 0 {
		return best
	}
	const longest = 120
	t := o.planner.tuning
	goal := o.holdings(f).Territory + int(t.horizonGrowth*float32(o.share)) + 1
	bestScore, turns := o.play(f, best, longest, goal)
	for range work / (max(turns, 10) * o.planner.m.Squares()) {
		trial := o.vary(best)
		if score, _ := o.play(f, trial, turns, math.MaxInt); score > bestScore {
			best, bestScore = trial, score
		}
	}
	return best
}

// play expands alone until the turns run out or the territory reaches a goal, and scores the result.
func (o *opening) play(start halite.Frame, t temperament, limit, goal int) (score float32, turns int) {
	p, f := o.planner, start.Clone()
	p.temperament, p.f = t, f
	valued := -1
	var h halite.Holdings
	for h = o.holdings(f); turns < limit && h.Territory < goal; h = o.holdings(f) {
		if h.Territory != valued {
			p.value()
			valued = h.Territory
		}
		p.deploy()
		o.rules.Step(f, p.moves)
		turns++
	}
	return float32(h.Strength) + p.tuning.payback*float32(h.Production), turns
}

// vary returns a temperament near the given one.
func (o *opening) vary(t temperament) temperament {
	scale := func(spread float64) float32 {
		if o.random.IntN(2) == 0 {
			return 1
		}
		return float32(math.Exp(spread * o.random.NormFloat64()))
	}
	t.foresight = max(1-(1-t.foresight)*scale(0.7), 0)
	t.overhead = min(t.overhead*scale(1), 100)
	t.stepCost = min(max(t.stepCost*scale(0.8), 0.002), 1)
	t.farCost = min(t.farCost*scale(0.8), 1)
	t.thrift = min(t.thrift*scale(1), 10)
	t.patience = min(max(t.patience*scale(0.3), 2), 12)
	if o.random.IntN(2) == 0 {
		t.whim = o.random.Uint32()
	}
	return t
}
