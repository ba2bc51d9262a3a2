// Package scenario is the planning problems that the benchmarks share.
package scenario

import (
	"encoding/json"
	"fmt"
	"io"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// Scenario is one line of a scenario file. BestKnown and Boss are spans under the classic model.
type Scenario struct {
	ID        string                  `json:"id"`
	Race      game.Race               `json:"race"`
	Stage     string                  `json:"stage"`
	Opening   []game.MetaType         `json:"opening"`
	Goal      map[game.MetaType]int32 `json:"goal"`
	BestKnown int32                   `json:"best_known"`
	Boss      *int32                  `json:"boss_5s"`
	Plan      []game.MetaType         `json:"best_known_plan"`
}

// Read reads a scenario file.
func Read(from io.Reader) (all []Scenario, err error) {
	for lines := json.NewDecoder(from); lines.More(); {
		var s Scenario
		if err := lines.Decode(&s); err != nil {
			return nil, fmt.Errorf("scenario %d: %w", len(all)+1, err)
		}
		all = append(all, s)
	}
	return all, nil
}

// Solve plans the scenario. An impossible goal is an error.
func (s *Scenario) Solve(model sim.Model, objective search.Objective, seed uint32, budget search.Budget) (search.Result, error) {
	request := search.Request{Model: model, From: sim.Start(s.Race), Opening: s.Opening, Objective: objective, Seed: seed}
	for t := range game.All() {
		if s.Goal[t] > 0 {
			request.Goal = append(request.Goal, search.GoalItem{Type: t, Count: s.Goal[t]})
		}
	}
	result, err := search.Plan(&request, budget)
	if err == nil && result.Status == search.Infeasible {
		err = fmt.Errorf("%s has no plan: %s", s.ID, result.Reason)
	}
	return result, err
}

// Best is the best result of several searches, with seeds that nothing else uses.
func (s *Scenario) Best(model sim.Model, objective search.Objective, searches int, work int64) (best search.Result, err error) {
	for i := range searches {
		result, err := s.Solve(model, objective, uint32(1000+i), search.Budget{Work: work})
		if err != nil {
			return best, err
		}
		if i == 0 || result.Cost < best.Cost {
			best = result
		}
	}
	return best, nil
}
