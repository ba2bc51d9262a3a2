package sim

import "quartermaster/core/game"

const (
	// depletionHorizon is how far ahead the end of a base's resources is worth entering.
	depletionHorizon = 30_000
	// growthFrames is how long a base takes to come to two workers a patch, if it has fewer.
	growthFrames = 3000
)

// scheduleDepletion enters the frames at which the position's bases run out. They are estimated
// once, from its workers, so that no step pays for keeping count.
func (c *compiler) scheduleDepletion() {
	var allPatches int32
	for i := range c.from.Things {
		if thing := &c.from.Things[i]; c.isDepot(thing) && c.servesFrom(thing) == c.from.Frame {
			allPatches += bounded(thing.Base).Patches
		}
	}
	income, _ := c.Income(c.have[c.race.Worker()], c.have[c.race.Refinery()], allPatches)
	perPatch := income / max(allPatches, 1)

	var last struct{ end, patches int32 }
	for i := range c.from.Things {
		thing := &c.from.Things[i]
		base := bounded(thing.Base)
		if !c.isDepot(thing) || base.Patches > 0 && base.Minerals == 0 { // or its amounts are not known
			continue
		}
		opens := c.servesFrom(thing)
		if base.Geysers > 0 {
			lasts := base.Gas * Scale / (base.Geysers * WorkersPerRefinery * c.model.GasRate)
			c.scheduleEnd(opens+lasts, dryGeysers, base.Geysers)
		}
		if base.Patches > 0 && c.crowdedRate > 0 {
			end := opens + 1 + c.patchLasts(base.Minerals*Scale/base.Patches, perPatch)
			lost := base.Patches
			if end > last.end {
				end, lost, last.end, last.patches = last.end, last.patches, end, lost
			}
			c.scheduleEnd(end, patches, -lost)
		}
	}
	if last.patches > 0 { // one patch is left, so that an estimate never makes a goal impossible
		c.scheduleEnd(last.end, patches, 1-last.patches)
	}
}

func (c *compiler) isDepot(thing *Thing) bool {
	return thing.Type.Is(game.IsDepot) && thing.Type.Race() == c.race
}

func (c *compiler) patchLasts(minerals, rate int32) int32 {
	if minerals <= rate*growthFrames {
		return minerals / max(rate, 1)
	}
	return growthFrames + (minerals-rate*growthFrames)/max(rate, c.mineralRate+c.crowdedRate)
}

func (c *compiler) scheduleEnd(frame int32, which stock, amount int32) {
	if amount != 0 && frame-c.from.Frame < depletionHorizon {
		c.initial.schedule(frame, change(which, amount))
	}
}

// servesFrom is the frame from which a thing gives supply and takes cargo, which a morphing one already does.
func (c *compiler) servesFrom(thing *Thing) int32 {
	if thing.Type.EarlierForm() != game.None {
		return c.from.Frame
	}
	return max(thing.DoneAt, c.from.Frame)
}
