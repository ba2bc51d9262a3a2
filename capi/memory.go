package main

// #include "capi.h"
import "C"

import (
	"fmt"
	"math"
	"unicode/utf8"
	"unsafe"
)

// Limits on the caller's memory, which are checked before any of it is read.
const (
	maxList = 10_000
	maxName = 4096 // a path, too
)

// view is the caller's array, good only until the call returns.
func view[T any](name string, items *T, count C.uint32_t, limit int) ([]T, error) {
	switch {
	case count == 0:
		return nil, nil
	case count > C.uint32_t(limit):
		return nil, fmt.Errorf("%s has a length of %d, over the limit of %d", name, count, limit)
	case items == nil:
		return nil, null(name)
	}
	return unsafe.Slice(items, count), nil
}

func viewBytes[T any](name string, items *T, count C.uint32_t, limit int) ([]byte, error) {
	list, err := view(name, items, count, limit)
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*int(unsafe.Sizeof(*items))), err
}

// readList copies the caller's array.
func readList[From, To any](name string, items *From, count C.uint32_t, convert func(*From) (To, error)) ([]To, error) {
	from, err := view(name, items, count, maxList)
	if len(from) == 0 {
		return nil, err
	}
	to := make([]To, len(from))
	for i := range from {
		if to[i], err = convert(&from[i]); err != nil {
			return nil, fmt.Errorf("%s, at index %d: %w", name, i, err)
		}
	}
	return to, nil
}

// readText copies the caller's string.
func readText(name string, text *C.char, limit int) (string, error) {
	if text == nil {
		return "", null(name)
	}
	length := int(C.strnlen(text, C.size_t(limit+1)))
	if length > limit {
		return "", fmt.Errorf("%s is over the limit of %d bytes", name, limit)
	}
	return C.GoStringN(text, C.int(length)), nil
}

func readOptionalText(name string, text *C.char) (string, error) {
	if text == nil {
		return "", nil
	}
	return readText(name, text, maxName)
}

// readEnum narrows one of the header's constants to the type that Go has for it, which checks its range.
func readEnum[T ~uint8](name string, value C.int32_t) (T, error) {
	if value < 0 || value > math.MaxUint8 {
		return 0, fmt.Errorf("unknown %s %d", name, value)
	}
	return T(value), nil
}

// room tells the caller how many items there are, and returns the place for them if they fit.
func room[T any](items *T, capacity C.uint32_t, count *C.uint32_t, needed int) ([]T, error) {
	switch {
	case count == nil:
		return nil, null("the place for the count")
	case items == nil && capacity > 0:
		return nil, null("the buffer")
	}
	*count = C.uint32_t(needed)
	if *count > capacity {
		return nil, fail(C.QM_ERROR_SHORT_BUFFER, "the buffer has room for %d, and needs room for %d", capacity, needed)
	}
	return unsafe.Slice(items, needed), nil
}

func writeList[From, To any](from []From, items *To, capacity C.uint32_t, count *C.uint32_t, convert func(*From, *To)) error {
	to, err := room(items, capacity, count, len(from))
	for i := range to {
		convert(&from[i], &to[i])
	}
	return err
}

func writeBytes(from []byte, buffer *C.uint8_t, capacity C.uint32_t, size *C.uint32_t) error {
	to, err := room((*byte)(buffer), capacity, size, len(from))
	copy(to, from)
	return err
}

func writeText(from string, text *C.char, capacity C.uint32_t, size *C.uint32_t) error {
	to, err := room(text, capacity, size, len(from)+1)
	if err == nil {
		putText(to, from)
	}
	return err
}

// putText fills a field with a string and its NUL. One that is too long is cut between characters.
func putText(field []C.char, text string) {
	length := min(len(text), len(field)-1)
	for length > 0 && length < len(text) && !utf8.RuneStart(text[length]) {
		length--
	}
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&field[0])), length), text)
	field[length] = 0
}

func flag(on bool) C.int32_t {
	if on {
		return 1
	}
	return 0
}
