package modern

import (
	"math"
	"math/rand/v2"
)

// temperament is how the planner expands. The best one depends on the map.
type temperament struct {
	foresight float32 // share of a square's cost that comes from the land behind it
	overhead  float32 // strength added to every capture, for the moves it takes
	stepCost  float32 // rise of a target's log cost per step away
	farCost   float32 // the same, per squared step
	thrift    float32 // turns of delay accepted to save a target's worth of production
	patience  float32 // turns of production that a piece gathers before it marches
	whim      uint32  // seed of a small bias for or against each square, or 0 for none
}

// steady is the temperament that does best over many maps.
var steady = temperament{foresight: 0.905, overhead: 2.35, stepCost: 0.027, farCost: 0.01, thrift: 0.33, patience: 5.4}

// bias is the temperament's whim about a square's price, a factor from 0.75 to 1.25.
func (t *temperament) bias(square int) float32 {
	if t.whim == 0 {
		return 1
	}
	hash := (uint32(square) + t.whim) * 0x9E3779B1
	hash = (hash ^ hash>>15) * 0x85EBCA6B
	return 1 + float32(int32(hash)>>24)/512
}

// varied returns a nearby temperament.
func (t *temperament) varied(random *rand.Rand) temperament {
	scale := func(spread float64) float32 {
		if random.IntN(2) == 0 {
			return 1
		}
		return float32(math.Exp(spread * random.NormFloat64()))
	}
	v := temperament{
		foresight: max(1-(1-t.foresight)*scale(0.7), 0),
		overhead:  min(t.overhead*scale(1), 100),
		stepCost:  min(max(t.stepCost*scale(0.8), 0.002), 1),
		farCost:   min(t.farCost*scale(0.8), 1),
		thrift:    min(t.thrift*scale(1), 10),
		patience:  min(max(t.patience*scale(0.3), 2), 12),
		whim:      t.whim,
	}
	if random.IntN(2) == 0 {
		v.whim = random.Uint32()
	}
	return v
}
