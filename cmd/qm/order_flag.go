package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// orderFlag is a flag that takes an ORDER.
type orderFlag struct{ name, argument string }

func (f *orderFlag) add(cmd *cobra.Command, name, usage string) {
	f.name = name
	cmd.Flags().StringVar(&f.argument, name, "", usage)
}

// simulate returns nil if the flag was not given.
func (f *orderFlag) simulate(cmd *cobra.Command, model *sim.Model) (*timed, error) {
	if f.argument == "" {
		return nil, nil
	}
	s, err := readOrder(cmd, f.argument)
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", f.name, err)
	}
	order, err := timeStrategy(model, s)
	if err != nil {
		return &order, fmt.Errorf("--%s: %w", f.name, err)
	}
	return &order, nil
}

// types is what the flag's order makes, which must be of a race. It is nil if the flag was not given.
// An order with a step that can never start is returned too, with a verdict.
func (f *orderFlag) types(cmd *cobra.Command, model *sim.Model, race game.Race) ([]game.MetaType, error) {
	order, err := f.simulate(cmd, model)
	if order == nil {
		return nil, err
	}
	if order.race != race {
		return nil, fmt.Errorf("--%s: the order is %s, and the goal %s", f.name, order.race, race)
	}
	if slices.ContainsFunc(order.opening, isCommand) {
		cmd.PrintErrf("%s: --%s: the planner leaves out the opening's commands\n", cmd.CommandPath(), f.name)
	}
	return typesMade(order.opening), err
}
