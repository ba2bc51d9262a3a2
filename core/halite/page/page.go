// Package page draws a replay as one self-contained web page.
package page

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"quartermaster/core/halite"
)

//go:embed page.html
var source string

var page = template.Must(template.New("page").Parse(source))

// Write writes the page.
func Write(w io.Writer, r *halite.Replay) error {
	var frames [][]byte // owners then strengths; bytes reach the script as base64
	for _, f := range r.Frames {
		frames = append(frames, slices.Concat(f.Owner, f.Strength))
	}
	return page.Execute(w, map[string]any{
		"width": r.Map.Width, "height": r.Map.Height, "names": r.Names,
		"production": r.Map.Production, "frames": frames,
	})
}
