package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/chart"
	"quartermaster/core/game"
	"quartermaster/core/notation"
	"quartermaster/core/sim"
)

// output is how to show a build order.
type output struct {
	format, name string
	json         bool
	chart        chartFile
}

func (o *output) addFlags(cmd *cobra.Command) {
	formats := []string{"table", "brief", "config"}
	parseFormat := func(text string) (string, error) {
		if text = strings.ToLower(text); !slices.Contains(formats, text) {
			return "", errors.New("use table, brief or config")
		}
		return text, nil
	}
	addFlag(cmd, &o.format, parseFormat, "format", "table", "`form` to print: table, brief (one line) or config (an entry for a strategy file)", formats...)
	cmd.Flags().StringVar(&o.name, "name", "", "`name` of the config entry, and title of the chart")
	addJSONFlag(cmd, &o.json)
	cmd.MarkFlagsMutuallyExclusive("format", "json")
	o.chart.addFlag(cmd)
}

// show prints an order with remarks on it, or else its JSON form, and charts it beside any other.
func (o *output) show(cmd *cobra.Command, order timed, asJSON any, before *timed) error {
	if o.name != "" {
		order.title = o.name
	}
	charted := []chart.Order{order.chart()}
	if before != nil {
		charted = []chart.Order{before.chart(), order.chart()}
	}
	if o.json {
		return errors.Join(printJSON(cmd, asJSON), o.chart.write(charted...))
	}
	var text, notes string
	if o.format != "config" && slices.ContainsFunc(order.opening, isCommand) {
		notes = "# The opening's commands count in these times; --format config lists them\n"
	}
	for _, remark := range order.remarks {
		notes += "# " + strings.Join(strings.Fields(remark), " ") + "\n"
	}
	switch o.format {
	case "table":
		text = notation.Table(order.steps) + notes
	case "brief":
		text = notation.Brief(order.steps) + notes
	case "config": // only the entry is to be pasted
		text = notation.Config(order.title, order.race, order.entries())
		cmd.PrintErr(notes)
	}
	return errors.Join(printText(cmd, text), o.chart.write(charted...))
}

func printText(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

func printJSON(cmd *cobra.Command, value any) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}

// chartFile is where to draw, or empty.
type chartFile string

func (f *chartFile) addFlag(cmd *cobra.Command) {
	parse := func(path string) (chartFile, error) {
		if kind := chartFile(path).kind(); kind != ".svg" && kind != ".html" {
			return "", errors.New("the name must end in .svg or .html")
		}
		return chartFile(path), nil
	}
	cmd.Flags().Var(&parsedFlag[chartFile]{value: f, parse: parse}, "chart", "draw a chart into a `file` that ends in .svg or .html")
	must(cmd.MarkFlagFilename("chart", "svg", "html"))
}

func (f chartFile) kind() string { return strings.ToLower(filepath.Ext(string(f))) }

func (f chartFile) write(orders ...chart.Order) (err error) {
	var drawing []byte
	switch f.kind() {
	case ".svg":
		drawing, err = chart.SVG(orders...)
	case ".html":
		drawing, err = chart.HTML(orders[len(orders)-1].Title, orders...)
	default:
		return nil
	}
	if err != nil {
		return err
	}
	return os.WriteFile(string(f), drawing, 0o666)
}

// stepJSON is a step in --json, with supply as BWAPI counts it.
type stepJSON struct {
	Type        game.MetaType `json:"type"`
	Start       int32         `json:"start"`
	End         int32         `json:"end"`
	Clock       string        `json:"clock"`
	Minerals    int32         `json:"minerals"`
	Gas         int32         `json:"gas"`
	SupplyUsed  int32         `json:"supply_used"`
	SupplyTotal int32         `json:"supply_total"`
	Waited      int32         `json:"waited"`
	WaitedFor   string        `json:"waited_for"`
}

func stepsJSON(steps []sim.Step) []stepJSON {
	return each(steps, func(s sim.Step) stepJSON {
		cause := s.Wait.String()
		if s.WaitsFor != game.None {
			cause = s.WaitsFor.String()
		}
		return stepJSON{s.Type, s.Start, s.End, game.Clock(s.Start), s.Minerals, s.Gas, s.SupplyUsed, s.SupplyTotal, s.Waited, cause}
	})
}

// moment writes a frame both ways.
func moment(frame int32) string { return fmt.Sprintf("%s (frame %d)", game.Clock(frame), frame) }

// duration writes a number of frames in seconds.
func duration(frames int32) string {
	return fmt.Sprintf("%.1f s", float64(frames)*game.FrameMilliseconds/1000)
}

// counted writes a number with its noun.
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func printLines[T any](cmd *cobra.Command, values []T) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	for _, value := range values {
		if err := json.NewEncoder(out).Encode(value); err != nil {
			return err
		}
	}
	return out.Flush()
}
