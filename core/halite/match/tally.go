package match

import (
	"math"
	"time"
)

// Tally sums up one entrant's games.
type Tally struct {
	Games, Wins, Ejections int

	ranks, turns int
	thinking     time.Duration
}

// Add counts a game.
func (t *Tally) Add(s Standing) {
	t.Games++
	if s.Rank == 1 {
		t.Wins++
	}
	if s.Ejection != nil {
		t.Ejections++
	}
	t.ranks += s.Rank
	t.turns += s.Turns
	t.thinking += s.Thinking
}

// WinRate returns the share of games won, and its 95% Wilson interval.
func (t Tally) WinRate() (rate, low, high float64) {
	const z = 1.959964
	n := float64(t.Games)
	rate = float64(t.Wins) / n
	centre, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return rate, max((centre-spread)/(1+z*z/n), 0), min((centre+spread)/(1+z*z/n), 1)
}

// MeanRank returns the average finishing place.
func (t Tally) MeanRank() float64 { return float64(t.ranks) / float64(t.Games) }

// TurnTime returns the average wait for the entrant's orders.
func (t Tally) TurnTime() time.Duration { return t.thinking / time.Duration(max(t.turns, 1)) }
