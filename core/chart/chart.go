// Package chart draws build orders as self-contained SVG and HTML: a lane for each producer, money
// and supply curves, and marks on supply blocks and idle time.
package chart

import (
	"bytes"
	"errors"
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// MaxSteps is the most steps in one order.
const MaxSteps = 5000

// Order is a simulated build order.
type Order struct {
	Title  string
	From   *sim.Position // where the steps begin
	Steps  []sim.Step
	Finish int32 // the frame to mark; 0 for the end of the last step
	Short  bool  // it jams or misses the goal, so its end is no finish to compare
}

// SVG draws one order, or two side by side on the same scales.
func SVG(orders ...Order) ([]byte, error) {
	if err := validate(orders); err != nil {
		return nil, err
	}
	var c canvas
	c.draw(orders)
	return c.Bytes(), nil
}

// HTML is a page that holds the SVG, with no script and nothing to fetch.
func HTML(title string, orders ...Order) ([]byte, error) {
	svg, err := SVG(orders...)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	fmt.Fprintf(&page, `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>body { margin: 16px; background: #f1f3f6 } svg { display: block; margin: auto; width: 100%%; height: auto; max-width: %dpx }</style>
</head>
<body>
%s</body>
</html>
`, escape(title), 1400*len(orders), svg)
	return page.Bytes(), nil
}

func validate(orders []Order) error {
	if len(orders) != 1 && len(orders) != 2 {
		return fmt.Errorf("a chart shows 1 or 2 build orders, not %d", len(orders))
	}
	for _, o := range orders {
		if o.From == nil {
			return errors.New("a chart needs the position that its build order starts from")
		}
		if len(o.Steps) > MaxSteps {
			return fmt.Errorf("a chart shows at most %d steps, not %d", MaxSteps, len(o.Steps))
		}
		if o.From.Frame < 0 || max(o.From.Frame, o.Finish) > lastFrame {
			return fmt.Errorf("a chart shows frames 0 to %d", lastFrame)
		}
		previous := o.From.Frame
		for i, s := range o.Steps {
			if !s.Type.Makeable() || s.Start < previous || s.End < s.Start || s.End > lastFrame {
				return fmt.Errorf("step %d (%s, frames %d to %d) cannot be part of a build order", i+1, s.Type, s.Start, s.End)
			}
			previous = s.Start
		}
	}
	return nil
}

// lastFrame leaves room for an order that starts at the latest frame a caller can give.
const lastFrame = 4 * game.MaxFrame
