package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"fmt"

	"quartermaster/core/chart"
	"quartermaster/core/game"
	"quartermaster/core/notation"
)

//export qm_clock_parse
func qm_clock_parse(text *C.const_char, out *C.int32_t) C.qm_status {
	return guard(func() error {
		if out == nil {
			return null("the place for the frame")
		}
		clock, err := readText("the clock", text, maxName)
		if err != nil {
			return err
		}
		frame, err := game.ParseClock(clock)
		if err == nil {
			*out = C.int32_t(frame)
		}
		return err
	})
}

//export qm_clock_format
func qm_clock_format(frame C.int32_t, text *C.char, capacity C.uint32_t, size *C.uint32_t) C.qm_status {
	return guard(func() error {
		if frame < 0 {
			return fmt.Errorf("frame %d is before the game", frame)
		}
		return writeText(game.Clock(int32(frame)), text, capacity, size)
	})
}

//export qm_build_order_parse
func qm_build_order_parse(text *C.const_char, out *C.qm_metatype, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return guard(func() error {
		written, err := readText("the build order", text, notation.MaxBytes)
		if err != nil {
			return err
		}
		order, err := notation.Parse([]byte(written))
		if err != nil {
			return err
		}
		return writeTypes(order.Items, out, capacity, count)
	})
}

//export qm_build_order_format
func qm_build_order_format(list *C.const_step, count C.uint32_t, text *C.char, capacity C.uint32_t, size *C.uint32_t) C.qm_status {
	return guard(func() error {
		steps, err := readList("the list of steps", list, count, readStep)
		if err != nil {
			return err
		}
		return writeText(notation.Table(steps), text, capacity, size)
	})
}

//export qm_chart
func qm_chart(list *C.const_chart_order, count C.uint32_t, format C.int32_t, out *C.char, capacity C.uint32_t, size *C.uint32_t) C.qm_status {
	return guard(func() error {
		if count < 1 || count > 2 {
			return fmt.Errorf("a chart shows 1 or 2 build orders, not %d", count)
		}
		orders, err := readList("the list of build orders", list, count, readChartOrder)
		if err != nil {
			return err
		}
		var document []byte
		switch format {
		case C.QM_CHART_SVG:
			document, err = chart.SVG(orders...)
		case C.QM_CHART_HTML:
			document, err = chart.HTML(cmp.Or(orders[0].Title, "Build order"), orders...)
		default:
			err = fmt.Errorf("unknown format of chart %d", format)
		}
		if err != nil {
			return err
		}
		return writeText(string(document), out, capacity, size)
	})
}

func readChartOrder(o *C.qm_chart_order) (chart.Order, error) {
	title, badTitle := readOptionalText("the title", o.title)
	if o.steps != nil {
		from, badStart := readPosition(&o.start)
		steps, badSteps := readList("the list of steps", o.steps, o.count, readStep)
		return chart.Order{Title: title, From: from, Steps: steps}, cmp.Or(badTitle, badStart, badSteps)
	}
	from, steps, badOrder := simulate(&o.start, o.order, o.count)
	return chart.Order{Title: title, From: from, Steps: steps}, cmp.Or(badTitle, badOrder)
}
