package strategy

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quartermaster/core/game"
)

// Step is one thing in an opening: a type to make, or a command.
type Step struct {
	Type    game.MetaType // None for a command
	Command Command
	// Chained marks a step written after "then". It follows the step before it, by the same worker
	// if the host can.
	Chained bool
	// Background marks a step that is due when the one before it finishes, and holds nothing up
	// meanwhile: a command chained to research, or the morph of an implied Creep Colony.
	Background bool
	// Implied marks a Creep Colony that the file's dialect leaves unwritten before a Sunken or Spore Colony.
	Implied bool
	// Location is what follows "@", in lower case, such as "natural". A command's Text includes it.
	Location string
	// Line is the line in the file, and Entry the position in OpeningBuildOrder, both from 1.
	Line, Entry int32
}

// Makes is the type that the step leaves behind: its own, an extractor trick's unit, or None.
func (s *Step) Makes() game.MetaType {
	if s.Command.Kind == ExtractorTrick {
		return s.Command.Unit
	}
	return s.Type
}

// String writes the step as an entry that ParseEntry reads back, but for its being chained.
func (s Step) String() string {
	switch {
	case s.Type == game.None:
		return s.Command.Text
	case s.Location != "":
		return s.Type.Label() + " @ " + s.Location
	}
	return s.Type.Label()
}

// CheckRace reports a step that a player of the race cannot take.
func (s *Step) CheckRace(race game.Race) error {
	if s.Command.Kind == ExtractorTrick && race != game.Zerg {
		return fmt.Errorf("the extractor trick is for Zerg, not %s", race)
	}
	return checkRace(s.Type, race)
}

func checkRace(t game.MetaType, race game.Race) error {
	if t != game.None && t.Race() != race {
		return fmt.Errorf("%s is made by %s, not %s", t.Label(), t.Race(), race)
	}
	return nil
}

// ParseEntry reads one entry of a build order, such as "4 x drone", "go gas until 100" or
// "pylon @ wall then go scout", and writes its multipliers out. Letter case and spacing do not matter.
func ParseEntry(text string) ([]Step, error) { return appendEntry(nil, text) }

func appendEntry(steps []Step, text string) ([]Step, error) {
	if len(text) > MaxEntryLength {
		return nil, fmt.Errorf("an entry has at most %d bytes, and this one has %d", MaxEntryLength, len(text))
	}
	first := len(steps)
	for i, part := range strings.Split(" "+plain(strings.ReplaceAll(text, "@", " @ "))+" ", " then ") {
		count, part, err := cutMultiplier(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		step, err := parseStep(part)
		if err != nil {
			return nil, err
		}
		if len(steps)-first+count > MaxOpeningSteps {
			return nil, errTooManySteps
		}
		step.Chained = i > 0 && len(steps) > first
		if step.Chained && step.Type == game.None {
			before := &steps[len(steps)-1]
			step.Background = before.Background || before.Type.Kind() == game.Tech || before.Type.Kind() == game.Upgrade
		}
		steps = slices.Grow(steps, count)
		for range count {
			steps = append(steps, step)
		}
	}
	return steps, nil
}

var errTooManySteps = fmt.Errorf("an opening has at most %d steps", MaxOpeningSteps)

// plain puts text in lower case with single spaces, for which underscores may stand.
func plain(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, "_", " "))), " ")
}

var (
	leadingMultiplier  = regexp.MustCompile(`^(\d+) ?[x×*] ?(.*)$`)
	trailingMultiplier = regexp.MustCompile(`^(.+?)(?: x| ?[×*]) ?(\d+)( ?@.*)?$`)
)

func cutMultiplier(text string) (count int, rest string, err error) {
	if !strings.ContainsAny(text, "0123456789") {
		return 1, text, nil
	}
	var digits string
	if m := leadingMultiplier.FindStringSubmatch(text); m != nil {
		digits, rest = m[1], m[2]
	} else if m := trailingMultiplier.FindStringSubmatch(text); m != nil && !isCommand(text) {
		digits, rest = m[2], m[1]+m[3]
	} else {
		return 1, text, nil
	}
	if count, err = strconv.Atoi(digits); err != nil || count > MaxMultiplier {
		return 0, "", fmt.Errorf("a multiplier is at most %d, not %.20s", MaxMultiplier, digits)
	}
	return count, rest, nil
}

func parseStep(text string) (step Step, err error) {
	name, location, located := strings.Cut(text, "@")
	name, step.Location = strings.TrimSpace(name), strings.TrimSpace(location)
	switch {
	case name == "":
		return step, errors.New("a type or a command is missing")
	case len(text) > MaxStepLength:
		return step, fmt.Errorf("a step has at most %d bytes, and %s has %d", MaxStepLength, quote(text), len(text))
	case located && (step.Location == "" || strings.Contains(location, "@")):
		return step, fmt.Errorf(`%s needs one location after "@", as in "hatchery @ natural"`, quote(text))
	case isCommand(name):
		step.Command, err = parseCommand(name)
		if located {
			step.Command.Text += " @ " + step.Location
		}
		return step, err
	}
	if step.Type, err = parseMakeable(name); err != nil {
		// In "9 overlord" the number may be a count or a supply, so neither is assumed.
		number, rest, _ := strings.Cut(name, " ")
		if _, notNumber := strconv.Atoi(number); notNumber == nil {
			if t, unknown := game.Parse(rest); unknown == nil {
				err = fmt.Errorf(`%s is unclear: write "%s x %s" for that many, or %q for one`, quote(name), number, t.Label(), t.Label())
			}
		}
	}
	return step, err
}

func parseMakeable(name string) (game.MetaType, error) {
	t, err := game.Parse(name)
	if err == nil && !t.Makeable() {
		return game.None, fmt.Errorf("%s is nothing that a player can order", t.Label())
	}
	return t, err
}
