package halite

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxReplayBytes limits a replay's JSON. A full game on the largest map fits.
	MaxReplayBytes = 64 << 20
	replayVersion  = 11
)

// Replay is a whole game. Moves[t] leads from Frames[t] to Frames[t+1].
type Replay struct {
	Map    *Map
	Names  []string
	Frames []Frame
	Moves  []Moves
}

// hlt is the official file. Its rows hold uint16 because JSON writes bytes as base64.
type hlt struct {
	Version     int            `json:"version"`
	Width       int            `json:"width"`
	Height      int            `json:"height"`
	Players     int            `json:"num_players"`
	FrameCount  int            `json:"num_frames"`
	Names       []string       `json:"player_names"`
	Productions [][]uint16     `json:"productions"`
	Frames      [][][][2]uint8 `json:"frames"`
	Moves       [][][]uint16   `json:"moves"`
}

// Write writes the replay as an official .hlt file.
func (r *Replay) Write(w io.Writer) error {
	m := r.Map
	file := hlt{
		Version: replayVersion, Width: m.Width, Height: m.Height, Players: len(r.Names),
		FrameCount: len(r.Frames), Names: r.Names, Moves: [][][]uint16{},
		Productions: toRows(m, func(square int) uint16 { return uint16(m.Production[square]) }),
	}
	for _, f := range r.Frames {
		file.Frames = append(file.Frames, toRows(m, func(square int) [2]uint8 {
			return [2]uint8{f.Owner[square], f.Strength[square]}
		}))
	}
	for _, moves := range r.Moves {
		file.Moves = append(file.Moves, toRows(m, func(square int) uint16 { return uint16(moves[square]) }))
	}
	return json.NewEncoder(w).Encode(file)
}

func toRows[T any](m *Map, at func(square int) T) [][]T {
	grid := make([]T, m.Squares())
	for square := range grid {
		grid[square] = at(square)
	}
	return slices.Collect(slices.Chunk(grid, m.Width))
}

// fromRows hands each square's value to set, which reports whether it is in range.
func fromRows[T any](m *Map, rows [][]T, set func(square int, value T) bool) error {
	if len(rows) != m.Height || slices.ContainsFunc(rows, func(row []T) bool { return len(row) != m.Width }) {
		return fmt.Errorf("want %d rows of %d squares", m.Height, m.Width)
	}
	for square, value := range slices.Concat(rows...) {
		if !set(square, value) {
			x, y := m.XY(square)
			return fmt.Errorf("%v at x=%d, y=%d is out of range", value, x, y)
		}
	}
	return nil
}

func bytesFromRows[T ~uint8](m *Map, rows [][]uint16, grid []T) error {
	return fromRows(m, rows, func(square int, value uint16) bool {
		grid[square] = T(value)
		return uint16(grid[square]) == value
	})
}

// ReadReplay reads an official .hlt file.
func ReadReplay(r io.Reader) (*Replay, error) {
	text, err := io.ReadAll(io.LimitReader(
		transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxReplayBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > MaxReplayBytes {
		return nil, fmt.Errorf("the replay is larger than %d MiB", MaxReplayBytes>>20)
	}
	var file hlt
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, fmt.Errorf("not a Halite I replay: %w", err)
	}
	return file.replay()
}

func (file *hlt) check() error {
	switch {
	case file.Version != replayVersion:
		return fmt.Errorf("the replay has version %d, not Halite I's %d", file.Version, replayVersion)
	case file.Players < 1 || file.Players > MaxPlayers:
		return fmt.Errorf("num_players is %d, not 1 to %d", file.Players, MaxPlayers)
	case len(file.Names) != file.Players:
		return fmt.Errorf("there are %d player_names for %d players", len(file.Names), file.Players)
	case len(file.Frames) == 0:
		return errors.New("the replay has no frames")
	case len(file.Frames) != file.FrameCount || len(file.Moves) != file.FrameCount-1:
		return fmt.Errorf("num_frames is %d, but there are %d frames and %d turns of moves",
			file.FrameCount, len(file.Frames), len(file.Moves))
	}
	return nil
}

func (file *hlt) replay() (*Replay, error) {
	if err := file.check(); err != nil {
		return nil, err
	}
	m, err := NewMap(file.Width, file.Height)
	if err != nil {
		return nil, err
	}
	if err := bytesFromRows(m, file.Productions, m.Production); err != nil {
		return nil, fmt.Errorf("productions: %w", err)
	}
	r := &Replay{Map: m, Names: file.Names}
	for turn, rows := range file.Frames {
		f := m.NewFrame()
		if err := fromRows(m, rows, func(square int, site [2]uint8) bool {
			f.Owner[square], f.Strength[square] = site[0], site[1]
			return int(site[0]) <= file.Players
		}); err != nil {
			return nil, fmt.Errorf("frame %d: %w", turn, err)
		}
		r.Frames = append(r.Frames, f)
	}
	for turn, rows := range file.Moves {
		moves := make(Moves, m.Squares())
		if err := bytesFromRows(m, rows, moves); err != nil {
			return nil, fmt.Errorf("moves %d: %w", turn, err)
		}
		r.Moves = append(r.Moves, moves)
	}
	return r, nil
}
