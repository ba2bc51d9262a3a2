package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

const (
	maxLineBytes = 1 << 20
	requestForm  = `a request looks like {"race":"Zerg","opening":["Drone"],"goal":{"Zergling":6}}`
)

// question is one line of the --jsonl protocol.
type question struct {
	ID      json.RawMessage  `json:"id"`
	Race    string           `json:"race"`
	Opening []string         `json:"opening"`
	Goal    map[string]int32 `json:"goal"`
	Plan    []string         `json:"plan"`
}

// problem is a question with its names looked up.
type problem struct {
	asked         time.Time
	race          game.Race
	opening, plan []game.MetaType
	goal          game.Counts
}

// answer is the reply to a question, and the core of what --json prints.
type answer struct {
	ID         json.RawMessage `json:"id,omitempty"`
	Error      string          `json:"error,omitempty"`
	Status     string          `json:"status,omitempty"`
	Plan       []game.MetaType `json:"plan,omitzero"`
	Starts     []int32         `json:"starts,omitzero"`
	Finish     *int32          `json:"finish,omitempty"`
	LowerBound *int32          `json:"lower_bound,omitempty"`
	Work       *int64          `json:"work,omitempty"`
	ArmyValue  *int32          `json:"army_value,omitempty"`
}

func addLinesFlag(cmd *cobra.Command, on *bool, excluded ...string) {
	cmd.Flags().BoolVar(on, "jsonl", false, "answer each line of JSON on standard input with one line of JSON")
	for _, other := range append(excluded, "format", "chart", "versus") {
		cmd.MarkFlagsMutuallyExclusive("jsonl", other)
	}
}

// serveLines answers every line as soon as it arrives, and goes on after a bad one.
func serveLines(cmd *cobra.Command, args []string, solve func(*problem) (answer, error)) error {
	if len(args) > 0 {
		return errors.New("--jsonl reads standard input and takes no arguments")
	}
	in := bufio.NewReaderSize(transform.NewReader(cmd.InOrStdin(), unicode.BOMOverride(transform.Nop)), maxLineBytes+len("\n"))
	out := json.NewEncoder(cmd.OutOrStdout())
	for {
		line, err := in.ReadSlice('\n')
		var reply answer
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			for errors.Is(err, bufio.ErrBufferFull) {
				_, err = in.ReadSlice('\n')
			}
			reply.Error = fmt.Sprintf("the line is longer than %d bytes", maxLineBytes)
		case len(bytes.TrimSpace(line)) > 0:
			reply = answerLine(line, solve)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		default:
			continue
		}
		if err := out.Encode(&reply); err != nil {
			return err
		}
	}
}

func answerLine(line []byte, solve func(*problem) (answer, error)) (reply answer) {
	p := problem{asked: time.Now()}
	var q question
	err := json.Unmarshal(line, &q)
	if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) {
		err = fmt.Errorf("unexpected %.40s in the %s; %s", wrong.Value, cmp.Or(wrong.Field, "line"), requestForm)
	} else if err == nil && q.Race == "" {
		err = errors.New("the race is missing; " + requestForm)
	}
	if err == nil {
		err = q.resolve(&p)
	}
	if err == nil {
		reply, err = solve(&p)
	}
	if err != nil {
		reply.Error = err.Error()
	}
	reply.ID = q.ID
	return reply
}

func (q *question) resolve(p *problem) (err error) {
	if p.race, err = game.ParseRace(q.Race); err != nil {
		return err
	}
	if p.opening, err = parseAll(q.Opening, game.Parse); err != nil {
		return fmt.Errorf("opening: %w", err)
	}
	if p.plan, err = parseAll(q.Plan, game.Parse); err != nil {
		return fmt.Errorf("plan: %w", err)
	}
	for name, count := range q.Goal {
		t, err := game.Parse(name)
		if err != nil {
			return fmt.Errorf("goal: %w", err)
		}
		if count < 0 {
			return fmt.Errorf("goal: %s has a negative count", t)
		}
		p.goal[t] = max(p.goal[t], count)
	}
	return nil
}

func parseAll(names []string, parse func(string) (game.MetaType, error)) (types []game.MetaType, err error) {
	types = make([]game.MetaType, len(names))
	for i, name := range names {
		if types[i], err = parse(name); err != nil {
			return nil, err
		}
	}
	return types, nil
}

func typesOf(steps []sim.Step) []game.MetaType {
	return each(steps, func(s sim.Step) game.MetaType { return s.Type })
}

func startsOf(steps []sim.Step) []int32 {
	return each(steps, func(s sim.Step) int32 { return s.Start })
}

// each maps a slice. The result is never nil, so that JSON shows an empty list.
func each[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}
