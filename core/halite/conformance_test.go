//go:build conformance

package halite

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestConformanceOfficialReplays(t *testing.T) {
	turns := 0
	for name, ranking := range map[string][]uint8{
		"2p-20x20-s3": {2, 1}, "2p-20x20-s15": {2, 1}, "3p-21x21-s11": {2, 3, 1},
		"4p-20x16-s12": {2, 1, 3, 4}, "4p-8x8-s5": {3, 1, 4, 2}, "6p-24x24-s14": {6, 2, 1, 4, 3, 5},
	} {
		packed, err := os.ReadFile(filepath.Join(os.Getenv("QM_DATA"), "halite-replays", name+".hlt.gz"))
		require.NoError(t, err)
		unpacker, err := gzip.NewReader(bytes.NewReader(packed))
		require.NoError(t, err)
		official, err := io.ReadAll(unpacker)
		require.NoError(t, err)
		replay, err := ReadReplay(bytes.NewReader(official))
		require.NoError(t, err)

		game := NewGame(replay.Map, replay.Frames[0], len(replay.Names))
		for turn, moves := range replay.Moves {
			require.False(t, game.Over(), "%s ends early, on turn %d", name, turn)
			game.Step(moves)
			require.Equal(t, replay.Frames[turn+1], game.Frame, "%s, turn %d", name, turn+1)
			turns++
		}
		require.True(t, game.Over(), name)
		require.Equal(t, ranking, game.Ranking(), name)

		var ours bytes.Buffer
		require.NoError(t, replay.Write(&ours))
		require.JSONEq(t, string(official), ours.String(), name)
	}
	require.Equal(t, 919, turns)
}
