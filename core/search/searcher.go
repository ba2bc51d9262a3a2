package search

// searcher is one thread's search: rounds of designing and annealing, each longer than the last.
// What it does next never depends on the budget, so more budget only ever continues the same search.
type searcher struct {
	random   random
	designer designer
	annealer annealer
	best     draft
	phase    phase
	phaseEnd int64 // in work
	length   int64 // of the phase
	round    int
}

type phase uint8

const (
	designing phase = iota
	annealing
)

func (s *searcher) start(p *problem, legal *draft, seed uint32) {
	s.random = seeded(seed)
	s.best.copyFrom(legal)
	s.designer.prepare(p, &s.random)
	s.designer.work = 0
	s.annealer.problem, s.annealer.random, s.annealer.work = p, &s.random, 0
	s.designer.start()
	s.offer(&s.designer.current)
	s.round = 0
	s.enter(designing, int64(K[6])*4)
}

func (s *searcher) work() int64 { return s.designer.work + s.annealer.work }

func (s *searcher) enter(next phase, length int64) {
	s.phase, s.length, s.phaseEnd = next, length, s.work()+length
}

func (s *searcher) offer(d *draft) {
	if d.merit < s.best.merit {
		s.best.copyFrom(d)
	}
}

// runUntil searches until that much work is done in all.
func (s *searcher) runUntil(work int64) {
	for s.work() < work {
		left := s.phaseEnd - s.work()
		switch {
		case left <= 0:
			s.nextPhase()
		case s.phase == designing:
			s.designer.work++
			s.designer.step()
			s.offer(&s.designer.current)
		default:
			s.annealer.temperature = int32(int64(K[5]) * frameCost / 4 * left / s.length)
			if s.annealer.step() {
				s.offer(&s.annealer.current)
			}
		}
	}
}

func (s *searcher) nextPhase() {
	s.round++
	s.annealer.load(&s.best)
	s.enter(annealing, 20000<<min(s.round-1, 8))
}
