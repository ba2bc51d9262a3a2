// Package classic is HAL-lite as its author described it: an expansion mode that tunnels toward good
// land, then a battle mode of small rules, and a last pass that resolves collisions.
package classic

import "quartermaster/core/halite"

// Style is the classic style.
var Style = halite.Style{Name: "classic", New: func(s halite.Setup) halite.Bot { return newBot(s) }}

type bot struct {
	m     *halite.Map
	me    uint8
	f     halite.Frame
	moves halite.Moves
	walk  *halite.Walk

	expanding bool
	pieces    []int  // ours, strongest first
	ordered   []bool // pieces that some rule has already claimed
	pursued   []int  // targets that pieces are marching on, in the order they were chosen
	repulsion []int  // strength of the large pieces that end the turn near each square
	dealt     []int  // damage that the orders so far deal to each square
}

func newBot(s halite.Setup) *bot {
	n := s.Map.Squares()
	return &bot{
		m: s.Map, me: s.Me, moves: make(halite.Moves, n), walk: halite.NewWalk(s.Map), expanding: true,
		ordered: make([]bool, n), repulsion: make([]int, n), dealt: make([]int, n),
	}
}

func (b *bot) Play(f halite.Frame) halite.Moves {
	b.observe(f)
	b.expanding = b.expanding && !b.enemySeen() && !b.landIsCheap()
	if b.expanding {
		b.expand()
	} else {
		b.fight()
	}
	b.resolveCollisions()
	return b.moves
}

func (b *bot) observe(f halite.Frame) {
	b.f, b.pieces = f, b.pieces[:0]
	clear(b.moves)
	clear(b.ordered)
	clear(b.repulsion)
	clear(b.dealt)
	for square := range f.Owner {
		if b.mine(square) {
			b.pieces = append(b.pieces, square)
		}
	}
	f.StrongestFirst(b.pieces)
}

func (b *bot) mine(square int) bool      { return b.f.Owner[square] == b.me }
func (b *bot) strength(square int) int   { return int(b.f.Strength[square]) }
func (b *bot) production(square int) int { return int(b.m.Production[square]) }

func (b *bot) order(square int, d halite.Direction) { b.moves[square], b.ordered[square] = d, true }

// border returns the squares beside our territory.
func (b *bot) border() (squares []int) {
	b.walk.From(b.pieces, 1, halite.Anywhere)
	return append(squares, b.walk.Order[len(b.pieces):]...)
}

// unclaimed reports whether the square holds a piece of ours without an order.
func (b *bot) unclaimed(square int) bool { return b.mine(square) && !b.ordered[square] }

// stepBack returns the direction that leads toward the start of the last walk.
func (b *bot) stepBack(square int) halite.Direction {
	for _, d := range halite.Cardinals {
		if b.walk.Distance[b.m.Reach[square][d]] < b.walk.Distance[square] {
			return d
		}
	}
	return halite.Still
}
