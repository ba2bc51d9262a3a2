package wire

import (
	"encoding/binary"
	"errors"
	"fmt"

	flatbuffers "github.com/google/flatbuffers/go"

	"quartermaster/core/wire/fb"
)

// Limits on a state. The game itself holds 1,700 units at most.
const (
	MaxBytes = 1 << 20
	MaxItems = 4096 // in each of its lists
)

// The sizes of the schema's structs.
const (
	unitSize    = 32
	levelSize   = 8
	enemySize   = 8
	baseSize    = 20
	refusalSize = 8
)

// The layout of the State table: scalars of four bytes, but for the race, and then the lists.
const (
	raceField      = 1
	firstListField = 10
	fieldCount     = 15
)

var (
	listNames = [...]string{"units", "levels", "enemies", "bases", "refusals"}
	listSizes = [...]uint32{unitSize, levelSize, enemySize, baseSize, refusalSize}

	errNotAState = errors.New(`the buffer is not a state: it lacks the FlatBuffers identifier "` + fb.StateIdentifier + `"`)
	errCorrupt   = errors.New("the state is corrupt or cut short: its table reaches outside the buffer")
)

// verify does what FlatBuffers' Go runtime does not: it proves that root's accessors stay within the buffer.
func verify(buffer []byte, root *fb.State) (Lists, error) {
	if len(buffer) > MaxBytes {
		return Lists{}, fmt.Errorf("the state has %d bytes, over the limit of %d", len(buffer), MaxBytes)
	}
	if len(buffer) < 8 || string(buffer[4:8]) != fb.StateIdentifier {
		return Lists{}, errNotAState
	}
	size := uint32(len(buffer))
	holds := func(start, length uint32) bool { return start <= size && length <= size-start }

	table := word(buffer)
	if !holds(table, 4) {
		return Lists{}, errCorrupt
	}
	vtable := table - word(buffer[table:])
	if !holds(vtable, 4) {
		return Lists{}, errCorrupt
	}
	vtableSize := uint32(binary.LittleEndian.Uint16(buffer[vtable:]))
	if vtableSize < 4 || vtableSize%2 != 0 || !holds(vtable, vtableSize) {
		return Lists{}, errCorrupt
	}

	var lists [len(listNames)][]byte
	for field := range min((vtableSize-4)/2, fieldCount) {
		offset := uint32(binary.LittleEndian.Uint16(buffer[vtable+4+2*field:]))
		at, width := table+offset, uint32(4)
		if field == raceField {
			width = 1
		}
		if offset != 0 && !holds(at, width) {
			return Lists{}, errCorrupt
		}
		if offset == 0 || field < firstListField {
			continue
		}
		list, distance := field-firstListField, word(buffer[at:])
		if !holds(at, distance) || !holds(at+distance, 4) {
			return Lists{}, errCorrupt
		}
		start, count := at+distance+4, word(buffer[at+distance:])
		if count > MaxItems {
			return Lists{}, fmt.Errorf("the state has %d %s, over the limit of %d", count, listNames[list], MaxItems)
		}
		if !holds(start, count*listSizes[list]) {
			return Lists{}, fmt.Errorf("the state is corrupt or cut short: its %s reach outside the buffer", listNames[list])
		}
		lists[list] = buffer[start : start+count*listSizes[list]]
	}
	root.Init(buffer, flatbuffers.UOffsetT(table))
	return Lists{lists[0], lists[1], lists[2], lists[3], lists[4]}, nil
}
