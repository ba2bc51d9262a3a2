package halite

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// Serve plays one game as a bot over the official protocol, until the input ends.
func Serve(in io.Reader, out io.Writer, style Style) error {
	input := &input{lines: NewLineReader(unicode.UTF8BOM.NewDecoder().Reader(in))}
	setup, err := input.setup()
	if err != nil {
		return err
	}
	bot, frame := style.New(setup), setup.Map.NewFrame()
	for reply := []byte(style.BotName() + "\n"); ; {
		if _, err := out.Write(reply); err != nil {
			return err
		}
		if err := input.frame(frame); errors.Is(err, errEnded) {
			return nil
		} else if err != nil {
			return err
		}
		reply = AppendMoves(reply[:0], setup.Map, bot.Play(frame))
	}
}

var errEnded = errors.New("the input ends here")

// input is the referee's side of the conversation.
type input struct {
	lines LineReader
	count int
}

// read hands the numbers of the next line that has any to use, and says where an error arose.
func (in *input) read(what string, use func([]int) error) error {
	var line []byte
	var values []int
	var err error
	for err == nil && len(line) == 0 {
		in.count++
		line, err = in.lines.Line()
		line = bytes.TrimSpace(line)
	}
	if errors.Is(err, io.EOF) {
		err = errEnded
	}
	if err == nil {
		values, err = numbers(bytes.ReplaceAll(line, []byte{'\t'}, []byte{' '}))
	}
	if err == nil {
		err = use(values)
	}
	if err != nil {
		return fmt.Errorf("input line %d (%s): %w", in.count, what, err)
	}
	return nil
}

func (in *input) frame(f Frame) error {
	return in.read("the map", func(values []int) error { return fillFrame(f, values) })
}

func (in *input) setup() (s Setup, err error) {
	if err := in.read("the player number", func(values []int) error {
		if len(values) != 1 || values[0] < 1 || values[0] > MaxPlayers {
			return fmt.Errorf("want one number from 1 to %d", MaxPlayers)
		}
		s.Me = uint8(values[0])
		return nil
	}); err != nil {
		return s, err
	}
	if err := in.read("width and height", func(values []int) (err error) {
		if len(values) != 2 {
			return fmt.Errorf("want 2 numbers, got %d", len(values))
		}
		s.Map, err = NewMap(values[0], values[1])
		return err
	}); err != nil {
		return s, err
	}
	if err := in.read("the productions", func(values []int) error {
		return fillGrid(s.Map.Production, values, "production")
	}); err != nil {
		return s, err
	}
	s.Start = s.Map.NewFrame()
	return s, in.frame(s.Start)
}
