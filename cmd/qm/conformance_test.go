//go:build conformance

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestConformanceOptimizeKeepsItsPromiseOnRealOpenings(t *testing.T) {
	require.NotEmpty(t, os.Getenv("QM_DATA"))
	var playable, faster int
	for _, name := range []string{"akbot.json", "bluebluesky.json", "commandcenter.txt", "steamhammer-1.2.2.json", "ualbertabot.txt", "volasbot.json"} {
		file := filepath.Join(os.Getenv("QM_DATA"), "configs", name)
		for _, report := range replies(t, qm("check", file, "--json").out) {
			if report.OK {
				playable++
				faster += int(min(assertOptimizes(t, file, report.Name), 1))
			}
		}
	}
	t.Logf("%d of %d playable openings are made faster", faster, playable)
	assert.Greater(t, faster, 200)
}
