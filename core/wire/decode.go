// Package wire reads and writes game states as FlatBuffers of include/quartermaster/state.fbs.
//
// Its input comes from another language and is never trusted: every offset and length is checked
// against the buffer, and every count against a limit, before anything is read or allocated.
package wire

import (
	"encoding/binary"
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/wire/fb"
)

// Decode reads a buffer into a state, reusing the state's memory. It keeps nothing of the buffer.
// After an error the state holds nothing of use.
func Decode(buffer []byte, s *game.State) error {
	var root fb.State
	lists, err := verify(buffer, &root)
	if err != nil {
		return err
	}
	s.Frame, s.Race, s.Latency, s.FreeSites = root.Frame(), game.Race(root.Race()), root.Latency(), root.FreeSites()
	s.Minerals, s.Gas = root.Minerals(), root.Gas()
	s.GatheredMinerals, s.GatheredGas = root.GatheredMinerals(), root.GatheredGas()
	s.SupplyUsed, s.SupplyTotal = root.SupplyUsed(), root.SupplyTotal()
	return lists.Decode(s)
}

// Lists is a state's vectors of structs, as bytes. The C interface's structs have the same layout.
type Lists struct {
	Units, Levels, Enemies, Bases, Refusals []byte
}

// Decode reads the lists into a state. It reads the bytes itself, since the generated accessors
// would take most of a frame's time.
func (l *Lists) Decode(s *game.State) error {
	s.Units = resize(s.Units, len(l.Units)/unitSize)
	for i := range s.Units {
		b, u := (*[unitSize]byte)(l.Units[i*unitSize:]), &s.Units[i]
		own, making, next := word(b[4:]), word(b[8:]), word(b[12:])
		u.ID, u.Remaining, u.LarvaTimer, u.Link = number(b[0:]), number(b[16:]), number(b[20:]), number(b[24:])
		u.Flags, u.Queued, u.Ammunition = game.UnitFlags(b[28]), b[30], b[31]
		u.Type, u.Making, u.Next = typeOf(own), game.None, game.None
		if making|next != 0 {
			u.Making, u.Next = typeOf(making), typeOf(next)
		}
		if !ofKind(own, game.UnitKind, game.UnitKind) || !ofKind(making, game.UnitKind, game.Upgrade) || !ofKind(next, game.UnitKind, game.UnitKind) {
			return fmt.Errorf("unit %d has the type %#x, is making %#x and has %#x next; %s", u.ID, own, making, next, typeRule)
		}
	}

	s.Levels = game.Counts{}
	for b := l.Levels; len(b) > 0; b = b[levelSize:] {
		code, level := word(b), number(b[4:])
		if !ofKind(code, game.Tech, game.Upgrade) || level < 0 {
			return fmt.Errorf("level %d of %#x is no level of a tech or upgrade; %s", level, code, typeRule)
		}
		t := typeOf(code)
		s.Levels[t] = min(level, t.MaxLevel())
	}

	s.Enemies = s.Enemies[:0]
	for b := l.Enemies; len(b) > 0; b = b[enemySize:] {
		code := word(b)
		if !ofKind(code, game.UnitKind, game.UnitKind) {
			return fmt.Errorf("an enemy has the type %#x; %s", code, typeRule)
		}
		s.Enemies = append(s.Enemies, game.Enemy{Type: typeOf(code), Cloaked: word(b[4:]) != 0})
	}

	s.Bases = s.Bases[:0]
	for b := l.Bases; len(b) > 0; b = b[baseSize:] {
		s.Bases = append(s.Bases, game.Base{
			Depot: number(b), Patches: number(b[4:]), Minerals: number(b[8:]), Geysers: number(b[12:]), Gas: number(b[16:]),
		})
	}

	s.Refusals = s.Refusals[:0]
	for b := l.Refusals; len(b) > 0; b = b[refusalSize:] {
		order, reason := word(b), word(b[4:])
		if reason > uint32(game.NoBuilder) {
			return fmt.Errorf("order %d is refused for the unknown reason %d", order, reason)
		}
		s.Refusals = append(s.Refusals, game.Refusal{Order: order, Reason: max(game.RefusalReason(reason), game.Rejected)})
	}
	return nil
}

const typeRule = "a type is kind<<16 | BWAPI id, with kind 1 for a unit, 2 for a tech and 3 for an upgrade"

// ofKind catches a host that sends bare ids, whose types would otherwise all pass as unknown.
func ofKind(code uint32, first, last game.Kind) bool {
	return code>>16-uint32(first) <= uint32(last-first) || code == 0
}

func typeOf(code uint32) game.MetaType { return game.FromID(game.Kind(code>>16), int32(code&0xffff)) }

func word(b []byte) uint32 { return binary.LittleEndian.Uint32(b) }

func number(b []byte) int32 { return int32(word(b)) }

func resize[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }
