package chart

import (
	"fmt"
	"strings"

	"quartermaster/core/game"
)

// Colours. The bars' are told apart by lightness too, and each bar has a label or a tooltip.
const (
	ink, muted, grid    = "#1c2430", "#5d6878", "#e6e9ee"
	workerFill          = "#cfe3f5"
	armyFill            = "#f6a96b"
	supplyFill          = "#f7e08a"
	buildingFill        = "#b4bfcd"
	researchFill        = "#cdb6ee"
	mineralInk, gasInk  = "#2274c4", "#1d9a55"
	blockInk, finishInk = "#dc2f3f", "#1c2430"
)

// Sizes, in pixels.
const (
	singleWidth, pairWidth = 960.0, 800.0
	labelWidth, margin     = 140.0, 24.0
	lanesTop, laneHeight   = 84.0, 21.0
	plotHeight, plotGap    = 84.0, 22.0
	barFontSize            = 10.0
)

const (
	alignEnd, alignMiddle = ` text-anchor="end"`, ` text-anchor="middle"`
	bold                  = ` font-weight="bold"`
	dotted                = ` stroke-width="2" stroke-dasharray="2 3"`
	blockOpacity          = ` fill-opacity="0.16"`
)

// scales is what the panels of a chart share.
type scales struct {
	frames        span
	money, supply int32
	lanes         int
	width         float64
}

func (c *canvas) draw(orders []Order) {
	s := scales{frames: span{lastFrame, 0}, width: [...]float64{1: singleWidth, 2: pairWidth}[len(orders)]}
	var timelines []*timeline
	var titles []string
	for i := range orders {
		t := newTimeline(&orders[i])
		s.frames = span{min(s.frames.from, t.from), max(s.frames.to, t.to, t.from+240)}
		s.money = max(s.money, t.minerals.peak(), t.gas.peak())
		s.supply = max(s.supply, t.supplyUsed.peak(), t.supplyTotal.peak())
		s.lanes = max(s.lanes, len(t.lanes))
		timelines, titles = append(timelines, t), append(titles, t.title)
	}
	width, height := s.width*float64(len(orders)), s.bottom()+62
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" width="%.0[1]f" height="%.0[2]f" role="img" aria-label="%s"`+
		` font-family="Helvetica, Arial, sans-serif" font-size="11">`, width, height, escape("Build order: "+strings.Join(titles, " and ")))
	c.rect(box{0, 0, width, height}, "#fff", ` rx="6"`)
	for i, t := range timelines {
		c.printf(`<g transform="translate(%.0f)">`, s.width*float64(i))
		(&panel{c, &s, t}).draw(timelines[len(timelines)-1-i])
		c.printf(`</g>`)
	}
	c.legend(height - 20)
	c.printf(`</svg>`)
}

func (c *canvas) legend(y float64) {
	x := labelWidth
	item := func(name string) {
		c.text(x+21, y+4, name, muted, "")
		x += 38 + textWidth(name, 11)
	}
	for _, key := range [...][3]string{
		{"Worker", workerFill}, {"Army", armyFill}, {"Supply", supplyFill}, {"Building", buildingFill},
		{"Research", researchFill}, {"Supply blocked", blockInk, blockOpacity},
	} {
		c.rect(box{x, y - 6, 16, 12}, key[1], key[2]+` rx="2"`)
		item(key[0])
	}
	c.line(x, y, x+17, y, muted, dotted)
	item("Idle producer")
}

func (s *scales) x(frame int32) float64 {
	return labelWidth + (s.width-labelWidth-margin)*float64(frame-s.frames.from)/float64(s.frames.to-s.frames.from)
}

func (s *scales) across(frames span, y, h float64) box {
	return box{s.x(frames.from), y, s.x(frames.to) - s.x(frames.from), h}
}

func (s *scales) plotTop(n int) float64 {
	return lanesTop + laneHeight*float64(s.lanes) + plotGap + (plotHeight+plotGap)*float64(n)
}

func (s *scales) bottom() float64 { return s.plotTop(1) + plotHeight }

// panel draws one order.
type panel struct {
	*canvas
	*scales
	t *timeline
}

// draw takes the order to compare with, which is the panel's own when it stands alone.
func (p *panel) draw(other *timeline) {
	p.heading(other)
	p.clock()
	for _, block := range p.t.blocks {
		p.tip(fmt.Sprintf("Supply blocked for %d s from %s", seconds(block), game.Clock(block.from)), func() {
			p.rect(p.across(block, lanesTop-4, p.bottom()-lanesTop+4), blockInk, blockOpacity)
		})
	}
	p.plot(p.plotTop(0), p.money, 1, series{"Minerals", mineralInk, p.t.minerals, true}, series{"Gas", gasInk, p.t.gas, true})
	p.plot(p.plotTop(1), p.supply, 2, series{"Supply total", "#b08900", p.t.supplyTotal, false}, series{"Supply used", ink, p.t.supplyUsed, true})
	if other != p.t {
		p.line(p.x(other.finish), lanesTop-4, p.x(other.finish), p.bottom(), muted, ` stroke-dasharray="4 4"`)
	}
	for i, l := range p.t.lanes {
		p.lane(l, lanesTop+laneHeight*float64(i))
	}
	x := p.x(p.t.finish)
	p.line(x, lanesTop-8, x, p.bottom(), finishInk, "")
	p.rect(box{x - 19, lanesTop - 23, 38, 16}, finishInk, ` rx="3"`)
	p.text(x, lanesTop-11, game.Clock(p.t.finish), "#fff", alignMiddle+bold)
}

