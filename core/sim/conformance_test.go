//go:build conformance

package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// trace is one player's part of a game logged by bwrepdump.
type trace struct {
	plan     []game.MetaType
	steps    []sim.Step      // with the logged starts
	gathered map[int32]int32 // minerals, by frame
}

const traceFrames = 7600

func readTrace(t *testing.T, file, player string) trace {
	data := os.Getenv("QM_DATA")
	require.NotEmpty(t, data, "QM_DATA must name the folder that holds realgames/")
	text, err := os.ReadFile(filepath.Join(data, "realgames", file))
	require.NoError(t, err)
	tr := trace{gathered: map[int32]int32{}}
	var frames []int32
	eggs := map[string]int{} // the place in the plan of each egg, whose content shows only when it hatches
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(strings.TrimSpace(line), ",")
		frame, err := strconv.Atoi(fields[0])
		if err != nil || frame == 0 || len(fields) < 4 || fields[1] != player {
			continue
		}
		name := fields[3]
		switch fields[2] {
		case "R":
			total, err := strconv.Atoi(fields[5])
			require.NoError(t, err)
			tr.gathered[int32(frame)] = int32(total)
			continue
		case "Created", "Morph":
			name = fields[4]
		case "StartUpgrade", "StartResearch":
		default:
			continue
		}
		made, err := game.Parse(name)
		place, hatches := eggs[fields[3]]
		switch {
		case err != nil:
		case hatches:
			tr.plan[place] = made
			delete(eggs, fields[3])
		case made == game.Egg:
			eggs[fields[3]] = len(tr.plan)
			fallthrough
		case made.Makeable() && (fields[2] == "Morph") == (made.Is(game.IsRefinery) || made.Race() == game.Zerg && made.Kind() == game.UnitKind):
			tr.plan, frames = append(tr.plan, made), append(frames, int32(frame))
		}
	}
	for i, start := range frames {
		if start > traceFrames {
			tr.plan = tr.plan[:i]
			break
		}
		tr.steps = append(tr.steps, sim.Step{Type: tr.plan[i], Start: start})
	}
	return tr
}

// gatheredBy reads cumulative minerals off a plan's steps, between the two around a frame.
func gatheredBy(t *testing.T, steps []sim.Step, frame int32) int32 {
	var spent, lastFrame, lastTotal int32
	for _, step := range steps {
		total := spent + step.Minerals
		if step.Start >= frame {
			return lastTotal + (total-lastTotal)*(frame-lastFrame)/(step.Start-lastFrame)
		}
		spent, lastFrame, lastTotal = spent+step.Type.Recipe(0).Minerals, step.Start, total
	}
	require.FailNow(t, "the plan ends too soon", "at frame %d", lastFrame)
	return 0
}

var recordedGames = []string{"Bisu_vs_Savior.rep.rgd", "Flash_vs_Best.rep.rgd"}

func TestConformanceOpeningsStartWhenTheyDidInRecordedGames(t *testing.T) {
	const openingFrames = 5000
	var total, count int32
	for _, file := range recordedGames {
		for _, id := range []string{"0", "1"} {
			tr := readTrace(t, file, id)
			for i, start := range starts(t, sim.Start(tr.plan[0].Race()), tr.plan) {
				if logged := tr.steps[i].Start; logged < openingFrames {
					total, count = total+max(logged-start, start-logged), count+1
				}
			}
		}
	}
	t.Logf("%d steps, with a mean error of %d frames", count, total/count)
	assert.LessOrEqual(t, total/count, int32(80))
}

// The simulator is given only each player's build order. The arena is also held to the logged starts,
// so that it has the same workers at the same times.
func TestConformanceMineralsFollowRecordedGames(t *testing.T) {
	for _, file := range recordedGames {
		for _, id := range []string{"0", "1"} {
			tr := readTrace(t, file, id)
			race, model := tr.plan[0].Race(), sim.Realistic()
			steps, err := sim.Run(&model, sim.Start(race), tr.plan)
			require.NoError(t, err)
			a, err := arena.New(arena.Config{Race: race})
			require.NoError(t, err)
			p := newPlayer(a, tr.steps)
			p.punctual = true
			for _, frame := range []int32{2850, 4275, 7150} {
				for a.Frame() < frame {
					p.playFrame()
				}
				logged, predicted, played := tr.gathered[frame], gatheredBy(t, steps, frame), a.State().GatheredMinerals
				where := fmt.Sprintf("%s, %v, %s", file, race, game.Clock(frame))
				t.Logf("%s: %d logged, simulator %+.1f%%, arena %+.1f%%", where, logged, percentOff(predicted, logged), percentOff(played, logged))
				assert.InEpsilon(t, logged, predicted, 0.05, "simulator, "+where)
				assert.InEpsilon(t, logged, played, 0.05, "arena, "+where)
			}
		}
	}
}
