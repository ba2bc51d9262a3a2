package wire

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	flatbuffers "github.com/google/flatbuffers/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/wire/fb"
)

func randomState(r *rand.Rand, units int) *game.State {
	n := func() int32 { return int32(r.Uint32()) }
	unit := func() game.MetaType { return game.FromID(game.UnitKind, r.Int32N(170)) }
	s := &game.State{
		Frame: n(), Race: game.Races[r.IntN(3)], Minerals: n(), Gas: n(), GatheredMinerals: n(), GatheredGas: n(),
		SupplyUsed: n(), SupplyTotal: n(), Latency: n(), FreeSites: r.Int32N(3) - 1,
	}
	for range units {
		s.Units = append(s.Units, game.Unit{
			ID: n(), Type: unit(), Making: game.MetaType(r.IntN(int(game.NumTypes))), Next: unit(), Queued: uint8(n()),
			Ammunition: uint8(n()), Flags: game.UnitFlags(n()), Remaining: n(), LarvaTimer: n(), Link: n(),
		})
	}
	for t := range game.All() {
		if t.Kind() != game.UnitKind && r.IntN(10) == 0 {
			s.Levels[t] = r.Int32N(t.MaxLevel() + 1)
		}
	}
	for range r.IntN(4) {
		s.Enemies = append(s.Enemies, game.Enemy{Type: unit(), Cloaked: n() > 0})
		s.Bases = append(s.Bases, game.Base{Depot: n(), Patches: n(), Minerals: n(), Geysers: n(), Gas: n()})
		s.Refusals = append(s.Refusals, game.Refusal{Order: r.Uint32(), Reason: game.RefusalReason(1 + r.IntN(3))})
	}
	return s
}

func encode(s *game.State) []byte { return slices.Clip(new(Encoder).Encode(s)) }

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestDecodeReadsWhatTheGeneratedCodeWrites(t *testing.T) {
	r := seeded()
	for range 200 {
		want, got := randomState(r, r.IntN(30)), new(game.State)
		require.NoError(t, Decode(encode(want), got))
		require.Equal(t, want, got)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	var encoder Encoder
	var got game.State
	s := randomState(seeded(), 200)
	assert.Zero(t, testing.AllocsPerRun(10, func() { _ = Decode(encoder.Encode(s), &got) }))
	assert.Len(t, got.Units, 200)
}

func TestEveryCutIsRefused(t *testing.T) {
	buffer := encode(randomState(seeded(), 3))
	for length := range len(buffer) {
		assert.Error(t, Decode(buffer[:length], new(game.State)), "cut to %d bytes", length)
	}
}

// unitsAt is where the first unit lies in a buffer, just after the vector's length.
func unitsAt(buffer []byte) int {
	var first fb.Unit
	fb.GetRootAsState(buffer, 0).Units(&first, 0)
	return int(first.Table().Pos)
}

func TestAFalseLengthIsRefusedBeforeAllocating(t *testing.T) {
	for _, length := range []uint32{4, MaxItems, MaxItems + 1, 1 << 27, 1<<32 - 1} {
		buffer, s := encode(randomState(seeded(), 3)), new(game.State)
		binary.LittleEndian.PutUint32(buffer[unitsAt(buffer)-4:], length)
		assert.ErrorContains(t, Decode(buffer, s), "units")
		assert.Zero(t, cap(s.Units))
	}
}

func TestLimits(t *testing.T) {
	assert.NoError(t, Decode(encode(randomState(seeded(), MaxItems)), new(game.State)))
	assert.ErrorContains(t, Decode(encode(randomState(seeded(), MaxItems+1)), new(game.State)), "4097 units, over the limit")
	assert.ErrorContains(t, Decode(make([]byte, MaxBytes+1), new(game.State)), "over the limit")
}

func TestAnUnknownIDIsNoneAndABareIDIsAnError(t *testing.T) {
	const hero, probe = 16, 64
	buffer, s := encode(randomState(seeded(), 1)), new(game.State)
	binary.LittleEndian.PutUint32(buffer[unitsAt(buffer)+4:], 1<<16|hero)
	require.NoError(t, Decode(buffer, s))
	assert.Equal(t, game.None, s.Units[0].Type)

	binary.LittleEndian.PutUint32(buffer[unitsAt(buffer)+4:], probe)
	assert.ErrorContains(t, Decode(buffer, s), "kind<<16 | BWAPI id")
}

func TestFieldsOfALaterSchemaAreSkipped(t *testing.T) {
	b := flatbuffers.NewBuilder(0)
	b.StartObject(fieldCount + 1)
	fb.StateAddFrame(b, 7)
	b.PrependInt32Slot(fieldCount, -5, 0)
	fb.FinishStateBuffer(b, b.EndObject())

	var s game.State
	require.NoError(t, Decode(b.FinishedBytes(), &s))
	assert.Equal(t, game.State{Frame: 7, FreeSites: -1}, s)
}

func FuzzDecode(f *testing.F) {
	r := seeded()
	for units := range 4 {
		f.Add(encode(randomState(r, units)))
	}
	f.Fuzz(func(t *testing.T, buffer []byte) {
		var first, second game.State
		if Decode(slices.Clip(buffer), &first) == nil {
			require.NoError(t, Decode(encode(&first), &second))
			require.Equal(t, first, second)
		}
	})
}

func BenchmarkDecode200Units(b *testing.B) {
	buffer, s := encode(randomState(seeded(), 200)), new(game.State)
	for b.Loop() {
		_ = Decode(buffer, s)
	}
}
