package strategy

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"quartermaster/core/game"
)

// Match is what is known when an opening is chosen. All but Race may be left out.
type Match struct {
	Race           game.Race
	EnemyRace      game.Race
	EnemyRaceKnown bool // false against Random
	EnemyName      string
	MapHash        string
	MapName        string
	StartLocations int32  // on the map, for weights such as Weight2
	EnemyPlan      string // a key of CounterStrategies, such as "Fast rush"
	Seed           uint32 // for weighted mixes: one seed gives one choice on every platform
}

// Select chooses the strategy for a match. It takes the first that offers a playable one of: the
// map's entry, the enemy's, the counter to the enemy's plan, the matchup's and the race's.
// A file that has none of these for the race gives its first strategy of that race.
func (f *File) Select(m Match) (*Strategy, error) {
	if !m.Race.Valid() || m.EnemyRaceKnown && !m.EnemyRace.Valid() {
		return nil, Problem{File: f.Name, Message: "a race must be Protoss, Terran or Zerg"}
	}
	p := picker{file: f, match: m, random: rand.NewPCG(uint64(m.Seed), 0), picked: map[*choice]*Strategy{}}
	for _, c := range f.choices.applying(&m) {
		if s := p.pick(c); s != nil {
			return s, nil
		}
	}
	if p.obstacle != nil {
		return nil, p.obstacle
	}
	for _, s := range f.Strategies {
		if s.Race == m.Race {
			return f.Find(s.Name)
		}
	}
	return nil, Problem{File: f.Name, Message: fmt.Sprintf("there is no strategy for %s", m.Race)}
}

// applying lists the choices that apply to a match, the most particular first.
func (c *choices) applying(m *Match) (found []*choice) {
	enemy := "U"
	if m.EnemyRaceKnown {
		enemy = m.EnemyRace.String()[:1]
	}
	try := func(table *index[*choice], key string, suffixes ...string) {
		for _, suffix := range suffixes {
			if c, ok := table.find(key + suffix); ok && key != "" {
				found = append(found, c)
			}
		}
	}
	versus := " v" + enemy
	try(&c.maps, m.MapHash, versus, "")
	try(&c.maps, m.MapName, versus, "")
	try(&c.enemies, m.EnemyName, versus, "")
	try(&c.counters, "Counter "+strings.TrimPrefix(plain(m.EnemyPlan), "counter "), versus, "")
	try(&c.general, matchup(m.Race, enemy), "")
	try(&c.general, m.Race.String(), "")
	try(&c.general, matchup(m.Race, "U"), "")
	try(&c.general, "StrategyName", "") // early UAlbertaBot
	return found
}

// picker draws from mixes, passing over whatever cannot be played.
type picker struct {
	file   *File
	match  Match
	random *rand.PCG
	// picked holds each combo's draw, so that one is drawn once and a cycle of them ends.
	picked   map[*choice]*Strategy
	obstacle error // why the first option that was passed over cannot be played
}

func (p *picker) pick(c *choice) (chosen *Strategy) {
	if s, seen := p.picked[c]; seen {
		return s
	}
	p.picked[c] = nil
	size := p.match.StartLocations
	if size < 0 || size > maxStartLocations {
		size = 0
	}
	var total uint64
	for _, o := range c[p.match.Race] {
		weight := uint64(o.weights[size])
		if weight == 0 {
			continue
		}
		if s := p.playable(&o); s != nil {
			if total += weight; p.random.Uint64()%total < weight {
				chosen = s
			}
		}
	}
	p.picked[c] = chosen
	return chosen
}

func (p *picker) playable(o *option) *Strategy {
	s, combo := p.file.resolve(o.name)
	switch {
	case combo != nil:
		return p.pick(combo)
	case s != nil && len(s.Problems) == 0 && s.Race == p.match.Race:
		return s
	case p.obstacle != nil:
	case s == nil:
		p.obstacle = Problem{File: p.file.Name, Line: o.line, Message: "no strategy is named " + quote(o.name) + p.file.suggestStrategy(o.name)}
	case len(s.Problems) > 0:
		p.obstacle = s.Problems[0]
	default:
		p.obstacle = Problem{File: p.file.Name, Line: o.line, Message: fmt.Sprintf("%s is for %s, not %s", quote(o.name), s.Race, p.match.Race)}
	}
	return nil
}
