package sim

import "math/bits"

// ring locates a sorted queue among a State's cells: two cursors, then the values.
// Never follows the last value, so an empty ring needs no test of its own.
//
// Steps start in order of time, so producers of one kind differ only in when each is next free.
// That makes a ring of frames the whole state of a kind, and a new value nearly always the largest.
type ring struct{ at, mask int32 }

const ringHeader = 2

// newRing appends an empty ring for that many values to cells.
func newRing(cells []int32, capacity int32) ([]int32, ring) {
	size := int32(1) << bits.Len32(uint32(capacity))
	q := ring{at: int32(len(cells)), mask: size - 1}
	cells = append(cells, make([]int32, ringHeader+size)...)
	cells[q.at+ringHeader] = Never
	return cells, q
}

// peek returns the value with i smaller ones before it, which must exist.
func (q ring) peek(cells []int32, i int32) int32 {
	return cells[q.at+ringHeader+(cells[q.at]+i)&q.mask]
}

func (q ring) len(cells []int32) int32 { return cells[q.at+1] - cells[q.at] }

func (q ring) drop(cells []int32, count int32) { cells[q.at] += count }

func (q ring) push(cells []int32, value int32) {
	head, i := cells[q.at], cells[q.at+1]
	cells[q.at+1]++
	values := cells[q.at+ringHeader:]
	values[(i+1)&q.mask] = Never
	for ; i > head && values[(i-1)&q.mask] > value; i-- {
		values[i&q.mask] = values[(i-1)&q.mask]
	}
	values[i&q.mask] = value
}

// A stamp is a frame with nine bits of detail, packed so that stamps sort by frame.
const (
	stampShift = 9
	// horizon is the first frame that a stamp cannot hold below Never.
	horizon = Never >> stampShift
)

func detailOf(stamp int32) int32 { return stamp & (1<<stampShift - 1) }

func stamp(frame, detail int32) int32 { return min(frame, horizon-1)<<stampShift | detail }
