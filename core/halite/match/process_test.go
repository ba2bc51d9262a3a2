//go:build unix

package match

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/internal/sketch"
)

const greet = "read a; read b; read c; read d; echo 'a name that is well over thirty bytes'; "

func playCommand(t *testing.T, command string, clock Clock) (Standing, *halite.Replay) {
	m, f := sketch.Corridor("a9 0 # b9")
	standings, replay, err := Play(t.Context(), m, f, []Entrant{Command(command), Builtin(idle)}, clock)
	require.NoError(t, err)
	return standings[0], replay
}

func TestCommandOrdersOnlyItsOwnPieces(t *testing.T) {
	standing, replay := playCommand(t, greet+`while read m; do printf '0 0 2 3 0 2\r\n'; done`, Clock{})
	require.NoError(t, standing.Ejection)
	assert.Equal(t, 1, standing.Rank)
	assert.Equal(t, "E...", sketch.Letters(replay.Moves[0], 4))
	assert.Equal(t, "a name that is well over thirt", replay.Names[0])
}

func TestMisbehavingCommandsAreEjected(t *testing.T) {
	for _, c := range []struct {
		command string
		clock   Clock
		want    string
	}{
		{"exit 3", Clock{}, "in setup: it exited"},
		{"./no-such-bot", Clock{}, "no-such-bot"},
		{"sleep 60", Clock{Setup: time.Millisecond}, "in setup: it gave no answer within 1ms"},
		{greet + "sleep 60", Clock{Turn: time.Millisecond}, "on turn 1: it gave no answer"},
		{greet + "read m; echo; read m", Clock{}, "on turn 2: it exited"},
		{greet + "read m; echo 0 0 north", Clock{}, `"north" is not a whole number`},
		{greet + "read m; echo debug >&2; sleep 60", Clock{}, `it sent "debug"`},
		{greet + "cat /dev/zero", Clock{}, "a line is longer than"},
	} {
		standing, replay := playCommand(t, c.command, c.clock)
		assert.ErrorContains(t, standing.Ejection, c.want)
		assert.Equal(t, 2, standing.Rank)
		assert.NotContains(t, replay.Frames[len(replay.Frames)-1].Owner, uint8(1))
	}
}

func TestCancellingKillsACommandAndItsChildren(t *testing.T) {
	// The pipe ends only when the child that holds it is gone.
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		pipe, err := os.Open(path)
		cancel()
		if err == nil {
			_, _ = io.Copy(io.Discard, pipe)
			err = pipe.Close()
		}
		ended <- err
	}()
	m, f := sketch.Corridor("a9 # b9")
	_, _, err := Play(ctx, m, f, []Entrant{Command("sleep 3600 >'" + path + "' & wait"), Builtin(idle)}, Clock{})
	assert.ErrorIs(t, err, context.Canceled)
	assert.NoError(t, <-ended)
}
