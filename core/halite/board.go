// Package halite holds the rules of Halite I, its wire protocol and its replay format.
//
// A square is an index, y*Width+x. A Map is what never changes in a game, a Frame is who holds
// what on one turn, and Moves turn one Frame into the next.
package halite

import (
	"fmt"
	"math"
	"slices"
)

const (
	// MaxPlayers is the most that the official game seats.
	MaxPlayers = 6
	// MaxStrength caps every piece.
	MaxStrength = 255
	// MaxSide limits a map's width and height. The contest's largest was 50.
	MaxSide = 80
	// Neutral owns the squares that no player does.
	Neutral = 0
)

// Direction is an order for one piece. Values past West hold the piece without production.
type Direction uint8

// The five orders, numbered as on the wire.
const (
	Still Direction = iota
	North
	East
	South
	West
)

// Cardinals lists the orders that move a piece.
var Cardinals = [4]Direction{North, East, South, West}

// Reverse returns the opposite direction.
func (d Direction) Reverse() Direction {
	return [...]Direction{Still, South, West, North, East}[d]
}

// Moves holds one order per square.
type Moves []Direction

// Map is a board that wraps both ways.
type Map struct {
	Width, Height int
	Production    []uint8
	// Reach lists, by Direction, where a piece on each square can go. It is also what the piece hits.
	Reach [][5]int
}

// NewMap returns a map without production.
func NewMap(width, height int) (*Map, error) {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return nil, fmt.Errorf("the map is %dx%d, but sides must be 1 to %d", width, height, MaxSide)
	}
	m := &Map{width, height, make([]uint8, width*height), make([][5]int, width*height)}
	for square := range m.Reach {
		x, y := m.XY(square)
		m.Reach[square] = [5]int{square, m.At(x, y+height-1), m.At(x+1, y), m.At(x, y+1), m.At(x+width-1, y)}
	}
	return m, nil
}

// Squares returns the map's area.
func (m *Map) Squares() int { return len(m.Reach) }

// At returns the square at non-negative coordinates, wrapping around.
func (m *Map) At(x, y int) int { return y%m.Height*m.Width + x%m.Width }

// XY returns a square's coordinates.
func (m *Map) XY(square int) (x, y int) { return square % m.Width, square / m.Width }

// Neighbours returns the four squares beside one, in the order of Cardinals.
func (m *Map) Neighbours(square int) []int { return m.Reach[square][1:] }

// TurnLimit returns the most turns that a game on this map lasts.
func (m *Map) TurnLimit() int { return int(10 * math.Sqrt(float64(m.Squares()))) }

// Frame is the owner and strength of every square.
type Frame struct {
	Owner, Strength []uint8
}

// NewFrame returns a frame of empty neutral squares.
func (m *Map) NewFrame() Frame {
	return Frame{make([]uint8, m.Squares()), make([]uint8, m.Squares())}
}

// Clone returns a frame that shares no memory with f.
func (f Frame) Clone() Frame { return Frame{slices.Clone(f.Owner), slices.Clone(f.Strength)} }

// Enemy reports whether a player other than me holds the square.
func (f Frame) Enemy(square int, me uint8) bool {
	return f.Owner[square] != Neutral && f.Owner[square] != me
}

// Empty reports whether the square is neutral and without strength, as fighting leaves it.
func (f Frame) Empty(square int) bool { return f.Owner[square] == Neutral && f.Strength[square] == 0 }

// StrongestFirst sorts squares by falling strength, and equals by position.
func (f Frame) StrongestFirst(squares []int) {
	const shift = 16 // a square's index fits below
	for i, square := range squares {
		squares[i] = (MaxStrength-int(f.Strength[square]))<<shift | square
	}
	slices.Sort(squares)
	for i := range squares {
		squares[i] &= 1<<shift - 1
	}
}

// Holdings is what one player has on one frame.
type Holdings struct{ Territory, Strength, Production int }

// Census returns the holdings of each owner, Neutral included.
func (m *Map) Census(f Frame) (census [MaxPlayers + 1]Holdings) {
	for square, owner := range f.Owner {
		census[owner].Territory++
		census[owner].Strength += int(f.Strength[square])
		census[owner].Production += int(m.Production[square])
	}
	return census
}

// Setup is what a bot learns before the first turn.
type Setup struct {
	Me    uint8
	Map   *Map
	Start Frame
}

// Bot plays one game.
type Bot interface {
	// Play returns the turn's orders, which stay valid until the next call. It leaves the frame unchanged.
	Play(Frame) Moves
}

// Style is a way to play: a name, and a maker of bots.
type Style struct {
	Name string
	New  func(Setup) Bot
}

// BotName is what a bot of this style calls itself.
func (s Style) BotName() string { return "HAL-lite " + s.Name }
