package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"quartermaster/core/halite/match"
)

func matchCommand() *cobra.Command {
	var series match.Series
	var sides, replays string
	cmd := &cobra.Command{
		Use:   "match BOT BOT...",
		Short: "Play 2 to 6 bots against each other and report win rates",
		Long:  "A BOT is a style, default or classic, or a shell command that speaks the Halite I protocol.",
		Example: `  hal-lite match default classic
  hal-lite match default "python3 MyBot.py" --games 200 --replays games`,
		RunE: func(cmd *cobra.Command, bots []string) (err error) {
			for _, bot := range bots {
				entrant := match.Command(bot)
				if style, ok := findStyle(bot); ok {
					entrant = match.Builtin(style)
				}
				series.Entrants = append(series.Entrants, entrant)
			}
			if series.MinSide, series.MaxSide, err = parseSides(sides); err != nil {
				return err
			}
			if err := series.Check(); err != nil {
				return err
			}
			if replays != "" {
				if err := os.MkdirAll(replays, 0o777); err != nil {
					return err
				}
			}
			return runMatch(cmd, series, replays)
		},
	}
	flags := cmd.Flags()
	flags.IntVarP(&series.Games, "games", "n", 20, "games to play")
	flags.IntVarP(&series.Jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), match.MaxJobs), "games to play at once")
	flags.Uint64Var(&series.FirstSeed, "seed", 1, "seed of the first game; the others count up from it")
	flags.StringVar(&sides, "size", "20-40", "side of the map, or a range to draw it from")
	flags.StringVar(&replays, "replays", "", "folder in which to write SEED.hlt for each game")
	flags.DurationVar(&series.Clock.Setup, "setup-time", match.OfficialClock.Setup, "a command's time to start, or 0 for no limit")
	flags.DurationVar(&series.Clock.Turn, "turn-time", match.OfficialClock.Turn, "a command's time per turn, or 0 for no limit")
	return cmd
}

func parseSides(text string) (low, high int, err error) {
	first, second, isRange := strings.Cut(text, "-")
	if !isRange {
		second = first
	}
	low, lowErr := strconv.Atoi(strings.TrimSpace(first))
	high, highErr := strconv.Atoi(strings.TrimSpace(second))
	if lowErr != nil || highErr != nil {
		return 0, 0, fmt.Errorf("--size %q is neither a side, like 30, nor a range, like 20-40", text)
	}
	return low, high, nil
}

// runMatch reports the games that finished, even when the series is cut short.
func runMatch(cmd *cobra.Command, series match.Series, replays string) error {
	// Bots run in process groups of their own, so only we can stop them.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	tallies := make([]match.Tally, len(series.Entrants))
	progress := newProgress(cmd.ErrOrStderr(), series.Games)
	err := series.Run(ctx, func(r match.Result) error {
		for i, standing := range r.Standings {
			tallies[i].Add(standing)
			if standing.Ejection != nil {
				progress.say("seed %d: %s was ejected %v", r.Seed, series.Entrants[i].Name, standing.Ejection)
			}
		}
		progress.advance()
		if replays == "" {
			return nil
		}
		return writeFile(filepath.Join(replays, fmt.Sprintf("%d.hlt", r.Seed)), r.Replay.Write)
	})
	progress.clear()
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted after %d of %d games", tallies[0].Games, series.Games)
	}
	if tallies[0].Games == 0 {
		return err
	}
	return errors.Join(err, report(cmd.OutOrStdout(), series.Entrants, tallies))
}

func report(w io.Writer, entrants []match.Entrant, tallies []match.Tally) error {
	rows := "Bot\tWins\tWin rate\t95% interval\tMean rank\tEjected\tms/turn\n"
	for i, t := range tallies {
		rate, low, high := t.WinRate()
		rows += fmt.Sprintf("%s\t%d/%d\t%.1f%%\t%.1f-%.1f%%\t%.2f\t%d\t%.2f\n", entrants[i].Name,
			t.Wins, t.Games, 100*rate, 100*low, 100*high, t.MeanRank(), t.Ejections, 1000*t.TurnTime().Seconds())
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, rows)
	return errors.Join(err, table.Flush())
}
