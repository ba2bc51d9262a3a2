package strategy

import (
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// Intel is what goal rules can ask about beyond the position.
type Intel struct {
	Cloak       bool        // the enemy has shown a cloaked unit
	IdleWorkers int32       // finished workers with nothing to do
	Enemies     game.Counts // the most of each type that the enemy has shown at once
	// Rounds is how many times over the rules add army units, for a player with money to spare. 0 is 1.
	Rounds int32
}

// situation is a position counted up for rules to look at.
type situation struct {
	*sim.Position
	*Intel
	have, finished   game.Counts
	patches, geysers int32
}

func survey(p *sim.Position, intel *Intel) *situation {
	s := &situation{Position: p, Intel: intel}
	for i := range p.Things {
		thing := &p.Things[i]
		s.have[thing.Type]++
		if thing.DoneAt <= p.Frame {
			s.finished[thing.Type]++
		} else if r := thing.Type.Recipe(0); r != nil && r.Method == game.MorphBuilding && len(r.Source.Family()) > 1 {
			s.finished[r.Source]++ // a Hatchery still works while it becomes a Lair
		}
		s.patches += thing.Base.Patches
		s.geysers += thing.Base.Geysers
	}
	return s
}
