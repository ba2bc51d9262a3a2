package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"quartermaster/core/game"
	"quartermaster/core/notation"
	"quartermaster/core/search"
)

// goalWords cuts arguments into the words of a goal, however they were quoted and spaced.
func goalWords(args []string) []string {
	return strings.Fields(strings.NewReplacer(",", " ", "=", " = ").Replace(strings.Join(args, " ")))
}

// takeName reads the longest run of words that is a name, as in "dark templar", or else all that could be one.
func takeName(words []string) (name string, rest []string) {
	const longest = 5 // Terran Siege Tank Tank Mode
	run := 1
	for run < min(len(words), longest) && !isSyntax(words[run]) {
		run++
	}
	for n := run; n > 0; n-- {
		name = strings.Join(words[:n], " ")
		if _, err := notation.Meanings(name); err == nil {
			return name, words[n:]
		}
	}
	return strings.Join(words[:run], " "), words[run:]
}

func isSyntax(word string) bool {
	return word == "=" || strings.EqualFold(word, "then") || strings.EqualFold(word, "by")
}

// parseGoal reads items of the form TYPE[=COUNT] [by CLOCK]. Those before a "then" come first.
func parseGoal(race game.Race, words []string) (search.Goal, error) {
	var goal search.Goal
	for len(words) > 0 {
		if strings.EqualFold(words[0], "then") {
			for i := range goal {
				goal[i].Priority++
			}
			words = words[1:]
			continue
		}
		item, rest, err := takeItem(race, words)
		if err != nil {
			return nil, err
		}
		goal, words = append(goal, item), rest
	}
	return goal, nil
}

func takeItem(race game.Race, words []string) (item search.GoalItem, rest []string, err error) {
	if _, err := parseCount(words[0]); err == nil || isSyntax(words[0]) {
		return item, nil, fmt.Errorf("%.40q stands where a type should: write a goal such as dragoon=12 by 7:00", words[0])
	}
	name, rest := takeName(words)
	item.Count = 1
	if item.Type, err = notation.ParseType(race, name); err != nil {
		return item, nil, err
	}
	for _, part := range []struct {
		word  string
		value *int32
		parse func(string) (int32, error)
	}{{"=", &item.Count, parseCount}, {"by", &item.Deadline, game.ParseClock}} {
		if len(rest) == 0 || !strings.EqualFold(rest[0], part.word) {
			continue
		}
		if len(rest) == 1 {
			return item, nil, fmt.Errorf("%s: nothing follows %q", name, part.word)
		}
		if *part.value, err = part.parse(rest[1]); err != nil {
			return item, nil, fmt.Errorf("%s: %w", name, err)
		}
		if part.value == &item.Deadline && item.Deadline == 0 {
			return item, nil, fmt.Errorf("%s: a deadline must be later than 0:00", name)
		}
		rest = rest[2:]
	}
	return item, rest, nil
}

// takeRace reads the race from the first word, or else tells it from the types.
func takeRace(words, units []string) (game.Race, []string, error) {
	if len(words) > 0 {
		race, err := game.ParseRace(words[0])
		if err == nil || resemblesRace(words[0]) {
			return race, words[1:], err
		}
	}
	race, err := raceNamed(slices.Concat(words, goalWords(units)))
	return race, words, err
}

func resemblesRace(word string) bool {
	return slices.ContainsFunc(game.Races[:], func(race game.Race) bool {
		return levenshtein.ComputeDistance(game.Fold(word), game.Fold(race.String())) <= 1
	})
}

// raceNamed is the race of the first type among the words that only one race has.
func raceNamed(words []string) (game.Race, error) {
	for len(words) > 0 {
		if _, err := game.ParseClock(words[0]); err == nil || isSyntax(words[0]) {
			words = words[1:]
			continue
		}
		var name string
		name, words = takeName(words)
		types, err := notation.Meanings(name)
		if err != nil {
			return 0, err
		}
		if len(types) == 1 {
			return types[0].Race(), nil
		}
	}
	return 0, errors.New("name the race first: protoss, terran or zerg")
}

func parseCaps(race game.Race, texts []string) ([]search.Cap, error) {
	var caps []search.Cap
	for _, text := range texts {
		name, count, found := strings.Cut(text, "=")
		if !found {
			return nil, fmt.Errorf("%.40q needs a number, as in gateway=3", text)
		}
		t, nameErr := notation.ParseType(race, name)
		most, countErr := parseCount(count)
		if err := errors.Join(nameErr, countErr); err != nil {
			return nil, err
		}
		caps = append(caps, search.Cap{Type: t, Max: most})
	}
	return caps, nil
}

func describeItem(item search.GoalItem) string {
	switch {
	case item.Type.Kind() == game.UnitKind:
		return fmt.Sprintf("%d %s", item.Count, item.Type.Label())
	case item.Type.MaxLevel() > 1:
		return fmt.Sprintf("%s %d", item.Type.Label(), item.Count)
	}
	return item.Type.Label()
}
