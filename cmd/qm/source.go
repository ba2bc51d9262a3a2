package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/notation"
	"quartermaster/core/strategy"
)

const orderHelp = `An ORDER is a build order in quotes, such as "8 pylon, 10 gate, 12 zealot x2", a file
that holds one, - for standard input, or FILE:STRATEGY for an opening in a strategy file.
A supply number implies the workers that it takes to get there.`

// readOperands reads FILE STRATEGY, or an ORDER that may have been left unquoted.
func readOperands(cmd *cobra.Command, args []string) (*strategy.Strategy, error) {
	switch {
	case len(args) == 0:
		return nil, usageError(cmd)
	case len(args) > 1 && isPath(args[0]):
		return readStrategy(cmd, args[0], strings.Join(args[1:], " "))
	}
	return readOrder(cmd, strings.Join(args, " "))
}

// readOrder reads an ORDER, as orderHelp describes it.
func readOrder(cmd *cobra.Command, argument string) (*strategy.Strategy, error) {
	for i, r := range argument {
		if r == ':' && i > 0 && exists(argument[:i]) && !exists(argument) {
			return readStrategy(cmd, argument[:i], argument[i+1:])
		}
	}
	if !isPath(argument) {
		return parseOrder("Build order", []byte(argument))
	}
	text, err := readFile(cmd, argument)
	if err != nil {
		return nil, err
	}
	if argument == "-" {
		return parseOrder("Build order", text)
	}
	s, err := parseOrder(strings.TrimSuffix(filepath.Base(argument), filepath.Ext(argument)), text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", argument, err)
	}
	return s, nil
}

// parseOrder reads any form that qm prints: a player's notation or a config entry.
func parseOrder(title string, text []byte) (*strategy.Strategy, error) {
	if bytes.Contains(text, []byte(`"OpeningBuildOrder"`)) {
		if entry := bytes.TrimLeft(text, "\ufeff \t\r\n"); entry[0] == '"' {
			text = fmt.Appendf(nil, `{"Strategies": {%s}}`, entry)
		}
		file, err := strategy.Parse("", text)
		if err != nil {
			return nil, err
		}
		return pickStrategy(file, "")
	}
	order, err := notation.Parse(text)
	if err != nil {
		return nil, err
	}
	steps := make([]strategy.Step, len(order.Items))
	for i, t := range order.Items {
		steps[i] = strategy.Step{Type: t, Entry: order.Entries[i]}
	}
	return strategy.New(title, order.Race, steps), nil
}

func readStrategyFile(cmd *cobra.Command, path string) (*strategy.File, []byte, error) {
	text, err := readFile(cmd, path)
	if err != nil {
		return nil, nil, err
	}
	file, err := strategy.Parse(path, text)
	return file, text, err
}

func readStrategy(cmd *cobra.Command, path, name string) (*strategy.Strategy, error) {
	file, _, err := readStrategyFile(cmd, path)
	if err != nil {
		return nil, err
	}
	return pickStrategy(file, name)
}

// pickStrategy finds a strategy, which needs no name if it is the file's only one.
func pickStrategy(file *strategy.File, name string) (*strategy.Strategy, error) {
	if name != "" {
		return file.Find(name)
	}
	names := strategyNames(file)
	switch len(names) {
	case 0:
		return nil, errors.New("the file has no strategies")
	case 1:
		return file.Find(names[0])
	}
	const shown = 8
	return nil, fmt.Errorf("name one of the file's %d strategies, such as %q", len(names), names[:min(len(names), shown)])
}

func strategyNames(file *strategy.File) []string {
	return each(file.Strategies, func(s *strategy.Strategy) string { return s.Name })
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isPath tells a file's name, even a mistyped one, from a build order.
func isPath(argument string) bool {
	return argument == "-" || exists(argument) || pathLike.MatchString(argument)
}

var pathLike = regexp.MustCompile(`^[^,\n]*\S\.\pL+(:.*)?$|^[.~]*[/\\]`)

// open opens a file, or standard input for "-".
func open(cmd *cobra.Command, path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(path)
}

// readFile stops one byte past the largest file that a parser takes, for that to refuse.
func readFile(cmd *cobra.Command, path string) ([]byte, error) {
	in, err := open(cmd, path)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(in, max(strategy.MaxFileSize, notation.MaxBytes)+1))
	return text, errors.Join(err, in.Close())
}
