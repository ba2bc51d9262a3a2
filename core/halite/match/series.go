package match

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"quartermaster/core/halite"
)

// Limits on a Series.
const (
	MaxGames = 1_000_000
	MaxJobs  = 256
)

// Series is a run of games among the same entrants. A game's seed fixes its size, map and seating.
type Series struct {
	Entrants         []Entrant
	Games, Jobs      int
	FirstSeed        uint64
	MinSide, MaxSide int
	Clock            Clock
}

// Result is one game of a series.
type Result struct {
	Seed      uint64
	Standings []Standing // by entrant
	Replay    *halite.Replay
}

// Check returns why the series cannot be played, or nil.
func (s Series) Check() error {
	switch {
	case len(s.Entrants) < 2 || len(s.Entrants) > halite.MaxPlayers:
		return fmt.Errorf("a match takes 2 to %d bots, not %d", halite.MaxPlayers, len(s.Entrants))
	case s.Games < 1 || s.Games > MaxGames:
		return fmt.Errorf("games must be 1 to %d, not %d", MaxGames, s.Games)
	case s.Jobs < 1 || s.Jobs > MaxJobs:
		return fmt.Errorf("jobs must be 1 to %d, not %d", MaxJobs, s.Jobs)
	case s.MinSide < halite.MinGeneratedSide || s.MinSide > s.MaxSide || s.MaxSide > halite.MaxSide:
		return fmt.Errorf("sides must rise within %d-%d, not %d-%d", halite.MinGeneratedSide, halite.MaxSide, s.MinSide, s.MaxSide)
	case s.Clock.Setup < 0 || s.Clock.Turn < 0:
		return fmt.Errorf("a time limit cannot be negative, as %v is", min(s.Clock.Setup, s.Clock.Turn))
	}
	return nil
}

// Run plays the games and hands each to finished, one at a time. An error from finished ends the run.
func (s Series) Run(ctx context.Context, finished func(Result) error) error {
	if err := s.Check(); err != nil {
		return err
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(s.Jobs)
	var reporting sync.Mutex
	for game := 0; game < s.Games && running.Err() == nil; game++ {
		group.Go(func() error {
			result, err := s.play(running, s.FirstSeed+uint64(game))
			if err != nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			return finished(result)
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (s Series) play(ctx context.Context, seed uint64) (Result, error) {
	side := s.MinSide + rand.New(rand.NewPCG(seed, 1)).IntN(s.MaxSide-s.MinSide+1)
	m, start, err := halite.Generate(side, side, len(s.Entrants), seed)
	if err != nil {
		return Result{}, err
	}
	// Seats rotate, because the higher player number wins a dead heat.
	turn := int(seed % uint64(len(s.Entrants)))
	standings, replay, err := Play(ctx, m, start, rotated(s.Entrants, turn), s.Clock)
	return Result{seed, rotated(standings, len(standings)-turn), replay}, err
}

func rotated[T any](items []T, by int) []T { return slices.Concat(items[by:], items[:by]) }
