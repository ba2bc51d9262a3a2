package modern

import (
	"math/rand/v2"

	"quartermaster/core/halite"
)

// strikeRange is how far apart two pieces can start and still hit each other: a step each, and the splash.
const strikeRange = 3

// battle anneals the orders of the pieces near enemies, to do best on average over predicted plans.
// It scores the turn by the real rules, so spacing out against overkill, feeding pieces in one at a
// time and waiting in ambush all follow from it.
type battle struct {
	m         *halite.Map
	me        uint8
	tuning    *tuning
	random    *rand.Rand
	predictor *predictor
	zone      *halite.Walk
	f         halite.Frame
	sites     []site
	fighters  []fighter
}

// fighter is a piece whose order is open, with what each order gains in position.
type fighter struct {
	square int
	orders []halite.Direction
	gain   [5]float32
}

func newBattle(m *halite.Map, me uint8, t *tuning) *battle {
	random := rand.New(rand.NewPCG(2, 2))
	b := &battle{m: m, me: me, tuning: t, random: random, predictor: newPredictor(m, me, random),
		zone: halite.NewWalk(m), sites: make([]site, m.Squares())}
	b.predictor.sharp = t.sharp
	return b
}

// improve changes the planner's orders in place.
func (b *battle) improve(f halite.Frame, p *planner) {
	b.f = f
	b.predictor.observe(f)
	if len(b.predictor.pieces) == 0 || b.tuning.proposals == 0 {
		return
	}
	b.zone.Reset()
	for _, square := range b.predictor.pieces {
		b.zone.Start(square)
	}
	b.zone.Spread(int(b.tuning.radius)+2, func(int) bool { return true })
	b.survey(p)
	b.enlist(p)
	b.anneal(p.moves)
}

// enlist opens the orders of the pieces that could meet an enemy this turn.
func (b *battle) enlist(p *planner) {
	b.fighters = b.fighters[:0]
	for _, square := range b.zone.Order {
		if b.f.Owner[square] != b.me || b.f.Strength[square] == 0 || b.zone.Distance[square] > int(b.tuning.radius) || !b.exposed(square) {
			continue
		}
		fighter := fighter{square: square}
		step := b.tuning.advance * float32(b.f.Strength[square])
		for d, to := range b.m.Reach[square] {
			d := halite.Direction(d)
			wall := b.f.Owner[to] == halite.Neutral && !b.f.Empty(to)
			switch {
			case wall && p.routes[to].effort == barred:
				continue
			case d == halite.Still:
			case wall && d != p.moves[square]:
			case p.duties[square] == hold && !b.f.Empty(to):
				fighter.gain[d] = -step
			case b.f.Empty(to) || p.routes[to].effort < p.routes[square].effort:
				fighter.gain[d] = step
			default:
				fighter.gain[d] = -step
			}
			fighter.orders = append(fighter.orders, d)
		}
		if d := p.moves[square]; d != halite.Still {
			b.sites[b.m.Reach[square][d]].wanted = true
		}
		b.fighters = append(b.fighters, fighter)
	}
	for _, square := range b.zone.Order {
		b.sites[square].rescore()
	}
}

// exposed reports whether some order takes the piece where an enemy may hit it.
func (b *battle) exposed(square int) bool {
	for _, to := range &b.m.Reach[square] {
		if b.sites[to].contested {
			return true
		}
	}
	return b.tuning.radius > 3
}

func (b *battle) anneal(moves halite.Moves) {
	const mostProposals = 100_000
	proposals := min(int(b.tuning.proposals)*len(b.fighters), mostProposals)
	for i := range proposals {
		fighter := &b.fighters[i%len(b.fighters)]
		from, to := moves[fighter.square], fighter.orders[b.random.IntN(len(fighter.orders))]
		if from == to {
			continue
		}
		// The last fifth runs cold, to settle.
		heat := b.tuning.heat * max(0.8-float32(i)/float32(proposals), 0)
		gain := b.reorder(fighter.square, from, to) + fighter.gain[to] - fighter.gain[from]
		if gain > -heat*float32(b.random.ExpFloat64()) {
			moves[fighter.square] = to
		} else {
			b.reorder(fighter.square, to, from)
		}
	}
}
