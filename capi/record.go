package main

// #include "capi.h"
import "C"

import "quartermaster/core/record"

//export qm_record
func qm_record(handle C.qm_engine, path *C.const_char) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		name, err := readText("the path", path, maxName)
		if err != nil {
			return err
		}
		return e.Record(name)
	})
}

//export qm_replay
func qm_replay(path *C.const_char, out *C.qm_replay_report) C.qm_status {
	return guard(func() error {
		if out == nil {
			return null("the report")
		}
		name, err := readText("the path", path, maxName)
		if err != nil {
			return err
		}
		report, err := record.ReplayFile(name, nil)
		if err != nil {
			return err
		}
		*out = C.qm_replay_report{
			frames: C.uint32_t(report.Frames), orders: C.uint32_t(report.Orders), events: C.uint32_t(report.Events),
			last_frame: C.int32_t(report.LastFrame), truncated: flag(report.Truncated),
		}
		putText(out.difference[:], report.Difference)
		return nil
	})
}
