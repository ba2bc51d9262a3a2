package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/notation"
	"quartermaster/core/sim"
)

const orderHelp = `An ORDER is a build order in quotes, such as "8 pylon, 10 gate, 12 zealot x2", a file
that holds one, - for standard input, or FILE:STRATEGY for an opening in a strategy file.
A supply number implies the workers that it takes to get there.`

// source is a build order as it was given.
type source struct {
	title string
	race  game.Race
	items []game.MetaType
}

// readOrder reads an ORDER, as orderHelp describes it.
func readOrder(cmd *cobra.Command, argument string) (*source, error) {
	title, text := "Build order", []byte(argument)
	isFile := argument == "-" || isPath(argument)
	if isFile {
		var err error
		if text, err = readFile(cmd, argument, notation.MaxBytes); err != nil {
			return nil, err
		}
	}
	if isFile && argument != "-" {
		title = strings.TrimSuffix(filepath.Base(argument), filepath.Ext(argument))
	}
	order, err := notation.Parse(text)
	if err != nil && isFile {
		err = fmt.Errorf("%s: %w", argument, err)
	}
	return &source{title: title, race: order.Race, items: order.Items}, err
}

// isPath tells a file's name, even a mistyped one, from a build order.
func isPath(argument string) bool {
	if _, err := os.Stat(argument); err == nil {
		return true
	}
	return !strings.ContainsAny(argument, " ,\n") && strings.ContainsAny(argument, `./\`)
}

// readFile reads a file, or standard input for "-". It stops one byte past a limit, for the parser to refuse.
func readFile(cmd *cobra.Command, path string, limit int64) ([]byte, error) {
	in := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, limit+1))
}

// simulate times the order. If a step can never start, it returns those before it and a verdict.
func (s *source) simulate(model *sim.Model) (timed, error) {
	steps, err := sim.Run(model, sim.Start(s.race), s.items)
	if err != nil {
		err = verdict{err}
	}
	return timed{title: s.title, race: s.race, steps: steps, finish: lastEnd(steps)}, err
}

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
	order, err := s.simulate(model)
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", f.name, err)
	}
	return &order, nil
}

// items is the flag's order, which must be of a race. It is nil if the flag was not given.
func (f *orderFlag) items(cmd *cobra.Command, race game.Race) ([]game.MetaType, error) {
	if f.argument == "" {
		return nil, nil
	}
	s, err := readOrder(cmd, f.argument)
	if err == nil && s.race != race {
		err = fmt.Errorf("the order is %s, and the goal %s", s.race, race)
	}
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", f.name, err)
	}
	return s.items, nil
}
