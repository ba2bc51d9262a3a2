package queue_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// entry is an item in the model: a list in order of arrival, which is sorted only to be read.
type entry struct {
	id       uint32
	what     game.MetaType
	priority int32
	blocking bool
}

func inOrder(model []entry) []entry {
	return slices.SortedStableFunc(slices.Values(model), func(a, b entry) int { return cmp.Compare(b.priority, a.priority) })
}

func entries(q *queue.Queue) (all []entry) {
	for _, item := range q.Items() {
		all = append(all, entry{item.ID, item.Type, item.Priority, item.Blocking})
	}
	return all
}

func TestQueueAgreesWithASimpleModel(t *testing.T) {
	types := []game.MetaType{game.Probe, game.Zealot, game.Pylon, game.GroundWeapons}
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		var q queue.Queue
		var model []entry
		var lastID uint32
		for range 200 {
			item := queue.Item{Type: types[random.IntN(len(types))], Priority: 10 * (random.Int32N(5) - 2), Blocking: random.IntN(2) == 0}
			add := func(insert func(queue.Item) (uint32, error), priority int32) {
				id, err := insert(item)
				require.NoError(t, err)
				lastID++
				require.Equal(t, lastID, id)
				model = append(model, entry{id, item.Type, priority, item.Blocking})
			}
			var above, below int32
			sorted := inOrder(model)
			if len(sorted) > 0 {
				above, below = sorted[0].priority+10, sorted[len(sorted)-1].priority-10
			}
			switch call := random.IntN(20); {
			case call < 8:
				add(q.QueueItem, item.Priority)
			case call < 10:
				add(q.QueueAsHighestPriority, above)
			case call < 12:
				add(q.QueueAsLowestPriority, below)
			case call == 12:
				require.NoError(t, q.SetBuildOrder(queue.Items(types...), queue.FromBuildOrder))
				model = nil
				for _, what := range types {
					lastID++
					model = append(model, entry{lastID, what, 0, true})
				}
			case call == 13:
				before := len(model)
				model = slices.DeleteFunc(model, func(e entry) bool { return e.what == item.Type })
				require.Equal(t, before-len(model), q.RemoveFunc(func(other *queue.Item) bool { return other.Type == item.Type }))
			case len(model) == 0:
				require.Error(t, q.Remove(lastID))
			case call < 17:
				at := random.IntN(len(model))
				require.NoError(t, q.Remove(model[at].id))
				model = slices.Delete(model, at, at+1)
			default:
				taken := q.Take(random.IntN(len(model)))
				add(q.QueueItem, item.Priority)
				require.NoError(t, q.Restore(taken))
			}
			require.Equal(t, inOrder(model), entries(&q))
		}
	}
}

func TestInsertedAndPromotedItemsGoBackToTheirPlaces(t *testing.T) {
	var q queue.Queue
	require.NoError(t, q.SetBuildOrder(queue.Items(game.Probe, game.Zealot, game.Pylon), queue.FromOpening))
	_, err := q.InsertBefore(1, queue.Item{Type: game.Gateway})
	require.NoError(t, err)
	q.Promote(3, 1, queue.FromRepair)
	want := entries(&q)
	require.NoError(t, q.Restore(q.Take(1)))
	assert.Equal(t, want, entries(&q))
	assert.Equal(t, []game.MetaType{game.Probe, game.Pylon, game.Gateway, game.Zealot}, []game.MetaType{want[0].what, want[1].what, want[2].what, want[3].what})
}

func TestExtremePrioritiesDoNotWrap(t *testing.T) {
	var q queue.Queue
	for _, priority := range []int32{math.MaxInt32, math.MinInt32} {
		_, err := q.QueueItem(queue.Item{Type: game.Probe, Priority: priority})
		require.NoError(t, err)
	}
	first, _ := q.QueueAsHighestPriority(queue.Item{Type: game.Pylon})
	last, _ := q.QueueAsLowestPriority(queue.Item{Type: game.Pylon})
	assert.Equal(t, entry{first, game.Pylon, math.MaxInt32, false}, entries(&q)[0])
	assert.Equal(t, entry{last, game.Pylon, math.MinInt32, false}, entries(&q)[3])
}

func TestARefusedCallChangesNothing(t *testing.T) {
	var q queue.Queue
	require.NoError(t, q.SetBuildOrder(queue.Items(game.Probe), queue.FromBuildOrder))
	before := entries(&q)
	for message, item := range map[string]queue.Item{
		"None is not something":       {},
		"Zerg_Larva is not something": {Type: game.Larva},
		"unknown type 255":            {Type: 255},
		"unknown command":             {Command: 99},
		"over the limit":              {Type: game.Pylon, Text: strings.Repeat("x", queue.MaxText+1)},
		"below zero":                  {Command: queue.GasUntil, Amount: -1},
		"hatches from a larva":        {Command: queue.ExtractorTrick, Type: game.Lair},
	} {
		_, err := q.QueueItem(item)
		require.ErrorContains(t, err, message)
		require.ErrorContains(t, q.SetBuildOrder([]queue.Item{{Type: game.Pylon}, item}, queue.FromBuildOrder), "item 2: ")
	}
	tooMany := slices.Repeat(queue.Items(game.Probe), queue.MaxItems+1)
	require.ErrorIs(t, q.SetBuildOrder(tooMany, queue.FromBuildOrder), queue.ErrFull)
	assert.Equal(t, before, entries(&q))

	require.NoError(t, q.SetBuildOrder(tooMany[1:], queue.FromBuildOrder))
	_, err := q.QueueAsHighestPriority(tooMany[0])
	assert.ErrorIs(t, err, queue.ErrFull)
}
