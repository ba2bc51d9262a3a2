package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"fmt"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/wire"
)

// headless is an arena, with what the interface needs beside it.
type headless struct {
	*arena.Arena
	encoder wire.Encoder
	watch   *play.Watch
	watched int32 // the last frame that the watch has seen
	jam     error // the first
}

func withArena(handle C.qm_arena, body func(*headless) error) C.qm_status {
	return guard(func() error { return with(handle, "an arena", body) })
}

//export qm_arena_create
func qm_arena_create(race C.int32_t, options *C.const_arena_options, handle *C.qm_arena) C.qm_status {
	return create(handle, func() (*headless, error) {
		r, err := readRace(race)
		if err != nil {
			return nil, err
		}
		o := cmp.Or(options, new(C.qm_arena_options))
		config := arena.Config{
			Race: r, Latency: int32(o.latency), NoCompensation: o.no_compensation != 0, NoScout: o.no_scout != 0,
			MiningPercent: int32(o.mining_percent), TravelPercent: int32(o.travel_percent), Seed: uint64(o.seed),
		}
		if o.rough != 0 {
			config.Chaos = arena.Rough()
		}
		a, err := arena.New(config)
		return &headless{Arena: a, watch: play.NewWatch(), watched: -1}, err
	})
}

//export qm_arena_add
func qm_arena_add(handle C.qm_arena, metatype C.qm_metatype, count C.int32_t, out *C.int32_t) C.qm_status {
	return withArena(handle, func(a *headless) error {
		t, err := readType(&metatype)
		if err != nil {
			return err
		}
		last, err := a.Add(t, int32(count))
		if err == nil && out != nil {
			*out = C.int32_t(last)
		}
		return err
	})
}

//export qm_arena_set_bank
func qm_arena_set_bank(handle C.qm_arena, minerals, gas C.int32_t) C.qm_status {
	return withArena(handle, func(a *headless) error { return a.SetBank(int32(minerals), int32(gas)) })
}

//export qm_arena_state
func qm_arena_state(handle C.qm_arena, buffer *C.uint8_t, capacity C.uint32_t, size *C.uint32_t) C.qm_status {
	return withArena(handle, func(a *headless) error {
		return writeBytes(a.encoder.Encode(a.State()), buffer, capacity, size)
	})
}

func readOrder(o *C.qm_order) (game.Order, error) {
	if o.kind < C.QM_ORDER_TRAIN || o.kind > C.QM_ORDER_COMMAND {
		return game.Order{}, fmt.Errorf("unknown kind of order %d", o.kind)
	}
	t, badType := readOptionalType(o._type)
	text, badText := readText("the order's text", &o.text[0], len(o.text)-1)
	return game.Order{
		ID: uint32(o.id), Kind: game.OrderKind(o.kind), Type: t, Unit: int32(o.unit), Partner: int32(o.partner),
		Count: int32(o.count), StartFrame: int32(o.start_frame), Text: text, Tag: uint32(o.tag),
	}, cmp.Or(badType, badText)
}

//export qm_arena_issue
func qm_arena_issue(handle C.qm_arena, from *C.const_order, accepted *C.int32_t) C.qm_status {
	return withArena(handle, func(a *headless) error {
		if from == nil || accepted == nil {
			return null("the order, or the place for the answer,")
		}
		order, err := readOrder(from)
		if err != nil {
			return err
		}
		refusal := a.Issue(order)
		if *accepted = flag(refusal == nil); refusal != nil {
			setMessage(refusal.Error())
		}
		return nil
	})
}

func (a *headless) checkFrames(frames C.int32_t) error {
	if most := game.MaxFrame - a.Frame(); frames < 0 || int32(frames) > most {
		return fmt.Errorf("the game can go on for 0 to %d frames, not %d", most, frames)
	}
	return nil
}

func (a *headless) issue(orders []game.Order) {
	for _, order := range orders {
		_ = a.Issue(order) // a refusal comes in the next state
	}
}

//export qm_arena_step
func qm_arena_step(handle C.qm_arena, list *C.const_order, count C.uint32_t, frames C.int32_t) C.qm_status {
	return withArena(handle, func(a *headless) error {
		orders, err := readList("the list of orders", list, count, readOrder)
		if err := cmp.Or(err, a.checkFrames(frames)); err != nil {
			return err
		}
		a.issue(orders)
		for range frames {
			a.Step()
		}
		return nil
	})
}

