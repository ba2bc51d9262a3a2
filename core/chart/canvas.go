package chart

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// canvas writes SVG elements. All text passes through escape here. It uses no style sheet and no
// ids, so that many charts can share one page.
type canvas struct{ bytes.Buffer }

// box is a rectangle in pixels.
type box struct{ x, y, w, h float64 }

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(&c.Buffer, format+"\n", args...) }

func (c *canvas) rect(b box, fill, attributes string) {
	c.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"%s/>`, b.x, b.y, max(b.w, 0.5), b.h, fill, attributes)
}

func (c *canvas) line(x1, y1, x2, y2 float64, stroke, attributes string) {
	c.printf(`<path d="M%.1f %.1fL%.1f %.1f" stroke="%s"%s/>`, x1, y1, x2, y2, stroke, attributes)
}

func (c *canvas) text(x, y float64, text, fill, attributes string) {
	c.printf(`<text x="%.1f" y="%.1f" fill="%s"%s>%s</text>`, x, y, fill, attributes, escape(text))
}

// tip groups what draw writes under a tooltip.
func (c *canvas) tip(text string, draw func()) {
	c.printf(`<g><title>%s</title>`, escape(text))
	draw()
	c.printf(`</g>`)
}

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;")

// escape keeps text as text, and drops the characters that XML forbids.
func escape(text string) string {
	return markup.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// textWidth estimates the width of text in a sans-serif font of the given size.
func textWidth(text string, size float64) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" iljtfrI.,:'", r):
			width += 0.32
		case r >= 0x1100:
			width++
		case unicode.IsUpper(r) || r == 'm' || r == 'w':
			width += 0.75
		default:
			width += 0.57
		}
	}
	return width * size
}

// shorten cuts text to a width, with an ellipsis.
func shorten(text string, size, width float64) string {
	for i, r := range text {
		if width -= textWidth(string(r), size); width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
