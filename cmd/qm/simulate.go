package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

type simulateOptions struct {
	model  sim.Model
	output output
	versus orderFlag
	lines  bool
}

func simulateCommand() *cobra.Command {
	var o simulateOptions
	cmd := &cobra.Command{
		Use:     "simulate {ORDER | FILE STRATEGY}",
		Aliases: []string{"sim"},
		Short:   "Say when each step of a build order starts",
		Long:    "Say when each step of a build order starts, or which step never can.\n\n" + orderHelp,
		Example: `  qm simulate "8 pylon, 10 gate, 12 gas, 13 core, 15 pylon, 17 dragoon"
  qm simulate "9 pool, 9 ovie, 3 x ling" --versus "9 ovie, 12 pool, 3 x ling" --chart pools.html
  qm simulate examples/strategies.json "Factory Expand"`,
		ValidArgsFunction: completeStrategy(1),
		RunE:              o.run,
	}
	addModelFlag(cmd, &o.model)
	o.output.addFlags(cmd)
	o.versus.add(cmd, "versus", "another `ORDER` to compare with, and to chart beside this one")
	addLinesFlag(cmd, &o.lines)
	return cmd
}

func (o *simulateOptions) run(cmd *cobra.Command, args []string) error {
	if o.lines {
		return serveLines(cmd, args, o.solve)
	}
	s, err := readOperands(cmd, args)
	if err != nil {
		return err
	}
	other, err := o.versus.simulate(cmd, &o.model)
	if err != nil {
		return err
	}
	order, stuck := timeStrategy(&o.model, s)
	reply := answerFor(&order)
	if stuck != nil {
		reply.Error, reply.Finish, order.short = stuck.Error(), nil, true
	} else {
		order.remark("Finishes at %s", moment(order.finish))
		order.compare(other)
	}
	return cmp.Or(o.output.show(cmd, order, newOrderJSON(reply, &order), other), stuck)
}

func answerFor(order *timed) answer {
	return answer{Plan: typesOf(order.steps), Starts: startsOf(order.steps), Finish: new(order.finish)}
}

// orderJSON is what --json prints for a build order.
type orderJSON struct {
	Race game.Race `json:"race"`
	answer
	Steps []stepJSON `json:"steps"`
}

func newOrderJSON(reply answer, order *timed) orderJSON {
	return orderJSON{order.race, reply, stepsJSON(order.steps)}
}

// solve times a line's plan after its opening. With no goal, the finish is the last step's end.
func (o *simulateOptions) solve(p *problem) (answer, error) {
	from := sim.Start(p.race)
	steps, err := sim.Run(&o.model, from, slices.Concat(p.opening, p.plan))
	if err != nil {
		return answer{}, err
	}
	finish := lastEnd(steps)
	if p.goal != (game.Counts{}) {
		var met bool
		if finish, met = sim.Finish(from, steps, &p.goal); !met {
			return answer{}, fmt.Errorf("the plan ends short of %s", shortfall(from, steps, &p.goal))
		}
	}
	if len(p.opening) > 0 {
		finish = max(finish, steps[len(p.opening)-1].Start)
	}
	return answer{Starts: startsOf(steps[len(p.opening):]), Finish: &finish}, nil
}

func shortfall(from *sim.Position, steps []sim.Step, goal *game.Counts) string {
	var names []string
	for t := range game.All() {
		if goal[t] > 0 && sim.FinishOf(from, steps, t, goal[t]) == sim.Never {
			names = append(names, t.String())
		}
	}
	return strings.Join(names, ", ")
}