var disturbances = map[C.int32_t]arena.DisturbanceKind{
	C.QM_DISTURB_KILL: arena.Kill, C.QM_DISTURB_CLOAKED_ENEMY: arena.CloakedEnemy, C.QM_DISTURB_VISIBLE_ENEMY: arena.VisibleEnemy,
	C.QM_DISTURB_LIFT: arena.Lift, C.QM_DISTURB_LAND: arena.Land, C.QM_DISTURB_CUT_POWER: arena.CutPower,
	C.QM_DISTURB_BLOCK_SITES: arena.BlockSites, C.QM_DISTURB_FIRE: arena.Fire,
	C.QM_DISTURB_REFUSE_ORDERS: arena.RefuseOrders, C.QM_DISTURB_DROP_COMMANDS: arena.DropCommands,
}

//export qm_arena_disturb
func qm_arena_disturb(handle C.qm_arena, d *C.const_disturbance) C.qm_status {
	return withArena(handle, func(a *headless) error {
		if d == nil {
			return null("the disturbance")
		}
		kind, known := disturbances[d.kind]
		if !known {
			return fmt.Errorf("unknown kind of disturbance %d", d.kind)
		}
		t, err := readOptionalType(d._type)
		if err != nil {
			return err
		}
		return a.Disturb(arena.Disturbance{Frame: int32(d.at), Kind: kind, Type: t, Unit: int32(d.unit), Frames: int32(d.frames)})
	})
}

//export qm_arena_history
func qm_arena_history(handle C.qm_arena, history *C.qm_history_entry, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return withArena(handle, func(a *headless) error {
		return writeList(a.History(), history, capacity, count, func(e *arena.Event, to *C.qm_history_entry) {
			*to = C.qm_history_entry{
				frame: C.int32_t(e.Frame), kind: C.int32_t(e.Kind), _type: code(e.Type), unit: C.int32_t(e.Unit), order: C.uint32_t(e.Order),
			}
		})
	})
}

// maxUnwatched is the longest gap that a watch can judge: after more, what has only just become
// possible would seem to have waited all along.
const maxUnwatched = 100

// look shows the watch this frame, once.
func (a *headless) look(e *engine) {
	if a.Frame()-a.watched > maxUnwatched {
		a.watch = play.NewWatch()
	}
	if a.jam == nil && a.watched != a.Frame() {
		a.watched, a.jam = a.Frame(), a.watch.Check(a.Arena, e.Manager)
	}
}

func (a *headless) summarise(to *C.qm_summary) {
	s, stats := a.State(), a.Stats()
	*to = C.qm_summary{
		frame: C.int32_t(s.Frame), minerals: C.int32_t(s.Minerals), gas: C.int32_t(s.Gas),
		supply_used: C.int32_t(s.SupplyUsed), supply_total: C.int32_t(s.SupplyTotal),
		workers: C.int32_t(stats.Workers), army_value: C.int32_t(stats.ArmyValue),
		supply_blocked_frames: C.int32_t(stats.SupplyBlockedFrames), jammed: flag(a.jam != nil),
	}
	if a.jam != nil {
		putText(to.jam[:], a.jam.Error())
	}
}

//export qm_arena_summary
func qm_arena_summary(handle C.qm_arena, player C.qm_engine, summary *C.qm_summary) C.qm_status {
	return withArena(handle, func(a *headless) error {
		if summary == nil {
			return null("the summary")
		}
		if player != 0 {
			if err := with(player, "an engine", func(e *engine) error { a.look(e); return nil }); err != nil {
				return err
			}
		}
		a.summarise(summary)
		return nil
	})
}

//export qm_arena_play
func qm_arena_play(handle C.qm_arena, player C.qm_engine, frames C.int32_t, summary *C.qm_summary) C.qm_status {
	return withArena(handle, func(a *headless) error {
		if summary == nil {
			return null("the summary")
		}
		if err := a.checkFrames(frames); err != nil {
			return err
		}
		return with(player, "an engine", func(e *engine) error {
			if err := e.outbox.checkRoom(); err != nil {
				return err
			}
			for range frames {
				orders, err := e.update(a.State())
				if err != nil {
					return err
				}
				a.issue(orders)
				a.look(e)
				a.Step()
			}
			a.summarise(summary)
			return nil
		})
	})
}
