package modern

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

// tuning holds the constants that were chosen by playing matches.
type tuning struct {
	temperament

	// Valuation. A cost is the turns that a square takes to repay its strength.
	frontCost     float32 // of an empty square beside an enemy
	enemyCost     float32 // of an enemy's square
	crowdPatience float32 // patience added when we hold the whole map
	capSlack      float32 // strength that a merge may lose to the cap

	// Diplomacy.
	duelEdge     float32 // strength ratio at which we break the last rival's walls
	meleeEdge    float32 // the same with several rivals
	restlessness float32 // mean piece strength at which peace starts to waste production
	endgameTurns float32

	// Opening. Work is counted in squares simulated.
	setupWork, turnWork float32
	rehearseEvery       float32
	openingShare        float32 // of our part of the map, at which the opening ends
	horizonGrowth       float32
	payback             float32 // turns of production that a rehearsal's end is credited with

	// Battle. Values are in strength.
	samples, proposals         float32 // enemy plans drawn, and changes tried per piece
	heat                       float32 // loss that the annealing first accepts
	radius                     float32
	landValue, productionValue float32 // of holding a square, and of each point it produces
	aggression                 float32 // of a point of enemy strength destroyed
	advance                    float32 // per point of strength that steps toward its target
	sharp                      float32
	denial                     float32
	wallWar                    float32
}

var tuned = tuning{
	temperament: temperament{foresight: 0.85, overhead: 2, stepCost: 0.05, farCost: 0.005, thrift: 0.3, patience: 6},
	frontCost:   3, enemyCost: 10, crowdPatience: 10, capSlack: 15,
	duelEdge: 1.1, meleeEdge: 2, restlessness: 140, endgameTurns: 20,
	setupWork: 0, turnWork: 0, rehearseEvery: 10, openingShare: 0.4, payback: 30, horizonGrowth: 0.15,
	samples: 16, proposals: 40, heat: 15, radius: 3, landValue: 4, productionValue: 3, aggression: 1, advance: 0.12, sharp: 1, denial: 1,
}
