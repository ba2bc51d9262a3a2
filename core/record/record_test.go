package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/search"
)

const strategyFile = `{"Strategies": {"Zealots": {"Race": "Protoss",
	"OpeningBuildOrder": ["4 x Probe", "Pylon @ main", "Gateway"], "Goal": [{"Add": {"Zealot": 4}}]}}}`

// memory is a file that can be made to fail.
type memory struct {
	bytes.Buffer
	full, closed bool
}

func (m *memory) Write(b []byte) (int, error) {
	if m.full {
		return 0, errors.New("the disk is full")
	}
	return m.Buffer.Write(b)
}

func (m *memory) Close() error { m.closed = true; return nil }

func (m *memory) open() (io.WriteCloser, error) { return m, nil }

type session struct {
	*Engine
	t      testing.TB
	arena  *arena.Arena
	file   memory
	states []game.State
}

func begin(t testing.TB) *session {
	options := production.DefaultOptions()
	options.FrameWork, options.PlanWork, options.Seed = 500, 2000, 7
	e, err := New(options)
	require.NoError(t, err)
	a, err := arena.New(arena.Config{Race: game.Protoss, Chaos: arena.Rough(), Seed: 1})
	require.NoError(t, err)
	s := &session{Engine: e, t: t, arena: a}
	s.do(Call{Op: UseStrategy, Strategy: "Zealots", Source: []byte(strategyFile)})
	require.NoError(t, e.RecordTo(s.file.open))
	return s
}

func (s *session) do(c Call) uint32 {
	id, err := s.Do(c)
	require.NoError(s.t, err)
	return id
}

func snapshot(s *game.State) game.State {
	c := *s
	c.Units, c.Bases = append([]game.Unit{}, s.Units...), append([]game.Base{}, s.Bases...)
	c.Enemies, c.Refusals = append([]game.Enemy{}, s.Enemies...), append([]game.Refusal{}, s.Refusals...)
	return c
}

func (s *session) play(frames int) {
	for range frames {
		s.states = append(s.states, snapshot(s.arena.State()))
		result, err := s.Update(s.arena.State())
		require.NoError(s.t, err)
		for _, order := range result.Orders {
			_ = s.arena.Issue(order)
		}
		s.arena.Step()
	}
}

// playEveryCall is the game of testdata/version1.recording.
func playEveryCall(t testing.TB, framesBetween int) *session {
	s := begin(t)
	s.play(10)
	s.do(Call{Op: Cancel, Unit: s.arena.State().Units[0].ID})
	options := s.Manager.Options()
	options.Limits = search.Limits{Caps: []search.Cap{{Type: game.Gateway, Max: 2}}, ReserveMinerals: 5}
	s.do(Call{Op: Remove, Item: s.do(Call{Op: QueueItem, Type: game.Forge, Priority: 3, Tag: 9, Location: "natural"})})
	for _, c := range []Call{
		{Op: SetOptions, Options: &options},
		{Op: QueueAsHighestPriority, Type: game.Probe, Blocking: true},
		{Op: QueueAsLowestPriority, Type: game.Assimilator},
		{Op: SetGoal, Goal: search.Goal{{Type: game.Dragoon, Count: 2, Priority: 1, Deadline: 9000}}},
		{Op: Trigger, Trigger: uint8(production.Cloak)},
		{Op: ClearGoal},
		{Op: EnableTrigger, Trigger: uint8(production.CriticalLoss)},
		{Op: SetPlan, Types: []game.MetaType{game.Pylon, game.Zealot}},
		{Op: SetBuildOrder, Types: []game.MetaType{game.Probe, game.GroundWeapons}},
	} {
		s.play(framesBetween)
		s.do(c)
	}
	s.play(framesBetween)
	require.NoError(t, s.Close())
	return s
}

func TestAReplayReproducesEveryStateAndDecision(t *testing.T) {
	s := playEveryCall(t, 1200)
	seen := 0
	report, err := Replay(bytes.NewReader(s.file.Bytes()), func(f *Frame) error {
		if state := snapshot(&f.State); !assert.ObjectsAreEqual(s.states[seen], state) {
			require.Equal(t, s.states[seen], state)
		}
		seen++
		return nil
	})
	require.NoError(t, err)
	assert.Empty(t, report.Difference)
	assert.False(t, report.Truncated)
	assert.Equal(t, len(s.states), report.Frames)
	assert.Greater(t, report.Orders, 20)
	assert.Less(t, s.file.Len()/report.Frames, 20, "bytes a frame")
}

func TestAFileCutAnywhereReplaysAsFarAsItGoes(t *testing.T) {
	s := begin(t)
	start := s.file.Len()
	var ends []int
	for range 12 {
		s.play(1)
		ends = append(ends, s.file.Len())
	}
	for length := start - 20; length <= s.file.Len(); length++ {
		report, err := Replay(bytes.NewReader(s.file.Bytes()[:length]), nil)
		require.NoError(t, err)
		whole, _ := slices.BinarySearch(ends, length+1)
		require.Equal(t, whole, report.Frames, "cut to %d bytes", length)
		require.True(t, report.Truncated)
		require.Empty(t, report.Difference)
	}

	report, err := Replay(io.MultiReader(&s.file, bytes.NewReader(make([]byte, 100))), nil)
	require.NoError(t, err)
	assert.Equal(t, 12, report.Frames, "padded with zeros")
}

