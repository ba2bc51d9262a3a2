package search

import (
	"math"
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
	bounder        bounder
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

var noSteps game.Counts

var planners = sync.Pool{New: func() any { return new(Planner) }}

// Start takes a request and finds a legal plan, or that there is none. After an error, which means
// a bad request, the planner holds no plan.
func (p *Planner) Start(r *Request) error {
	p.active, p.work = 0, 0
	if err := p.prepare(r); err != nil {
		p.impossible = ""
		return err
	}
	if p.impossible != "" {
		return nil
	}
	if err := p.findLegalPlan(r.Hint); err != nil {
		p.impossible = err.Error()
		return nil
	}
	p.seed, p.lowerBound = r.Seed, p.earliestFloor
	p.bounder.prepare(&p.problem)
	if p.loadsAmmunition() {
		p.lowerBound = max(p.lowerBound, p.firstAmmunition())
	} else {
		p.lowerBound = max(p.lowerBound, p.bounder.lowest(&p.root, &noSteps, sim.Never))
	}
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
		p.searchers[p.active].start(&p.problem, &p.legal, p.seed+uint32(p.active)<<24, p.active == 0)
	}
}

// Improve continues the search within a budget. It reports whether there is nothing more to gain.
func (p *Planner) Improve(b Budget) (done bool) {
	if p.active == 0 || p.settled() {
		return true
	}
	if b.Time <= 0 && b.Work <= 0 {
		return false
	}
	end := stop{work: p.work + min(b.Work, math.MaxInt64/2)}
	if b.Work <= 0 {
		end.work = math.MaxInt64
	}
	if b.Time > 0 {
		end.at = time.Now().Add(b.Time)
	}
	if b.Threads > 1 {
		defer p.runOthers(min(b.Threads, MaxThreads), end).Wait()
	}
	p.work = p.searchers[0].run(p.work, end)
	return p.searchers[0].settled()
}

// runOthers starts all but the first of that many searches, each on a goroutine of its own.
func (p *Planner) runOthers(threads int, end stop) *sync.WaitGroup {
	p.startSearchers(threads)
	running := new(sync.WaitGroup)
	for _, s := range p.searchers[1:threads] {
		running.Go(func() { s.run(s.totalWork(), end) })
	}
	return running
}

func (p *Planner) settled() bool {
	return slices.ContainsFunc(p.searchers[:p.active], (*searcher).settled)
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
