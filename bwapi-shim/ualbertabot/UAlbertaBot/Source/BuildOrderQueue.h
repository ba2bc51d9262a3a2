// Quartermaster's replacement for UAlbertaBot's file of this name.
#pragma once

#include <optional>
#include <vector>

#include "MetaType.h"
#include "quartermaster/bwapi/production.hpp"

namespace UAlbertaBot {

struct BuildOrderItem {
  MetaType metaType;
  int priority;
  bool blocking;
  bool isGasSteal;

  BuildOrderItem(MetaType type, int itsPriority, bool blocks, bool gasSteal = false)
      : metaType(type), priority(itsPriority), blocking(blocks), isGasSteal(gasSteal) {}

  bool operator<(const BuildOrderItem &other) const { return priority < other.priority; }
};

// The items are in the library, so those that come back are copies: changing one changes nothing.
// Past the end of the queue is an item of the Default type. Errors go to the chat area.
class BuildOrderQueue {
 public:
  // The tag of a gas steal's item and orders.
  static constexpr uint32_t gasStealTag = 1;

  // A queue on its own.
  BuildOrderQueue() = default;
  // The queue that a production manager works through.
  explicit BuildOrderQueue(qm::bwapi::Production &production) : production_(&production) {}

  void queueItem(BuildOrderItem item) { add(item, QM_AT_PRIORITY); }
  void queueAsHighestPriority(MetaType type, bool blocking, bool gasSteal = false) {
    add({type, 0, blocking, gasSteal}, QM_AT_HIGHEST);
  }
  void queueAsLowestPriority(MetaType type, bool blocking) { add({type, 0, blocking}, QM_AT_LOWEST); }

  void clearAll();
  void removeAll(MetaType type);
  void removeHighestPriorityItem() { remove(0); }
  void removeCurrentHighestPriorityItem() { remove(skipped_); }

  // These walk down the queue: the first starts again from the top.
  BuildOrderItem &getHighestPriorityItem();
  bool canSkipItem();
  void skipItem() { ++skipped_; }
  bool hasNextHighestPriorityItem() { return skipped_ < size(); }
  BuildOrderItem &getNextHighestPriorityItem();

  size_t size() { return items().size(); }
  bool isEmpty() { return size() == 0; }
  int getHighestPriorityValue() { return fromTop(0).priority; }
  int getLowestPriorityValue() { return (*this)[0].priority; }
  // Index 0 is the lowest priority.
  BuildOrderItem operator[](int index) { return fromTop(size() - 1 - static_cast<size_t>(index)); }

  void drawQueueInformation(int x, int y);

 private:
  template <class Calls>
  void withQueue(Calls calls);
  void add(const BuildOrderItem &item, int32_t at);
  void remove(size_t index);
  const std::vector<qm_item> &items();
  BuildOrderItem fromTop(size_t index);

  qm::bwapi::Production *production_ = nullptr;
  std::optional<qm::Queue> own_;
  std::vector<qm_item> items_;
  size_t skipped_ = 0;
  BuildOrderItem highest_{{}, 0, false}, next_{{}, 0, false};
};

}  // namespace UAlbertaBot
