package record

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/production"
)

// Frame is one update of a replay. Its memory is reused for the next.
type Frame struct {
	Calls      []Call // those that the host made since the previous update
	State      game.State
	Result     production.Result // what the manager decides now
	Recorded   Decision          // what it decided then
	Difference string            // how the two differ, or empty
	Manager    *production.Manager
}

// Report sums up a replay.
type Report struct {
	Version    int    `json:"version"`
	Calls      int    `json:"calls"`
	Frames     int    `json:"frames"`
	Orders     int    `json:"orders"`
	Events     int    `json:"events"`
	LastFrame  int32  `json:"last_frame"`
	Truncated  bool   `json:"truncated"`            // the file has no end mark, and was replayed as far as it goes
	Difference string `json:"difference,omitempty"` // the first, with its frame; empty if every decision was reproduced
}

// ReplayFile replays the recording at a path.
func ReplayFile(path string, visit func(*Frame) error) (Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return Report{}, err
	}
	defer func() { _ = file.Close() }()
	return Replay(file, visit)
}

// Replay makes a recording's calls on a new manager, and compares each decision with the recorded
// one. It calls visit, if that is not nil, after each update, and stops at an error from it.
//
// A difference is no error, since another release may well decide otherwise. After an error, the
// report covers what came before it.
func Replay(from io.Reader, visit func(*Frame) error) (Report, error) {
	r := replay{in: bufio.NewReader(from), visit: visit}
	err := r.run()
	return r.report, err
}

type replay struct {
	in     *bufio.Reader
	visit  func(*Frame) error
	report Report
	frame  Frame

	entry    []byte
	rows     []row
	forecast forecast
}

func (r *replay) run() (err error) {
	if err = r.readHeading(); err != nil {
		return err
	}
	if r.frame.Manager, err = production.New(production.DefaultOptions()); err != nil {
		return err
	}
	for number := 1; ; number++ {
		err := r.readEntry()
		switch {
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			r.report.Truncated = true
			return nil
		case err != nil:
		case r.entry[0] == endEntry:
			return nil
		case r.entry[0] == callEntry:
			err = r.call(r.entry[1:])
		case r.entry[0] == updateEntry:
			err = r.update(r.entry[1:])
		default:
			err = errCorrupt
		}
		if err != nil {
			return fmt.Errorf("entry %d, after frame %d: %w", number, r.report.LastFrame, err)
		}
	}
}

func (r *replay) readHeading() error {
	line, err := r.in.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return err
	}
	_, err = fmt.Sscanf(string(line), heading, &r.report.Version)
	switch {
	case err != nil || r.report.Version < 1:
		return errors.New("the file is not a Quartermaster recording")
	case r.report.Version > Version:
		return fmt.Errorf("the recording is of version %d, and this release reads up to %d", r.report.Version, Version)
	}
	return nil
}

func (r *replay) readEntry() error {
	size, err := binary.ReadUvarint(r.in)
	switch {
	case err != nil:
		return err
	case size == 0: // a file system pads with zeros what a power cut kept from the disk
		return io.EOF
	case size > MaxEntry:
		return fmt.Errorf("its length is %d bytes, over the limit of %d", size, MaxEntry)
	}
	r.entry = slices.Grow(r.entry[:0], int(size))[:size]
	_, err = io.ReadFull(r.in, r.entry)
	return err
}

// maxListedCalls keeps a file of nothing but calls from filling the memory.
const maxListedCalls = 10_000

func (r *replay) call(body []byte) error {
	// Options vary between releases: one that is absent, or has changed its form, keeps its default.
	options := production.DefaultOptions()
	c := Call{Options: &options}
	err := json.Unmarshal(body, &c)
	if changed, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && c.Op == SetOptions {
		r.differ("this release has another form of " + changed.Field)
	} else if err != nil {
		return err
	}
	if c.Op != SetOptions {
		c.Options = nil
	}
	r.report.Calls++
	if _, err := c.apply(r.frame.Manager); err != nil {
		r.differ(fmt.Sprintf("the replay refuses the call %.40s: %v", c.Op, err))
	}
	if c.Source = nil; len(r.frame.Calls) < maxListedCalls {
		r.frame.Calls = append(r.frame.Calls, c)
	}
	return nil
}

func (r *replay) update(body []byte) (err error) {
	f, c := &r.frame, cursor{rest: body}
	r.rows = r.forecast.decode(&c, r.rows[:0])
	f.Recorded.read(&c)
	if c.failed || len(c.rest) > 0 || readRows(r.rows, &f.State) != nil {
		return errCorrupt
	}
	r.report.LastFrame = f.State.Frame
	if f.Result, err = f.Manager.Update(&f.State); err != nil {
		r.differ("the replay refuses the state: " + err.Error())
	}
	r.differ(f.Recorded.compare(&f.Result))
	r.report.Frames++
	r.report.Orders += len(f.Result.Orders)
	r.report.Events += len(f.Result.Events)
	if r.visit != nil {
		if err := r.visit(f); err != nil {
			return err
		}
	}
	f.Calls, f.Difference = f.Calls[:0], ""
	return nil
}

func (r *replay) differ(how string) {
	if how == "" || r.frame.Difference != "" {
		return
	}
	r.frame.Difference = how
	if r.report.Difference == "" {
		r.report.Difference = fmt.Sprintf("frame %d: %s", r.report.LastFrame, how)
	}
}
