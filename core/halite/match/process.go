package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"quartermaster/core/halite"
)

const maxName = 30

// Command returns an entrant that runs a shell command for each game and speaks the protocol with it.
func Command(command string) Entrant {
	return Entrant{command, func(clock Clock) player { return &process{command: command, clock: clock} }}
}

type process struct {
	command  string
	clock    Clock
	m        *halite.Map
	cmd      *exec.Cmd
	input    io.Writer
	output   *os.File
	lines    halite.LineReader
	greeting string // its name or, from a command that cannot start, the reason
}

func (p *process) start(ctx context.Context, s halite.Setup) (string, error) {
	if err := p.launch(); err != nil {
		return "", err
	}
	p.m = s.Map
	line, err := p.exchange(ctx, halite.AppendSetup(nil, s), p.clock.Setup)
	p.greeting = string(line)
	return strings.ToValidUTF8(string(line[:min(len(line), maxName)]), ""), err
}

func (p *process) launch() error {
	output, botEnd, err := os.Pipe()
	if err != nil {
		return err
	}
	cmd := shell(p.command)
	cmd.Stdout, cmd.Stderr = botEnd, botEnd // one pipe, as in the official environment
	if p.input, err = cmd.StdinPipe(); err == nil {
		err = cmd.Start()
	}
	_ = botEnd.Close() // the bot has its own copy
	if err != nil {
		return errors.Join(err, output.Close())
	}
	p.cmd, p.output, p.lines = cmd, output, halite.NewLineReader(output)
	return nil
}

func (p *process) play(ctx context.Context, f halite.Frame) (halite.Moves, error) {
	line, err := p.exchange(ctx, halite.AppendFrame(nil, f), p.clock.Turn)
	if err != nil {
		return nil, err
	}
	moves, err := halite.ParseMoves(line, p.m)
	if err != nil {
		return nil, fmt.Errorf("it sent %.120q: %w", line, err)
	}
	return moves, nil
}

// exchange sends a message and waits for a line. The limit covers both, as a bot may not be reading.
func (p *process) exchange(ctx context.Context, message []byte, limit time.Duration) ([]byte, error) {
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, limit, fmt.Errorf("it gave no answer within %v", limit))
		defer cancel()
	}
	type answer struct {
		line []byte
		err  error
	}
	answered := make(chan answer, 1)
	go func() {
		_, _ = p.input.Write(message) // If the bot has gone, its last words say more than this error.
		line, err := p.lines.Line()
		answered <- answer{line, err}
	}()
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case a := <-answered:
		if errors.Is(a.err, io.EOF) {
			return nil, fmt.Errorf("it exited, and its first line was %.120q", p.greeting)
		}
		return a.line, a.err
	}
}

func (p *process) stop() {
	if p.cmd == nil {
		return
	}
	// These fail only because the bot has exited or been killed, which is what we want.
	_ = killAll(p.cmd.Process)
	_ = p.cmd.Wait()
	_ = p.output.Close()
	p.cmd = nil
}
