package game

import (
	"fmt"
	"strconv"
	"strings"
)

// FrameMilliseconds is the length of a frame at the Fastest speed, at which games are played.
const FrameMilliseconds = 42

// MaxFrame bounds every frame that a caller gives: about 12 hours.
const MaxFrame = 1 << 20

// Clock writes a frame as minutes and seconds, such as 6:05.
func Clock(frame int32) string {
	seconds := int64(frame) * FrameMilliseconds / 1000
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// ParseClock reads minutes and seconds, such as 6:05, or a bare number of frames.
func ParseClock(text string) (int32, error) {
	head, tail, isClock := strings.Cut(strings.TrimSpace(text), ":")
	frame, err := strconv.ParseUint(head, 10, 32)
	var seconds uint64
	if isClock && err == nil {
		seconds, err = strconv.ParseUint(tail, 10, 32)
		frame = ((frame*60+seconds)*1000 + FrameMilliseconds - 1) / FrameMilliseconds
	}
	if err != nil || seconds > 59 || isClock && len(tail) != 2 {
		return 0, fmt.Errorf("%.40q is no time in a game: write minutes and seconds, as in 6:05, or a frame number", text)
	}
	if frame > MaxFrame {
		return 0, fmt.Errorf("%.40q is past the last frame, %d", text, MaxFrame)
	}
	return int32(frame), nil
}
