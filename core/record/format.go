// Package record writes the calls made to a production manager to a file, and replays them to
// reproduce and check every decision without the game.
//
// A file is the line "Quartermaster recording 1", and then entries. Each is a varint length, a
// byte for its kind, and a body:
//
//	C  a Call, as JSON
//	U  an update: the state as a change from the one before (see delta.go), then the decision
//	E  the end, which a crash leaves out
//
// Each entry is written as its call returns, so a crash loses at most the last one.
package record

import (
	"encoding/binary"
	"errors"
)

// Version is the format that this release writes. It reads every earlier one too.
const Version = 1

// MaxEntry is the most bytes in one entry: room for the largest strategy file.
const MaxEntry = 4 << 20

const heading = "Quartermaster recording %d\n"

const (
	callEntry   = 'C'
	updateEntry = 'U'
	endEntry    = 'E'
)

var errCorrupt = errors.New("the entry is corrupt")

// cursor reads the body of an entry. After a fault it gives zeros, and failed is set.
type cursor struct {
	rest   []byte
	failed bool
}

// number reads a varint that is at most the limit.
func (c *cursor) number(limit int) int {
	value, size := binary.Uvarint(c.rest)
	if size <= 0 || value > uint64(limit) {
		c.rest, c.failed = nil, true
		return 0
	}
	c.rest = c.rest[size:]
	return int(value)
}

func (c *cursor) signed() int32 {
	value, size := binary.Varint(c.rest)
	if size <= 0 {
		c.rest, c.failed = nil, true
		return 0
	}
	c.rest = c.rest[size:]
	return int32(value)
}

func (c *cursor) text() string {
	size := c.number(MaxEntry)
	if size > len(c.rest) {
		c.rest, c.failed = nil, true
		return ""
	}
	text := string(c.rest[:size])
	c.rest = c.rest[size:]
	return text
}

func appendNumber(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

func appendSigned(b []byte, values ...int32) []byte {
	for _, value := range values {
		b = binary.AppendVarint(b, int64(value))
	}
	return b
}

func appendText(b []byte, text string) []byte { return append(appendNumber(b, len(text)), text...) }
