package arena

import "quartermaster/core/game"

const (
	chaosKinds    = 8
	longestUpset  = 720
	sparedWorkers = 4
)

func (a *Arena) happens(percent int32) bool { return percent > 0 && a.random.Int32N(100) < percent }

func (a *Arena) stirChaos() {
	if a.frame < a.nextChaos {
		return
	}
	c, race := &a.config.Chaos, a.config.Race
	anyUnit := func(*unit) bool { return true }
	a.nextChaos = never
	for i, source := range [chaosKinds]struct {
		interval int32
		kind     DisturbanceKind
		among    func(*unit) bool // nil if it needs no target
	}{
		{c.WorkerDeaths, Kill, func(u *unit) bool { return u.miner != nil && a.done[race.Worker()] > sparedWorkers }},
		{c.ArmyDeaths, Kill, func(u *unit) bool { return u.Type.IsArmy() }},
		{c.BuildingDeaths, Kill, func(u *unit) bool {
			isLastDepot := u.countsAs.Is(game.IsDepot) && a.workingBases(u) == 0
			return (u.Type.Is(game.IsBuilding) || u.Type == game.Overlord) && !isLastDepot
		}},
		{c.Lifts, Lift, anyUnit},
		{c.PowerCuts, CutPower, anyUnit},
		{c.Shots, Fire, anyUnit},
		{c.BlockedSites, BlockSites, nil},
		{c.CloakedEnemies, CloakedEnemy, nil},
	} {
		if source.interval <= 0 {
			continue
		}
		due := &a.chaosDue[i]
		if *due == a.frame {
			d := Disturbance{Kind: source.kind, Frames: 1 + a.random.Int32N(longestUpset)}
			if source.among != nil {
				d.Unit = a.randomTarget(source.kind, source.among)
			}
			a.disturb(d)
		}
		if *due <= a.frame {
			*due = a.frame + 1 + a.random.Int32N(2*min(source.interval, game.MaxFrame))
		}
		a.nextChaos = min(a.nextChaos, *due)
	}
}

// workingBases counts the bases that can be mined, other than the one beside a depot.
func (a *Arena) workingBases(except *unit) (count int) {
	for i := range a.bases {
		if b := &a.bases[i]; b.depot != except && b.isMinable() {
			count++
		}
	}
	return count
}

func (a *Arena) randomTarget(kind DisturbanceKind, among func(*unit) bool) int32 {
	id, seen := game.NoUnit, int32(0)
	for _, u := range a.units {
		if u.canSuffer(kind) && among(u) {
			if seen++; a.random.Int32N(seen) == 0 {
				id = u.ID
			}
		}
	}
	return id
}
