package check

import (
	"fmt"
	"strconv"
	"strings"

	"quartermaster/core/game"
)

// subject names a step of the draft within its entry, such as "Zergling 7 of 30".
func (d *doctor) subject(i int) string {
	step, origin := &d.draft.steps[i], d.draft.origins[i]
	if step.Type == game.None {
		return strconv.Quote(step.Command.Text)
	}
	if step.Implied && i+1 < len(d.draft.steps) {
		return d.subject(i + 1)
	}
	place, count := 0, 0
	for j, other := range d.strategy.Opening {
		if step.Entry > 0 && other.Entry == step.Entry && other.Type == step.Type {
			if count++; j == origin {
				place = count
			}
		}
	}
	if count > 1 {
		return fmt.Sprintf("%s %d of %d", step.Type.Label(), place, count)
	}
	return step.Type.Label()
}

// name says which step of the draft is meant, such as "Zergling 7 of 30 (entry 3)".
func (d *doctor) name(i int) string {
	switch entry, origin := d.draft.steps[i].Entry, d.draft.origins[i]; {
	case origin == added:
		return "the new " + d.subject(i)
	case entry > 0:
		return fmt.Sprintf("%s (entry %d)", d.subject(i), entry)
	default:
		return fmt.Sprintf("%s (step %d)", d.subject(i), origin+1)
	}
}

func withArticle(t game.MetaType) string {
	switch label := t.Label(); {
	case t.Kind() != game.UnitKind:
		return label
	case t == game.SCV || strings.ContainsAny(label[:1], "AEIOU"):
		return "an " + label
	default:
		return "a " + label
	}
}

func seconds(frames int32) string { return fmt.Sprintf("%d s", frames*game.FrameMilliseconds/1000) }
