package halite

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
)

// MaxLine limits a protocol line, in bytes. The longest honest one is under a tenth of it.
const MaxLine = 1 << 20

// LineReader reads protocol lines.
type LineReader struct{ scanner *bufio.Scanner }

// NewLineReader reads lines from r.
func NewLineReader(r io.Reader) LineReader {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, MaxLine)
	return LineReader{scanner}
}

// Line returns the next line without its ending, valid until the next call, or io.EOF.
func (r LineReader) Line() ([]byte, error) {
	if r.scanner.Scan() {
		return r.scanner.Bytes(), nil
	}
	switch err := r.scanner.Err(); {
	case err == nil:
		return nil, io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("a line is longer than %d bytes", MaxLine)
	default:
		return nil, err
	}
}

// numbers splits a line of digits and spaces. Huge numbers saturate, so range checks refuse them.
func numbers(line []byte) ([]int, error) {
	values := make([]int, 0, len(line)/2+1)
	for field := range bytes.SplitSeq(line, []byte{' '}) {
		value := 0
		for _, c := range field {
			if c < '0' || c > '9' {
				return nil, fmt.Errorf("%.40q is not a whole number", field)
			}
			value = min(value*10+int(c-'0'), math.MaxInt32/16)
		}
		if len(field) > 0 {
			values = append(values, value)
		}
	}
	return values, nil
}

func appendNumbers[T ~uint8 | int](line []byte, values ...T) []byte {
	for _, value := range values {
		line = append(strconv.AppendInt(line, int64(value), 10), ' ')
	}
	return line
}

// fillGrid copies one value per square into a grid.
func fillGrid(grid []uint8, values []int, what string) error {
	if len(values) != len(grid) {
		return fmt.Errorf("got %d %s values for %d squares", len(values), what, len(grid))
	}
	for square, value := range values {
		if value > math.MaxUint8 {
			return fmt.Errorf("%s %d is above %d", what, value, math.MaxUint8)
		}
		grid[square] = uint8(value)
	}
	return nil
}

// AppendSetup appends the four lines that open a game.
func AppendSetup(out []byte, s Setup) []byte {
	out = fmt.Appendf(out, "%d\n%d %d\n", s.Me, s.Map.Width, s.Map.Height)
	out = append(appendNumbers(out, s.Map.Production...), '\n')
	return AppendFrame(out, s.Start)
}

// AppendFrame appends a map line: runs of owners, then strengths.
func AppendFrame(out []byte, f Frame) []byte {
	start := 0
	for square, owner := range f.Owner {
		if square+1 == len(f.Owner) || f.Owner[square+1] != owner {
			out = appendNumbers(out, square+1-start, int(owner))
			start = square + 1
		}
	}
	return append(appendNumbers(out, f.Strength...), '\n')
}

// fillFrame reads the numbers of a map line into f.
func fillFrame(f Frame, values []int) error {
	for square := 0; square < len(f.Owner); values = values[2:] {
		if len(values) < 2 {
			return fmt.Errorf("the owners cover only %d of %d squares", square, len(f.Owner))
		}
		count, owner := values[0], values[1]
		if owner > MaxPlayers {
			return fmt.Errorf("owner %d is above %d", owner, MaxPlayers)
		}
		if count > len(f.Owner)-square {
			return fmt.Errorf("a run of %d owners overshoots the %d squares", count, len(f.Owner))
		}
		for range count {
			f.Owner[square] = uint8(owner)
			square++
		}
	}
	return fillGrid(f.Strength, values, "strength")
}

// AppendMoves appends a line of orders. Pieces left out stay still.
func AppendMoves(out []byte, m *Map, moves Moves) []byte {
	start := len(out)
	for square, d := range moves {
		if d != Still {
			x, y := m.XY(square)
			out = appendNumbers(out, x, y, int(d))
		}
	}
	if len(out) == start {
		out = append(out, ' ') // The official environment reads the last byte of a line, even an empty one.
	}
	return append(out, '\n')
}

// ParseMoves reads a line of orders as the official environment does: the last order for a square
// wins, and an off-board square ends the line. An error means ejection.
func ParseMoves(line []byte, m *Map) (Moves, error) {
	values, err := numbers(line)
	if err != nil {
		return nil, err
	}
	moves := make(Moves, m.Squares())
	for ; len(values) >= 3 && values[0] < m.Width && values[1] < m.Height; values = values[3:] {
		moves[m.At(values[0], values[1])] = Direction(values[2])
	}
	return moves, nil
}
