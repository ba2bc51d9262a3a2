package production

import (
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

const (
	sampleFrames = 48
	dryFrames    = 480 // with no minerals delivered, after which empty bases are believed
)

// learner compares what the bot gathers with what the given model expects.
type learner struct {
	minerals, gas ratio
	rules         *sim.Rules // of the given model, for its incomes
	sampledAt     int32
	deliveredAt   int32
	last          sample
}

// sample is the economy at one frame.
type sample struct {
	minerals, gas        int32 // gathered so far
	mineralRate, gasRate int32 // as the given model has them
	workers              int32
}

// ratio is what was gathered against what was expected, in 1/sim.Scale, with the past fading.
type ratio struct{ seen, expected int64 }

func (r *ratio) add(seen, expected int64) {
	const memory = 3000 * sim.Scale
	r.seen += seen
	if r.expected += expected; r.expected > memory {
		r.seen, r.expected = r.seen*3/4, r.expected*3/4
	}
}

// correct scales a rate. The given rate counts as some evidence, so that a few trips change little.
func (r *ratio) correct(rate int32) int32 {
	const trust, slowest, fastest = 400 * sim.Scale, 50, 2000 // the last two are the simulator's range
	scaled := int64(rate) * (r.seen + trust) / max(r.expected+trust, 1)
	return int32(max(int64(rate)/4, min(scaled, 3*int64(rate), fastest), slowest))
}

// Model is the model that the manager plans with: the given one, corrected by what it has seen.
func (m *Manager) Model() sim.Model { return m.model }

// learn takes a sample of the economy if one is due.
func (m *Manager) learn() {
	c, l, given := &m.census, &m.learner, &m.options.Model
	if !m.options.NoLearning && given.Latency > 0 {
		m.model.Latency = c.Latency
	}
	if !m.options.NoLearning && c.workersWith(game.Scouting) > 0 {
		m.model.ScoutLeaves, m.model.ScoutReturns = 0, 0 // the position shows this scout, and no other is expected
	}
	frames := int64(c.Frame - l.sampledAt)
	if l.rules != nil && frames < sampleFrames {
		return
	}
	if l.rules == nil {
		l.rules, frames = new(sim.Rules), 0
		mustCompile(l.rules, given, sim.Start(c.Race), &game.Counts{})
	}
	was, now := l.last, m.sample()
	l.last, l.sampledAt = now, c.Frame
	if now.minerals != was.minerals || frames == 0 {
		l.deliveredAt = c.Frame
	}
	// A host that reports no totals, or a gap in the frames, teaches nothing.
	if m.options.NoLearning || was.minerals == 0 || frames == 0 || frames > 4*sampleFrames || now.minerals < was.minerals || now.gas < was.gas {
		return
	}
	rate := given.MineralRate[c.Race]
	firstTrips := int64(max(0, now.workers-was.workers)) * int64(given.FirstTrip) * int64(rate)
	if was.mineralRate > 0 && c.Frame-l.deliveredAt < dryFrames {
		l.minerals.add(int64(now.minerals-was.minerals)*sim.Scale, frames*int64(was.mineralRate+now.mineralRate)/2-firstTrips)
		m.model.MineralRate[c.Race] = l.minerals.correct(rate)
	}
	if was.gasRate > 0 && now.gasRate == was.gasRate {
		l.gas.add(int64(now.gas-was.gas)*sim.Scale, frames*int64(now.gasRate))
		m.model.GasRate = l.gas.correct(given.GasRate)
	}
}

// sample counts idle workers as miners, as plans do, so that a bot that leaves some idle is planned for as it is.
func (m *Manager) sample() sample {
	c := &m.census
	s := sample{minerals: c.GatheredMinerals, gas: c.GatheredGas, workers: c.done[c.Race.Worker()]}
	finished, _ := c.refineries()
	if c.workersWith(game.OnMinerals) > 0 {
		miners := s.workers - c.workersWith(game.Scouting|game.Constructing|game.OnGas)
		s.mineralRate, _ = m.learner.rules.Income(miners, 0, c.resources(true).Patches)
		// The model has three workers at each refinery, so another staff is learnt as another rate.
		if c.workersWith(game.OnGas) > 0 && (m.gas.ordered < 0 || m.gas.ordered >= finished*m.workersPerRefinery()) {
			s.gasRate = finished * game.WorkersPerGeyser * m.options.Model.GasRate
		}
	}
	return s
}

// learnTravel corrects the model by the walk to a building that has just been begun.
func (m *Manager) learnTravel(o *order) {
	const longest = 2000
	c, travel := &m.census, &m.model.Travel
	if expands(o.Type, o.Text) {
		travel = &m.model.ExpansionTravel
	} else if o.Type.Is(game.IsRefinery) || o.Text != "" && !game.AtHome(o.Text) {
		return
	}
	switch walked := min(c.Frame-o.departed-c.Latency, longest); {
	case m.options.NoLearning:
	case o.departed == o.issued || c.Frame > o.issued+c.Latency+reviewFrames:
		*travel = max(0, *travel+(min(walked, 4*max(*travel, game.SiteWalk))-*travel)/2)
	case walked <= *travel+2*reviewFrames:
		*travel -= *travel / 16 // it was there in time, so it may have been early
	}
}
