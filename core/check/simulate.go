package check

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// Simulate plays an opening from the start of a game, with its commands' effects on the economy.
// It returns a sim.Step for each step that makes something, in the opening's order, though a
// Background step may start after later ones. If one can never start, it returns those before it
// and a *sim.StuckError, whose Index counts the opening's commands too.
func Simulate(m *sim.Model, race game.Race, opening []strategy.Step) ([]sim.Step, error) {
	if len(opening) > sim.MaxSteps {
		return nil, fmt.Errorf("the opening has %d steps; the limit is %d", len(opening), sim.MaxSteps)
	}
	p := players.Get().(*player)
	defer players.Put(p)
	p.model = *m
	// An opening that says when to scout overrides the model, so play up to there to learn the frame.
	if scout := slices.IndexFunc(opening, func(s strategy.Step) bool { return s.Command.Kind == strategy.Scout }); scout >= 0 {
		p.model.ScoutLeaves, p.model.ScoutReturns = 0, 0
		if steps, err := p.play(race, opening[:scout]); err != nil {
			return steps, err
		}
		p.model.ScoutLeaves = p.turn + 1
		p.model.ScoutReturns = min(p.model.ScoutLeaves+scoutingTime(m), game.MaxFrame)
	}
	return p.play(race, opening)
}

// scoutingTime is how long a scout stays away: as in the model, or if that has none as in a real game.
func scoutingTime(m *sim.Model) int32 {
	if m.ScoutReturns <= m.ScoutLeaves {
		m = new(sim.Realistic())
	}
	return m.ScoutReturns - m.ScoutLeaves
}

type player struct {
	model          sim.Model
	race           game.Race
	rules          sim.Rules
	state, scratch sim.State
	sentAway       int32 // workers
	turn           int32 // the frame at which the opening had no step left to give out
	opening        []strategy.Step
	steps          []sim.Step
	background     []slot
}

// slot is a step that waits in the background: its places in the opening and in the result.
type slot struct{ index, result int }

var players = sync.Pool{New: func() any { return new(player) }}

func (p *player) play(race game.Race, opening []strategy.Step) ([]sim.Step, error) {
	if !race.Valid() {
		return nil, fmt.Errorf("%d is no race", uint8(race))
	}
	var room game.Counts
	for i := range opening {
		t := opening[i].Makes()
		if t >= game.NumTypes {
			return nil, fmt.Errorf("step %d has an unknown type", i+1)
		}
		room[t]++
	}
	if err := p.rules.Compile(&p.model, sim.Start(race), &room); err != nil {
		return nil, err
	}
	p.rules.Reset(&p.state)
	p.race, p.sentAway, p.opening = race, 0, opening
	p.steps, p.background = make([]sim.Step, 0, len(opening)), p.background[:0]
	var stuck *sim.StuckError
	for i := 0; i < len(opening) && stuck == nil; i++ {
		stuck = p.take(i)
	}
	p.turn = p.state.Frame()
	if stuck = cmp.Or(p.catchUp(sim.Never), stuck); stuck != nil {
		return p.steps, stuck
	}
	return p.steps, nil
}

// take gives the opening's step i its turn.
func (p *player) take(i int) *sim.StuckError {
	step := &p.opening[i]
	t := step.Makes()
	if t == game.None {
		p.obey(&step.Command)
		return nil
	}
	if len(p.background) > 0 && step.Command.Kind != strategy.ExtractorTrick {
		if stuck := p.catchUp(p.when(t)); stuck != nil {
			return stuck
		}
	}
	p.steps = append(p.steps, sim.Step{})
	here := slot{i, len(p.steps) - 1}
	if step.Background && p.when(t) != sim.Never {
		p.background = append(p.background, here)
		return nil
	}
	return p.fill(here)
}

// catchUp starts the background steps that can start by a frame.
func (p *player) catchUp(frame int32) *sim.StuckError {
	for len(p.background) > 0 && p.when(p.opening[p.background[0].index].Type) <= frame {
		next := p.background[0]
		p.background = slices.Delete(p.background, 0, 1)
		if stuck := p.fill(next); stuck != nil {
			p.background = p.background[:0]
			return stuck
		}
	}
	return nil
}

func (p *player) fill(s slot) (stuck *sim.StuckError) {
	goesOn := len(p.background) > 0 // even if this step is stuck
	if goesOn {
		p.scratch.CopyFrom(&p.state)
	}
	if p.steps[s.result], stuck = p.start(&p.opening[s.index]); stuck != nil {
		if goesOn {
			p.state.CopyFrom(&p.scratch)
		}
		stuck.Index, p.steps = s.index, p.steps[:s.result]
	}
	return stuck
}

// when is the frame at which a type would start if it came next, or Never.
func (p *player) when(t game.MetaType) int32 {
	if p.scratch.CopyFrom(&p.state); p.scratch.Do(t) != sim.NoWait {
		return sim.Never
	}
	return p.scratch.Frame()
}
