package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/notation"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

type planOptions struct {
	request                      search.Request // what the flags alone decide
	caps, units                  []string
	opening, warm, enemy, versus orderFlag
	budget                       budget
	output                       output
	lines                        bool
}

func planCommand() *cobra.Command {
	var o planOptions
	cmd := &cobra.Command{
		Use:   "plan [RACE] GOAL...",
		Short: "Find a build order that reaches a goal",
		Long: `Find a build order that reaches a goal. The planner adds the workers, supply, producers,
gas and expansions.

A GOAL is TYPE=COUNT, a total or an upgrade's level; TYPE alone means one. "by CLOCK" after
an item sets its deadline, and the items before a "then" have priority over those after it.

Objectives:
  economy    reach the goal early while the bases keep making workers
  fastest    reach the goal as early as possible, whatever it leaves behind
  army       have the most army value at --horizon, made of --units
  army-area  have the most army value summed over the time up to --horizon

` + orderHelp,
		Example: `  qm plan protoss dragoon=12 observer=1
  qm plan terran goliath=4 by 6:00 then tank=4 siege_mode
  qm plan zerg mutalisk=9 --opening "9 ovie, 12 hatch, 11 pool" --chart mutas.html
  qm plan protoss --objective army --units zealot,dragoon --horizon 6:00`,
		ValidArgsFunction: completeGoal,
		RunE:              o.run,
	}
	flags, r := cmd.Flags(), &o.request
	addFlag(cmd, &r.Objective, search.ParseObjective, "objective", "economy", "what to aim for: a `name` from the list above",
		"economy", "fastest", "army", "army-area")
	addModelFlag(cmd, &r.Model)
	o.opening.add(cmd, "opening", "an `ORDER` to play first, as it is")
	flags.StringSliceVar(&o.caps, "cap", nil, "have at most so many, as `TYPE=COUNT`,...")
	flags.BoolVar(&r.Limits.NoExpansion, "no-expansion", false, "take no base that the goal does not need")
	addFlag(cmd, &r.Limits.ReserveMinerals, parseCount, "reserve-minerals", "", "`amount` of minerals to leave unspent")
	addFlag(cmd, &r.Limits.ReserveGas, parseCount, "reserve-gas", "", "`amount` of gas to leave unspent")
	addClockFlag(cmd, &r.Horizon, "horizon", "", "army: the `clock` time or frame at which it counts")
	flags.StringSliceVar(&o.units, "units", nil, "army: the `TYPE`s that it may be made of")
	o.enemy.add(cmd, "enemy", "army: the enemy's `ORDER`, to find the best response to")
	o.budget.addFlags(cmd)
	o.warm.add(cmd, "warm", "an earlier plan's `ORDER`, to start the search from")
	o.output.addFlags(cmd)
	o.versus.add(cmd, "versus", "an `ORDER` to compare the plan with, and to chart beside it")
	addLinesFlag(cmd, &o.lines, "opening", "warm")
	completeFlag(cmd, "cap", completeList("="))
	completeFlag(cmd, "units", completeList(""))
	return cmd
}

func (o *planOptions) run(cmd *cobra.Command, args []string) error {
	if army := isArmy(o.request.Objective); army && (o.request.Horizon == 0 || len(o.units) == 0) {
		return errors.New("an army objective needs --horizon and --units, as in --horizon 6:00 --units zealot,dragoon")
	} else if !army && (o.request.Horizon > 0 || len(o.units) > 0 || o.enemy.argument != "") {
		return errors.New("--horizon, --units and --enemy go with --objective army or army-area")
	}
	enemy, err := o.enemy.simulate(cmd, &o.request.Model)
	if err != nil {
		return err
	}
	if enemy != nil {
		o.request.Enemy = enemy.steps
	}
	if o.lines {
		return serveLines(cmd, args, o.solver())
	}
	request, err := o.read(cmd, goalWords(args))
	if err != nil {
		return err
	}
	other, err := o.versus.simulate(cmd, &request.Model)
	if err != nil {
		return err
	}
	result, stopped := o.budget.search(cmd, request, nil)
	if stopped != nil && !errors.Is(stopped, errInterrupted) {
		return stopped
	}
	return cmp.Or(o.show(cmd, request, &result, other), stopped)
}

// newRequest is the flags' request for a race.
func (o *planOptions) newRequest(race game.Race) (_ *search.Request, err error) {
	r := o.request
	r.From, r.Seed = sim.Start(race), o.budget.seed
	if r.Limits.Caps, err = parseCaps(race, o.caps); err != nil {
		return nil, fmt.Errorf("--cap: %w", err)
	}
	r.Units, err = parseAll(o.units, func(name string) (game.MetaType, error) { return notation.ParseType(race, name) })
	if err != nil {
		return nil, fmt.Errorf("--units: %w", err)
	}
	return &r, nil
}

// read is the request that the command line makes.
func (o *planOptions) read(cmd *cobra.Command, words []string) (*search.Request, error) {
	race, words, err := takeRace(words, o.units)
	if len(words) == 0 && len(o.units) == 0 {
		return nil, usageError(cmd)
	}
	if err != nil {
		return nil, err
	}
	r, err := o.newRequest(race)
	if err != nil {
		return nil, err
	}
	if r.Goal, err = parseGoal(race, words); err != nil {
		return nil, err
	}
	if len(r.Goal) == 0 && len(r.Units) == 0 {
		return nil, errors.New("the goal is empty")
	}
	if r.Opening, err = o.opening.types(cmd, &r.Model, race); err != nil {
		return nil, err
	}
	// A hint is followed as far as it fits, so it need not play.
	if r.Hint, err = o.warm.types(cmd, &r.Model, race); err != nil && !errors.As(err, new(verdict)) {
		return nil, err
	}
	// A printed plan begins with its opening.
	if len(r.Hint) >= len(r.Opening) && slices.Equal(r.Hint[:len(r.Opening)], r.Opening) {
		r.Hint = r.Hint[len(r.Opening):]
	}
	return r, nil
}

// solver answers lines with one planner, whose memory it reuses.
func (o *planOptions) solver() func(*problem) (answer, error) {
	var planner search.Planner
	return func(p *problem) (answer, error) {
		r, err := o.newRequest(p.race)
		if err != nil {
			return answer{}, err
		}
		r.Opening = p.opening
		for t := range game.All() {
			if p.goal[t] > 0 {
				r.Goal = append(r.Goal, search.GoalItem{Type: t, Count: p.goal[t]})
			}
		}
		if err := planner.Start(r); err != nil {
			return answer{}, err
		}
		o.budget.spend(&planner, p.asked, func(float64) bool { return true })
		result := planner.Result()
		return answerOf(r, &result), nil
	}
}

func answerOf(request *search.Request, result *search.Result) answer {
	reply := answer{Status: result.Status.String()}
	if result.Status == search.Infeasible {
		reply.Error = result.Reason
		return reply
	}
	reply.Plan, reply.Starts = typesOf(result.Steps), startsOf(result.Steps)
	reply.Finish, reply.LowerBound, reply.Work = &result.Finish, &result.LowerBound, &result.Work
	if isArmy(request.Objective) {
		reply.ArmyValue = &result.ArmyValue
	}
	return reply
}
