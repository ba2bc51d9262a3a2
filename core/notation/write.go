package notation

import (
	"encoding/json"
	"fmt"
	"strings"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// Supply writes used and total supply as the game displays them, such as 8/9.
func Supply(used, total int32) string { return fmt.Sprintf("%d/%d", shown(used), shown(total)) }

// Table writes every step on a line of its own, with a remark where one was held up by more than money.
func Table(steps []sim.Step) string {
	var b strings.Builder
	const row = "%7s  %5s  %s\n"
	fmt.Fprintf(&b, row, "Supply", "Clock", "Item")
	for _, s := range steps {
		item := s.Type.Label()
		if remark := remarkOn(&s); remark != "" {
			item = fmt.Sprintf("%-22s # %s", item, remark)
		}
		fmt.Fprintf(&b, row, Supply(s.SupplyUsed, s.SupplyTotal), game.Clock(s.Start), item)
	}
	return b.String()
}

func remarkOn(s *sim.Step) string {
	seconds := s.Waited * game.FrameMilliseconds / 1000
	switch {
	case seconds == 0:
		return ""
	case s.Wait == sim.WaitSupply:
		return fmt.Sprintf("waits %d s for supply", seconds)
	case s.Wait == sim.WaitPrerequisite:
		return fmt.Sprintf("waits %d s for %s", seconds, s.WaitsFor.Label())
	}
	return ""
}

// Brief writes an order on one line, such as "8 Pylon, 10 Gateway, 12 Zealot x2", leaving out the
// workers that the supply numbers imply.
func Brief(steps []sim.Step) string {
	var parts []string
	for i, run := 0, 0; i < len(steps); i += run {
		s := &steps[i]
		for run = 1; i+run < len(steps) && steps[i+run].Type == s.Type && run < game.MaxSupply/2; run++ {
		}
		if s.Type.Is(game.IsWorker) && i+run < len(steps) {
			continue
		}
		part := s.Type.Label()
		if s.SupplyUsed > 0 {
			part = fmt.Sprintf("%d %s", shown(s.SupplyUsed), part)
		}
		if run > 1 {
			part += fmt.Sprintf(" x%d", run)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ") + "\n"
}

// ConfigName is the type's name in a strategy file, in a spelling that UAlbertaBot reads too.
func ConfigName(t game.MetaType) string {
	if t.Kind() == game.UnitKind {
		return strings.TrimPrefix(t.String(), t.Race().String()+"_")
	}
	return t.String()
}

// Config writes an entry for the Strategies object of a strategy file.
func Config(name string, race game.Race, entries []string) string {
	quoted := make([]string, len(entries))
	for i, entry := range entries {
		quoted[i] = quote(entry)
	}
	return fmt.Sprintf(`%s : { "Race" : "%s", "OpeningBuildOrder" : [%s] }`+"\n", quote(name), race, strings.Join(quoted, ", "))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always has a JSON form
	return string(quoted)
}
