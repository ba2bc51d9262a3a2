// Command quality measures how close the planner comes to its own long searches in a given time,
// for each model and objective. It reads scenarios from standard input.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"time"

	"quartermaster/bench/scenario"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

var budgets = []time.Duration{time.Millisecond, 5 * time.Millisecond, 40 * time.Millisecond}

func main() {
	work := flag.Int64("work", 5_000_000, "work for each of the long searches")
	searches := flag.Int("searches", 2, "how many long searches a scenario gets")
	plot := flag.String("plot", "", "instead, draw the gap to the scenarios' best known spans in this SVG `file`")
	flag.Parse()

	scenarios, err := scenario.Read(os.Stdin)
	if err == nil && *plot != "" {
		err = drawCurve(*plot, scenarios)
	} else if err == nil {
		err = printTable(scenarios, *searches, *work)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func printTable(scenarios []scenario.Scenario, searches int, work int64) error {
	fmt.Println("| Model | Objective | Budget | Cost / long runs | Worst | Span / long runs | Median work |\n|---|---|--:|--:|--:|--:|--:|")
	for _, name := range []string{"classic", "realistic"} {
		model, _ := sim.ParseModel(name)
		for _, objective := range []search.Objective{search.Fastest, search.Economy} {
			best := make([]search.Result, len(scenarios))
			for i := range scenarios {
				var err error
				if best[i], err = scenarios[i].Best(model, objective, searches, work); err != nil {
					return err
				}
			}
			for _, budget := range budgets {
				var costs, spans, done []float64
				for i := range scenarios {
					result, err := scenarios[i].Solve(model, objective, 0, search.Budget{Time: budget})
					if err != nil {
						return err
					}
					costs = append(costs, float64(result.Cost)/float64(best[i].Cost))
					spans = append(spans, float64(result.Finish-result.Begin)/float64(best[i].Finish-best[i].Begin))
					done = append(done, float64(result.Work))
				}
				slices.Sort(done)
				fmt.Printf("| %s | %v | %v | %.3f | %.3f | %.3f | %.0f |\n",
					name, objective, budget, geometricMean(costs), slices.Max(costs), geometricMean(spans), done[len(done)/2])
			}
		}
	}
	return nil
}

func geometricMean(values []float64) float64 {
	var sum float64
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}
