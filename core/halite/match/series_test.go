package match

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/classic"
	"quartermaster/core/halite/modern"
)

type idleBot struct{}

func (idleBot) Play(f halite.Frame) halite.Moves { return make(halite.Moves, len(f.Owner)) }

var idle = halite.Style{Name: "idle", New: func(halite.Setup) halite.Bot { return idleBot{} }}

func series(games, jobs int, styles ...halite.Style) Series {
	s := Series{Games: games, Jobs: jobs, MinSide: 20, MaxSide: 24}
	for _, style := range styles {
		s.Entrants = append(s.Entrants, Builtin(style))
	}
	return s
}

func run(t *testing.T, s Series) ([]Tally, map[uint64]*halite.Replay) {
	tallies, replays := make([]Tally, len(s.Entrants)), map[uint64]*halite.Replay{}
	require.NoError(t, s.Run(t.Context(), func(r Result) error {
		for i, standing := range r.Standings {
			tallies[i].Add(standing)
		}
		replays[r.Seed] = r.Replay
		return nil
	}))
	return tallies, replays
}

func TestResultsFollowEntrantsAsSeatsRotate(t *testing.T) {
	tallies, replays := run(t, series(3, 2, idle, classic.Style, idle))
	assert.Equal(t, 3, tallies[1].Wins)
	assert.Equal(t, 1.0, tallies[1].MeanRank())
	assert.Equal(t, "HAL-lite classic", replays[1].Names[0])
	assert.Equal(t, "HAL-lite classic", replays[2].Names[2])
}

func TestDefaultBeatsClassicAndGamesRepeatExactly(t *testing.T) {
	tallies, parallel := run(t, series(4, 4, modern.Style, classic.Style))
	assert.Equal(t, 4, tallies[0].Wins)
	_, alone := run(t, series(1, 1, modern.Style, classic.Style))
	assert.Equal(t, alone[0], parallel[0])
}

func TestAFailedReportEndsTheSeries(t *testing.T) {
	full := errors.New("disk full")
	assert.Equal(t, full, series(MaxGames, 2, idle, idle).Run(t.Context(), func(Result) error { return full }))
}

func TestWinRateHasTheWilsonInterval(t *testing.T) {
	for wins, want := range map[int][]float64{0: {0, 0, 0.0370}, 50: {0.5, 0.4038, 0.5962}, 95: {0.95, 0.8882, 0.9785}} {
		rate, low, high := Tally{Games: 100, Wins: wins}.WinRate()
		assert.InDeltaSlice(t, want, []float64{rate, low, high}, 1e-4)
	}
}

// stopwatch times the bots of a style.
type stopwatch struct {
	halite.Bot
	turns             int
	setup, all, worst time.Duration
}

func (s *stopwatch) Play(f halite.Frame) halite.Moves {
	began := time.Now()
	moves := s.Bot.Play(f)
	took := time.Since(began)
	s.turns, s.all, s.worst = s.turns+1, s.all+took, max(s.worst, took)
	return moves
}

// BenchmarkTurn times one side of whole 50x50 duels between two bots of a style.
func BenchmarkTurn(b *testing.B) {
	for _, style := range []halite.Style{classic.Style, modern.Style} {
		b.Run(style.Name+"-50x50", func(b *testing.B) {
			var watch stopwatch
			timed := halite.Style{New: func(s halite.Setup) halite.Bot {
				began := time.Now()
				watch.Bot = style.New(s)
				watch.setup = max(watch.setup, time.Since(began))
				return &watch
			}}
			s := series(b.N, 1, timed, style)
			s.MinSide, s.MaxSide = 50, 50
			require.NoError(b, s.Run(b.Context(), func(Result) error { return nil }))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*watch.all.Seconds()/float64(watch.turns), "mean-ms/turn")
			b.ReportMetric(1000*watch.worst.Seconds(), "worst-ms/turn")
			b.ReportMetric(1000*watch.setup.Seconds(), "worst-ms/setup")
		})
	}
}