func (p *panel) heading(other *timeline) {
	p.text(margin, 30, shorten(p.t.title, 17, p.width-3*margin), ink, ` font-size="16"`+bold)
	summary := "Finishes at " + game.Clock(p.t.finish)
	if p.t.short {
		summary = "Stops short at " + game.Clock(p.t.finish)
	} else if lead := seconds(span{p.t.finish, max(p.t.finish, other.finish)}); lead > 0 && !other.short {
		summary += fmt.Sprintf(", %d s sooner", lead)
	}
	var idle []span
	for _, l := range p.t.lanes {
		idle = append(idle, l.idle(p.t.finish)...)
	}
	summary += fmt.Sprintf(" · supply blocked for %d s", seconds(p.t.blocks...))
	if len(idle) > 0 {
		summary += fmt.Sprintf(" · producers idle for %d s in all", seconds(idle...))
	}
	p.text(margin, 48, summary, muted, ` font-size="12"`)
}

// clock draws the time axis, above and below.
func (p *panel) clock() {
	length, step := seconds(p.frames), int64(10)
	for _, step = range []int64{10, 30, 60, 120, 300, 600, 1800, 3600, length / 36000 * 3600} {
		if length/step <= 12 {
			break
		}
	}
	for second := int64(0); ; second += step {
		frame := int32((second*1000 + game.FrameMilliseconds - 1) / game.FrameMilliseconds)
		if frame > p.frames.to {
			return
		}
		if x := p.x(frame); frame >= p.frames.from {
			p.line(x, lanesTop-4, x, p.bottom()+4, grid, "")
			p.text(x, p.bottom()+17, game.Clock(frame), muted, alignMiddle)
			if gap := x - p.x(p.t.finish); gap < -34 || gap > 34 {
				p.text(x, lanesTop-11, game.Clock(frame), muted, alignMiddle)
			}
		}
	}
}

func (p *panel) lane(l *lane, y float64) {
	const barHeight = laneHeight - 4
	if l.label != "" {
		p.text(labelWidth-8, y+12, l.label, ink, alignEnd)
	}
	for _, gap := range l.idle(p.t.finish) {
		if b := p.across(gap, y, barHeight); b.w >= 3 {
			p.tip(fmt.Sprintf("%s idle for %d s from %s", l.label, seconds(gap), game.Clock(gap.from)), func() {
				p.rect(b, "transparent", "")
				p.line(b.x+1, y+barHeight/2, b.x+b.w-1, y+barHeight/2, muted, dotted)
			})
		}
	}
	for _, bar := range l.bars {
		s, b := bar.step, p.across(bar.span, y, barHeight)
		b.w--
		p.tip(fmt.Sprintf("%s: %s to %s, at %d supply", bar.label, game.Clock(s.Start), game.Clock(s.End), (s.SupplyUsed+1)/2), func() {
			p.rect(b, fill(s.Type), ` rx="3"`)
			if label := fit(bar.label, b.w-2); label != "" {
				p.text(b.x+b.w/2, y+12, label, ink, alignMiddle+` font-size="10"`)
			}
		})
	}
}

// fit is the longest form of a label that has room: itself, its last word, or its start.
func fit(label string, width float64) string {
	words := strings.Fields(label)
	forms := []string{label}
	if last := words[len(words)-1]; len(last) > 1 {
		forms = append(forms, last)
	}
	for n := len(label) - 2; n >= 2; n-- {
		forms = append(forms, strings.TrimSpace(label[:n])+".")
	}
	for _, form := range forms {
		if textWidth(form, barFontSize) <= width {
			return form
		}
	}
	return ""
}

func fill(t game.MetaType) string {
	switch {
	case t.Kind() != game.UnitKind:
		return researchFill
	case t.Is(game.IsWorker):
		return workerFill
	case t == t.Race().SupplyProvider():
		return supplyFill
	case t.Is(game.IsBuilding):
		return buildingFill
	}
	return armyFill
}

type series struct {
	name, colour string
	curve        curve
	filled       bool
}

// plot draws curves on an axis that reaches peak, and shows values divided by unit.
func (p *panel) plot(top float64, peak, unit int32, all ...series) {
	ceiling := float64(roundUp(int64(peak/unit)) * int64(unit))
	y := func(value float64) float64 { return top + plotHeight*(1-max(value, 0)/ceiling) }
	for _, value := range []float64{0, ceiling / 2, ceiling} {
		p.line(labelWidth, y(value), p.width-margin, y(value), grid, "")
		p.text(labelWidth-8, y(value)+4, fmt.Sprintf("%.0f", value/float64(unit)), muted, alignEnd)
	}
	for i, s := range all {
		var path strings.Builder
		for _, at := range s.curve {
			fmt.Fprintf(&path, " %.1f,%.1f", p.x(at.frame), y(float64(at.value)))
		}
		if s.filled {
			p.printf(`<path d="M%.1f,%.1f%sV%.1[2]f" fill="%[4]s" fill-opacity="0.08"/>`, p.x(p.t.from), y(0), path.String(), s.colour)
		}
		p.printf(`<path d="M%s" fill="none" stroke="%s" stroke-width="1.4" stroke-linejoin="round"/>`, path.String(), s.colour)
		p.text(margin, top+plotHeight/2-4+16*float64(i), s.name, s.colour, bold)
	}
}

// roundUp is a round number, with a round half, that is at least n.
func roundUp(n int64) int64 {
	for scale := int64(10); ; scale *= 10 {
		for _, digit := range []int64{1, 2, 3, 4, 6, 8} {
			if digit*scale >= n {
				return digit * scale
			}
		}
	}
}
