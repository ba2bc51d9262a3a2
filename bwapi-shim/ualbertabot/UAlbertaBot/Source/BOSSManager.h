// Quartermaster's replacement for UAlbertaBot's file of this name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "BuildOrder.h"
#include "MetaType.h"
#include "quartermaster/bwapi/search.hpp"

namespace UAlbertaBot {

// For a bot that keeps its own ProductionManager. A search is over in one update.
class BOSSManager {
 public:
  void startNewSearch(const std::vector<MetaPair> &goalUnits);
  // Searches for 5 ms at most, or for timeLimit milliseconds if that is less.
  void update(double timeLimit);
  bool isSearchInProgress() { return searching_; }
  // The plan, or an empty one. A plan from an earlier frame is first made again for this one.
  BuildOrder &getBuildOrder();
  void reset();

  void drawSearchInformation(int x, int y);
  void drawStateInformation(int x, int y);

 private:
  void search();

  std::optional<qm::bwapi::Search> search_;
  qm::Goal goal_;
  qm::Budget budget_;
  BuildOrder plan_;
  bool searching_ = false;
  int planFrame_ = 0;
  std::string status_ = "No search yet";
};

}  // namespace UAlbertaBot
