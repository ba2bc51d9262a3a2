package strategy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartermaster/core/game"
)

// CommandKind says what a command does to the economy.
type CommandKind uint8

// The kinds of command.
const (
	NoCommand      CommandKind = iota
	HostCommand                // nothing: it is the host's to carry out
	StartGas                   // gather gas from now on
	StopGas                    // take the workers off gas
	GasUntil                   // gather until the bank plus all gas spent from now on reaches Amount, then stop
	ExtractorTrick             // start an Extractor, make Unit with the freed supply, and cancel the Extractor
	QueueBarrier               // nothing after it starts before everything ahead of it has
	Scout                      // a worker stops mining; the host carries it out
	SendWorkers                // Amount workers stop mining; the host carries it out
	KeepWorkers                // all but Amount workers stop mining; the host carries it out
	ReleaseWorkers             // workers sent away, scouts aside, mine again; the host carries it out
)

// Command is an entry such as "go gas until 100".
type Command struct {
	Kind   CommandKind
	Unit   game.MetaType
	Amount int32
	Text   string // the whole command in lower case, "go" included
}

// ForHost reports whether the host must be given the command's Text to carry out.
func (c Command) ForHost() bool { return c.Kind == HostCommand || c.Kind >= Scout }

const maxAmount = 1_000_000

// economyCommands holds each command that bears on production, less any number at its end.
var economyCommands = []struct {
	name     string
	command  Command
	numbered bool
}{
	{"go start gas", Command{Kind: StartGas}, false},
	{"go stop gas", Command{Kind: StopGas}, false},
	{"go gas until", Command{Kind: GasUntil}, true},
	{"go extractor trick", Command{Kind: ExtractorTrick, Unit: game.Drone}, false},
	{"go extractor trick drone", Command{Kind: ExtractorTrick, Unit: game.Drone}, false},
	{"go extractor trick zergling", Command{Kind: ExtractorTrick, Unit: game.Zergling}, false},
	{"go queue barrier", Command{Kind: QueueBarrier}, false},
	{"go post worker", Command{Kind: SendWorkers, Amount: 1}, false},
	{"go pull workers", Command{Kind: SendWorkers}, true},
	{"go pull workers leaving", Command{Kind: KeepWorkers}, true},
	{"go release workers", Command{Kind: ReleaseWorkers}, false},
	{"go unpost workers", Command{Kind: ReleaseWorkers}, false},
}

// commandWords start a command. Some of Steamhammer's forks write a few without "go".
var commandWords = []string{"go", "lift", "land", "set"}

func isCommand(text string) bool {
	word, _, more := strings.Cut(text, " ")
	return more && slices.Contains(commandWords, word)
}

func parseCommand(text string) (Command, error) {
	if text == "go scout" || strings.HasPrefix(text, "go scout ") {
		return Command{Kind: Scout, Text: text}, nil
	}
	name, number := text, ""
	if at := strings.IndexAny(text, "-0123456789"); at >= 0 {
		name, number = strings.TrimSpace(text[:at]), text[at:]
	}
	if strings.HasPrefix(name, "go gas until ") {
		name, number = "go gas until", ""
	}
	var names []string
	for _, known := range economyCommands {
		names = append(names, known.name)
		if known.name != name {
			continue
		}
		command := known.command
		command.Text = text
		amount, err := strconv.ParseUint(number, 10, 32)
		switch {
		case !known.numbered && number != "":
			return Command{}, fmt.Errorf("%q takes no number", name)
		case known.numbered && (err != nil || amount > maxAmount):
			return Command{}, fmt.Errorf("%s must end in a whole number from 0 to %d", quote(text), maxAmount)
		case known.numbered:
			command.Amount = int32(amount)
		}
		return command, nil
	}
	// Any other command is the host's, unless that would let a slip of the pen change the economy.
	if meant, ok := nearest(name, names, 2); ok {
		return Command{}, fmt.Errorf("unknown command %s; did you mean %q?", quote(text), strings.TrimSpace(meant+" "+number))
	}
	if strings.HasPrefix(name, "go extractor trick") {
		return Command{}, fmt.Errorf("%s must end in drone or zergling", quote(text))
	}
	return Command{Kind: HostCommand, Text: text}, nil
}
