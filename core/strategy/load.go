package strategy

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/tailscale/hujson"

	"quartermaster/core/game"
)

// Load reads the strategy file at a path, as Parse does.
func Load(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return Read(path, file)
}

// Read reads a strategy file from a stream, as Parse does, and stops once it is too large.
func Read(name string, r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(name, data)
}

// Parse reads a strategy file, whose name serves in messages. The error is a Problem, and comes only
// if nothing can be read: a fault in one strategy goes to its Problems, and any other to Warnings.
func Parse(name string, data []byte) (*File, error) {
	r, err := read(name, data, builtIn())
	if err != nil {
		return nil, err
	}
	return r.file, nil
}

// reader builds a File from its document.
type reader struct {
	*document
	file     *File
	defaults *defaults
	races    [len(game.Races)]ruleSet // the file's RaceRules
	steps    int
	dialect
}

func read(name string, data []byte, defaults *defaults) (*reader, error) {
	d, err := parseDocument(name, data)
	if err != nil {
		return nil, err
	}
	r := &reader{document: d, file: &File{Name: name}, defaults: defaults}
	r.problems = &r.file.Warnings
	top := r.members(&r.root, "a strategy file")
	if version, _ := r.integer(r.field(top, "QuartermasterVersion"), "QuartermasterVersion", 1, math.MaxInt32); version > Version {
		return nil, Problem{File: name, Message: fmt.Sprintf("the file is of version %d, and this release reads up to %d", version, Version)}
	}
	section := r.section(top)
	strategies := r.field(section, "Strategies")
	members := r.members(strategies, "Strategies")
	if strategies == nil || strategies.Value.Kind() != '{' {
		if len(r.file.Warnings) > 0 {
			return nil, r.file.Warnings[0]
		}
		return nil, Problem{File: name, Message: `there is no "Strategy" section with "Strategies" in it`}
	}
	r.file.Settings = r.settings(top)
	r.dialect = r.readDialect(top, section)
	if err := r.raceRules(r.field(section, "RaceRules")); err != nil {
		return nil, err
	}
	for i := range members {
		r.add(r.readStrategy(&members[i]), &members[i].Name)
		if r.steps > MaxFileSteps {
			return nil, Problem{File: name, Message: fmt.Sprintf("a strategy file has at most %d steps", MaxFileSteps)}
		}
	}
	r.file.Strategies = slices.DeleteFunc(r.file.Strategies, func(s *Strategy) bool { return r.file.strategies.exact[s.Name] != s })
	r.readChoices(section)
	slices.SortStableFunc(r.file.Warnings, func(a, b Problem) int { return a.Line - b.Line })
	if r.overwhelmed() {
		return nil, r.tooManyProblems()
	}
	return r, nil
}

// section finds the object that holds Strategies. In a file with nothing else, that may be the top.
func (r *reader) section(top []hujson.ObjectMember) []hujson.ObjectMember {
	for _, name := range []string{"BWAPI Strategy", "Strategy", "Strategy Options"} {
		if section := r.field(top, name); section != nil {
			return r.members(section, name)
		}
	}
	return top
}

func (r *reader) tooManyProblems() Problem {
	problems := r.file.Warnings
	if i := slices.IndexFunc(r.file.Strategies, func(s *Strategy) bool { return len(s.Problems) > 0 }); i >= 0 {
		problems = r.file.Strategies[i].Problems
	}
	first := Problem{File: r.name, Message: "reading stopped"}
	if len(problems) > 0 {
		first = problems[0]
	}
	first.Message += fmt.Sprintf(" (the file has more than %d problems)", MaxProblems)
	return first
}

// add keeps the later of two strategies with one name, as the bots do.
func (r *reader) add(s *Strategy, at *value) {
	if earlier, ok := r.file.strategies.exact[s.Name]; ok {
		r.fault(at, "%s is defined again, and replaces the one on line %d", quote(s.Name), earlier.Line)
	}
	r.file.strategies.put(s.Name, s)
	r.file.Strategies = append(r.file.Strategies, s)
}

var strategyKeys = []string{"Race", "OpeningBuildOrder", "OpeningGroup", "AutoSupply", "Goal", "Detection", "Expand"}

