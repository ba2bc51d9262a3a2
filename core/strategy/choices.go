package strategy

import (
	"fmt"
	"strings"

	"github.com/tailscale/hujson"

	"quartermaster/core/game"
)

const (
	maxWeight         = 1_000_000
	maxStartLocations = 8
	// Finding the nearest name looks at every strategy, so warnings get one only within this many looks.
	maxComparisons = 20_000
)

// choices holds a file's ways of choosing an opening.
type choices struct {
	general  index[*choice] // by race or matchup
	enemies  index[*choice]
	maps     index[*choice]
	counters index[*choice]
	combos   index[*choice] // named mixes, which stand wherever a strategy's name can
}

// choice holds the options for each race. A name alone is a mix of one.
type choice [len(game.Races)][]option

type option struct {
	name string
	line int
	// weights[n] is for maps with n start locations, and weights[0] for any other.
	weights [maxStartLocations + 1]int32
}

// choiceReader reads choices, and notes where they name a strategy.
type choiceReader struct {
	*reader
	references []reference
}

type reference struct {
	at   *value
	race game.Race // not Valid if the choice serves any race
}

const anyRace = game.Race(len(game.Races))

func (r *reader) readChoices(section []hujson.ObjectMember) {
	c, all := choiceReader{reader: r}, &r.file.choices
	for _, race := range game.Races {
		keys := []string{race.String()}
		for _, enemy := range "PTZU" {
			keys = append(keys, matchup(race, string(enemy)))
		}
		for _, key := range keys {
			if v := r.field(section, key); v != nil {
				all.general.put(key, c.choice(v, race))
			}
		}
	}
	if v := r.field(section, "StrategyName"); v != nil {
		all.general.put("StrategyName", c.choice(v, anyRace))
	}
	if r.boolean(r.field(section, "UseEnemySpecificStrategy"), "UseEnemySpecificStrategy", true) {
		all.enemies = c.table(section, "EnemySpecificStrategy")
	}
	all.maps = c.table(section, "MapSpecificStrategy")
	all.counters = c.table(section, "CounterStrategies")
	all.combos = c.table(section, "StrategyCombos")
	c.checkReferences()
}

func matchup(race game.Race, enemy string) string { return race.String()[:1] + "v" + enemy }

func (c *choiceReader) table(section []hujson.ObjectMember, key string) (table index[*choice]) {
	members := c.members(c.field(section, key), key)
	for i := range members {
		name := literal(&members[i].Name)
		if _, again := table.exact[name]; again {
			c.fault(&members[i].Name, "%s is given twice in %s, and the first counts", quote(name), key)
			continue
		}
		table.put(name, c.choice(&members[i].Value, anyRace))
	}
	return table
}

// choice reads a name, a mix, or an object that holds one of those for each race.
func (c *choiceReader) choice(v *value, race game.Race) *choice {
	if v.Value.Kind() != '{' {
		options := c.mix(v, race)
		return &choice{options, options, options}
	}
	members := c.members(v, "a choice")
	c.misspeltKeys(members, []string{"Protoss", "Terran", "Zerg", "StrategyMix"})
	shared := c.mix(c.field(members, "StrategyMix"), race)
	result := &choice{shared, shared, shared}
	for _, race := range game.Races {
		own := c.field(members, race.String())
		if own != nil && own.Value.Kind() == '{' {
			result[race] = c.choice(own, race)[race]
		} else if own != nil {
			result[race] = c.mix(own, race)
		}
	}
	return result
}

func (c *choiceReader) mix(v *value, race game.Race) (options []option) {
	items := c.oneOrMany(v, "a mix")
	for i := range items {
		name, members := &items[i], []hujson.ObjectMember(nil)
		if name.Value.Kind() == '{' {
			members = c.members(name, "an option")
			c.misspeltKeys(members, []string{"Strategy"})
			if name = c.field(members, "Strategy"); name == nil {
				c.fault(&items[i], `an option of a mix needs a "Strategy"`)
			}
		}
		if text, ok := c.text(name, "a strategy's name"); ok && text != "" {
			options = append(options, option{text, c.line(name.StartOffset), c.weights(&items[i], members)})
			c.references = append(c.references, reference{name, race})
		}
	}
	return options
}

// weights follows Steamhammer: an option that has weights for some maps only is left out on others.
func (c *choiceReader) weights(at *value, members []hujson.ObjectMember) (weights [maxStartLocations + 1]int32) {
	var given [maxStartLocations + 1]bool
	for i := range members {
		if size, ok := strings.CutPrefix(loose(literal(&members[i].Name)), "weight"); ok && len(size) <= 1 {
			if n := strings.Index("012345678", size); n >= 0 {
				weights[n], _ = c.integer(&members[i].Value, "a weight", 0, maxWeight)
				given[n] = true
			}
		}
	}
	switch {
	case members == nil:
		weights[0] = 1
	case given == [maxStartLocations + 1]bool{}:
		c.fault(at, `an option of a mix needs a "Weight"`)
	}
	for n := range weights {
		if !given[n] {
			weights[n] = weights[0]
		}
	}
	return weights
}

func (c *choiceReader) checkReferences() {
	warned := map[string]bool{}
	for _, ref := range c.references {
		name := literal(ref.at)
		s, combo := c.file.resolve(name)
		switch {
		case s == nil && combo == nil && !warned[name]:
			warned[name] = true
			message := fmt.Sprintf("no strategy is named %s, so it is never chosen", quote(name))
			if len(warned)*len(c.file.Strategies) <= maxComparisons {
				message += c.file.suggestStrategy(name)
			}
			c.fault(ref.at, "%s", message)
		case s != nil && len(s.Problems) == 0 && ref.race.Valid() && s.Race != ref.race:
			c.fault(ref.at, "%s is for %s, so it is never chosen for %s", quote(name), s.Race, ref.race)
		}
	}
}

// resolve finds what a name in a choice stands for. A combo comes first, as in Steamhammer.
func (f *File) resolve(name string) (*Strategy, *choice) {
	if _, exact := f.strategies.exact[name]; !exact || f.choices.combos.exact[name] != nil {
		if combo, ok := f.choices.combos.find(name); ok {
			return nil, combo
		}
	}
	s, _ := f.strategies.find(name)
	return s, nil
}
