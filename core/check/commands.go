package check

import (
	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// gasUnderWay is the two loads that still arrive after workers are called off. Authors count on them,
// and write "go gas until 88" for a Lair.
const gasUnderWay = 16

// obey carries out a command. Steps start in order anyway, so a queue barrier has nothing to do.
func (p *player) obey(c *strategy.Command) {
	s := &p.state
	switch c.Kind {
	case strategy.StartGas:
		s.GatherGas(-1)
	case strategy.StopGas:
		s.GatherGas(0)
	case strategy.GasUntil:
		if _, gas := s.Bank(); gas/sim.Scale < c.Amount {
			s.GatherGas(c.Amount - gas/sim.Scale + gasUnderWay)
		} else {
			s.GatherGas(0)
		}
	case strategy.SendWorkers:
		p.sentAway += s.SendWorkers(c.Amount)
	case strategy.KeepWorkers:
		p.sentAway += s.SendWorkers(max(0, s.Outlook(nil)[0].Miners-c.Amount))
	case strategy.ReleaseWorkers:
		p.sentAway += s.SendWorkers(-p.sentAway)
	}
}

func (p *player) start(step *strategy.Step) (sim.Step, *sim.StuckError) {
	s, t := &p.state, step.Makes()
	switch {
	case step.Command.Kind == strategy.ExtractorTrick && s.FreeGeysers() > 0 && s.SupplyUsed()+t.Recipe(0).Supply > s.SupplyAt(s.Frame()):
		return p.extractorTrick(t)
	case t == p.race.Depot() && game.AtHome(step.Location):
		defer s.SetFreeSites(s.FreeSites())
		s.SetFreeSites(0)
		s.Withhold(-p.miningLost(p.model.ExpansionTravel-p.model.Travel), 0)
	}
	return s.Describe(t)
}

// extractorTrick makes a unit on the supply of a Drone that is an Extractor for a moment.
func (p *player) extractorTrick(t game.MetaType) (sim.Step, *sim.StuckError) {
	s, extractor := &p.state, game.Extractor.Recipe(0)
	s.UseSupply(extractor.Supply)
	s.Withhold(extractor.Minerals, 0)
	step, stuck := s.Describe(t)
	s.UseSupply(-extractor.Supply)
	s.Withhold(p.miningLost(2*p.model.Travel)-extractor.Minerals*3/4, 0)
	step.SupplyUsed -= extractor.Supply
	return step, stuck
}

// miningLost is the minerals that one worker would gather in that many frames.
func (p *player) miningLost(frames int32) int32 {
	return frames * p.model.MineralRate[p.race] / sim.Scale
}
