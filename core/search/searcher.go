package search

import "math"

// searcher is one thread's search. It keeps a pool of plans of different designs, and gives each
// next turn of annealing to the one that looks best once its want of polish is allowed for.
// What it does next never depends on the budget, so more budget only ever continues the same search.
type searcher struct {
	*problem
	random   random
	designer designer
	annealer annealer
	prover   prover
	best     draft
	pool     [poolSize]contender
	active   *contender // being annealed; nil while designing
	turnEnd  int64      // in work
	turn     int64      // its length
	heat     int32      // its first temperature
}

const (
	poolSize = 24
	// A proof gets proofShare times the work that the rest has done beyond proofDelay.
	proofDelay, proofShare = 30_000, 1
)

// contender is the best plan so far that grew from one kind of design.
type contender struct {
	draft
	key    uint32
	polish int32 // turns of annealing, since it last improved much
}

func (s *searcher) start(p *problem, legal *draft, seed uint32, proves bool) {
	s.problem, s.random, s.active = p, seeded(seed), nil
	s.best.copyFrom(legal)
	for i := range s.pool {
		s.pool[i].clear()
		s.pool[i].key, s.pool[i].polish = 0, 0
	}
	s.pool[0].copyFrom(legal)
	s.designer.prepare(p, &s.random)
	s.annealer.problem, s.annealer.random, s.annealer.work = p, &s.random, 0
	s.prover.prepare(p, proves)
	if s.turnEnd = int64(K[6]); p.objective == Economy {
		s.turnEnd /= 3
	}
}

func (s *searcher) work() int64 { return s.designer.work + s.annealer.work }

// settled reports whether the best plan is known to be the best there is.
func (s *searcher) settled() bool {
	return s.prover.progress == proven || s.objective == Fastest && len(s.urgent) == 0 && s.best.finish <= s.lowerBound
}

// runUntil searches until that much work is done in all.
func (s *searcher) runUntil(work int64) {
	for s.work()+s.prover.work < work && !s.settled() {
		switch left := s.turnEnd - s.work(); {
		case s.prover.progress == underWay && s.prover.work < (s.work()-proofDelay)*proofShare:
			if plan := s.prover.step(s.best.finish); plan != nil {
				s.offer(plan)
			}
		case left <= 0:
			s.nextTurn()
		case s.active == nil:
			if sketch, key := s.designer.step(); sketch != nil {
				s.admit(sketch, key)
			}
		default:
			s.annealer.temperature = s.heat * int32(min(left*64/s.turn, 64)) / 64
			if current := &s.annealer.current; s.annealer.step() && current.merit <= s.active.merit {
				s.active.copyFrom(current)
				s.offer(current)
			}
		}
	}
}

func (s *searcher) offer(d *draft) {
	if d.merit < s.best.merit {
		s.best.copyFrom(d)
	}
}

// admit puts a sketch in the pool, in place of a worse one of its kind, or else of the least promising.
func (s *searcher) admit(sketch *draft, key uint32) {
	s.offer(sketch)
	slot := &s.pool[0]
	for i := range s.pool {
		c := &s.pool[i]
		if c.key == key {
			slot = c
			break
		}
		if c.merit > slot.merit {
			slot = c
		}
	}
	if sketch.merit < slot.merit {
		slot.copyFrom(sketch)
		slot.key, slot.polish = key, 0
	}
}

// promise is the merit that a contender might reach.
func (s *searcher) promise(c *contender) int64 {
	if c.merit == math.MaxInt64 {
		return c.merit
	}
	span := int64(s.best.finish-s.begin+K[20]) * frameCost
	return c.merit - span*int64(K[16])/int64(1000*(1+c.polish*K[17]/4)) + span*int64(c.polish*K[18])/10000
}

func (s *searcher) nextTurn() {
	if s.active != nil && s.designer.work*100 < s.work()*int64(K[19])+int64(K[6])*50 {
		s.active, s.turnEnd = nil, s.work()+int64(K[21])
		return
	}
	s.active = &s.pool[0]
	for i := range s.pool {
		if c := &s.pool[i]; s.promise(c) < s.promise(s.active) {
			s.active = c
		}
	}
	steps := int64(len(s.active.types)) + int64(K[26])
	s.turn = steps * steps * int64(K[22]) / 4 * int64(4+min(s.active.polish, 16)*K[23]) / 4
	s.turnEnd = s.work() + s.turn
	s.heat = frameCost * K[5] / 4
	margin := K[2]
	if s.active.polish > 0 {
		s.heat = s.heat * K[24] / 4 << s.random.below(int(K[25]))
		margin = K[27] << s.random.below(4)
	}
	if s.objective.valuesArmy() {
		s.heat *= K[62]
	}
	if s.pressed() && s.active.polish%2 == 0 {
		s.heat *= K[63]
	}
	s.active.polish++
	s.annealer.load(&s.active.draft, margin)
}
