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
				best, err := s.Best(sim.Classic(), search.Fastest, *searches, *work)
				if err != nil {
					log.Fatal(err)
				}
				s.BestKnown, s.Plan = best.Finish-best.Begin, best.Types()
				if err := out.Encode(s); err != nil {
					log.Fatal(err)
				}
			}
		}
	}
}
