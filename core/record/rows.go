package record

import (
	"quartermaster/core/game"
	"quartermaster/core/wire"
)

// row is one record of a state: a unit, a base, and so on. Its first number tells it from its
// neighbours, and the columns of clocks hold what tends to change by the same amount each frame.
type row [8]int32

const (
	headRows = 3
	maxRows  = headRows + 5*wire.MaxItems
)

func code(t game.MetaType) int32 { return int32(t.Code()) }

// typeOf reads a type that this release does not know as None, as the wire does.
func typeOf(code int32) game.MetaType { return game.FromID(game.Kind(code>>16), code&0xffff) }

func appendRows(rows []row, s *game.State) []row {
	rows = append(rows,
		row{-1, s.Minerals, s.Gas, s.GatheredMinerals, s.GatheredGas, 0, s.Frame},
		row{-2, int32(s.Race), s.SupplyUsed, s.SupplyTotal, s.Latency, s.FreeSites},
		row{-3, int32(len(s.Units)), int32(len(s.Bases)), int32(len(s.Enemies)), int32(len(s.Refusals))},
	)
	for i := range s.Units {
		u := &s.Units[i]
		rows = append(rows, row{})
		r := &rows[len(rows)-1]
		r[0], r[1], r[2], r[3] = u.ID, code(u.Type), code(u.Making), code(u.Next)
		r[4], r[5], r[6], r[7] = u.Link, int32(u.Flags)<<16|int32(u.Queued)<<8|int32(u.Ammunition), u.Remaining, u.LarvaTimer
	}
	for _, b := range s.Bases {
		rows = append(rows, row{b.Depot, b.Patches, b.Minerals, b.Geysers, b.Gas})
	}
	for _, e := range s.Enemies {
		r := row{code(e.Type)}
		if e.Cloaked {
			r[1] = 1
		}
		rows = append(rows, r)
	}
	for _, r := range s.Refusals {
		rows = append(rows, row{int32(r.Order), int32(r.Reason)})
	}
	for t, level := range &s.Levels {
		if level != 0 {
			rows = append(rows, row{code(game.MetaType(t)), level})
		}
	}
	return rows
}

// readRows is the inverse of appendRows. It reuses the state's memory.
func readRows(rows []row, s *game.State) error {
	if len(rows) < headRows {
		return errCorrupt
	}
	money, supply, counts, rest := &rows[0], &rows[1], &rows[2], rows[headRows:]
	var lists [4][]row
	for i := range lists {
		count := counts[1+i]
		if count < 0 || int(count) > min(len(rest), wire.MaxItems) {
			return errCorrupt
		}
		lists[i], rest = rest[:count], rest[count:]
	}
	*s = game.State{
		Minerals: money[1], Gas: money[2], GatheredMinerals: money[3], GatheredGas: money[4], Frame: money[6],
		Race: game.Race(supply[1]), SupplyUsed: supply[2], SupplyTotal: supply[3], Latency: supply[4], FreeSites: supply[5],
		Units: s.Units[:0], Bases: s.Bases[:0], Enemies: s.Enemies[:0], Refusals: s.Refusals[:0],
	}
	for _, r := range lists[0] {
		s.Units = append(s.Units, game.Unit{
			ID: r[0], Type: typeOf(r[1]), Making: typeOf(r[2]), Next: typeOf(r[3]), Link: r[4],
			Flags: game.UnitFlags(r[5] >> 16), Queued: uint8(r[5] >> 8), Ammunition: uint8(r[5]), Remaining: r[6], LarvaTimer: r[7],
		})
	}
	for _, r := range lists[1] {
		s.Bases = append(s.Bases, game.Base{Depot: r[0], Patches: r[1], Minerals: r[2], Geysers: r[3], Gas: r[4]})
	}
	for _, r := range lists[2] {
		s.Enemies = append(s.Enemies, game.Enemy{Type: typeOf(r[0]), Cloaked: r[1] != 0})
	}
	for _, r := range lists[3] {
		s.Refusals = append(s.Refusals, game.Refusal{Order: uint32(r[0]), Reason: game.RefusalReason(r[1])})
	}
	for _, r := range rest {
		s.Levels[typeOf(r[0])] = r[1]
	}
	return nil
}
