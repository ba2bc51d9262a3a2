package halite

import "math"

// Far is the distance of a square that a walk did not reach.
const Far = math.MaxInt32

// Walk is a reusable breadth-first search.
type Walk struct {
	// Order lists the squares reached, nearest first.
	Order []int
	// Distance is each square's steps from the nearest start, or Far.
	Distance []int

	m *Map
}

// NewWalk returns a walk that has reached nothing.
func NewWalk(m *Map) *Walk {
	w := &Walk{Distance: make([]int, m.Squares()), m: m}
	for square := range w.Distance {
		w.Distance[square] = Far
	}
	return w
}

// Anywhere lets a walk pass every square.
func Anywhere(int) bool { return true }

// From searches up to limit steps from distinct starts, over the squares that pass.
func (w *Walk) From(starts []int, limit int, pass func(square int) bool) {
	for _, square := range w.Order {
		w.Distance[square] = Far
	}
	w.Order = append(w.Order[:0], starts...)
	for _, square := range starts {
		w.Distance[square] = 0
	}
	for i := 0; i < len(w.Order) && w.Distance[w.Order[i]] < limit; i++ {
		from := w.Order[i]
		for _, square := range w.m.Neighbours(from) {
			if w.Distance[square] == Far && pass(square) {
				w.Distance[square] = w.Distance[from] + 1
				w.Order = append(w.Order, square)
			}
		}
	}
}
