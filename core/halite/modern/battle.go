package modern

import (
	"math/rand/v2"

	"quartermaster/core/halite"
)

// Worths are in points of strength.
const (
	enlistRange   = strikeRange + 1 // one more, so that the next rank makes room
	plans         = 32              // enemy plans drawn each turn
	proposalsEach = 80              // changes of order tried per fighter
	mostProposals = 60_000
	heat          = 12   // the typical loss that annealing accepts at first
	advanceWorth  = 0.07 // of a point of strength stepping toward its target
)

// battle anneals the orders of the pieces near enemies, to do best on average over predicted plans.
// It scores the turn by the real rules, so spacing out against overkill, feeding pieces in one at a
// time and waiting in ambush all follow from it.
type battle struct {
	m         *halite.Map
	me        uint8
	random    *rand.Rand
	predictor *predictor
	f         halite.Frame
	zone      *halite.Walk // every square that a fighter can reach or hit
	sites     []site
	fighters  []fighter
}

// fighter is a piece whose order is open.
type fighter struct {
	square int
	orders []halite.Direction
	gain   [5]float32 // in position, by order
}

func newBattle(m *halite.Map, me uint8) *battle {
	random := rand.New(rand.NewPCG(2, 2))
	return &battle{
		m: m, me: me, random: random, predictor: newPredictor(m, me, random),
		zone: halite.NewWalk(m), sites: make([]site, m.Squares()),
	}
}

// improve changes the planner's orders in place.
func (b *battle) improve(p *planner) {
	b.f, b.fighters = p.f, b.fighters[:0]
	b.predictor.observe(b.f, p.pieces)
	if len(b.predictor.pieces) == 0 {
		return
	}
	b.zone.From(b.predictor.pieces, enlistRange+2, halite.Anywhere)
	b.survey(p)
	for _, square := range b.zone.Order {
		if b.f.Owner[square] == b.me && b.f.Strength[square] > 0 && b.zone.Distance[square] <= enlistRange {
			b.fighters = append(b.fighters, b.enlist(p, square))
		}
	}
	b.anneal(p.moves)
}

func (b *battle) enlist(p *planner, square int) fighter {
	fighter := fighter{square: square, orders: append(make([]halite.Direction, 0, 5), halite.Still)}
	step := advanceWorth * float32(b.f.Strength[square])
	for _, d := range halite.Cardinals {
		to := b.m.Reach[square][d]
		wall := b.f.Owner[to] == halite.Neutral && !b.f.Empty(to)
		switch {
		case wall && p.cost[to] == barred:
			continue
		case wall && d != p.moves[square]: // allowed, but no progress
		case b.f.Empty(to), p.duties[square] != hold && p.routes[to].effort < p.routes[square].effort:
			fighter.gain[d] = step
		default:
			fighter.gain[d] = -step
		}
		fighter.orders = append(fighter.orders, d)
	}
	return fighter
}

func (b *battle) anneal(moves halite.Moves) {
	const warmShare = 0.8 // the rest runs cold, to settle
	proposals := min(proposalsEach*len(b.fighters), mostProposals)
	for i := range proposals {
		fighter := &b.fighters[i%len(b.fighters)]
		from, to := moves[fighter.square], fighter.orders[b.random.IntN(len(fighter.orders))]
		if from == to {
			continue
		}
		temperature := heat * max(1-float32(i)/(warmShare*float32(proposals)), 0)
		gain := b.reorder(fighter.square, from, to) + fighter.gain[to] - fighter.gain[from]
		if gain > -temperature*float32(b.random.ExpFloat64()) {
			moves[fighter.square] = to
		} else {
			b.reorder(fighter.square, to, from)
		}
	}
}

// reorder changes a piece's order on the sites and returns the gain in score.
func (b *battle) reorder(square int, from, to halite.Direction) float32 {
	reach := &b.m.Reach[square]
	return b.shift(reach[from], -1, -carried(b.m, b.f, square, from)) + b.shift(reach[to], 1, carried(b.m, b.f, square, to))
}

// shift adds pieces and strength of ours to a square and returns the gain in score.
func (b *battle) shift(square, pieces, strength int) float32 {
	s := &b.sites[square]
	hitters, damage := -min(s.pieces, 1), -s.force()
	s.pieces += pieces
	s.strength += strength
	hitters += min(s.pieces, 1)
	damage += s.force()
	gain := -s.kept
	s.kept = s.survival()
	gain += s.kept
	for _, near := range &b.m.Reach[square] {
		if n := &b.sites[near]; len(n.garrison) > 0 {
			n.hitters += hitters
			n.damage += damage
			before := n.destroyed
			n.destroyed = n.destruction()
			gain += aggression * (n.destroyed - before)
		}
	}
	return gain
}
