package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

type planJSON struct {
	orderJSON
	Goal []itemJSON `json:"goal"`
}

type itemJSON struct {
	Type     game.MetaType `json:"type"`
	Count    int32         `json:"count"`
	Priority int32         `json:"priority"`
	Deadline int32         `json:"deadline,omitempty"`
	Finish   int32         `json:"finish"`
	Late     int32         `json:"late"`
}

// show prints the plan after its opening, so that the whole can be read back or pasted.
func (o *planOptions) show(cmd *cobra.Command, request *search.Request, result *search.Result, other *timed) error {
	reply := answerOf(request, result)
	if result.Status == search.Infeasible {
		impossible := no("the goal is impossible: %s", result.Reason)
		if o.output.json {
			return cmp.Or(printJSON(cmd, reply), impossible)
		}
		return impossible
	}
	opening, err := sim.Run(&request.Model, request.From, request.Opening)
	if err != nil {
		return err
	}
	order := timed{title: planTitle(request), race: request.From.Race, steps: append(opening, result.Steps...), finish: result.Finish}
	order.remarks = planRemarks(request, result)
	if other != nil && !isArmy(request.Objective) {
		finish, met := sim.Finish(sim.Start(other.race), other.steps, new(request.Goal.Counts()))
		if met {
			other.finish = finish
			order.compare(other)
		} else {
			other.short = true
			order.remark("The other order does not reach the goal")
		}
	}
	items := each(result.Items, func(i search.ItemResult) itemJSON {
		return itemJSON{i.Type, i.Count, i.Priority, i.Deadline, i.Finish, i.Late}
	})
	return cmp.Or(o.output.show(cmd, order, planJSON{newOrderJSON(reply, &order), items}, other), missedDeadlines(result))
}

func planRemarks(request *search.Request, result *search.Result) (remarks []string) {
	for _, item := range result.Items {
		remark := fmt.Sprintf("%s at %s", describeItem(item.GoalItem), game.Clock(item.Finish))
		if item.Late > 0 {
			remark += fmt.Sprintf(", %s late for %s", duration(item.Late), game.Clock(item.Deadline))
		} else if item.Deadline > 0 {
			remark += ", in time for " + game.Clock(item.Deadline)
		}
		if len(result.Items) > 1 || item.Deadline > 0 {
			remarks = append(remarks, remark)
		}
	}
	switch {
	case isArmy(request.Objective):
		return append(remarks, fmt.Sprintf("Army value %d at %s", result.ArmyValue, moment(request.Horizon)))
	case result.Status == search.Optimal:
		return append(remarks, fmt.Sprintf("Finishes at %s, proven optimal", moment(result.Finish)))
	}
	return append(remarks, fmt.Sprintf("Finishes at %s; no plan can before %s", moment(result.Finish), game.Clock(result.LowerBound)))
}

func missedDeadlines(result *search.Result) error {
	var late []string
	for _, item := range result.Items {
		if item.Late > 0 {
			late = append(late, describeItem(item.GoalItem))
		}
	}
	if late == nil {
		return nil
	}
	return no("the best plan found is late with %s", strings.Join(late, ", "))
}

func planTitle(request *search.Request) string {
	if isArmy(request.Objective) {
		return fmt.Sprintf("%s army by %s", request.From.Race, game.Clock(request.Horizon))
	}
	return strings.Join(each(request.Goal, describeItem), ", ")
}
