// Command generate writes random planning scenarios, in the form that score.py reads.
// Each one's best known plan comes from long searches with several seeds.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

type scenario struct {
	ID        string                  `json:"id"`
	Race      game.Race               `json:"race"`
	Stage     string                  `json:"stage"`
	Opening   []game.MetaType         `json:"opening"`
	Goal      map[game.MetaType]int32 `json:"goal"`
	BestKnown int32                   `json:"best_known"`
	Boss      *int32                  `json:"boss_5s"`
	Plan      []game.MetaType         `json:"best_known_plan"`
}

func main() {
	seed := flag.Uint64("seed", 1, "picks the scenarios")
	each := flag.Int("each", 4, "scenarios for each race and stage")
	work := flag.Int64("work", 10_000_000, "work for each of the searches behind a best known plan")
	searches := flag.Int("searches", 4, "how many searches")
	flag.Parse()

	random, out := rand.New(rand.NewPCG(*seed, 0)), json.NewEncoder(os.Stdout)
	for _, race := range game.Races {
		for _, stage := range stages {
			for i := range *each {
				s := invent(random, race, stage)
				s.ID = fmt.Sprintf("%s-%s-%d-%d", strings.ToLower(race.String()), stage.name, *seed, i+1)
				if err := s.solve(*work, *searches); err != nil {
					log.Fatalf("%s: %v", s.ID, err)
				}
				if err := out.Encode(s); err != nil {
					log.Fatal(err)
				}
			}
		}
	}
}

func (s *scenario) solve(work int64, searches int) error {
	request := search.Request{Model: sim.Classic(), From: sim.Start(s.Race), Opening: s.Opening, Objective: search.Fastest}
	for t := range game.All() {
		if s.Goal[t] > 0 {
			request.Goal = append(request.Goal, search.GoalItem{Type: t, Count: s.Goal[t]})
		}
	}
	for i := range searches {
		request.Seed = uint32(1000 + i)
		result, err := search.Plan(&request, search.Budget{Work: work})
		if err != nil {
			return err
		}
		if result.Status == search.Infeasible {
			return fmt.Errorf("no plan: %s", result.Reason)
		}
		if span := result.Finish - result.Begin; i == 0 || span < s.BestKnown {
			s.BestKnown, s.Plan = span, result.Types()
		}
	}
	return nil
}
