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

// Reset forgets the last search.
func (w *Walk) Reset() {
	for _, square := range w.Order {
		w.Distance[square] = Far
	}
	w.Order = w.Order[:0]
}

// Start adds a square to search from.
func (w *Walk) Start(square int) {
	w.Distance[square] = 0
	w.Order = append(w.Order, square)
}

// Spread searches up to limit steps from the starts, over the squares that pass.
func (w *Walk) Spread(limit int, pass func(square int) bool) {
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