func TestADecisionThatDiffersIsReported(t *testing.T) {
	s := begin(t)
	s.play(100)
	_, err := s.Manager.QueueAsHighestPriority(queue.Item{Type: game.Pylon, Blocking: true})
	require.NoError(t, err)
	s.play(1000)
	report, err := Replay(&s.file, nil)
	require.NoError(t, err)
	assert.Regexp(t, `^frame \d+: the recording has .*order.*, and the replay .*order`, report.Difference)
	assert.Equal(t, 1100, report.Frames)
}

// Later releases may decide otherwise, but must read the same calls, states and decisions.
func TestVersion1StillOpens(t *testing.T) {
	var calls []Call
	var orders []game.Order
	var last game.State
	report, err := ReplayFile("testdata/version1.recording", func(f *Frame) error {
		calls, orders, last = append(calls, f.Calls...), append(orders, f.Recorded.Orders...), snapshot(&f.State)
		assert.NotContains(t, f.Difference, "refuses the state")
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, []any{1, 1010, false}, []any{report.Version, report.Frames, report.Truncated})

	require.Len(t, calls, 14)
	options := calls[5].Options
	assert.Equal(t, search.Limits{Caps: []search.Cap{{Type: game.Gateway, Max: 2}}, ReserveMinerals: 5}, options.Limits)
	assert.Equal(t, []any{int64(500), int64(2000), uint32(7)}, []any{options.FrameWork, options.PlanWork, options.Seed})
	assert.Equal(t, Call{Op: UseStrategy, Strategy: "Zealots"}, calls[1])
	assert.Equal(t, Call{Op: QueueItem, Type: game.Forge, Priority: 3, Tag: 9, Location: "natural"}, calls[3])
	assert.Equal(t, search.Goal{{Type: game.Dragoon, Count: 2, Priority: 1, Deadline: 9000}}, calls[8].Goal)
	assert.Equal(t, []game.MetaType{game.Probe, game.GroundWeapons}, calls[13].Types)

	assert.Equal(t, game.Order{ID: 1, Kind: game.OrderTrain, Type: game.Probe, Unit: 10, Partner: game.NoUnit}, orders[0])
	assert.Equal(t, []any{int32(1009), game.Protoss, game.Nexus}, []any{last.Frame, last.Race, last.Units[0].Type})
}

func TestOptionsOfAnotherReleaseStillOpen(t *testing.T) {
	call := `C{"Op": "set_options", "Options": {"Seed": 5, "Gone": 1, "FrameWork": [1, 2]}}`
	file := appendText([]byte("Quartermaster recording 1\n"), call)
	r := replay{in: bufio.NewReader(bytes.NewReader(file))}
	require.NoError(t, r.run())
	want := production.DefaultOptions()
	want.Seed = 5
	assert.Equal(t, want, r.frame.Manager.Options())
	assert.Contains(t, r.report.Difference, "FrameWork")
}

func TestOtherFilesAreRefused(t *testing.T) {
	for text, message := range map[string]string{
		"":                            "not a Quartermaster recording",
		strategyFile:                  "not a Quartermaster recording",
		"Quartermaster recording 2\n": "version 2",
		"Quartermaster recording 1\n\xff\xff\xff\x7f": "over the limit",
		"Quartermaster recording 1\n\x02U\x09":        "entry 1, after frame 0: the entry is corrupt",
	} {
		_, err := Replay(bytes.NewReader([]byte(text)), nil)
		assert.ErrorContains(t, err, message)
	}
}

func TestAFullDiskStopsTheRecordingAndNotTheGame(t *testing.T) {
	s := begin(t)
	s.play(5)
	s.file.full = true
	s.play(5)
	assert.ErrorContains(t, s.TakeFailure(), "the disk is full")
	assert.True(t, s.file.closed)
	assert.NoError(t, s.Close())
}

func TestARecordingThatCannotBeginLeavesTheFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	s := begin(t)
	assert.ErrorContains(t, s.Record(path), "already")
	require.NoError(t, s.Close())
	s.play(1)
	assert.ErrorContains(t, s.Record(path), "before the first update")
	assert.NoFileExists(t, path)
}

func TestDeltasSurviveAnyChange(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var writer, reader forecast
	var rows []row
	for range 3000 {
		for r.IntN(3) > 0 {
			switch at := r.IntN(len(rows) + 1); {
			case at == len(rows) || r.IntN(3) == 0:
				rows = slices.Insert(rows, at, row{r.Int32N(50)})
			case r.IntN(30) == 0:
				rows = slices.Delete(rows, at, min(len(rows), at+r.IntN(2*lookAhead)))
			default:
				rows[at][r.IntN(len(row{}))] = int32(r.Uint32())
			}
		}
		c := cursor{rest: writer.encode(nil, rows)}
		require.True(t, slices.Equal(rows, reader.decode(&c, nil)))
		require.Equal(t, cursor{rest: []byte{}}, c)
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(playEveryCall(f, 2).file.Bytes())
	fixture, err := os.ReadFile("testdata/version1.recording")
	require.NoError(f, err)
	f.Add(fixture[:2500])
	f.Fuzz(func(t *testing.T, data []byte) {
		visits := 0
		report, _ := Replay(bytes.NewReader(data), func(*Frame) error { visits++; return nil })
		require.Equal(t, visits, report.Frames)
	})
}
