// The stopwatch that UAlbertaBot's TimerManager took from BOSS.
#pragma once

#include <chrono>

namespace BOSS {

class Timer {
 public:
  void start() {
    started_ = Clock::now();
    running_ = true;
  }
  void stop() {
    stopped_ = Clock::now();
    running_ = false;
  }

  double getElapsedTimeInSec() const {
    return std::chrono::duration<double>((running_ ? Clock::now() : stopped_) - started_).count();
  }
  double getElapsedTimeInMilliSec() const { return getElapsedTimeInSec() * 1e3; }
  double getElapsedTimeInMicroSec() const { return getElapsedTimeInSec() * 1e6; }
  double getElapsedTime() const { return getElapsedTimeInSec(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point started_ = Clock::now(), stopped_;
  bool running_ = true;
};

}  // namespace BOSS
