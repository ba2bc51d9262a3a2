package main

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/search"
)

// A search runs in slices, between which it can be watched and stopped.
const (
	timeSlice = 50 * time.Millisecond
	workSlice = 250_000
)

// budget is how hard to search. It counts work unless a time is given, so that answers repeat.
type budget struct {
	time     *time.Duration
	work     int64
	allCores bool
	seed     uint32
}

func (b *budget) addFlags(cmd *cobra.Command) {
	addFlag(cmd, &b.time, parseTime, "budget", "", "search for a `time`, such as 5ms or 10s; Ctrl-C gives the best so far")
	addFlag(cmd, &b.work, parseWork, "work", "4M", "search for a number of simulated `steps`, which gives the same plan every time")
	cmd.MarkFlagsMutuallyExclusive("budget", "work")
	cmd.Flags().BoolVar(&b.allCores, "all-cores", false, "search on every core")
	cmd.Flags().Uint32Var(&b.seed, "seed", 0, "seed of the search")
}

func parseTime(text string) (*time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return nil, errors.New("write a time with its unit, such as 5ms or 10s")
	}
	return &d, nil
}

func parseWork(text string) (int64, error) {
	digits := strings.NewReplacer("K", "000", "M", "000000", "G", "000000000").Replace(strings.ToUpper(text))
	n, err := strconv.ParseUint(digits, 10, 62)
	if err != nil || strings.ContainsAny(strings.TrimRight(text, "kKmMgG"), "kKmMgG") {
		return 0, errors.New("write a whole number, such as 20000, 500k or 5M")
	}
	return int64(n), nil
}

// spend improves a plan until the budget, counted from began, is gone. Between slices it tells
// carryOn what share is spent, and stops if that returns false.
func (b *budget) spend(planner *search.Planner, began time.Time, carryOn func(share float64) bool) {
	slice := search.Budget{Threads: 1}
	if b.allCores {
		slice.Threads = runtime.GOMAXPROCS(0)
	}
	for work := int64(0); ; work += slice.Work {
		var share float64
		if b.time != nil {
			spent := time.Since(began)
			slice.Time, share = min(*b.time-spent, timeSlice), float64(spent)/float64(*b.time)
		} else {
			slice.Work, share = min(b.work-work, workSlice), float64(work)/float64(b.work)
		}
		if slice.Time <= 0 && slice.Work <= 0 || !carryOn(share) || planner.Improve(slice) {
			return
		}
	}
}

// search plans with a progress bar, and shows each slice's result to watch, unless that is nil.
// After Ctrl-C it returns the best so far, with errInterrupted.
func (b *budget) search(cmd *cobra.Command, request *search.Request, watch func(*search.Result)) (search.Result, error) {
	began := time.Now()
	request.Seed = b.seed
	var planner search.Planner
	if err := planner.Start(request); err != nil {
		return search.Result{}, err
	}
	job := startJob(cmd)
	b.spend(&planner, began, func(share float64) bool {
		if watch != nil {
			watch(new(planner.Result()))
		}
		return job.advance(share, func() string { return standing(request, planner.Result()) })
	})
	result := planner.Result()
	if watch != nil {
		watch(&result)
	}
	return result, job.finish()
}

func standing(request *search.Request, best search.Result) string {
	if isArmy(request.Objective) {
		return fmt.Sprintf("best army value %d", best.ArmyValue)
	}
	return "best finish " + game.Clock(best.Finish)
}

func isArmy(objective search.Objective) bool {
	return objective == search.Army || objective == search.ArmyArea
}
