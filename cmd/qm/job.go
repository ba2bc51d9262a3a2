package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	patience      = 300 * time.Millisecond // quicker work needs no progress bar
	progressSteps = 1000
)

// job is long work, which Ctrl-C cuts short and a terminal shows the progress of.
type job struct {
	ctx      context.Context
	release  func()
	nextDraw time.Time
	terminal io.Writer // nil if there is none
	bar      *progressbar.ProgressBar
}

func startJob(cmd *cobra.Command) *job {
	j := &job{nextDraw: time.Now().Add(patience)}
	j.ctx, j.release = signal.NotifyContext(cmd.Context(), os.Interrupt)
	if file, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		j.terminal = file
	}
	return j
}

// advance shows what share is done, and reports whether to go on.
func (j *job) advance(share float64, describe func() string) bool {
	if j.terminal != nil && time.Now().After(j.nextDraw) {
		j.nextDraw = time.Now().Add(timeSlice)
		if j.bar == nil {
			j.bar = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(j.terminal), progressbar.OptionSetWidth(30),
				progressbar.OptionClearOnFinish(), progressbar.OptionSetPredictTime(false))
		}
		j.bar.Describe(describe())
		_ = j.bar.Set(int(share * progressSteps)) // a bar that cannot be drawn is no reason to stop
	}
	return j.ctx.Err() == nil
}

// finish clears the bar, and returns errInterrupted if the work was cut short.
func (j *job) finish() error {
	defer j.release()
	if j.bar != nil {
		_ = j.bar.Finish()
	}
	if j.ctx.Err() != nil {
		return errInterrupted
	}
	return nil
}
