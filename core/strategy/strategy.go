// Package strategy reads bots' strategy files, chooses an opening from one, and turns a strategy's
// rules into the goal to plan for once the opening is over.
//
// It reads the files of UAlbertaBot, CommandCenter and the Steamhammer family as they are.
// A File and its strategies never change once read, so engines may share them.
package strategy

import (
	"fmt"
	"maps"
	"slices"

	"quartermaster/core/game"
)

// File is a strategy file.
type File struct {
	Name       string
	Strategies []*Strategy // in the file's order, those with problems included
	// Warnings are the faults that stop no strategy, such as a mix that names an undefined one.
	Warnings []Problem
	Settings Settings

	strategies index[*Strategy]
	choices    choices
}

// Strategy is an opening, and the rules that say what to make after it.
type Strategy struct {
	Name    string
	Race    game.Race
	Group   string // the Steamhammer family's OpeningGroup
	Line    int
	Opening []Step
	// AutoSupply says that the opening leaves supply to the bot, as the Steamhammer family's do:
	// providers are added ahead of need, and running out of them is no fault.
	AutoSupply bool
	// NoSearch is set by a file that turns UseBuildOrderSearch off: no goal follows the opening.
	NoSearch bool
	// Problems are the faults in how it is written. With any, Find and Select do not return it.
	Problems []Problem

	groupUnit game.MetaType // the type that Group names, if any
	rules     ruleSet
	workers   workerLimits
}

// New makes a strategy outside any file, with the rules that one in a file has by default.
func New(name string, race game.Race, opening []Step) *Strategy {
	s := &Strategy{Name: name, Race: race, Opening: opening, workers: defaultSettings.workerLimits(race)}
	s.rules.inherit(builtIn().rulesFor(s))
	return s
}

// WorkersPerRefinery is how many workers the file puts on each refinery.
func (s *Strategy) WorkersPerRefinery() int32 { return s.workers.perRefinery }

// Types lists what the opening makes, in order. An extractor trick counts as its unit.
func (s *Strategy) Types() []game.MetaType {
	types := make([]game.MetaType, 0, len(s.Opening))
	for i := range s.Opening {
		if t := s.Opening[i].Makes(); t != game.None {
			types = append(types, t)
		}
	}
	return types
}

// Find returns the strategy with a name, in which letter case, spaces and underscores matter only
// if they tell two apart. The error for a strategy with problems is the first of them.
func (f *File) Find(name string) (*Strategy, error) {
	s, ok := f.strategies.find(name)
	switch {
	case !ok:
		return nil, Problem{File: f.Name, Message: fmt.Sprintf("no strategy is named %s%s", quote(name), f.suggestStrategy(name))}
	case len(s.Problems) > 0:
		return nil, s.Problems[0]
	}
	return s, nil
}

func (f *File) suggestStrategy(name string) string {
	return didYouMean(name, slices.Sorted(maps.Keys(f.strategies.exact)))
}
