// Package check finds what is wrong with an opening by simulating it, and says how to mend it.
package check

import (
	"errors"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// Kind is a kind of problem.
type Kind string

// The kinds of problem. With any but the last, the opening cannot be played as it is written.
const (
	Unreadable   Kind = "unreadable"   // an entry or a rule is misspelt, or is for another race
	Prerequisite Kind = "prerequisite" // nothing before the step makes what it needs
	Supply       Kind = "supply"       // nothing before the step provides its supply
	Gas          Kind = "gas"          // no gas is coming in
	Jam          Kind = "jam"          // the step can never start for another reason
	SupplyBlock  Kind = "supply-block" // the step waits for supply that could have been there
)

// Problem is a fault in an opening.
type Problem struct {
	strategy.Problem
	Kind Kind `json:"kind"`
	// Step counts from 1 along the opening, with its multipliers and chains written out.
	Step int           `json:"step,omitempty"`
	Type game.MetaType `json:"type,omitempty"`
	// Frame is when the step's turn comes. It and Fix assume that the earlier problems are mended.
	Frame int32  `json:"frame,omitempty"`
	Fix   string `json:"fix,omitempty"`
}

func (p Problem) Error() string {
	if p.Fix == "" {
		return p.Problem.Error()
	}
	return p.Problem.Error() + "; " + p.Fix
}

// Report is the verdict on one strategy.
type Report struct {
	Name     string    `json:"name"`
	Race     game.Race `json:"race"`
	Line     int       `json:"line,omitempty"`
	OK       bool      `json:"ok"`
	Problems []Problem `json:"problems"`
	// Notes say where an opening with AutoSupply runs out of it, which is no problem.
	Notes []Problem `json:"notes,omitempty"`
	// Mended is the opening with every Fix made, those of Notes too.
	// It is nil if that is not enough to play it.
	Mended []strategy.Step `json:"-"`
}

// MaxFixes is the most changes that are worked out for one opening.
const MaxFixes = 40

// File checks each strategy of a file. Faults outside the strategies are in the file's Warnings.
func File(m *sim.Model, f *strategy.File) []Report {
	reports := make([]Report, len(f.Strategies))
	for i, s := range f.Strategies {
		reports[i] = Strategy(m, f.Name, s)
	}
	return reports
}

// Strategy checks one strategy, from a file whose name serves in messages.
func Strategy(m *sim.Model, file string, s *strategy.Strategy) Report {
	report := Report{Name: s.Name, Race: s.Race, Line: s.Line, Problems: []Problem{}}
	for _, p := range s.Problems {
		report.Problems = append(report.Problems, Problem{Problem: p, Kind: Unreadable})
	}
	if len(s.Problems) == 0 {
		d := doctor{model: m, file: file, strategy: s}
		report.Mended = d.mend()
		for _, p := range d.problems {
			if p.Kind == Supply && s.AutoSupply {
				report.Notes = append(report.Notes, p)
			} else {
				report.Problems = append(report.Problems, p)
			}
		}
	}
	report.OK = len(report.Problems) == 0
	return report
}

// doctor mends a copy of an opening one fault at a time, so that each fault is found as it would be
// with those before it gone, and each fix is known to work.
type doctor struct {
	model    *sim.Model
	file     string
	strategy *strategy.Strategy
	draft    draft
	problems []Problem
	latest   int // the problem whose fix was last added to
}

func (d *doctor) mend() []strategy.Step {
	d.draft = newDraft(d.strategy.Opening)
	for fixes := 0; ; fixes++ {
		steps, err := d.simulate(d.draft)
		stuck, isStuck := errors.AsType[*sim.StuckError](err)
		switch {
		case isStuck && fixes < MaxFixes:
			d.unjam(stuck, steps)
		case isStuck:
			return nil
		case err != nil:
			at := strategy.Problem{File: d.file, Line: d.strategy.Line, Strategy: d.strategy.Name, Message: err.Error()}
			d.problems = append(d.problems, Problem{Problem: at, Kind: Jam})
			return nil
		default:
			d.easeSupplyBlocks(steps)
			return d.draft.steps
		}
	}
}

func (d *doctor) simulate(draft draft) ([]sim.Step, error) {
	return Simulate(d.model, d.strategy.Race, draft.steps)
}

// report notes a problem with the draft's step i. If that step is part of the last fix, or the one
// that it was for, the fix just grows. So does the fix for supply, however often that runs out.
func (d *doctor) report(i int, frame int32, kind Kind, message, fix string) {
	origin := d.draft.origins[i]
	same := slices.IndexFunc(d.problems, func(p Problem) bool {
		if kind == Supply || p.Kind == Supply {
			return kind == p.Kind
		}
		return p.Step == origin+1
	})
	if origin == added {
		same = d.latest
	}
	if same >= 0 {
		d.latest = same
		d.problems[same].Fix += ", and " + fix
		return
	}
	d.latest = len(d.problems)
	step := &d.draft.steps[i]
	d.problems = append(d.problems, Problem{
		Problem: strategy.Problem{File: d.file, Line: int(step.Line), Strategy: d.strategy.Name, Entry: int(step.Entry), Message: message},
		Kind:    kind, Step: origin + 1, Type: step.Makes(), Frame: frame, Fix: fix,
	})
}
