package strategy

import (
	"cmp"

	"github.com/tailscale/hujson"

	"quartermaster/core/game"
)

// dialect is what a file's own bot does for an opening without being told.
type dialect struct {
	autoSupply    bool
	wholeColonies bool // a Sunken or Spore Colony is built straight from a Drone
}

// readDialect knows the Steamhammer family by keys that only it has, and version 3 by its Skills.
func (r *reader) readDialect(top, section []hujson.ObjectMember) dialect {
	skills := r.field(top, "Skills")
	debug := r.members(r.field(top, "Debug"), "Debug")
	steamhammer := cmp.Or(skills, r.field(top, "IO"), r.field(debug, "DrawStrategyBossInfo")) != nil
	return dialect{r.boolean(r.field(section, "AutoSupply"), "AutoSupply", steamhammer), skills != nil}
}

// implyCreepColonies puts a Creep Colony before each of its later forms that has none to morph from.
func implyCreepColonies(written []Step) []Step {
	steps, spare := make([]Step, 0, len(written)), 0
	for _, step := range written {
		switch morphs := step.Type == game.SunkenColony || step.Type == game.SporeColony; {
		case step.Type == game.CreepColony:
			spare++
		case morphs && spare > 0:
			spare--
		case morphs:
			creep := step
			creep.Type, creep.Implied = game.CreepColony, true
			steps, step.Background = append(steps, creep), true
		}
		steps = append(steps, step)
	}
	return steps
}
