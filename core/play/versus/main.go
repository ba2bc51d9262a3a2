// Versus plays each strategy of a file for ten minutes in the arena, with the production manager and
// with a plain baseline, and prints the means as a Markdown table.
//
//	go run ./core/play/versus [-v] [-no-opening] FILE
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/strategy"
)

const tenMinutes = 10 * 60_000 / game.FrameMilliseconds

// player starts a game, and returns a function that plays one frame and one that names what is next in the queue.
type player struct {
	name  string
	start func(*strategy.Strategy) (a *arena.Arena, step func() error, next func() game.MetaType, err error)
}

var players = []player{
	{"Quartermaster", startManager},
	{"Baseline", startBaseline(false)},
	{"Baseline with workers", startBaseline(true)},
}

func startManager(s *strategy.Strategy) (*arena.Arena, func() error, func() game.MetaType, error) {
	g, err := play.New(play.Config{Strategy: s})
	if err != nil {
		return nil, nil, nil, err
	}
	return g.Arena, g.Step, func() game.MetaType {
		if items := g.Manager.Items(); len(items) > 0 {
			return items[0].Type
		}
		return game.None
	}, nil
}

func startBaseline(addsWorkers bool) func(*strategy.Strategy) (*arena.Arena, func() error, func() game.MetaType, error) {
	return func(s *strategy.Strategy) (*arena.Arena, func() error, func() game.MetaType, error) {
		a, err := arena.New(arena.Config{Race: s.Race})
		b := &baseline{arena: a, strategy: s, addsWorkers: addsWorkers, queue: s.Types()}
		return a, func() error { b.step(); return nil }, func() game.MetaType {
			if len(b.queue) > 0 {
				return b.queue[0]
			}
			return game.None
		}, err
	}
}

// score is the sum over some games.
type score struct{ games, army, workers, unspent, heldUp, full float64 }

func (s *score) add(other score) {
	*s = score{
		s.games + other.games, s.army + other.army, s.workers + other.workers,
		s.unspent + other.unspent, s.heldUp + other.heldUp, s.full + other.full,
	}
}

func (s *score) print(name string) {
	percent := 100 / (s.games * tenMinutes)
	fmt.Printf("| %s | %.0f | %.1f | %.0f | %.1f%% | %.1f%% |\n",
		name, s.army/s.games, s.workers/s.games, s.unspent/s.games, s.heldUp*percent, s.full*percent)
}

func (p *player) play(s *strategy.Strategy) (score, error) {
	a, step, next, err := p.start(s)
	var heldUp float64
	for err == nil && a.Frame() < tenMinutes {
		err = step()
		if errors.Is(a.Obstacle(next()), arena.ErrSupply) {
			heldUp++
		}
	}
	if err != nil {
		return score{}, fmt.Errorf("%s, %s: %w", p.name, s.Name, err)
	}
	end := a.Stats()
	return score{1, float64(end.ArmyValue), float64(end.Workers), float64(end.Minerals + end.Gas), heldUp, float64(end.SupplyBlockedFrames)}, nil
}

func main() {
	verbose := flag.Bool("v", false, "print each game too")
	noOpening := flag.Bool("no-opening", false, "play each strategy's goals from the first frame")
	flag.Parse()
	log.SetFlags(0)
	file, err := strategy.Load(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("| At 10:00 | Army value | Workers | Unspent | Supply-blocked | Supply full |\n|---|--:|--:|--:|--:|--:|")
	for _, p := range players {
		var total score
		for _, written := range file.Strategies {
			s := *written
			if *noOpening {
				s.Opening = nil
			}
			one, err := p.play(&s)
			if err != nil {
				log.Fatal(err)
			}
			if total.add(one); *verbose {
				one.print(p.name + ": " + s.Name)
			}
		}
		total.print(p.name)
	}
}
