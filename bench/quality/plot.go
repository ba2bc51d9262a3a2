package main

import (
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"quartermaster/bench/scenario"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// point is a mean ratio of span to best known span, at a budget in milliseconds.
type point struct{ ms, ratio float64 }

type series struct {
	name, colour string
	points       []point
}

// peers are the results that bench/README.md reports.
var peers = []series{
	{"Best of four BOSS variants", "#b4531f", []point{{40, 1.34}, {5000, 1.28}}},
	{"A plain annealer in C++", "#6b7280", []point{{1, 1.117}, {5, 1.050}, {40, 1.025}}},
}

func drawCurve(path string, scenarios []scenario.Scenario) error {
	ours := series{name: "Quartermaster", colour: "#1d5fb8"}
	for _, ms := range []float64{0.2, 0.5, 1, 2, 5, 15, 40, 200} {
		var ratios []float64
		for i := range scenarios {
			result, err := scenarios[i].Solve(sim.Classic(), search.Fastest, 0, search.Budget{Time: time.Duration(ms * 1e6)})
			if err != nil {
				return err
			}
			ratios = append(ratios, float64(result.Finish-result.Begin)/float64(scenarios[i].BestKnown))
		}
		ours.points = append(ours.points, point{ms, geometricMean(ratios)})
	}
	return os.WriteFile(path, []byte(plot(append(peers, ours))), 0o644)
}

func plot(all []series) string {
	x := func(ms float64) float64 { return 70 + 125*(math.Log10(ms)+1) }
	y := func(ratio float64) float64 { return 300 - 700*(ratio-1) }
	var svg strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	line(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 375" font-family="sans-serif" font-size="13">`)
	line(`<rect width="720" height="375" fill="#fff"/>`)
	line(`<text x="70" y="26" font-size="15" font-weight="bold">How much longer than the best known plan, by search time</text>`)
	for percent := 0; percent <= 30; percent += 10 {
		at := y(1 + float64(percent)/100)
		line(`<path d="M70 %.0fH695" stroke="#ddd"/><text x="62" y="%.0f" text-anchor="end" fill="#555">%d%%</text>`, at, at+4, percent)
	}
	for i, label := range []string{"0.1 ms", "1 ms", "10 ms", "100 ms", "1 s", "10 s"} {
		line(`<text x="%d" y="350" text-anchor="middle" fill="#555">%s</text>`, 70+125*i, label)
	}
	for _, s := range all {
		var path []string
		for _, p := range s.points {
			path = append(path, fmt.Sprintf("%.0f,%.0f", x(p.ms), y(p.ratio)))
			line(`<circle cx="%.0f" cy="%.0f" r="3.5" fill="%s"/>`, x(p.ms), y(p.ratio), s.colour)
		}
		line(`<polyline points="%s" fill="none" stroke="%s" stroke-width="2"/>`, strings.Join(path, " "), s.colour)
		end, anchor := s.points[len(s.points)-1], `dx="10" dy="4"`
		if end.ms > 1000 {
			anchor = `dy="28" text-anchor="end"`
		}
		line(`<text x="%.0f" y="%.0f" %s fill="%s">%s</text>`, x(end.ms), y(end.ratio), anchor, s.colour, s.name)
	}
	line(`</svg>`)
	return svg.String()
}
