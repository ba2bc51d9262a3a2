package halite_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/classic"
	"quartermaster/core/halite/internal/sketch"
	"quartermaster/core/halite/modern"
)

const (
	header  = "1\n3 2\n1 2 3 4 5 6 \n"
	mapLine = "1 1 4 0 1 2 90 1 200 200 200 9 \n"
)

func serve(input string, style halite.Style) (string, error) {
	var out strings.Builder
	err := halite.Serve(strings.NewReader(input), &out, style)
	return out.String(), err
}

func TestSetupIsWrittenAsTheOfficialEnvironmentWritesIt(t *testing.T) {
	m, f := sketch.Board("a90/1 1/2 200/3", "200/4 200/5 b9/6")
	assert.Equal(t, header+mapLine, string(halite.AppendSetup(nil, halite.Setup{Me: 1, Map: m, Start: f})))
}

func TestBotAnswersWithItsNameThenALinePerTurn(t *testing.T) {
	clean := header + mapLine + mapLine + mapLine
	for _, input := range []string{
		clean, "\uFEFF" + clean, strings.TrimSpace(clean), strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\n\n"), strings.ReplaceAll(clean, " ", " \t"),
	} {
		out, err := serve(input, classic.Style)
		require.NoError(t, err)
		assert.Equal(t, "HAL-lite classic\n0 0 2 \n0 0 2 \n", out)
	}
}

var malformed = map[string]string{
	"":                              "line 1 (the player number): the input ends here",
	"hello\n":                       `"hello" is not a whole number`,
	"7\n":                           "want one number from 1 to 6",
	"1\n3\n":                        "line 2 (width and height): want 2 numbers",
	"1\n81 2\n":                     "sides must be 1 to 80",
	"1\n18446744073709551617 2\n":   "sides must be 1 to 80",
	"1\n3 2\n1 2\n":                 "got 2 production values for 6 squares",
	header + "5 0\n":                "the owners cover only 5 of 6",
	header + "7 0\n":                "overshoots",
	header + "6 9\n":                "owner 9 is above 6",
	header + "6 0 1 1 1 1 1 256\n":  "strength 256 is above 255",
	header + mapLine + "6 0 -1 1\n": `line 5 (the map): "-1" is not a whole number`,
}

func TestMalformedInputNamesItsCause(t *testing.T) {
	for input, want := range malformed {
		_, err := serve(input, classic.Style)
		assert.ErrorContains(t, err, want)
	}
	_, err := serve(strings.Repeat("1", halite.MaxLine+1), classic.Style)
	assert.ErrorContains(t, err, "longer than")
}

func TestOrdersAreReadAsTheOfficialEnvironmentReadsThem(t *testing.T) {
	m, _ := sketch.Board("0 0 0")
	for line, want := range map[string]halite.Moves{
		"":                  {0, 0, 0},
		" 0 0 1  2 0 4 ":    {1, 0, 4},
		"0 0 1 0 0 2":       {2, 0, 0},
		"0 0 1 3 0 1 1 0 1": {1, 0, 0},
		"0 0 9 1 0 258 2 0": {9, 2, 0},
	} {
		moves, err := halite.ParseMoves([]byte(line), m)
		require.NoError(t, err)
		assert.Equal(t, want, moves, line)
	}
	for _, line := range []string{"0 0 -1", "0\t0 1", "3 0 1 oops"} {
		_, err := halite.ParseMoves([]byte(line), m)
		assert.Error(t, err, line)
	}
}

func FuzzServe(f *testing.F) {
	f.Add(header + mapLine + mapLine)
	f.Add("1\n1 1\n0\n1 1 0\n1 1 255\n1 0 0\n1 2 3\n")
	f.Add("2\n2 2\n255 0 9 1\n4 0 1 2 3 4\n1 2 1 1 1 0 1 6 255 255 0 255\n")
	for input := range malformed {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, style := range []halite.Style{classic.Style, modern.Style} {
			out, _ := serve(input, style)
			require.Regexp(t, `^(HAL-lite \w+\n(( |(\d+ \d+ [1-4] )+)\n)*)?$`, out)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	for _, line := range []string{"", "0 0 1 2 1 4", "1 1 300 9 9 9", "x"} {
		f.Add([]byte(line))
	}
	m, _ := sketch.Board("0 0 0", "0 0 0")
	f.Fuzz(func(t *testing.T, line []byte) {
		moves, err := halite.ParseMoves(line, m)
		require.Equal(t, len(bytes.Trim(line, "0123456789 ")) > 0, err != nil)
		if err == nil {
			again, err := halite.ParseMoves(bytes.TrimSpace(halite.AppendMoves(nil, m, moves)), m)
			require.NoError(t, err)
			require.Equal(t, moves, again)
		}
	})
}

const replayText = `{"version":11,"width":2,"height":1,"num_players":2,"num_frames":2,"player_names":["a","b"],
"productions":[[1,2]],"frames":[[[[1,9],[2,3]]],[[[0,0],[1,4]]]],"moves":[[[2,0]]]}`

func TestReplaysSurviveReadingAndWriting(t *testing.T) {
	replay, err := halite.ReadReplay(strings.NewReader("\uFEFF" + replayText))
	require.NoError(t, err)
	var out strings.Builder
	require.NoError(t, replay.Write(&out))
	assert.JSONEq(t, replayText, out.String())
}

func TestBrokenReplaysNameTheirFault(t *testing.T) {
	for _, c := range [][3]string{
		{`{`, `[`, "not a Halite I replay"},
		{`:11`, `:31`, "version 31"},
		{`"width":2`, `"width":3`, "productions: want 1 rows of 3"},
		{`"num_frames":2`, `"num_frames":3`, "num_frames is 3"},
		{`"a",`, ``, "1 player_names for 2"},
		{`[1,4]`, `[3,4]`, "frame 1: [3 4] at x=1, y=0 is out of range"},
		{`[2,0]`, `[256,0]`, "moves 0: 256 at"},
	} {
		_, err := halite.ReadReplay(strings.NewReader(strings.Replace(replayText, c[0], c[1], 1)))
		assert.ErrorContains(t, err, c[2])
	}
	_, err := halite.ReadReplay(bytes.NewReader(make([]byte, halite.MaxReplayBytes+1)))
	assert.ErrorContains(t, err, "larger than 64 MiB")
}

func FuzzReadReplay(f *testing.F) {
	f.Add(replayText)
	f.Add(`{"version":11,"frames":[null]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if replay, err := halite.ReadReplay(strings.NewReader(text)); err == nil {
			require.Len(t, replay.Moves, len(replay.Frames)-1)
			require.NoError(t, replay.Write(io.Discard))
		}
	})
}
