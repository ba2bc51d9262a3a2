package sim_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// replays is the planner's plan for every campaign goal, compiled under one model.
type replays struct {
	plans []plan
	rules []*sim.Rules
	state sim.State
	steps int
}

func newReplays(t testing.TB, model sim.Model) *replays {
	r := new(replays)
	for _, goals := range campaigns {
		for _, goal := range goals {
			request := search.Request{Model: sim.Realistic(), From: sim.Start(raceOf(goal)), Goal: goalOf(goal)}
			result, err := search.Plan(&request, search.Budget{Work: 10_000})
			require.NoError(t, err)
			var steps plan
			for _, step := range result.Steps {
				steps = append(steps, step.Type)
			}
			rules, _ := compile(t, model, request.From, steps)
			r.plans, r.rules, r.steps = append(r.plans, steps), append(r.rules, rules), r.steps+len(steps)
		}
	}
	return r
}

func (r *replays) play(t testing.TB) {
	for i, steps := range r.plans {
		r.rules[i].Reset(&r.state)
		for _, step := range steps {
			if r.state.Do(step) != sim.NoWait {
				t.Fatalf("plan %d is stuck at %v", i, step)
			}
		}
	}
}

func TestStepsDoNotAllocate(t *testing.T) {
	for _, model := range []sim.Model{sim.Classic(), sim.Realistic()} {
		r := newReplays(t, model)
		assert.Zero(t, testing.AllocsPerRun(3, func() { r.play(t) }))
	}
}

// BenchmarkStep plays the same plans under both models by turns, so that a busy machine slows both alike.
func BenchmarkStep(b *testing.B) {
	models := [...]*replays{newReplays(b, sim.Classic()), newReplays(b, sim.Realistic())}
	var spent [len(models)]time.Duration
	for b.Loop() {
		for i, r := range models {
			began := time.Now()
			r.play(b)
			spent[i] += time.Since(began)
		}
	}
	steps := float64(b.N * models[0].steps)
	b.ReportMetric(float64(spent[0])/steps, "classic-ns/step")
	b.ReportMetric(float64(spent[1])/steps, "realistic-ns/step")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
}
