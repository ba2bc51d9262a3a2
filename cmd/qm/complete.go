package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/strategy"
)

// typeNames lists, as they are typed in a shell, the names that start so. They are of the race that
// the arguments name, if they do.
func typeNames(args []string, start string) (names []string) {
	race, _, unknown := takeRace(goalWords(args), nil)
	for t := range game.All() {
		name := strings.ToLower(strings.ReplaceAll(t.Label(), " ", "_"))
		if t.Makeable() && (unknown != nil || t.Race() == race) && strings.HasPrefix(name, strings.ToLower(start)) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func raceNames(start string) (names []string) {
	for _, race := range game.Races {
		if name := strings.ToLower(race.String()); strings.HasPrefix(name, strings.ToLower(start)) {
			names = append(names, name)
		}
	}
	return names
}

func completeGoal(_ *cobra.Command, args []string, start string) ([]string, cobra.ShellCompDirective) {
	if races := raceNames(start); len(args) == 0 && len(races) > 0 {
		return races, cobra.ShellCompDirectiveNoFileComp
	}
	names := each(typeNames(args, start), func(name string) string { return name + "=" })
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

// completeList completes the last of a flag's comma-separated types.
func completeList(suffix string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, text string) ([]string, cobra.ShellCompDirective) {
		last := strings.LastIndexByte(text, ',') + 1
		names := each(typeNames(args, text[last:]), func(name string) string { return text[:last] + name + suffix })
		return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
}

// completeStrategy completes a file, and after it up to so many of its strategies.
func completeStrategy(most int) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, start string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		file, err := strategy.Load(args[0])
		if err != nil || len(args) > most {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		isOther := func(name string) bool { return !strings.HasPrefix(game.Fold(name), game.Fold(start)) }
		return slices.DeleteFunc(strategyNames(file), isOther), cobra.ShellCompDirectiveNoFileComp
	}
}
