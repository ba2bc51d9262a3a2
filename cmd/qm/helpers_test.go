package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
)

const examples = repository + "/examples/strategies.json"

type outcome struct {
	code     int
	out, err string
}

func invoke(ctx context.Context, stdin string, args ...string) outcome {
	var out, err bytes.Buffer
	code := run(ctx, args, strings.NewReader(stdin), &out, &err)
	return outcome{code, out.String(), err.String()}
}

func qm(args ...string) outcome { return invoke(context.Background(), "", args...) }

// reply is the parts of any command's JSON that the tests look at.
type reply struct {
	ID                        any
	Error, Status, Name, Kind string
	Plan                      []game.MetaType
	Starts                    []int32
	Finish, Saved, Frame      int32
	ArmyValue                 int32 `json:"army_value"`
	OK, Truncated             bool
	Entries                   []string
	Goal                      []itemJSON
	Steps                     []stepJSON
}

func replies(t *testing.T, text string) (all []reply) {
	for line := range strings.Lines(text) {
		var r reply
		require.NoError(t, json.Unmarshal([]byte(line), &r), line)
		all = append(all, r)
	}
	return all
}

// succeed runs a command that prints one line of JSON.
func succeed(t *testing.T, args ...string) reply {
	t.Helper()
	o := qm(append(args, "--json")...)
	require.Zero(t, o.code, o.err)
	all := replies(t, o.out)
	require.Len(t, all, 1)
	return all[0]
}

// quickPlan plans with little work, from arguments that spaces separate and any that hold spaces.
func quickPlan(t *testing.T, words string, more ...string) reply {
	t.Helper()
	return succeed(t, append(strings.Fields("plan --work 100k "+words), more...)...)
}

func (r reply) counts() (counts game.Counts) {
	for _, t := range r.Plan {
		counts[t]++
	}
	return counts
}

func save(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}
