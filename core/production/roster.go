package production

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
)

// roster remembers workers, buildings and eggs by id, to tell what has come and gone.
// It is refreshed only when the census's fingerprint changes.
type roster struct {
	units, before []game.Unit // by id
	fingerprint   uint32
}

// mark is a unit's part of the fingerprint.
func mark(u *game.Unit) uint32 {
	const followed = game.Completed | game.Lifted | game.Scouting | game.Constructing
	x := (uint32(u.ID)<<16 | uint32(u.ID)>>16 ^ uint32(u.Type)<<8 ^ uint32(u.Flags&followed)) * 0x9e3779b1
	return (x ^ x>>15) * 0x85ebca6b
}

// refresh follows the census, and reports whether anything changed.
func (r *roster) refresh(c *census) bool {
	if c.fingerprint == r.fingerprint {
		return false
	}
	r.fingerprint, r.before, r.units = c.fingerprint, r.units, r.before[:0]
	for i := range c.Units {
		if u := &c.Units[i]; roles[c.Race][u.Type].role >= miner {
			r.units = append(r.units, *u)
		}
	}
	slices.SortFunc(r.units, func(a, b game.Unit) int { return cmp.Compare(a.ID, b.ID) })
	return true
}

// find returns a unit as it was at the last refresh, or nil.
func (r *roster) find(id int32) *game.Unit {
	low, high := 0, len(r.units)
	for low < high {
		if middle := (low + high) / 2; r.units[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low == len(r.units) || r.units[low].ID != id {
		return nil
	}
	return &r.units[low]
}

// changes yields each unit that came, went or changed type at the last refresh; the missing side is nil.
func (r *roster) changes(yield func(was, is *game.Unit) bool) {
	for before, now := r.before, r.units; len(before)+len(now) > 0; {
		var was, is *game.Unit
		if len(now) == 0 || len(before) > 0 && before[0].ID <= now[0].ID {
			was, before = &before[0], before[1:]
		}
		if len(now) > 0 && (was == nil || was.ID == now[0].ID) {
			is, now = &now[0], now[1:]
		}
		if (was == nil || is == nil || was.Type != is.Type) && !yield(was, is) {
			return
		}
	}
}
