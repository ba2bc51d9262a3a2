package chart

import (
	"bytes"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/notation"
	"quartermaster/core/sim"
)

func order(t testing.TB, text string) Order {
	parsed, err := notation.Parse([]byte(text))
	require.NoError(t, err)
	model, from := sim.Classic(), sim.Start(parsed.Race)
	steps, err := sim.Run(&model, from, parsed.Items)
	require.NoError(t, err)
	return Order{Title: "Test", From: from, Steps: steps}
}

// contents lists each lane as its label and its bars.
func contents(o Order) (all []string) {
	for _, l := range newTimeline(&o).lanes {
		var labels []string
		for _, b := range l.bars {
			labels = append(labels, b.label)
		}
		all = append(all, l.label+": "+strings.Join(labels, ", "))
	}
	return all
}

// read parses an SVG strictly, and returns the names of its elements and its text.
func read(t *testing.T, svg []byte) (elements map[string]bool, text string) {
	elements = map[string]bool{}
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return elements, text
		}
		require.NoError(t, err)
		switch token := token.(type) {
		case xml.StartElement:
			elements[token.Name.Local] = true
			for _, attribute := range token.Attr {
				require.False(t, strings.HasPrefix(attribute.Name.Local, "on"), attribute)
			}
		case xml.CharData:
			text += string(token)
		}
	}
}

func TestTanksComeFromTheFactoryWithTheShop(t *testing.T) {
	lanes := contents(order(t, "9 depot, rax, gas, 2 x factory, depot, shop, vulture, tank, vulture, tank, siege"))
	assert.Subset(t, lanes, []string{
		"Barracks: ", "Factory 1: Machine Shop, Siege Tank, Siege Tank", "Factory 2: Vulture, Vulture", "Machine Shop: Tank Siege Mode",
	})
}

func TestAHatcheryKeepsItsLaneAsALair(t *testing.T) {
	lanes := contents(order(t, "9 pool, gas, lair, burrow, evo, 2 x carapace"))
	assert.Subset(t, lanes, []string{"Hatchery: Lair, Burrowing", "Evolution Chamber: Carapace 1, Carapace 2"})
}

func TestASupplyBlockRunsFromWhenAllElseWasReady(t *testing.T) {
	o := order(t, "9 pylon, probe")
	lastProbe, pylon, blocked := o.Steps[4], o.Steps[5], o.Steps[6]
	line := newTimeline(&o)
	assert.Equal(t, []span{{lastProbe.End, pylon.End}}, line.blocks)
	assert.Contains(t, line.lanes[1].idle(line.finish), span{lastProbe.End, blocked.Start})
	assert.Equal(t, curve{{0, 18}, {pylon.End, 18}, {pylon.End, 34}, {blocked.End, 34}}, line.supplyTotal)

	o = order(t, "8 pylon")
	assert.Empty(t, newTimeline(&o).blocks)
}

func TestTwoOrdersSayWhichIsSooner(t *testing.T) {
	slow, fast := order(t, "8 pylon"), order(t, "8 pylon")
	slow.Finish, fast.Finish = 3000, 2000
	svg, err := SVG(slow, fast)
	require.NoError(t, err)
	_, text := read(t, svg)
	assert.Contains(t, text, "Finishes at 2:06 ·")
	assert.Contains(t, text, "Finishes at 1:24, 42 s sooner")
}

func TestBadOrdersAreRefused(t *testing.T) {
	good := order(t, "8 pylon")
	for name, orders := range map[string][]Order{
		"none": nil, "three": {good, good, good}, "no position": {{}},
		"no type":   {{From: good.From, Steps: []sim.Step{{Type: 255}}}},
		"backwards": {{From: good.From, Steps: []sim.Step{good.Steps[1], good.Steps[0]}}},
		"endless":   {{From: good.From, Steps: []sim.Step{{Type: game.Probe, End: sim.Never}}}},
		"too long":  {{From: good.From, Steps: make([]sim.Step, MaxSteps+1)}},
	} {
		_, err := SVG(orders...)
		assert.Error(t, err, name)
	}
}

func TestMarkupInANameStaysText(t *testing.T) {
	o := order(t, "8 pylon")
	o.Title = `</text><script>alert("&")</script>`
	page, err := HTML("</title>"+o.Title, o)
	require.NoError(t, err)
	assert.NotContains(t, string(page), "<script")
	svg, err := SVG(o)
	require.NoError(t, err)
	assert.Contains(t, string(page), string(svg))
	_, text := read(t, svg)
	assert.Contains(t, text, o.Title)
}

func FuzzAnyTitleAndStepGivesAWellFormedChartOrAnError(f *testing.F) {
	f.Add(`" onload="x`, uint8(game.Zealot), int32(5000), int32(5600), int32(100))
	f.Add("\x00\xff\uffff]]><!--", uint8(game.Archon), int32(game.MaxFrame), int32(game.MaxFrame), int32(-1<<31))
	f.Add(strings.Repeat("長", 500), uint8(game.GroundArmor), int32(9000), int32(9000), int32(1<<31-1))
	f.Fuzz(func(t *testing.T, title string, kind uint8, start, end, amount int32) {
		o := order(t, "8 pylon")
		o.Title = title
		o.Steps = append(o.Steps, sim.Step{
			Type: game.MetaType(kind), Start: start, End: end, Minerals: amount, SupplyUsed: amount, Wait: sim.WaitSupply, Waited: amount,
		})
		if svg, err := SVG(o, Order{From: o.From}); err == nil {
			elements, _ := read(t, svg)
			assert.Equal(t, map[string]bool{"svg": true, "g": true, "title": true, "rect": true, "path": true, "text": true}, elements)
		}
	})
}
