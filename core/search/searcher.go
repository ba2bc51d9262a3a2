package search

import (
	"math"
	"time"
)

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
	turnEnd  int64      // in work, the prover's aside
	turn     int64      // its length
	heat     int32      // its first temperature
}

// These were tuned on generated scenarios. Lengths are in work.
const (
	poolSize        = 24
	firstDesignTurn = 16_000
	designTurn      = 24_000
	designPercent   = 25     // of all work
	proofDelay      = 30_000 // from here on a proof gets as much work as the rest together
	firstHeat       = 2 * frameCost
)

// contender is the best plan so far that grew from one kind of design.
type contender struct {
	draft
	key    uint32
	polish int64 // turns of annealing
}

func (s *searcher) start(p *problem, legal *draft, seed uint32, proves bool) {
	s.problem, s.random, s.active, s.turnEnd = p, seeded(seed), nil, firstDesignTurn
	if p.objective == Economy {
		s.turnEnd /= 2 // its finer terms are the annealer's to get right
	}
	s.best.copyFrom(legal)
	for i := range s.pool {
		s.pool[i].clear()
		s.pool[i].key, s.pool[i].polish = 0, 0
	}
	s.pool[0].copyFrom(legal)
	s.designer.prepare(p, &s.random)
	s.annealer.problem, s.annealer.random, s.annealer.work = p, &s.random, 0
	s.prover.prepare(p, proves)
}

// stop is where a search is to pause.
type stop struct {
	work int64
	at   time.Time // unless zero
}

// clockWork is how much work is done between looks at the clock: about 20 µs.
const clockWork = 500

// run searches on from some work done, and returns the work reached.
func (s *searcher) run(work int64, end stop) int64 {
	for work < end.work && !s.settled() && (end.at.IsZero() || time.Until(end.at) > 0) {
		for work = min(work+clockWork, end.work); s.totalWork() < work && !s.settled(); {
			s.step()
		}
	}
	return work
}

func (s *searcher) searchWork() int64 { return s.designer.work + s.annealer.work }

func (s *searcher) totalWork() int64 { return s.searchWork() + s.prover.work }

// settled reports whether the best plan is known to be the best there is.
func (s *searcher) settled() bool {
	return s.prover.progress == proven || s.objective == Fastest && len(s.urgent) == 0 && s.best.finish <= s.lowerBound
}

func (s *searcher) step() {
	switch left := s.turnEnd - s.searchWork(); {
	case s.prover.progress == underWay && s.prover.work < s.searchWork()-proofDelay:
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
		s.annealer.temperature = s.heat / 64 * (int32(left>>6) * 64 / int32(s.turn>>6))
		if current := &s.annealer.current; s.annealer.step() && current.merit <= s.active.merit {
			s.active.copyFrom(current)
			s.offer(current)
		}
	}
}

func (s *searcher) offer(d *draft) {
	if d.merit < s.best.merit {
		s.best.copyFrom(d)
	}
}

// admit puts a sketch in the pool, in place of a worse one of its kind, or else of the worst.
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

// promise is the merit that a contender might reach: a raw sketch can gain 7% of the span, and each
// turn of annealing leaves less to hope for.
func (s *searcher) promise(c *contender) int64 {
	if c.merit == math.MaxInt64 {
		return c.merit
	}
	span := int64(s.best.finish-s.begin+1000) * frameCost
	return c.merit - span*7/(100*(1+4*c.polish)) + span*c.polish/250
}

func (s *searcher) nextTurn() {
	if s.active != nil && s.designer.work-firstDesignTurn/2 < s.searchWork()*designPercent/100 {
		s.active, s.turnEnd = nil, s.searchWork()+designTurn
		return
	}
	s.active = &s.pool[0]
	for i := range s.pool {
		if c := &s.pool[i]; s.promise(c) < s.promise(s.active) {
			s.active = c
		}
	}
	// A sweep of a plan takes work in the square of its length.
	steps := int64(len(s.active.types)) + 16
	s.turn = steps * steps * (4 + min(s.active.polish, 16))
	s.turnEnd, s.heat = s.searchWork()+s.turn, firstHeat
	margin := int32(200)
	if s.active.polish > 0 {
		s.heat, margin = s.heat*2<<s.random.below(3), 100<<s.random.below(4)
	}
	if s.objective.valuesArmy() {
		s.heat *= 2
	}
	if s.pressed() && s.active.polish%2 == 0 {
		s.heat *= 32 // or the rest of the plan could never make way for what is urgent
	}
	s.active.polish++
	s.annealer.load(&s.active.draft, margin)
}
