package strategy

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"quartermaster/core/game"
)

// Problem is a fault at a place in a strategy file.
type Problem struct {
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"` // from 1; 0 for the whole file
	Strategy string `json:"strategy,omitempty"`
	Entry    int    `json:"entry,omitempty"` // the position in OpeningBuildOrder, from 1; 0 for none
	Message  string `json:"message"`
}

// Error writes the problem as compilers do, such as `bot.json:12: 9Pool, entry 3: unknown type "dron"`.
func (p Problem) Error() string {
	var text strings.Builder
	switch {
	case p.File != "" && p.Line > 0:
		fmt.Fprintf(&text, "%s:%d: ", p.File, p.Line)
	case p.File != "":
		fmt.Fprintf(&text, "%s: ", p.File)
	case p.Line > 0:
		fmt.Fprintf(&text, "line %d: ", p.Line)
	}
	switch {
	case p.Strategy != "" && p.Entry > 0:
		fmt.Fprintf(&text, "%s, entry %d: ", p.Strategy, p.Entry)
	case p.Strategy != "":
		fmt.Fprintf(&text, "%s: ", p.Strategy)
	}
	return text.String() + p.Message
}

// quote shows a user's text in a message, cut short if it is long.
func quote(text string) string { return fmt.Sprintf("%.*q", game.MaxNameLength, text) }

// nearest finds the candidate that is fewest edits from a name, if any is within limit.
func nearest(name string, candidates []string, limit int) (best string, found bool) {
	key := game.Fold(name)
	for _, candidate := range candidates {
		other := game.Fold(candidate)
		if max(len(key), len(other)) > game.MaxNameLength || max(len(key)-len(other), len(other)-len(key)) > limit {
			continue
		}
		if distance := levenshtein.ComputeDistance(key, other); distance <= limit {
			best, found, limit = candidate, true, distance-1
		}
	}
	return best, found
}

// didYouMean is the end of a message about an unknown name, or nothing if no candidate is near.
func didYouMean(name string, candidates []string) string {
	if best, ok := nearest(name, candidates, max(2, len(name)/2)); ok {
		return "; did you mean " + quote(best) + "?"
	}
	return ""
}
