package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func run(input string, args ...string) (stdout, stderr string, err error) {
	var out, log strings.Builder
	cmd := rootCommand()
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetIn(strings.NewReader(input))
	cmd.SetOut(&out)
	cmd.SetErr(&log)
	err = cmd.Execute()
	return out.String(), log.String(), err
}

func TestWithoutArgumentsItSpeaksOnlyTheProtocol(t *testing.T) {
	const frame = "1 1 3 0 50 1 200 200\n"
	stdout, stderr, err := run("1\n4 1\n1 5 0 0\n" + frame + frame)
	require.NoError(t, err)
	assert.Equal(t, "HAL-lite default\n0 0 2 \n", stdout)
	assert.Empty(t, stderr)
}

func TestMatchReportsAndItsReplaysCanBeDrawn(t *testing.T) {
	t.Chdir(t.TempDir())
	stdout, stderr, err := run("", "match", "Classic", "exit 1", "-n", "2", "--size", "10", "--replays", "games")
	require.NoError(t, err)
	assert.Regexp(t, `classic +2/2 +100.0% +34.2-100.0% +1.00 +0 `, stdout)
	assert.Regexp(t, `exit 1 +0/2 +0.0% +0.0-65.8% +2.00 +2 `, stdout)
	assert.Contains(t, stderr, "seed 2: exit 1 was ejected in setup")
	assert.Contains(t, stderr, "2 of 2 games played")

	_, _, err = run("", "draw", "games/2.hlt")
	require.NoError(t, err)
	page, err := os.ReadFile("games/2.hlt.html")
	require.NoError(t, err)
	assert.Contains(t, string(page), "HAL-lite classic v exit 1")

	replay, err := os.ReadFile("games/2.hlt")
	require.NoError(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(replay)
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	require.NoError(t, os.WriteFile("2.hlt.gz", packed.Bytes(), 0o600))
	stdout, _, err = run("", "draw", "2.hlt.gz", "-o", "-")
	require.NoError(t, err)
	assert.Equal(t, string(page), stdout)

	_, _, err = run("", "draw", "2.hlt.gz", "-o", "./2.hlt.gz")
	assert.ErrorContains(t, err, "would overwrite the replay")
}

func TestBadArgumentsNameTheirCause(t *testing.T) {
	for args, want := range map[string]string{
		"--style best":                          `unknown style "best"`,
		"mach":                                  "Did you mean this?\n\tmatch",
		"match classic":                         "2 to 6 bots, not 1",
		"match classic classic -n 0":            "games must be 1 to",
		"match classic classic -j 0":            "jobs must be 1 to",
		"match classic classic --size big":      "neither a side",
		"match classic classic --size 40-20":    "sides must rise within 6-80",
		"match classic classic --turn-time -1s": "cannot be negative",
		"draw main.go":                          "main.go: not a Halite I replay",
	} {
		_, _, err := run("", strings.Fields(args)...)
		assert.ErrorContains(t, err, want)
	}
}
