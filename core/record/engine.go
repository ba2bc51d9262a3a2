package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"quartermaster/core/game"
	"quartermaster/core/production"
)

// MaxEarlyBytes bounds the calls that are kept for a recording that has not begun.
const MaxEarlyBytes = 2 * MaxEntry

// Engine is a production manager whose calls can be recorded.
type Engine struct {
	// Manager is for questions. A change that bypasses Do and Update is not recorded.
	Manager *production.Manager

	unwritten []byte // entries: all of them, until a recording begins or no longer can
	tooLate   bool
	file      io.WriteCloser
	failure   error

	body     []byte
	rows     []row
	forecast forecast
}

// New makes an engine.
func New(options production.Options) (*Engine, error) {
	m, err := production.New(options)
	if err != nil {
		return nil, err
	}
	e := &Engine{Manager: m, unwritten: fmt.Appendf(nil, heading, Version)}
	e.note(&Call{Op: SetOptions, Options: &options})
	return e, nil
}

// Record begins a recording in a file, with the calls made so far. It must precede the first update.
func (e *Engine) Record(path string) error {
	return e.RecordTo(func() (io.WriteCloser, error) { return os.Create(path) })
}

// RecordTo is Record for any destination, which is opened only if the recording can begin.
func (e *Engine) RecordTo(open func() (io.WriteCloser, error)) error {
	switch {
	case e.file != nil:
		return errors.New("the engine is being recorded already")
	case e.tooLate:
		return fmt.Errorf("a recording must begin before the first update, and within %d bytes of calls", MaxEarlyBytes)
	}
	file, err := open()
	if err != nil {
		return err
	}
	if _, err := file.Write(e.unwritten); err != nil {
		return errors.Join(err, file.Close())
	}
	e.file, e.unwritten, e.tooLate = file, nil, true
	return nil
}

// Do makes a call, and returns the id of any item that it adds.
func (e *Engine) Do(c Call) (uint32, error) {
	id, err := c.apply(e.Manager)
	if err == nil && (e.file != nil || !e.tooLate) {
		e.note(&c)
	}
	return id, err
}

// Update plays a frame. A refused state changes nothing, and is not recorded.
func (e *Engine) Update(s *game.State) (result production.Result, err error) {
	// Deferred so that a state which causes a panic is recorded too.
	defer func() {
		switch {
		case err != nil:
		case e.file == nil:
			e.unwritten, e.tooLate = nil, true
		default:
			e.rows = appendRows(e.rows[:0], s)
			e.body = appendDecision(e.forecast.encode(e.body[:0], e.rows), &result)
			e.write(updateEntry, e.body)
		}
	}()
	return e.Manager.Update(s)
}

// TakeFailure says, once, why a recording has stopped. The game goes on without it.
func (e *Engine) TakeFailure() (err error) {
	err, e.failure = e.failure, nil
	return err
}

// Close ends any recording.
func (e *Engine) Close() error {
	if e.file != nil {
		e.write(endEntry, nil)
		e.stop(nil)
	}
	return e.TakeFailure()
}

func (e *Engine) note(c *Call) {
	body, err := json.Marshal(c)
	if err != nil {
		e.stop(err)
		return
	}
	e.write(callEntry, body)
}

func (e *Engine) write(kind byte, body []byte) {
	e.unwritten = append(append(appendNumber(e.unwritten, 1+len(body)), kind), body...)
	if e.file == nil {
		if len(e.unwritten) > MaxEarlyBytes {
			e.stop(nil)
		}
		return
	}
	_, err := e.file.Write(e.unwritten)
	e.unwritten = e.unwritten[:0]
	if err != nil {
		e.stop(err)
	}
}

func (e *Engine) stop(cause error) {
	if e.file != nil {
		e.failure = errors.Join(cause, e.file.Close())
	}
	e.file, e.unwritten, e.tooLate = nil, nil, true
}
