package wire

import (
	"slices"

	flatbuffers "github.com/google/flatbuffers/go"

	"quartermaster/core/game"
	"quartermaster/core/wire/fb"
)

// Encoder writes one state after another in the same memory. The zero value is ready.
type Encoder struct {
	builder *flatbuffers.Builder
}

var identifier = []byte(fb.StateIdentifier)

// Encode writes a state. The result lasts until the next call.
func (e *Encoder) Encode(s *game.State) []byte {
	if e.builder == nil {
		e.builder = flatbuffers.NewBuilder(4096)
	}
	b := e.builder
	b.Reset()

	fb.StateStartUnitsVector(b, len(s.Units))
	for _, u := range slices.Backward(s.Units) {
		fb.CreateUnit(b, u.ID, u.Type.Code(), u.Making.Code(), u.Next.Code(),
			u.Remaining, u.LarvaTimer, u.Link, fb.UnitFlags(u.Flags), u.Queued, u.Ammunition)
	}
	units := b.EndVector(len(s.Units))

	// Every struct is aligned to four bytes, so the count is not needed to pad the vector.
	fb.StateStartLevelsVector(b, 0)
	count := 0
	for t, level := range &s.Levels {
		if level != 0 {
			fb.CreateLevel(b, game.MetaType(t).Code(), level)
			count++
		}
	}
	levels := b.EndVector(count)

	fb.StateStartEnemiesVector(b, len(s.Enemies))
	for _, enemy := range slices.Backward(s.Enemies) {
		var cloaked int32
		if enemy.Cloaked {
			cloaked = 1
		}
		fb.CreateEnemy(b, enemy.Type.Code(), cloaked)
	}
	enemies := b.EndVector(len(s.Enemies))

	fb.StateStartBasesVector(b, len(s.Bases))
	for _, base := range slices.Backward(s.Bases) {
		fb.CreateBase(b, base.Depot, base.Patches, base.Minerals, base.Geysers, base.Gas)
	}
	bases := b.EndVector(len(s.Bases))

	fb.StateStartRefusalsVector(b, len(s.Refusals))
	for _, refusal := range slices.Backward(s.Refusals) {
		fb.CreateRefusal(b, refusal.Order, fb.RefusalReason(refusal.Reason))
	}
	refusals := b.EndVector(len(s.Refusals))

	fb.StateStart(b)
	fb.StateAddFrame(b, s.Frame)
	fb.StateAddMinerals(b, s.Minerals)
	fb.StateAddGas(b, s.Gas)
	fb.StateAddGatheredMinerals(b, s.GatheredMinerals)
	fb.StateAddGatheredGas(b, s.GatheredGas)
	fb.StateAddSupplyUsed(b, s.SupplyUsed)
	fb.StateAddSupplyTotal(b, s.SupplyTotal)
	fb.StateAddLatency(b, s.Latency)
	fb.StateAddFreeSites(b, s.FreeSites)
	fb.StateAddUnits(b, units)
	fb.StateAddLevels(b, levels)
	fb.StateAddEnemies(b, enemies)
	fb.StateAddBases(b, bases)
	fb.StateAddRefusals(b, refusals)
	fb.StateAddRace(b, fb.Race(s.Race))
	b.FinishWithFileIdentifier(fb.StateEnd(b), identifier)
	return b.FinishedBytes()
}
