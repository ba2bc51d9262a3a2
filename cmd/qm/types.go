package main

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/notation"
)

func typesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "types [RACE] [NAME...]",
		Short: "Look up the costs, times and prerequisites of units, techs and upgrades",
		Long: `Look up the costs, times and prerequisites of units, techs and upgrades. A NAME is a type's
name, a short form such as "rax", or a part of a name. Times are the listed ones.`,
		Example: "  qm types dragoon\n  qm types terran armor plating\n  qm types zerg --json",
		ValidArgsFunction: func(_ *cobra.Command, args []string, start string) ([]string, cobra.ShellCompDirective) {
			return append(raceNames(start), typeNames(args[:min(len(args), 1)], start)...), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			types, err := findTypes(args)
			if err != nil {
				return err
			}
			if asJSON {
				return printLines(cmd, each(types, newTypeJSON))
			}
			return printText(cmd, typeTable(types))
		},
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func findTypes(args []string) ([]game.MetaType, error) {
	pool := slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool { return !t.Makeable() })
	if len(args) > 0 {
		if race, err := game.ParseRace(args[0]); err == nil {
			pool, args = slices.DeleteFunc(pool, func(t game.MetaType) bool { return t.Race() != race }), args[1:]
		}
	}
	if len(args) == 0 {
		return pool, nil
	}
	var found []game.MetaType
	for words := goalWords(args); len(words) > 0; {
		name, rest := takeName(words)
		meant, unknown := notation.Meanings(name)
		if unknown != nil {
			name, rest = words[0], words[1:]
		}
		matches := slices.DeleteFunc(slices.Clone(pool), func(t game.MetaType) bool {
			return !slices.Contains(meant, t) && (unknown == nil || !strings.Contains(game.Fold(t.Label()), game.Fold(name)))
		})
		if len(matches) == 0 && unknown != nil {
			return nil, verdict{unknown}
		} else if len(matches) == 0 && !meant[0].Makeable() {
			return nil, no("%s cannot be ordered", meant[0].Label())
		} else if len(matches) == 0 {
			return nil, no("%s is a %s type", meant[0].Label(), meant[0].Race())
		}
		found, words = append(found, matches...), rest
	}
	return found, nil
}

func recipesOf(t game.MetaType) (recipes []*game.Recipe) {
	for level := range t.MaxLevel() {
		recipes = append(recipes, t.Recipe(level))
	}
	return recipes
}

func typeTable(types []game.MetaType) string {
	rows := [][]any{{"Type", "Minerals", "Gas", "Supply", "Time", "Frames", "From", "Needs"}}
	for _, t := range types {
		for level, r := range recipesOf(t) {
			name, supply := t.Label(), "-"
			if t.MaxLevel() > 1 {
				name += fmt.Sprint(" ", level+1)
			} else if r.Yields > 1 {
				name += fmt.Sprint(" x", r.Yields)
			}
			if t.SupplyProvided() > 0 {
				supply = fmt.Sprint("+", t.SupplyProvided()/2)
			} else if t.SupplyUsed() > 0 {
				supply = fmt.Sprint(t.SupplyUsed() * r.Yields / 2)
			}
			needs := strings.Join(each(r.Needs, game.MetaType.Label), ", ")
			rows = append(rows, []any{name, r.Minerals, r.Gas, supply, game.Clock(r.Frames), r.Frames, r.Source.Label(), needs})
		}
	}
	return columns(rows)
}

// columns lines up the cells of rows.
func columns(rows [][]any) string {
	var aligned, trimmed strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(w, strings.Join(each(row, func(cell any) string { return fmt.Sprint(cell) }), "\t"))
	}
	_ = w.Flush() // writing to a string cannot fail
	for line := range strings.Lines(aligned.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

type typeJSON struct {
	Name           game.MetaType `json:"name"`
	Label          string        `json:"label"`
	Race           game.Race     `json:"race"`
	Kind           string        `json:"kind"`
	ID             int32         `json:"id"`
	SupplyUsed     int32         `json:"supply_used"`
	SupplyProvided int32         `json:"supply_provided"`
	Levels         []recipeJSON  `json:"levels"`
}

type recipeJSON struct {
	Method   string          `json:"method"`
	Source   game.MetaType   `json:"source"`
	Minerals int32           `json:"minerals"`
	Gas      int32           `json:"gas"`
	Frames   int32           `json:"frames"`
	Needs    []game.MetaType `json:"needs"`
	Attached game.MetaType   `json:"attached,omitzero"`
	Supply   int32           `json:"supply"`
	Yields   int32           `json:"yields"`
	Consumes int32           `json:"consumes"`
}

var methodNames = [...]string{
	game.Construct: "construct", game.Hatch: "hatch", game.Train: "train", game.Research: "research", game.Attach: "attach",
	game.MorphBuilding: "morph_building", game.MorphUnit: "morph_unit", game.Merge: "merge", game.Load: "load",
}

func newTypeJSON(t game.MetaType) typeJSON {
	levels := each(recipesOf(t), func(r *game.Recipe) recipeJSON {
		needs := append([]game.MetaType{}, r.Needs...)
		return recipeJSON{methodNames[r.Method], r.Source, r.Minerals, r.Gas, r.Frames, needs, r.Attached, r.Supply, r.Yields, r.Consumes}
	})
	return typeJSON{t, t.Label(), t.Race(), t.Kind().String(), t.ID(), t.SupplyUsed(), t.SupplyProvided(), levels}
}