func (r *reader) readStrategy(m *hujson.ObjectMember) *Strategy {
	s := &Strategy{Name: literal(&m.Name), Line: r.line(m.Name.StartOffset)}
	r.strategy, r.problems = printable(s.Name), &s.Problems
	defer func() { r.strategy, r.problems = "", &r.file.Warnings }()

	if len(s.Name) > MaxNameLength {
		r.fault(&m.Name, "a name has at most %d bytes, and this one has %d", MaxNameLength, len(s.Name))
	}
	members := r.members(&m.Value, "a strategy")
	if len(s.Problems) > 0 {
		return s
	}
	r.misspeltKeys(members, strategyKeys)
	s.Group, _ = r.text(r.field(members, "OpeningGroup"), "OpeningGroup")
	if s.Group != "" {
		s.groupUnit, _ = parseMakeable(s.Group)
	}
	s.AutoSupply = r.boolean(r.field(members, "AutoSupply"), "AutoSupply", r.autoSupply)
	entries := r.list(r.field(members, "OpeningBuildOrder"), "OpeningBuildOrder")
	s.Opening = r.opening(entries)
	if !r.race(s, r.field(members, "Race"), &m.Name) {
		return s
	}
	for i, step := range s.Opening {
		if err := step.CheckRace(s.Race); err != nil && (i == 0 || s.Opening[i-1].Entry != step.Entry || s.Opening[i-1].Type != step.Type) {
			r.entryFault(&entries[step.Entry-1], int(step.Entry), err.Error())
		}
	}
	s.workers, s.NoSearch = r.file.Settings.workerLimits(s.Race), !r.file.Settings.UseBuildOrderSearch
	s.rules = r.ruleSet(members, s.Race)
	s.rules.inherit(r.races[s.Race])
	s.rules.inherit(r.defaults.rulesFor(s))
	return s
}

// misspeltKeys finds slips of the pen. Other unknown keys are the bot's own business.
func (r *reader) misspeltKeys(members []hujson.ObjectMember, keys []string) {
	for i := range members {
		name := literal(&members[i].Name)
		if meant, ok := nearest(name, keys, 1+len(name)/8); ok && game.Fold(meant) != game.Fold(name) {
			r.fault(&members[i].Name, "unknown key %s; did you mean %q?", quote(name), meant)
		} else if loose(name) == "buildorder" || loose(name) == "opening" {
			r.fault(&members[i].Name, `unknown key %s; did you mean "OpeningBuildOrder"?`, quote(name))
		}
	}
}

func (r *reader) opening(entries []value) []Step {
	var steps []Step
	for i := 0; i < len(entries) && !r.overwhelmed(); i++ {
		at := &entries[i]
		if at.Value.Kind() != '"' {
			r.entryFault(at, i+1, "an entry must be text, in quotes")
			continue
		}
		more, err := appendEntry(steps, literal(at))
		if err != nil {
			r.entryFault(at, i+1, err.Error())
			continue
		}
		if len(more) > MaxOpeningSteps {
			r.entryFault(at, i+1, errTooManySteps.Error())
			break
		}
		for j := len(steps); j < len(more); j++ {
			more[j].Line, more[j].Entry = int32(r.line(at.StartOffset)), int32(i+1)
		}
		steps = more
	}
	if r.wholeColonies {
		steps = implyCreepColonies(steps)
	}
	r.steps += len(steps)
	return steps
}

// race sets the strategy's race: the one written, or else that of the first thing it makes.
func (r *reader) race(s *Strategy, written, name *value) bool {
	if written == nil {
		types := s.Types()
		if len(types) == 0 {
			if len(s.Problems) == 0 { // or else mending an entry may give the race
				r.fault(name, `"Race" is missing`)
			}
			return false
		}
		s.Race = types[0].Race()
		return true
	}
	text, ok := r.text(written, "Race")
	if ok {
		s.Race, ok = r.raceNamed(text, written)
	}
	return ok
}

func (r *reader) raceNamed(name string, at *value) (game.Race, bool) {
	race, err := game.ParseRace(loose(name))
	if err != nil {
		r.fault(at, "%s is not Protoss, Terran or Zerg%s", quote(name), didYouMean(name, []string{"Protoss", "Terran", "Zerg"}))
	}
	return race, err == nil
}

// printable quotes a name that would break a line of a message.
func printable(name string) string {
	if len(name) > game.MaxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		return quote(name)
	}
	return name
}
