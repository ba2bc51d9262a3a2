package main

import (
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on a terminal, and a line for each tenth of the games in a log.
// Failing to show it is no reason to stop a match, so its errors are dropped.
type progress struct {
	w           io.Writer
	bar         *progressbar.ProgressBar
	done, games int
}

func newProgress(w io.Writer, games int) *progress {
	p := &progress{w: w, games: games}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.bar = progressbar.NewOptions(games, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("games"), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionClearOnFinish())
	}
	return p
}

func (p *progress) advance() {
	p.done++
	if p.bar != nil {
		_ = p.bar.Add(1)
	} else if p.done*10/p.games > (p.done-1)*10/p.games {
		p.say("%d of %d games played", p.done, p.games)
	}
}

func (p *progress) say(format string, args ...any) {
	p.clear()
	_, _ = fmt.Fprintf(p.w, format+"\n", args...)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
