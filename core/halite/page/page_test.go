package page

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/halite"
	"quartermaster/core/halite/internal/sketch"
)

func TestPageHoldsTheGameAndKeepsNamesAsText(t *testing.T) {
	m, f := sketch.Board("a9 b3")
	var out strings.Builder
	require.NoError(t, Write(&out, &halite.Replay{Map: m, Names: []string{"</script><img>", "b"}, Frames: []halite.Frame{f}}))
	assert.Contains(t, out.String(), `"frames":["AQIJAw=="]`)
	assert.Contains(t, out.String(), "<td>&lt;/script&gt;&lt;img&gt;<td>")
	assert.NotContains(t, out.String(), "<img>")
	assert.NotRegexp(t, `src=|href=|url\(`, out.String(), "the page loads nothing")
}
