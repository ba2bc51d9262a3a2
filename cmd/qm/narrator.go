package main

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/sim"
)

// narrator tells what a production manager does, in a game or in a replay.
type narrator struct {
	json, quiet bool
	explainAt   *int32 // nil once it is done
	// The story is held back so that it does not run into the progress bar.
	story bytes.Buffer
}

func (n *narrator) addFlags(cmd *cobra.Command) {
	parse := func(text string) (*int32, error) {
		frame, err := game.ParseClock(text)
		return &frame, err
	}
	addFlag(cmd, &n.explainAt, parse, "explain", "", "say why each queued item waits at a `clock` time or frame")
	cmd.Flags().BoolVarP(&n.quiet, "quiet", "q", false, "leave out the timeline")
	addJSONFlag(cmd, &n.json)
}

func (n *narrator) say(text string, asJSON any) {
	if n.json {
		must(json.NewEncoder(&n.story).Encode(asJSON))
	} else {
		fmt.Fprintln(&n.story, text)
	}
}

// eventJSON is a line of a timeline.
type eventJSON struct {
	Kind        production.EventKind `json:"kind"`
	Frame       int32                `json:"frame"`
	Type        game.MetaType        `json:"type,omitzero"`
	Text        string               `json:"text"`
	Minerals    int32                `json:"minerals"`
	Gas         int32                `json:"gas"`
	SupplyUsed  int32                `json:"supply_used"`
	SupplyTotal int32                `json:"supply_total"`
}

func (n *narrator) tell(e play.Entry) {
	if !n.quiet {
		n.say(e.String(), eventJSON{e.Kind, e.Frame, e.Type, e.Event.String(), e.Minerals, e.Gas, e.SupplyUsed, e.SupplyTotal})
	}
}

type waitJSON struct {
	Kind   string            `json:"kind"`
	Frame  int32             `json:"frame"`
	Type   game.MetaType     `json:"type,omitzero"`
	Text   string            `json:"text"`
	Reason production.Reason `json:"reason"`
	Start  *int32            `json:"start"`
}

// explain says why each item waits, if the frame asked for has come.
func (n *narrator) explain(frame int32, manager *production.Manager) {
	if n.explainAt == nil || frame < *n.explainAt {
		return
	}
	n.explainAt = nil
	waiting := manager.Explain()
	if !n.json {
		fmt.Fprintf(&n.story, "%5s  %s in the queue\n", game.Clock(frame), counted(len(waiting), "item"))
	}
	for _, e := range waiting {
		asJSON := waitJSON{Kind: "wait", Frame: frame, Type: e.Type, Text: e.String(), Reason: e.Reason}
		if e.Start != sim.Never {
			asJSON.Start = &e.Start
		}
		n.say("         "+e.String(), asJSON)
	}
}

// flush prints what has been told so far.
func (n *narrator) flush(cmd *cobra.Command) error {
	_, err := n.story.WriteTo(cmd.OutOrStdout())
	return err
}

// conclude prints the rest of the story and its summary.
func (n *narrator) conclude(cmd *cobra.Command, summary string, asJSON any) error {
	if n.explainAt != nil {
		cmd.PrintErrf("%s: nothing to explain, as the game ends before %s\n", cmd.CommandPath(), game.Clock(*n.explainAt))
	}
	n.say(summary, asJSON)
	return n.flush(cmd)
}
