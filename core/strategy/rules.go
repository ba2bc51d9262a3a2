package strategy

import (
	"slices"

	"github.com/tailscale/hujson"

	"quartermaster/core/game"
)

const maxPriority = 1000

// ruleSet says what to make after the opening. A nil part is inherited, and an empty one is not.
type ruleSet struct {
	goal      []rule
	detection []rule // apply once cloak is seen, ahead of all else
	expand    condition
}

func (s *ruleSet) inherit(from ruleSet) {
	if s.goal == nil {
		s.goal = from.goal
	}
	if s.detection == nil {
		s.detection = from.detection
	}
	if s.expand == nil {
		s.expand = from.expand
	}
}

type rule struct {
	when               condition
	wishes             []wish
	priority, deadline int32
}

// wish asks for a count of a type: in all, or more than there are.
type wish struct {
	what  game.MetaType
	count int32
	more  bool
}

// raceRules reads the rules that a race's strategies share. A fault in them would bear on every
// such strategy, so it refuses the file.
func (r *reader) raceRules(v *value) error {
	before := len(r.file.Warnings)
	races := r.members(v, "RaceRules")
	for i := range races {
		if race, ok := r.raceNamed(literal(&races[i].Name), &races[i].Name); ok {
			members := r.members(&races[i].Value, "a race's rules")
			r.onlyKeys(members, "Goal", "Detection", "Expand")
			r.races[race] = r.ruleSet(members, race)
		}
	}
	if len(r.file.Warnings) > before {
		return r.file.Warnings[before]
	}
	return nil
}

func (r *reader) ruleSet(members []hujson.ObjectMember, race game.Race) ruleSet {
	return ruleSet{
		goal:      r.rules(r.field(members, "Goal"), race),
		detection: r.rules(r.field(members, "Detection"), race),
		expand:    r.expand(r.field(members, "Expand"), race),
	}
}

func (r *reader) rules(v *value, race game.Race) []rule {
	if v == nil {
		return nil
	}
	rules, items := []rule{}, r.ruleList(v)
	for i := range items {
		rules = append(rules, r.rule(&items[i], race))
	}
	return rules
}

func (r *reader) ruleList(v *value) []value {
	items := r.oneOrMany(v, "rules")
	if len(items) > MaxRules {
		r.fault(v, "a list has at most %d rules", MaxRules)
		return nil
	}
	return items
}

func (r *reader) rule(v *value, race game.Race) rule {
	faults := r.faults
	members := r.members(v, "a rule")
	r.onlyKeys(members, "If", "Add", "Total", "Priority", "By")
	result := rule{when: always}
	if when := r.field(members, "If"); when != nil {
		result.when = r.condition(when, race)
	}
	result.wishes = append(r.wishes(members, "Add", race), r.wishes(members, "Total", race)...)
	result.priority, _ = r.integer(r.field(members, "Priority"), "Priority", -maxPriority, maxPriority)
	if by := r.field(members, "By"); by != nil {
		var err error
		if result.deadline, err = game.ParseClock(literal(by)); err != nil {
			r.fault(by, "%v", err)
		}
	}
	if len(result.wishes) == 0 && r.faults == faults {
		r.fault(v, `a rule needs "Add" or "Total", as in {"Add": {"%s": 4}}`, race.Worker().Label())
	}
	return result
}

func (r *reader) wishes(rule []hujson.ObjectMember, key string, race game.Race) (wishes []wish) {
	members := r.members(r.field(rule, key), key)
	for i := 0; i < len(members) && !r.overwhelmed(); i++ {
		t, err := parseOwnType(literal(&members[i].Name), race)
		if err != nil {
			r.fault(&members[i].Name, "%v", err)
			continue
		}
		most := int32(MaxMultiplier)
		if t.Kind() != game.UnitKind {
			most = t.MaxLevel()
		}
		if count, ok := r.integer(&members[i].Value, "the count of "+t.Label(), 0, most); ok {
			wishes = append(wishes, wish{t, count, key == "Add"})
		}
	}
	return wishes
}

// expand reads conditions of which any calls for a new base. False means never, and true the default.
func (r *reader) expand(v *value, race game.Race) condition {
	if v == nil || v.Value.Kind() == 't' {
		return nil
	}
	when := condition{}
	if v.Value.Kind() != 'f' {
		items := r.ruleList(v)
		for i := range items {
			when = append(when, r.condition(&items[i], race)...)
		}
	}
	return when
}

func (r *reader) condition(v *value, race game.Race) condition {
	text, ok := r.text(v, "a condition")
	if !ok || r.overwhelmed() {
		return nil
	}
	c, err := parseCondition(text, race)
	if err != nil {
		r.fault(v, "%v", err)
	}
	return c
}

// onlyKeys refuses unknown keys in the objects that are ours alone.
func (r *reader) onlyKeys(members []hujson.ObjectMember, keys ...string) {
	for i := range members {
		name := literal(&members[i].Name)
		if !slices.ContainsFunc(keys, func(key string) bool { return loose(key) == loose(name) }) {
			r.fault(&members[i].Name, "unknown key %s, where %q may stand%s", quote(name), keys, didYouMean(name, keys))
		}
	}
}
