package search

import (
	"errors"
	"slices"
	"sync"
	"time"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// MaxThreads is the most searches that run side by side.
const MaxThreads = 64

// Planner is a search that can be paused and resumed. The zero value is ready to Start, and a Planner
// that is started again reuses its memory. It must not be copied, nor used from two goroutines at once.
type Planner struct {
	problem
	seed           uint32
	searchers      []*searcher
	active         int // how many of them have been started on this problem
	work           int64
	legal, spare   draft
	state, scratch sim.State
}

// Plan searches for a plan within a budget, whose time includes the preparation.
// An error means a bad request; an impossible goal is a Result whose Status is Infeasible.
func Plan(r *Request, b Budget) (Result, error) {
	p := planners.Get().(*Planner)
	defer planners.Put(p)
	began := time.Now()
	if err := p.Start(r); err != nil {
		return Result{}, err
	}
	if b.Time > 0 {
		b.Time = max(1, b.Time-time.Since(began))
	}
	p.Improve(b)
	return p.Result(), nil
}

var planners = sync.Pool{New: func() any { return new(Planner) }}

var errNotStarted = errors.New("the planner has no request")

// Start takes a request and finds a legal plan, or that there is none. After an error, which means
// a bad request, the planner holds no plan.
func (p *Planner) Start(r *Request) error {
	p.active, p.work = 0, 0
	if err := p.prepare(r); err != nil {
		p.impossible = errNotStarted.Error()
		return err
	}
	if p.impossible != "" {
		return nil
	}
	if err := p.findLegalPlan(r.Hint); err != nil {
		p.impossible = err.Error()
		return nil
	}
	p.seed = r.Seed
	p.startSearchers(1)
	return nil
}

func (p *Planner) findLegalPlan(hint []game.MetaType) error {
	r := repairer{problem: &p.problem, state: &p.state, scratch: &p.scratch, plan: p.legal.types}
	err := r.legalPlan(hint)
	if err != nil && len(hint) > 0 {
		err = r.legalPlan(nil)
	}
	if p.legal.types = r.plan; err == nil && !p.play(&p.legal, &p.state, sim.Never) {
		p.manageGas = false // with so few workers that leaving gas would strand the plan
		p.play(&p.legal, &p.state, sim.Never)
	}
	return err
}

func (p *Planner) startSearchers(count int) {
	for ; p.active < count; p.active++ {
		if p.active == len(p.searchers) {
			p.searchers = append(p.searchers, new(searcher))
		}
		p.searchers[p.active].start(&p.problem, &p.legal, p.seed+uint32(p.active)<<24)
	}
}

// clockWork is how much work is done between looks at the clock: about 15 µs.
const clockWork = 1000

// Improve continues the search within a budget. It reports whether there is nothing more to gain.
func (p *Planner) Improve(b Budget) (done bool) {
	if p.active == 0 {
		return true
	}
	if b.Time <= 0 && b.Work <= 0 {
		return false
	}
	deadline, from := time.Now().Add(b.Time), p.work
	run := func(s *searcher) (reached int64) {
		for reached = from; (b.Work <= 0 || reached-from < b.Work) && (b.Time <= 0 || time.Until(deadline) > 0); {
			if reached += clockWork; b.Work > 0 {
				reached = min(reached, from+b.Work)
			}
			s.runUntil(reached)
		}
		return reached
	}
	threads := max(1, min(b.Threads, MaxThreads))
	if threads == 1 {
		p.work = run(p.searchers[0])
		return false
	}
	p.startSearchers(threads)
	var others sync.WaitGroup
	for _, s := range p.searchers[1:threads] {
		others.Go(func() { run(s) })
	}
	p.work = run(p.searchers[0])
	others.Wait()
	return false
}

func (p *Planner) bestOfAll() *draft {
	best := &p.searchers[0].best
	for _, s := range p.searchers[1:p.active] {
		if s.best.merit < best.merit {
			best = &s.best
		}
	}
	return best
}

// tidy drops the steps that a plan is as good without.
func (p *Planner) tidy(best *draft) []game.MetaType {
	plan, merit := slices.Clone(best.types), best.merit
	var made game.Counts
	for _, t := range plan {
		made[t]++
	}
	for i := len(plan) - 1; i >= 0; i-- {
		t := plan[i]
		if made[t] <= p.must[t] {
			continue
		}
		made[t]--
		p.spare.types = append(append(p.spare.types[:0], plan[:i]...), plan[i+1:]...)
		if p.reachesGoal(&made) && p.play(&p.spare, &p.state, sim.Never) && p.spare.merit <= merit {
			plan, merit = slices.Delete(plan, i, i+1), p.spare.merit
		} else {
			made[t]++
		}
	}
	return plan
}
