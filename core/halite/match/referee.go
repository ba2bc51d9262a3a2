// Package match referees games between built-in styles and external bots, and sums up many of them.
package match

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"quartermaster/core/halite"
)

// Entrant is a bot that can be seated in any number of games.
type Entrant struct {
	Name string
	seat func(Clock) player
}

// Clock is how long an external bot may take. Zero means no limit.
type Clock struct{ Setup, Turn time.Duration }

// OfficialClock is what the official environment allows.
var OfficialClock = Clock{Setup: 30 * time.Second, Turn: 1500 * time.Millisecond}

// player is one entrant in one game. An error ejects it.
type player interface {
	start(context.Context, halite.Setup) (name string, err error)
	play(context.Context, halite.Frame) (halite.Moves, error)
	stop()
}

// Builtin returns an entrant that plays a style inside this process.
func Builtin(style halite.Style) Entrant {
	return Entrant{style.Name, func(Clock) player { return &builtin{style: style} }}
}

type builtin struct {
	style halite.Style
	bot   halite.Bot
}

func (b *builtin) start(_ context.Context, s halite.Setup) (string, error) {
	b.bot = b.style.New(s)
	return b.style.BotName(), nil
}

func (b *builtin) play(_ context.Context, f halite.Frame) (halite.Moves, error) {
	return b.bot.Play(f), nil
}

func (b *builtin) stop() {}

// Standing is how one player fared in a game.
type Standing struct {
	Rank     int   // 1 is the winner
	Ejection error // why the player was ejected, or nil
	Turns    int
	Thinking time.Duration // over all its turns
}

// referee runs one game. Its slices are by seat, which is the player number less one.
type referee struct {
	game      *halite.Game
	players   []player
	standings []Standing
}

// Play referees one game, seating the entrants in order as players 1, 2 and so on.
// It fails only when the context ends.
func Play(ctx context.Context, m *halite.Map, start halite.Frame, entrants []Entrant, clock Clock) ([]Standing, *halite.Replay, error) {
	r := referee{game: halite.NewGame(m, start, len(entrants)), standings: make([]Standing, len(entrants))}
	replay := &halite.Replay{Map: m, Frames: []halite.Frame{start}}
	for _, e := range entrants {
		p := e.seat(clock)
		defer p.stop()
		r.players, replay.Names = append(r.players, p), append(replay.Names, e.Name)
	}
	r.ask("in setup", func(seat int) error {
		name, err := r.players[seat].start(ctx, halite.Setup{Me: uint8(seat + 1), Map: m, Start: start})
		if name != "" {
			replay.Names[seat] = name
		}
		return err
	})
	for !r.game.Over() && ctx.Err() == nil {
		moves := r.collect(ctx)
		r.game.Step(moves)
		replay.Moves, replay.Frames = append(replay.Moves, moves), append(replay.Frames, r.game.Frame.Clone())
	}
	for place, player := range r.game.Ranking() {
		r.standings[player-1].Rank = place + 1
	}
	return r.standings, replay, ctx.Err()
}

// ask puts a question to all living players at once, and ejects those who fail it.
func (r *referee) ask(when string, question func(seat int) error) {
	var group sync.WaitGroup
	alive := r.game.Alive()
	for _, player := range alive {
		if standing := &r.standings[player-1]; standing.Ejection == nil {
			group.Go(func() {
				if err := question(int(player - 1)); err != nil {
					standing.Ejection = fmt.Errorf("%s: %w", when, err)
					r.players[player-1].stop()
				}
			})
		}
	}
	group.Wait()
	for _, player := range slices.DeleteFunc(alive, func(p uint8) bool { return r.standings[p-1].Ejection == nil }) {
		r.game.Eject(player)
	}
}

// collect returns the turn's orders, each player's for its own squares only.
func (r *referee) collect(ctx context.Context) halite.Moves {
	frame, orders := r.game.Frame, make([]halite.Moves, len(r.players))
	r.ask(fmt.Sprintf("on turn %d", r.game.Turn+1), func(seat int) (err error) {
		began := time.Now()
		orders[seat], err = r.players[seat].play(ctx, frame)
		r.standings[seat].Turns++
		r.standings[seat].Thinking += time.Since(began)
		return err
	})
	moves := make(halite.Moves, len(frame.Owner))
	for square, owner := range frame.Owner {
		if owner != halite.Neutral {
			moves[square] = orders[owner-1][square]
		}
	}
	return moves
}
