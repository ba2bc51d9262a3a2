// Package sketch lets tests draw a position as text.
package sketch

import (
	"strconv"
	"strings"

	"quartermaster/core/halite"
)

// Board returns the position drawn by rows of squares, and panics on a bad drawing. A square is a
// strength, after a for player 1, b for player 2 and so on, and before /production if that is not 1.
// A # is a barren neutral of full strength.
func Board(rows ...string) (*halite.Map, halite.Frame) {
	m := must(halite.NewMap(len(strings.Fields(rows[0])), len(rows)))
	f := m.NewFrame()
	for square, text := range strings.Fields(strings.ReplaceAll(strings.Join(rows, " "), "#", "255/0")) {
		if text[0] >= 'a' {
			f.Owner[square], text = text[0]-'a'+1, text[1:]
		}
		strength, production, given := strings.Cut(text, "/")
		if !given {
			production = "1"
		}
		f.Strength[square], m.Production[square] = uint8(must(strconv.Atoi(strength))), uint8(must(strconv.Atoi(production)))
	}
	return m, f
}

// Corridor returns one row of squares with walls all round. They are squares 0 on.
func Corridor(row string) (*halite.Map, halite.Frame) {
	wall := strings.Repeat("# ", len(strings.Fields(row))+2)
	return Board(row+" # #", wall, wall)
}

// Orders returns the orders for squares 0 on, one of .NESW each. All other pieces stay.
func Orders(m *halite.Map, letters string) halite.Moves {
	moves := make(halite.Moves, m.Squares())
	for square, letter := range letters {
		moves[square] = halite.Direction(strings.IndexRune(compass, letter))
	}
	return moves
}

const compass = ".NESW"

// Letters is the inverse of Orders, for the first n squares.
func Letters(moves halite.Moves, n int) string {
	var text []byte
	for _, d := range moves[:n] {
		text = append(text, compass[d])
	}
	return string(text)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
