package main

// #include "capi.h"
import "C"

import (
	"errors"
	"io"
	"math"
	"sync"
	"sync/atomic"
)

// object is what a handle stands for. Calls on it take turns.
type object struct {
	sync.Mutex
	value     any
	destroyed bool
}

var (
	objects     sync.Map // C.qm_handle to *object
	lastHandle  atomic.Uint64
	liveHandles atomic.Int32
)

// create makes a value, and gives the caller a handle to it.
func create[T any](handle *C.qm_handle, build func() (T, error)) C.qm_status {
	return guard(func() error {
		if handle == nil {
			return null("the place for the new handle")
		}
		value, err := build()
		if err != nil {
			return err
		}
		id := lastHandle.Add(1)
		if id > math.MaxUint32 {
			return errors.New("the process has used up its handles")
		}
		objects.Store(C.qm_handle(id), &object{value: value})
		liveHandles.Add(1)
		*handle = C.qm_handle(id)
		return nil
	})
}

// with runs body on a handle's value, once it is this call's turn. A call that needs two handles
// takes the engine last, so that no two calls wait for each other.
func with[T any](handle C.qm_handle, kind string, body func(T) error) error {
	found, ok := objects.Load(handle)
	if !ok {
		return errDestroyed(handle)
	}
	o := found.(*object)
	value, ok := o.value.(T)
	if !ok {
		return fail(C.QM_ERROR_HANDLE, "handle %d is not %s", handle, kind)
	}
	o.Lock()
	defer o.Unlock()
	if o.destroyed {
		return errDestroyed(handle)
	}
	return body(value)
}

func errDestroyed(handle C.qm_handle) error {
	return fail(C.QM_ERROR_HANDLE, "handle %d has been destroyed, or was never made", handle)
}

//export qm_destroy
func qm_destroy(handle C.qm_handle) C.qm_status {
	return guard(func() error {
		if handle == 0 {
			return nil
		}
		found, ok := objects.LoadAndDelete(handle)
		if !ok {
			return errDestroyed(handle)
		}
		liveHandles.Add(-1)
		o := found.(*object)
		o.Lock()
		defer o.Unlock()
		o.destroyed = true
		if closer, ok := o.value.(io.Closer); ok {
			return closer.Close()
		}
		return nil
	})
}
