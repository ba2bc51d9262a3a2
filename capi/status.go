package main

// #include "capi.h"
import "C"

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"strings"
	"unsafe"

	"quartermaster/core/sim"
)

// failure is an error with a status of its own.
type failure struct {
	error
	status C.qm_status
}

func fail(status C.qm_status, format string, arguments ...any) error {
	return failure{fmt.Errorf(format, arguments...), status}
}

func null(name string) error { return fmt.Errorf("%s is null", name) }

// guard runs the body of an export. Whatever goes wrong becomes a status and a message.
func guard(body func() error) (status C.qm_status) {
	defer func() {
		if cause := recover(); cause != nil {
			_, where, _ := strings.Cut(string(debug.Stack()), "\npanic(")
			setMessage(fmt.Sprintf("internal error: %v\npanic(%s", cause, where))
			status = C.QM_ERROR_INTERNAL
		}
	}()
	if err := body(); err != nil {
		setMessage(err.Error())
		return statusOf(err)
	}
	return C.QM_OK
}

func statusOf(err error) C.qm_status {
	if f, ok := errors.AsType[failure](err); ok {
		return f.status
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return C.QM_ERROR_FILE
	}
	if _, ok := errors.AsType[*sim.StuckError](err); ok {
		return C.QM_ERROR_STUCK
	}
	return C.QM_ERROR_ARGUMENT
}

func setMessage(message string) { putText(unsafe.Slice(C.thread_message(), C.MESSAGE_SIZE), message) }
